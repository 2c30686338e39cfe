"""Seats that change hands, and what each phone is told of it."""

import time

import pytest

from companion import limits
from companion.engine.rules import Player
from companion.web import seats
from tests.support import heists
from tests.support.html import Page
from tests.support.records import record, reveal
from tests.support.table import Table

LOOKED = "The phone that chose Mint opened Blue’s seat, then let it go."


@pytest.fixture
def table(client):
    return Table(client, record(reveal("item-5")))


@pytest.fixture
def other(app):
    return app.test_client()


def page(client, table):
    return Page(client.get(table.url).text)


def take_over(client, table, *held):
    return client.post(f"{table.api}/seats", json={"seats": held, "take_over": held[-1:]})


def test_a_seat_is_taken_over_only_when_that_is_asked_for(client, other, table):
    table.claim(client, 0, 1)
    assert table.claim(other, 1).json["error"]["code"] == "seat-taken"
    assert take_over(other, table, 0, 1).json["error"]["code"] == "seat-taken"
    assert take_over(other, table, 1).json["seats"] == [1]
    assert page(client, table).values("data-mine") == ["[0]"]
    assert table.version == 1


def test_the_phone_that_loses_its_seat_is_told_until_it_has_one_again(
    app, client, other, table, monkeypatch
):
    table.claim(client, 1)
    take_over(other, table, 1)
    assert "Blue’s seat moved to another phone." in page(app.test_client(), table).text
    assert not {"seat-lost-1", "seat-news"} & set(page(other, table).anchors)
    monkeypatch.setattr(seats, "FRESH", 0)
    assert "seat-lost-1" in page(client, table).anchors
    take_over(client, table, 1)
    assert "seat-lost-1" not in page(client, table).anchors
    assert "seat-lost-1" in page(other, table).anchors


@pytest.mark.parametrize(
    "claims", [[(0, 1), (0,)], [(0,), (), (1,), (), (0,)], [(0, 1), ()], [(0, 1), (0,), (2,)]]
)
def test_a_look_at_another_seat_names_the_phone(client, other, table, claims):
    for held in claims:
        token = table.claim(client, *held).json["token"]
    assert LOOKED in page(other, table).text
    assert "seat-news" in page(other, table).anchors
    assert token not in other.get(table.url).text


def test_the_trace_outlasts_undo_a_restart_and_its_time_at_the_top(
    cafe, client, other, table, monkeypatch
):
    table.claim(client, 0, 1)
    table.claim(client, 0)
    table.post("undo")
    with cafe.games.paused():  # so that the game is read again from its rows
        pass
    later = time.time() + seats.FRESH
    monkeypatch.setattr(time, "time", lambda: later)
    assert LOOKED in page(other, table).text
    assert "seat-news" not in page(other, table).anchors


def test_every_change_of_seats_is_pushed(cafe, client, table):
    heard = []
    cafe.games.listeners.append(lambda *news: heard.append(news))
    table.claim(client, 1)
    table.claim(client)
    assert heard == [(table.id, 1)] * 2


def test_a_seat_with_nothing_to_hide_makes_no_news(client, other):
    table = Table(client, record(open_money=True))
    table.claim(client, 0, 1, 2)
    table.claim(client, 0, 1)
    assert not {"seat-news", "seat-trace"} & set(page(other, table).anchors)


def test_only_a_look_after_the_deal_counts_even_if_the_deal_is_undone(client, other):
    table = Table(client, heists.record(modules=["tools"]))
    table.claim(client, 0, 1)
    table.claim(client, 0, 2)
    table.play({"type": "deal-tools"})
    table.post("undo")
    table.claim(client, 0)
    text = page(other, table).text
    assert "opened C’s seat" in text and "opened B’s seat" not in text


def test_other_phones_are_told_that_one_holds_every_seat(client, other):
    table = Table(client, heists.record(modules=["tools"]))
    table.play({"type": "deal-tools"})
    table.claim(client, 0, 1, 2)
    assert "One phone holds every seat." in page(other, table).text
    assert "seat-news" in page(other, table).anchors
    assert "seat-news" not in page(client, table).anchors


def test_the_hosts_freeing_accuses_nobody(cafe, client, other, table):
    table.claim(client, 0)
    assert [change.kind for change in cafe.games.free_seats(table.id).trace] == ["take", "free"]
    assert "seat-trace" not in page(other, table).anchors


def test_the_trace_follows_colours_when_the_players_change(cafe, client, other):
    table = Table(client, record(seats=4))
    table.claim(client, 0, 1, 3)
    table.claim(client, 0)
    cafe.games.reseat(table.id, [Player(colour=c) for c in ("blue", "khaki", "mint")], 0)
    assert LOOKED in page(other, table).text


def test_the_trace_is_bounded(cafe, client, table, monkeypatch):
    monkeypatch.setattr(limits, "SEAT_CHANGES", 4)
    for seat in (0, 1, 2, 0):
        table.claim(client, seat)
    assert len(cafe.games.get(table.id).trace) == 4
