"""Who took the lot, what theft took, and what happens when the camera loses sight."""

import pytest

from companion.games.high_society.simulation.simulator import WINNINGS_DEPTH, Placement
from companion.games.high_society.tracking.seating import seating
from companion.words import card_name
from tests.support.records import bid, passes, reveal, whole_game
from tests.support.sightings import Played

LOT = reveal("item-5")
WON_BY_MINT = [LOT, bid(0, 4), *passes(1, 2)]
TWO_ITEMS = [*WON_BY_MINT, reveal("item-8"), bid(0, 2), *passes(1, 2)]
THEFT = [*TWO_ITEMS, reveal("theft"), *passes(0)]


def settle(seat, **paid):
    return {"type": "settle", "seat": seat, **paid}


def discard(card):
    return {"type": "discard", "seat": 0, "card": card}


def played(*events, **how):
    table = Played(**how)
    table.play(*events)
    table.film()
    return table


def test_an_auction_ends_when_the_lot_is_taken_not_only_at_the_next_lot():
    assert played(*WON_BY_MINT).events == WON_BY_MINT


def test_an_auction_ends_when_the_last_rival_takes_their_money_back():
    table = played(LOT, bid(0, 1), bid(1, 2))
    table.pick_up(0)
    assert table.events[-2:] == passes(2, 0)
    assert table.log.head.state.auctions[0].taker == 1


def test_the_next_lot_closes_an_auction_that_nobody_cleared_up():
    table = played(reveal("damage"), bid(0, 1), bid(1, 2))
    table.reach(2, {"item-3": Placement(590 + 281j)}, rest=5)
    assert table.events[-2:] == [*passes(2), reveal("item-3")]
    assert table.notices == []


def test_a_lot_that_is_only_passed_around_stays_up():
    table = played(LOT)
    table.reach(0, {"item-5": Placement(300 + 281j)})
    table.reach(0, {"item-5": Placement(505 + 285j)})
    table.lay(0, 4)
    assert table.events == [LOT, bid(0, 4)]


def test_a_lot_turned_by_mistake_is_asked_about():
    table = played(LOT)
    table.reach(0, {"item-5": None})
    table.turn_lot("item-6")
    assert table.question == "Item 5 showed for a moment. Was it auctioned?"
    table.choose("No, it was put back")
    assert table.events == [reveal("item-6")]


def test_a_bid_with_no_lot_in_sight_waits_for_it():
    table = played(*WON_BY_MINT)
    table.lay(0, 6, rest=5)
    assert table.events == WON_BY_MINT
    assert table.notices[0].startswith("There is a bid, but no new lot shows.")
    table.turn_lot("item-6")
    assert table.events[4:] == [reveal("item-6"), bid(0, 6)]


def test_a_lot_that_goes_to_an_unexpected_player_is_asked_about():
    table = played(*WON_BY_MINT, reveal("item-8"), bid(0, 2), bid(1, 8))
    table.wait(6)
    table.lay(0, 3, rest=6)  # too low, and the table does not notice
    table.pick_up(1)
    table.pay(0)
    table.take(0, "item-8")
    assert table.question == "Who took Item 8?"
    assert table.choices == ["Mint", "Blue, for 8", "Khaki"]
    table.choose("Mint")
    assert table.events[-1] == settle(0, paid=[[2, 3], [], []])


def test_the_stolen_item_is_the_one_that_left():
    assert played(*THEFT, discard("item-5")).events == [*THEFT, discard("item-5")]


def test_a_stolen_item_may_be_left_face_up():
    table = played(*THEFT)
    table.reach(0, {"item-8": Placement(700 + 280j), "theft": Placement(735 + 280j)})
    assert table.events[-1] == discard("item-8")


def test_winnings_in_a_pile_are_kept_and_theft_from_it_is_asked_about():
    table = Played()
    pile = table.before(0, WINNINGS_DEPTH, 0)
    table.take = lambda seat, card: table.reach(seat, {card: pile})
    table.play(*TWO_ITEMS, reveal("item-2"), bid(0, 1), *passes(1, 2), reveal("theft"), *passes(0))
    table.lose(0, "item-8")
    table.turn_lot("item-1")
    table.lay(0, 6)
    assert table.question == "Which item did Mint lose to theft?"
    table.choose("Item 8")
    assert table.events[-3:] == [discard("item-8"), reveal("item-1"), bid(0, 6)]
    assert table.log.head.state.seats[0].cards == ("item-5", "item-2")


