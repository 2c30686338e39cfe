"""What the server tells the showdown's sheet: a photo's rows, what V is, and undone cards."""

import json

import pytest

from tests.support.heists import record
from tests.support.html import Page
from tests.support.showdowns import holdem_sightings, read_as
from tests.support.table import Table

PHOTO = "/ui/the-gang/photo?variant=holdem&pocket=2&seats=3"
BOARD = "9s 8d 5c 3h Ks"
CHIPS = {"type": "chips", "stars": [1, 2, 3]}
HANDS = [{"seat": n, "pocket": cards} for n, cards in enumerate(["Td 2h", "Qd Qc", "Ad 7c"])]


def pockets(reading):
    return [sorted(card for (card,) in seat["pocket"]) for seat in reading["seats"]]


def sheet(client, table):
    return json.loads(*Page(client.get(table.url).text).values("data-sheet"))


def test_a_photo_with_no_board_gives_its_hands(client):
    reply = read_as(client, PHOTO, holdem_sightings(None, "2h Td", "Qc Qd", "7c Ad")).json
    assert reply["board"] == [] and pockets(reply) == [["2h", "Td"], ["Qc", "Qd"], ["7c", "Ad"]]


def test_an_open_v_gives_a_reading_for_each_rank_and_none_of_its_own(client):
    reply = read_as(client, PHOTO, holdem_sightings(BOARD, "Vh Vs", "2c 2d")).json
    assert list(reply) == ["readings"]
    for rank, reading in reply["readings"].items():
        assert pockets(reading) == [[f"{rank}h", f"{rank}s"], ["2c", "2d"]]
        assert all(card["sure"] for card in reading["cards"])


def test_v_is_settled_before_known_cards_and_twins_are_dropped(client):
    seen = holdem_sightings(None, "Vh Vs", "Js 2d")
    reply = read_as(client, f"{PHOTO}&v=Q&known=Jh", seen).json
    assert sorted(pockets(reply)) == [["2d", "Js"], ["Qh", "Qs"]]
    assert all(card["sure"] for card in reply["cards"])


def test_a_photo_tells_what_v_is_even_with_none_in_it(client):
    assert read_as(client, f"{PHOTO}&v=Q", holdem_sightings(BOARD, "Dh 2s")).json["v"] == "J"


def test_an_answer_about_v_reaches_that_games_phones_and_is_no_move(app, client):
    table, other = (Table(client, record() | {"events": [CHIPS]}) for _ in range(2))
    for rank, status, told in (("Q", 200, "Q"), ("K", 400, "Q"), ("J", 200, "J")):
        reply = client.post(f"/ui/the-gang/games/{table.id}/v", json={"v": rank})
        assert (reply.status_code, sheet(app.test_client(), table)["v"]) == (status, told)
    assert sheet(client, other)["v"] is None and table.version == other.version


def test_undo_gives_every_phone_the_cards_that_were_shown(app, client):
    table = Table(client, record() | {"events": [CHIPS]})
    table.play({"type": "show", "board": BOARD, "hands": HANDS[:1]})
    assert sheet(client, table)["undone"] is None
    table.play({"type": "show", "hands": HANDS[1:]})
    table.post("undo")
    rows = sheet(app.test_client(), table)["undone"]["rows"]
    assert rows["pocket-2"] == [["Ad"], ["7c"]] and "pocket-0" not in rows
    table.post("undo")
    rows = sheet(app.test_client(), table)["undone"]["rows"]
    assert set(rows) == {"board", "pocket-0", "pocket-1", "pocket-2"}


def test_undo_gives_no_cards_of_a_later_heist(client):
    shown = {"type": "show", "board": BOARD, "hands": HANDS}
    events = [CHIPS, {"type": "outcome", "success": True}, CHIPS, shown]
    table = Table(client, record() | {"events": events})
    for _ in range(3):
        table.post("undo")
    assert sheet(client, table)["undone"] is None


@pytest.mark.parametrize("played", [{}, {"lock_pick": {"Ad": -1}}], ids=str)
def test_undo_tells_a_tool_only_if_it_was_played(app, client, played):
    dealt = {"type": "deal-tools", "tools": ["night-vision-goggles", "smoke-grenade", "lock-pick"]}
    shown = {"type": "show", "board": BOARD, "hands": [*HANDS[:2], HANDS[2] | played]}
    table = Table(client, record(modules=["tools"]) | {"events": [dealt, CHIPS, shown]})
    table.post("undo")
    assert sheet(app.test_client(), table)["undone"]["effects"] == {"0": {}, "1": {}, "2": played}
