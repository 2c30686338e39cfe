"""Taps and the camera mix freely, and a person always has the last word."""

import pytest

from tests.support.records import bid, passes, reveal
from tests.support.sightings import Played

LOT = reveal("item-5")


@pytest.fixture
def table():
    table = Played()
    table.play(LOT, bid(0, 4))
    return table


def test_a_spoken_bid_is_tapped_in_and_the_camera_goes_on(table):
    table.tap(bid(1, 6))
    table.lay(2, 8)
    assert table.events == [LOT, bid(0, 4), bid(1, 6), bid(2, 8)]
    assert [step.source for step in table.log.steps()] == ["camera", "camera", "tap", "camera"]


@pytest.mark.parametrize("laid", [(8,), (6, 2)])
def test_a_tapped_bid_that_is_then_laid_counts_once_with_the_cards_that_lie(table, laid):
    table.tap(bid(1, 8))
    for value in laid:
        table.lay(1, value)
    table.wait(5)
    assert (table.events, table.notices) == ([LOT, bid(0, 4), bid(1, *laid)], [])


def test_a_tapped_lot_is_not_turned_twice():
    table = Played()
    table.tap(LOT)
    table.play(LOT, bid(0, 4), *passes(1, 2))
    assert table.events == [LOT, bid(0, 4), *passes(1, 2)]


def test_an_undone_bid_stays_out_until_it_is_laid_again(table):
    table.tap(op="undo")
    table.wait(8)
    assert (table.events, table.notices) == ([LOT], [])
    table.pick_up(0, rest=4)
    table.reach(0, {"money-mint-4": table.before(0, 168, 2)})
    assert table.events == [LOT, bid(0, 4)]


def test_an_undone_lot_stays_out_when_it_is_moved():
    table = Played()
    table.play(LOT)
    table.tap(op="undo")
    table.reach(0, {"item-5": table.before(0, 200, 9)}, rest=5)
    assert table.events == []


def test_an_undone_ending_stays_out(table):
    table.play(*passes(1, 2))
    assert len(table.events) == 4
    table.tap(op="undo")
    table.wait(10)
    assert (table.events, table.question) == ([LOT, bid(0, 4)], None)


def test_a_corrected_earlier_move_stands(table):
    table.play(*passes(1, 2), reveal("item-8"), bid(0, 2))
    table.tap(bid(0, 6), op="replace", index=1, count=1)
    table.play(bid(1, 3))
    assert table.events == [LOT, bid(0, 6), *passes(1, 2), reveal("item-8"), bid(0, 2), bid(1, 3)]


def test_a_tapped_pass_is_not_contradicted_by_the_cards_that_still_lie():
    table = Played(4)
    table.play(LOT, bid(0, 4), bid(1, 6))
    table.tap(*passes(2), bid(3, 8), *passes(0))
    table.wait(6)
    assert (table.events[-1:], table.notices) == (passes(0), [])


def test_a_tap_settles_the_cameras_question(table):
    table.film()
    table.play(bid(1, 6), *passes(2, 0), reveal("item-8"))
    table.unfilmed()
    assert table.question
    table.tap(bid(1, 6), *passes(2, 0))
    table.wait(0.4)
    assert (table.events[-1], table.question) == (reveal("item-8"), None)
