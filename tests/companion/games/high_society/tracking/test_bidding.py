"""Bids and passes, from sightings alone."""

import pytest

from companion.games.high_society.simulation.simulator import BID_DEPTH, Placement
from tests.support.records import bid, passes, reveal, whole_game
from tests.support.sightings import Played

LOT = reveal("item-5")


@pytest.fixture
def table():
    table = Played()
    table.play(LOT)
    return table


@pytest.mark.parametrize(
    ("seed", "seats", "sees_arms", "tilt"), [(1, 3, True, 30), (2, 4, False, 0), (3, 5, True, 45)]
)
def test_a_whole_game_gives_its_own_record(seed, seats, sees_arms, tilt):
    game = whole_game(seed, seats)
    table = Played(seats, game["first"], sees_arms=sees_arms, tilt=tilt)
    table.play(*game["events"])

    def ordered(events):
        return [{**event, "cards": sorted(event.get("cards", []))} for event in events]

    assert ordered(table.events) == ordered(game["events"])
    assert {change.source for _, change in table.history} == {"camera"}


def test_passes_that_show_nothing_enter_with_the_next_bid(table):
    table.lay(1, 4)
    assert table.events == [LOT, *passes(0), bid(1, 4)]
    assert len(table.history[-1][1].events) == 2


def test_a_bid_is_entered_within_a_second_of_lying_still(table):
    table.lay(0, 4, rest=1)
    assert table.events == [LOT, bid(0, 4)]


def test_a_bid_laid_card_by_card_is_one_bid(table):
    table.lay(0, 6)
    for value in (1, 8, 2):
        table.lay(1, value)
    assert table.events == [LOT, bid(0, 6), bid(1, 1, 8, 2)]
    assert table.notices == []


def test_a_card_that_the_next_one_covers_stays_in_the_bid(table):
    table.lay(0, 4)
    covered = table.lying["money-mint-4"]
    table.reach(0, {"money-mint-2": Placement(covered.at + 3, covered.turn)})
    table.lay(1, 8, rest=8)
    assert table.events == [LOT, bid(0, 4, 2), bid(1, 8)]


def test_money_taken_back_is_a_pass_at_once():
    table = Played(4)
    table.play(LOT, bid(0, 1), bid(1, 2), bid(2, 3), *passes(3, 0))
    assert table.events[-2:] == passes(3, 0)


def test_leaving_early_does_not_pass_a_player_who_is_still_thinking():
    table = Played(4)
    table.play(LOT, bid(0, 1), bid(1, 2), bid(2, 3))
    table.pick_up(0)
    table.lay(3, 4)
    assert table.events[-2:] == [bid(3, 4), *passes(0)]


def test_a_too_low_bid_gets_a_notice_until_it_is_raised(table):
    table.lay(0, 8)
    table.lay(1, 6, rest=5)
    assert table.events == [LOT, bid(0, 8)]
    assert table.notices[0].startswith("Blue has laid 6, and a bid must beat 8.")
    table.lay(1, 3)
    assert (table.events[-1], table.notices) == (bid(1, 6, 3), [])


def test_a_too_low_bid_that_is_taken_back_leaves_no_trace(table):
    table.lay(0, 8)
    table.lay(1, 6, rest=8)
    table.pick_up(1)
    table.lay(1, 10)
    assert table.events == [LOT, bid(0, 8), bid(1, 10)]


def test_a_bid_by_a_player_who_passed_gets_a_notice():
    table = Played(4)
    table.play(LOT, *passes(0), bid(1, 2), bid(2, 3))
    table.lay(0, 20, rest=5)
    assert table.events == [LOT, *passes(0), bid(1, 2), bid(2, 3)]
    assert table.notices == ["Mint has passed on this lot, so those cards do not count."]


def test_a_player_who_took_their_money_back_cannot_bid_again():
    table = Played(4)
    table.play(LOT, bid(0, 1), bid(1, 2), bid(2, 3), bid(3, 4), *passes(0))
    table.lay(0, 20, rest=5)
    assert table.events[-1:] == passes(0)
    assert "Mint has passed" in table.notices[0]


def test_a_bid_that_shows_just_after_the_next_one_is_put_in_its_place(table):
    table.lay(1, 8, rest=1)
    table.lay(0, 4)
    assert table.events == [LOT, bid(0, 4), bid(1, 8)]


def test_a_misfortune_waits_for_a_bid_that_did_not_show():
    table = Played()
    table.play(reveal("fake"))
    table.lay(1, 8, rest=5)
    assert table.events == [reveal("fake")]
    assert table.notices[0].startswith("No bid from Mint has shown yet.")
    table.tap(bid(0, 4))
    table.wait(0.4)
    assert table.events[1:] == [bid(0, 4), bid(1, 8)]


def test_a_card_put_down_and_taken_straight_back_is_no_bid(table):
    table.lay(0, 4)
    table.lay(1, 25, rest=1)
    table.pick_up(1)
    table.lay(1, 6)
    assert table.events == [LOT, bid(0, 4), bid(1, 6)]


