"""What a lively table does to the books: what is settled by later sightings, and what is asked."""

from dataclasses import replace

import pytest

from companion.games.high_society.simulation.simulator import Placement
from companion.games.high_society.tracking.tracker import Tracker
from tests.companion.games.high_society.tracking.test_closing import (
    LOT,
    TWO_ITEMS,
    WON_BY_MINT,
    played,
    settle,
)
from tests.support.records import bid, passes, reveal
from tests.support.sightings import Played

REDS = [
    event
    for card, seat in (("prestige-1", 2), ("prestige-2", 1), ("prestige-3", 0))
    for event in (reveal(card), *passes((seat + 1) % 3, (seat + 2) % 3))
]
TO_THE_END = [*WON_BY_MINT, *REDS, reveal("damage")]
HANDS = [[1, 2, 3, 6, 8, 10, 12, 15, 20, 25], *[[1, 2, 3, 4, 6, 8, 10, 12, 15, 20, 25]] * 2]


class Squinting(Played):
    """Its reader cannot tell Mint's 6 from the 8, and a little prefers the wrong one."""

    def _sighting(self, card, spot, marks):
        seen = super()._sighting(card, spot, marks)
        if card != "money-mint-6":
            return seen
        others = {"alternatives": (card,), "alternative_scores": (0.25,)}
        return replace(seen, card="money-mint-8", confidence=0.75, sure=False, **others)


def test_a_tossed_bid_of_many_cards_is_no_held_hand():
    table = played(LOT)
    spots = [Placement(380 + 75 * n + 170j, turn) for n, turn in enumerate((10, 75, 40, 160, 5))]
    table.reach(0, dict(zip(table.money(0, (8, 6, 4, 3, 1)), spots, strict=True)))
    assert (table.tracked.high_bid, table.question) == (22, None)


def test_a_bid_that_the_won_lot_covers_was_paid_and_not_withdrawn():
    table = played(*WON_BY_MINT, reveal("item-8"), bid(0, 2))
    table.reach(0, {"item-8": table.lying["money-mint-2"]}, rest=8)
    assert table.events == TWO_ITEMS


def test_a_lot_that_lies_with_a_player_whose_bid_never_showed_is_theirs_for_an_unknown_sum():
    table = played(*WON_BY_MINT, reveal("item-8"), *passes(0), bid(1, 3))
    table.pay(1)
    table.take(0, "item-8")
    assert table.question == "Who took Item 8?"
    table.choose("Mint")
    assert table.events[-1] == settle(0)
    assert table.tracked.seats[0].money is None


def test_paid_money_that_shows_again_in_the_bank_is_no_bid():
    table = played(LOT, bid(0, 4))
    table.reach(0, {"money-mint-4": Placement(850 + 280j)})
    table.take(0, "item-5")
    table.turn_lot("item-8")
    table.lay(0, 2, rest=6)
    table.reach(1, {"money-mint-4": None}, rest=4)
    table.reach(1, {"money-mint-4": Placement(865 + 290j, 70)})
    table.pay(0)
    table.take(0, "item-8")
    table.turn_lot("item-1")
    assert [auction.paid[0] for auction in table.tracked.auctions] == [(4,), (2,)]
    assert table.question is None


def test_an_item_that_ceased_to_show_during_the_auction_is_not_taken_for_the_stolen_one():
    table = played(*TWO_ITEMS)
    table.turn_lot("theft")
    table.reach(0, {"item-8": None}, rest=10)
    table.reach(0, {"item-5": table.lying["item-5"], "theft": table.lying["item-5"]})
    table.turn_lot("item-1", rest=3)
    assert table.question == "Which item did Mint lose to theft?"


def won_with_a_card_in_doubt():
    table = Squinting()
    table.play(LOT, bid(0, 6), *passes(1, 2))
    assert table.question == "What did Mint pay in the auction for Item 5?"
    assert table.choices == ["8", "6", "Another sum, or not sure"]
    return table


def test_a_sum_in_doubt_is_unknown_while_play_goes_on_until_it_is_answered():
    table = won_with_a_card_in_doubt()
    table.play(reveal("item-8"), bid(0, 2))
    assert (table.tracked.seats[0].money, table.events[-1]) == (None, bid(0, 2))
    table.choose("6")
    assert table.events == [LOT, bid(0, 6), *passes(1, 2), reveal("item-8"), bid(0, 2)]


