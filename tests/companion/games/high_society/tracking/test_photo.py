"""Catching up from one photo, which shows neither a theft nor the order of the lots."""

import random

import pytest

from companion.engine.log import Log
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import PRESTIGE
from companion.games.high_society.tracking.tracker import Tracker
from tests.companion.games.high_society.tracking.test_closing import (
    THEFT,
    TWO_ITEMS,
    WON_BY_MINT,
    discard,
    settle,
)
from tests.support.records import bid, passes, reveal, whole_game
from tests.support.sightings import Played

ASKS_OF_THEFT = "Theft leaves the table, so a photo can miss it. Has anyone taken it?"


def played(*events, **how):
    table = Played(**how)
    table.play(*events)
    return table


def photographed(table, *known):
    """The same table, with a game that knows only `known` and a tracker that gets one photo."""
    table.keyframes[:] = table.keyframes[-1:]
    table.tracker, table.log = Tracker(table.setup, photo=True), Log.begin(RULES, table.setup)
    keyframes, table.keyframes = table.keyframes, []
    table.tap(*known)
    table.keyframes = keyframes
    return table


def test_a_photo_gives_the_lot_and_its_bids():
    table = Played()
    table.play(*WON_BY_MINT, reveal("item-8"), *passes(0), bid(1, 3), bid(2, 6))
    photographed(table, *WON_BY_MINT).choose("Not yet")
    assert table.events[4:] == [reveal("item-8"), *passes(0), bid(1, 3), bid(2, 6)]


def test_a_photo_asks_once_for_each_pile_whose_owner_is_unknown():
    table = Played()
    table.play(*TWO_ITEMS, reveal("fake"))
    photographed(table)
    assert table.question.startswith("Who took Item")
    table.choose("Mint")
    table.choose("Not yet")
    state = table.tracked
    assert (set(state.seats[0].cards), state.lot) == ({"item-5", "item-8"}, "fake")
    assert (state.seats[0].money, table.question) == (None, None)


def test_a_photo_of_a_boxed_deck_tells_a_new_prestige_from_an_old_one():
    known = [*WON_BY_MINT, reveal("prestige-3"), bid(0, 2), *passes(1, 2)]
    table = Played(boxed=True)
    table.take = lambda seat, card: table.reach(
        0, {card: table.before(0, 64, 3 * len(table.lying) - 6)}
    )
    table.play(*known, reveal("prestige-2"))
    photographed(table, *known).choose("Not yet")
    assert (table.events[len(known) :], table.question) == ([reveal("prestige-1")], None)


@pytest.mark.parametrize("known", [WON_BY_MINT, TWO_ITEMS])
def test_a_theft_that_has_left_the_table_is_asked_about(known):
    table = photographed(played(*THEFT, discard("item-8"), reveal("item-1")), *known)
    assert (table.question, table.events) == (ASKS_OF_THEFT, known)
    table.choose("Mint")
    assert table.question == "Which item did Mint lose to theft?"
    table.choose("Item 8")
    state = table.tracked
    assert (state.seats[0].cards, state.lot, table.question) == (("item-5",), "item-1", None)
    assert [seat.money for seat in state.seats[1:]] == [None, None]


def test_a_theft_that_was_up_and_has_left_the_table_is_not_still_up():
    table = photographed(played(*THEFT, discard("item-8")), *THEFT[:-1])
    assert table.question == "Who took Theft?"
    table.choose("Mint")
    assert table.events[-2:] == [settle(0), discard("item-8")]


def test_a_waiting_theft_does_not_take_the_item_that_is_still_there():
    known = [reveal("theft"), *passes(0)]
    table = photographed(played(*known, *TWO_ITEMS, reveal("item-1")), *known)
    while "theft" not in table.question:
        table.choose("Item 1" if "Item 1" in table.choices else "Mint")
    table.choose("Item 5")
    assert table.tracked.seats[0].cards == ("item-8",)


@pytest.mark.parametrize(("last", "opener"), [("Mint: Item 8", 0), ("Blue: Item 2", 1)])
def test_the_order_of_missed_lots_is_asked_for(last, opener):
    table = played(*TWO_ITEMS, reveal("item-2"), *passes(0), bid(1, 1), *passes(2), reveal("fake"))
    photographed(table, *WON_BY_MINT)
    for answer in ("Blue", "Not yet"):
        table.choose(answer)
    assert table.question == "Which of these lots was taken last?"
    table.choose(last)
    assert (table.tracked.turn, table.tracked.lot, table.notices) == (opener, "fake", [])


def test_a_photo_says_when_it_lacks_a_recorded_lot():
    table = played(*TWO_ITEMS, reveal("fake"))
    del table.lying["item-5"]
    table.wait(2)
    photographed(table, *TWO_ITEMS).choose("Not yet")
    assert table.notices[0].startswith("1 recorded lot is not in the photo")


def test_an_old_photo_does_not_answer_for_a_later_theft():
    table = photographed(played(*WON_BY_MINT, reveal("item-8")), *WON_BY_MINT)
    table.choose("Not yet")
    table.tap(settle(1), reveal("item-1"), settle(0), reveal("theft"), settle(0))
    table.wait(2)
    assert (table.tracked.phase, table.question, table.notices) == ("discard", None, [])


def test_playing_on_past_a_photos_question_says_that_lots_may_be_missing():
    table = photographed(played(*TWO_ITEMS), *WON_BY_MINT)
    table.tap(reveal("item-1"))
    table.wait(2)
    assert (table.question, table.events[-1]) == (None, reveal("item-1"))
    assert "take another" in table.notices[0]


def true_answer(question, state):
    takers = {auction.card: str(auction.taker) for auction in state.auctions}
    stolen = [auction.stolen for auction in state.auctions if auction.stolen]
    card = question.asks.values.get("card")
    return {
        "ask.taker": takers.get(card, "up"),
        "ask.theft-came": takers.get("theft", "no"),
        "ask.theft": stolen[0] if stolen else "none",
        "ask.last": state.auctions[-1].card,
        "ask.which-lot": state.lot if state.lot in question.choices else "none",
        "ask.ended": next(
            (c for c in question.choices if c == state.lot or {c, state.lot} <= {*PRESTIGE}), None
        ),
    }[question.asks.code]


@pytest.mark.parametrize("seed", range(12))
def test_true_answers_give_the_true_game_from_any_two_moments(seed):
    game, rng = whole_game(seed, eagerness=0.3), random.Random(seed)
    events = game["events"]
    turned = [index for index, event in enumerate(events) if event["type"] == "reveal"]
    stop, photo = sorted(rng.sample(turned, 2))
    table = played(*events[: photo + 1], first=game["first"])
    photographed(table, *events[: stop + rng.randrange(2)])
    while table.question:
        asked = table.tracker.question
        assert table.tracker.answer(asked.key, true_answer(asked, table.state))
        table.wait(0.2)
    state, truth = table.tracked, table.state
    assert [set(seat.cards) for seat in state.seats] == [set(seat.cards) for seat in truth.seats]
    assert (set(state.seen), state.lot) == (set(truth.seen), truth.lot)
    assert state.turn == truth.turn or truth.phase == "over"
    assert all(s.money in (None, t.money) for s, t in zip(state.seats, truth.seats, strict=True))