def test_a_card_taken_back_from_a_bid_leaves_the_rest(table):
    table.lay(0, 4)
    table.lay(0, 25, rest=1)
    table.reach(0, {"money-mint-25": None}, rest=3)
    assert table.events == [LOT, bid(0, 4)]


def test_a_bid_taken_straight_back_does_not_win_the_lot(table):
    table.lay(0, 4)
    table.lay(1, 25, rest=1)
    table.pick_up(1, rest=5)
    assert table.events == [LOT, bid(0, 4)]
    table.pay(0)
    table.take(0, "item-5")
    assert table.events == [LOT, bid(0, 4), *passes(1, 2)]


def test_a_raise_may_be_laid_together_with_the_earlier_cards(table):
    table.play(bid(0, 4), bid(1, 6), bid(2, 8))
    table.wait(5)
    table.pick_up(0)
    table.lay(0, 4, 10)
    assert table.events[-1] == bid(0, 10)


@pytest.mark.parametrize("sees_arms", [True, False])
def test_an_arm_over_a_bid_changes_nothing(sees_arms):
    table = Played(sees_arms=sees_arms)
    table.play(LOT, bid(0, 4), bid(1, 6))
    for seat in (0, 1):
        table.wait(4, hand=(seat, table.before(seat, BID_DEPTH, 0).at))
        table.wait(1)
    assert table.events == [LOT, bid(0, 4), bid(1, 6)]
    assert (len(table.history) == 3) == sees_arms  # unseen, it is mended afterwards


def test_held_cards_that_flash_past_are_no_bid(table):
    table.hold(0, [25], 2, tremble=30, arm=False)
    table.wait(1)
    assert table.events == [LOT]


@pytest.mark.parametrize(
    "fan",
    [
        {"values": [25, 20, 3]},
        {"values": [25]},
        {"values": [25, 20, 3], "size": 1.25, "arm": False},
        {"values": [25, 20], "tremble": 3, "arm": False},
        {"values": [25, 20, 3, 2, 1], "arm": False},
    ],
    ids=["on an arm", "one card", "raised", "trembling", "fanned"],
)
def test_a_fan_held_for_half_a_minute_is_never_bid_or_named(table, fan):
    table.hold(0, seconds=30, **fan)
    assert table.question in (None, "Are the cards that Mint is showing a bid?")
    assert [stay.card for stay in table.tracker.table.showing if not stay.doubtful] == ["item-5"]
    table.lay(0, 2)
    assert (table.events, table.question, table.notices) == ([LOT, bid(0, 2)], None, [])
    assert len(table.history) == 2


def test_a_card_that_nothing_told_from_a_bid_is_taken_out_when_play_goes_on(table):
    table.hold(0, [25], 30, arm=False)
    table.lay(0, 2)
    assert table.events == [LOT, bid(0, 2)]


def test_a_fan_that_was_a_bid_after_all_is_one_tap(table):
    table.hold(0, [1, 2, 3, 4], 2, arm=False)
    assert table.question
    table.tracker.answer(table.tracker.question.key, "yes")
    table.hold(0, [1, 2, 3, 4], 1, arm=False)
    assert table.events == [LOT, bid(0, 4, 3, 2, 1)]


def test_money_that_lay_before_the_lot_is_no_bid():
    table = Played()
    for seat in range(3):
        table.lay(seat, 1 + seat)
    table.play(LOT)
    table.wait(5)
    assert (table.events, table.notices) == ([LOT], [])


def test_spent_money_left_face_up_never_bids_again(table):
    table.play(bid(0, 4, 2))
    bank = {"money-mint-4": Placement(700 + 280j), "money-mint-2": Placement(760 + 280j, 40)}
    table.reach(0, bank)
    table.take(0, "item-5")
    table.turn_lot("item-6")
    table.reach(0, {"money-mint-4": Placement(330 + 280j)}, rest=5)
    assert table.events == [LOT, bid(0, 4, 2), *passes(1, 2), reveal("item-6")]
    assert table.notices == []


def test_a_neighbouring_tables_cards_are_left_alone(table):
    table.play(bid(0, 4), bid(1, 6))
    theirs = ["item-9", "money-orange-8", "money-khaki-20", "money-mint-4", "money-blue-25"]
    for place, card in enumerate(theirs):
        table.lying[f"their {card}"] = Placement(complex(45, 90 + 92 * place))
        table.wait(2)
    table.play(bid(2, 8))
    assert table.events == [LOT, bid(0, 4), bid(1, 6), bid(2, 8)]
    assert (table.question, table.notices) == (None, [])


def test_a_long_bid_may_run_out_to_the_edge(table):
    values = (25, 20, 15, 12, 10, 8, 6, 4, 3, 2, 1)
    for place, card in enumerate(table.money(0, values)):
        table.reach(0, {card: Placement(340 - 27 * place + 170j, 180)})
    assert (table.events, table.question) == ([LOT, bid(0, *values)], None)


def test_a_first_card_at_the_very_edge_is_asked_about_once(table):
    table.lying["their money-mint-25"] = Placement(35 + 280j)
    table.wait(2)
    table.choose("No")
    table.lying["their money-blue-20"] = Placement(35 + 380j)
    table.wait(2)
    assert (table.events, table.question) == ([LOT], None)