def test_a_sum_that_nobody_remembers_stays_unknown_and_is_not_asked_again():
    table = won_with_a_card_in_doubt()
    table.choose("Another sum, or not sure")
    assert (table.question, table.tracked.seats[0].money) == (None, None)


def test_money_that_shows_later_settles_a_doubt_without_anyone():
    table = won_with_a_card_in_doubt()
    table.play(reveal("item-8"), bid(0, 8), *passes(1, 2))
    assert (table.question, table.tracked.seats[0].money) == (None, 106 - 6 - 8)


class Dazzled(Played):
    """Its reader takes Mint's 6 for the 8, or else for the card of `rival`."""

    rival = "money-mint-4"

    def _sighting(self, card, spot, marks):
        seen = super()._sighting(card, spot, marks)
        if card != "money-mint-6":
            return seen
        others = {"alternatives": (self.rival,), "alternative_scores": (0.2,)}
        return replace(seen, card="money-mint-8", confidence=0.8, sure=False, **others)


def test_a_card_that_was_none_of_its_readings_leaves_its_own_sum_unknown():
    table = Dazzled()
    table.play(*WON_BY_MINT, reveal("item-8"), bid(0, 6, 1), *passes(1, 2))
    table.play(reveal("item-1"), bid(0, 8), *passes(1, 2), reveal("item-2"))
    assert [auction.paid[0] for auction in table.tracked.auctions] == [(4,), None, (8,)]


def test_a_card_cannot_be_the_one_that_lies_beside_it():
    table = Dazzled()
    table.play(LOT, bid(0, 6, 4), *passes(1, 2))
    assert table.question is None


def test_a_card_with_a_spent_ones_name_is_not_dropped_from_the_sum_in_silence():
    table = played(*WON_BY_MINT)
    table.tap(bid(0, 10), op="replace", index=1, count=1)
    table.play(reveal("item-8"), bid(0, 10, 2), *passes(1, 2), reveal("item-1"))
    assert table.question == "What did Mint pay in the auction for Item 8?"


def test_a_bid_that_shows_only_with_the_won_lot_is_not_for_the_next_one():
    table = played(LOT, bid(0, 4))
    table.pick_up(0)
    del table.lying["item-5"]
    table.wait(0.6)
    table.lying |= {"money-blue-6": table.before(1, 168, 0), "item-5": table.before(1, 70, 0)}
    table.wait(0.8)
    table.lying["item-8"] = Placement(table.size / 2)
    table.wait(2)
    table.reach(1, {"money-blue-6": None}, rest=4)
    assert table.events == [LOT, bid(0, 4), bid(1, 6), *passes(2, 0), reveal("item-8")]


def test_a_card_that_shows_late_in_an_unpaid_bid_belongs_to_it():
    table = played(LOT, bid(0, 4), bid(1, 6))
    table.pick_up(0)
    table.take(1, "item-5", rest=2)
    table.lying["money-blue-2"] = table.before(1, 168, 1)
    table.wait(0.6)
    table.lying["item-8"] = Placement(table.size / 2)
    table.wait(2)
    table.pay(1)
    table.wait(4)
    assert sorted(table.tracked.auctions[0].paid[1]) == [2, 6]


class Guessing(Played):
    """Its reader takes a corner at Blue's place for Mint's 2, as likely as for any card."""

    def _sighting(self, card, spot, marks):
        seen = super()._sighting(card, spot, marks)
        faint = {"card": "money-mint-2", "confidence": 0.05, "sure": False}
        return replace(seen, **faint) if card == "money-blue-1" else seen


def test_a_faint_guess_elsewhere_does_not_stand_in_for_the_card_itself():
    table = Guessing()
    table.play(LOT)
    table.reach(1, {"money-blue-1": table.before(1, 168, 6)}, rest=7)
    table.lay(0, 4)
    table.lay(1, 6)
    table.lay(0, 2, 1)
    assert table.events == [LOT, bid(0, 4), bid(1, 6), *passes(2), bid(0, 2, 1)]


def test_a_card_that_is_tossed_again_under_a_raise_most_likely_still_counts():
    table = played(LOT, bid(0, 4), bid(1, 6), unattended=True)
    del table.lying["money-mint-4"]
    table.wait(1)
    table.lying["money-mint-10"] = table.before(0, 168, 2)
    table.wait(2)
    table.pick_up(1)
    table.pay(0)
    table.take(0, "item-5")
    table.turn_lot("item-8")
    assert table.tracked.auctions[0].paid[0] == (4, 10)