@pytest.mark.parametrize(("degrees", "shift"), [(0, 8 + 5j), (4, 130 + 10j), (12, -40j)])
def test_a_bumped_camera_moves_no_card(degrees, shift):
    table = played(*WON_BY_MINT, reveal("item-8"), bid(0, 2), bid(1, 3))
    entered = len(table.history)
    table.bump(degrees, shift)
    table.wait(5)
    table.film()
    assert len(table.history) == entered
    table.play(*passes(2, 0))
    assert (table.events[-2:], table.question) == (passes(2, 0), None)


def test_the_light_going_out_takes_no_card_away():
    table = played(LOT, bid(0, 4), bid(1, 6))
    table.dark = True
    table.wait(10)
    assert len(table.events) == 3
    assert table.tracker.table.blind
    table.dark = False
    table.play(bid(2, 8))
    assert table.events == [LOT, bid(0, 4), bid(1, 6), bid(2, 8)]
    assert len(table.history) == 4


def test_a_bid_that_glare_hid_for_a_while_is_mended():
    table = played(LOT, bid(0, 4), bid(1, 6), bid(2, 8))
    hidden = table.lying.pop("money-mint-4")
    table.wait(5)
    table.lying["money-mint-4"] = hidden
    table.wait(1)
    table.play(bid(0, 10))
    assert table.events == [LOT, bid(0, 4), bid(1, 6), bid(2, 8), bid(0, 10)]


def test_a_camera_that_returns_reads_the_bids_it_missed():
    table = played(LOT, bid(0, 1))
    table.play(bid(1, 2), bid(2, 4), bid(0, 6), bid(1, 8))
    table.unfilmed()
    assert table.events == [LOT, bid(0, 1), bid(1, 2), bid(2, 4), bid(0, 6), bid(1, 8)]


def test_a_camera_that_returns_after_an_auction_ended_does_not_guess_its_price():
    table = played(LOT, bid(0, 1), bid(1, 2))
    table.play(*passes(2), bid(0, 6), *passes(1), reveal("item-8"), bid(0, 3))
    table.unfilmed()
    assert table.question == "Who took Item 5?"
    assert table.choices == ["Mint", "Blue, for 2", "Blue, after other bids", "Khaki"]
    table.choose("Mint")
    assert table.events[3:] == [settle(0), reveal("item-8"), bid(0, 3)]


def test_a_whole_auction_that_was_missed_is_read_from_the_winnings():
    table = played(*WON_BY_MINT)
    table.play(*TWO_ITEMS[4:], reveal("item-1"))
    table.unfilmed()
    assert table.events[4:] == [reveal("item-8"), settle(0), reveal("item-1")]
    assert "If Theft was one of them" in table.notices[0]


def test_a_camera_that_is_mounted_late_asks_about_the_winnings():
    table = Played()
    table.play(*WON_BY_MINT, reveal("item-8"), bid(0, 2), bid(1, 3))
    table.unfilmed()
    assert table.question == "Who took Item 5?"
    table.choose("Mint")
    assert table.question == "Are the cards that Mint is showing a bid?"  # or what was paid
    table.choose("Yes")
    assert table.events == [LOT, settle(0), reveal("item-8"), bid(0, 2), bid(1, 3)]


@pytest.mark.parametrize("seed", [4, 5, 6])
def test_a_boxed_deck_is_followed_by_its_lots_alone(seed):
    game = whole_game(seed)
    table = Played(first=game["first"], boxed=True)
    asked = 0
    for event in game["events"]:
        table.play(event)
        if table.question:
            table.choose(["Mint", "Blue", "Khaki"][table.state.auctions[-1].taker])
            asked += 1
    state = table.tracked

    def kinds(auctions):
        return [(card_name(each.card, "en"), each.taker, each.stolen) for each in auctions]

    assert kinds(state.auctions) == kinds(table.state.auctions)
    assert (len(state.reds), state.phase) == (4, "count")
    assert asked <= 4


def test_one_money_card_each_gives_the_seats_clockwise():
    table = Played(5)
    for seat in (3, 0, 4, 2, 1):
        table.lay(seat, 1)
    table.wait(2)
    table.film()
    assert seating(table.tracker.table) == ("purple", "orange", "mint", "blue", "khaki")