def test_a_bid_from_under_which_something_sticks_out_gets_a_notice_and_no_guessed_sum():
    table = Played()
    look = table.look
    table.look = lambda frame: replace(seen := look(frame), hiding=seen.cards[1:])
    table.play(LOT)
    table.lay(0, 4, rest=5)
    assert table.notices[0].startswith("A card seems to lie under Mint’s bid.")
    table.pay(0)
    table.take(0, "item-5")
    assert table.tracked.auctions[0].paid[0] is None
    table.choose("4")
    assert table.events == WON_BY_MINT


def test_one_wrong_name_does_not_spoil_the_next_auctions():
    table = played(*WON_BY_MINT)
    table.tap(bid(0, 10), op="replace", index=1, count=1)  # the books have the wrong card as spent
    table.turn_lot("item-8")
    table.lay(0, 10)
    table.lay(1, 12)
    table.pick_up(0)
    table.pay(1)
    table.take(1, "item-8")
    assert table.tracked.auctions[-1].paid == ((), (12,), ())


def spread(table, seat, values):
    places = (table.before(seat, 168, place - 2) for place in range(len(values)))
    table.reach(seat, dict(zip(table.money(seat, values), places, strict=True)), rest=0.8)


@pytest.fixture
def at_the_end():
    table = played(*TO_THE_END, counts_money=True)
    assert table.question.startswith("That was the last card. Everyone, spread the money")
    assert table.tracked.phase == "reveal"
    return table


def test_the_winner_is_named_once_the_spread_money_agrees_with_the_books(at_the_end):
    for seat, hand in enumerate(HANDS):
        assert at_the_end.tracked.phase == "reveal"
        spread(at_the_end, seat, hand)
    assert (at_the_end.events, at_the_end.question) == (TO_THE_END, None)


def test_the_count_can_be_skipped(at_the_end):
    at_the_end.choose("Skip the count")
    assert at_the_end.events == TO_THE_END


def test_money_that_differs_from_the_books_is_asked_about_and_overrules_them(at_the_end):
    for seat, hand in enumerate([HANDS[0][:-1], *HANDS[1:]]):
        spread(at_the_end, seat, hand)
    at_the_end.wait(3)
    assert at_the_end.question.startswith("Mint’s cards show 77, but the record says 102.")
    at_the_end.choose("77")
    assert [seat.money for seat in at_the_end.tracked.seats] == [77, 106, 106]
    assert at_the_end.tracked.phase == "over"


def test_the_spread_money_gives_a_sum_that_went_unseen():
    table = played(LOT, counts_money=True)
    table.tap(settle(0))
    table.play(*WON_BY_MINT[1:], *TO_THE_END[4:])
    for seat, hand in enumerate(HANDS):
        spread(table, seat, hand)
    table.wait(3)
    assert table.question == "Mint’s cards show 102. Is that all that is left?"
    table.choose("102")
    assert (table.tracked.phase, table.tracked.seats[0].money) == ("over", 102)


def left_from_the_last_game(**how):
    table = Played()
    table.play(*TWO_ITEMS, reveal("fake"))
    table.keyframes[:] = table.keyframes[-1:]
    table.tracker = Tracker(table.setup, **how)
    table.wait(5)
    return table


def gather_and_begin(table):
    table.reach(1, {"fake": Placement(300 + 300j)})
    assert (table.events, table.question) == ([], None)
    assert table.notices[0].startswith("The last game’s cards are still on the table.")
    table.reach(1, {"fake": None})
    table.reach(0, {"item-5": None, "item-8": None}, rest=4)
    table.turn_lot("item-8")
    table.lay(0, 4)
    assert (table.events, table.notices) == ([reveal("item-8"), bid(0, 4)], [])


def test_a_camera_that_comes_from_the_last_game_waits_until_its_cards_are_gathered():
    gather_and_begin(left_from_the_last_game(after_a_game=True))


def test_a_new_camera_can_be_told_that_the_cards_are_from_the_last_game():
    table = left_from_the_last_game()
    table.choose("These cards are from the last game")
    gather_and_begin(table)


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_bids_for_a_lot_that_was_undone_are_not_passed_over_in_silence(answer):
    table = played(LOT)
    table.tap(op="undo")
    table.lay(0, 4, rest=5)
    assert table.question.startswith("There are bids, and Item 5 was undone.")
    table.choose(answer)
    assert table.events == ([LOT, bid(0, 4)] if answer == "Yes" else [])
    assert len(table.notices) == (answer == "No")
