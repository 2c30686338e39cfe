import pytest

from companion.engine.record import read_record, referee, replay
from companion.errors import Refusal
from companion.games.high_society.rules.play import closing_passes, passes_before
from tests.support.records import bid, passes, record, reveal, tally, whole_game, won

THREE_REDS = [*won("prestige-1", 0), *won("prestige-2", 0), *won("prestige-3", 0)]


def state(*events, **more):
    return replay(read_record(record(*events, **more)))


def auctions(*events, **more):
    return referee(record(*events, **more))["auctions"]


def discard(seat, card):
    return {"type": "discard", "seat": seat, "card": card}


def test_the_last_bidder_left_pays_and_the_others_take_their_money_back():
    events = reveal("item-5"), bid(0, 1), bid(1, 2), bid(2, 3), bid(0, 4), *passes(1, 2)
    assert auctions(*events) == [{"card": "item-5", "taker": 0, "paid": [5, 0, 0]}]


def test_a_lot_that_nobody_bids_on_is_free_for_the_last_player():
    assert auctions(reveal("item-1"), *passes(0, 1))[0] == {
        "card": "item-1",
        "taker": 2,
        "paid": [0, 0, 0],
    }


def test_the_first_to_pass_takes_a_misfortune_and_the_others_pay():
    events = reveal("fake"), bid(0, 1), bid(1, 2), bid(2, 3), *passes(0)
    assert auctions(*events) == [{"card": "fake", "taker": 0, "paid": [0, 2, 3]}]


def test_the_taker_opens_the_next_auction():
    assert state(reveal("item-1"), *passes(0), bid(1, 1), *passes(2), reveal("fake")).turn == 1


def test_a_player_who_passed_is_skipped():
    assert state(reveal("item-1"), *passes(0), bid(1, 1), bid(2, 2)).turn == 1


def test_fake_and_theft_are_not_red():
    assert state(*THREE_REDS, reveal("fake"), *passes(0), reveal("theft")).phase == "bid"


def test_the_fourth_red_card_ends_the_game_and_is_not_auctioned():
    result = referee(record(*THREE_REDS, reveal("damage")))
    assert result["over"]
    assert len(result["auctions"]) == 3


def test_theft_takes_an_only_item_without_asking():
    after = state(*won("item-9", 0), reveal("theft"), *passes(0))
    assert (after.phase, after.seats[0].cards) == ("reveal", ())


def test_theft_waits_for_an_item_spares_prestige_and_strikes_once():
    events = [*won("prestige-1", 0), reveal("theft"), *passes(0), *won("item-9", 0, 10)]
    after = state(*events, *won("item-2", 0))
    assert (after.seats[0].cards, after.seats[0].money) == (("prestige-1", "item-2"), 96)


def test_the_owner_of_two_items_chooses_which_is_stolen():
    events = [*won("item-9", 0), *won("item-2", 0), reveal("theft"), *passes(0)]
    assert state(*events).phase == "discard"
    assert state(*events, discard(0, "item-9")).seats[0].cards == ("item-2",)


def test_unseen_payments_leave_the_end_to_a_tally():
    events = [reveal("item-5"), {"type": "settle", "seat": 1}, *THREE_REDS, reveal("damage")]
    waiting = referee(record(*events))
    assert not waiting["over"]
    assert [player["money"] for player in waiting["players"]] == [106, None, 106]
    assert referee(record(*events, tally(([], 1), (["item-5"], 9), ([], 9))))["winners"] == [1]


def test_implied_passes():
    now = state(reveal("item-5"), bid(0, 1), seats=4)
    assert [event.seat for event in passes_before(now, 3)] == [1, 2]
    assert [event.seat for event in closing_passes(now)] == [1, 2, 3]
    assert [event.seat for event in closing_passes(state(reveal("fake"), bid(0, 1)))] == [1]


LOT = reveal("item-5")
AT_RISK = [*won("item-9", 0), *won("item-2", 0), reveal("theft"), *passes(0)]


@pytest.mark.parametrize(
    ("code", "events"),
    [
        ("no-lot", [bid(0, 1)]),
        ("auction-open", [LOT, reveal("item-6")]),
        ("lot-seen", [*won("item-5", 0), LOT]),
        ("out-of-turn", [LOT, bid(1, 1)]),
        ("no-such-seat", [LOT, bid(-1, 1)]),
        ("already-passed", [LOT, *passes(0), bid(1, 1), bid(2, 2), bid(0, 3)]),
        ("empty-bid", [LOT, bid(0)]),
        ("no-such-money", [LOT, bid(0, 5)]),
        ("money-twice", [LOT, bid(0, 25, 25)]),
        ("money-twice", [LOT, bid(0, 4), bid(1, 6), *passes(2), bid(0, 4)]),
        ("money-spent", [*won("item-1", 0, 4), LOT, bid(0, 4)]),
        ("bid-too-low", [LOT, bid(0, 4), bid(1, 1, 3)]),
        ("nothing-to-discard", [*won("item-9", 0), discard(0, "item-9")]),
        ("discard-first", [*AT_RISK, LOT]),
        ("not-their-item", [*AT_RISK, discard(0, "item-3")]),
        ("out-of-turn", [*AT_RISK, discard(1, "item-2")]),
        ("game-over", [*THREE_REDS, reveal("damage"), bid(0, 1)]),
        ("only-taker-pays", [LOT, {"type": "settle", "seat": 0, "paid": [[], [1], []]}]),
        ("taker-pays-nothing", won("fake", 0, 1)),
        ("one-for-each-seat", [tally(([], 1))]),
        ("lot-twice", [tally((["fake"], 1), (["fake"], 2), ([], 3))]),
        ("money-out-of-range", [tally(([], 107), ([], 2), ([], 3))]),
        (
            "four-reds-held",
            [tally((["prestige-1", "prestige-2"], 1), (["prestige-3", "damage"], 2), ([], 3))],
        ),
    ],
)
def test_an_illegal_move_is_named_with_its_reason(code, events):
    with pytest.raises(Refusal) as caught:
        state(*events)
    assert (caught.value.code, caught.value.details) == (code, {"event": len(events) - 1})
    assert caught.value.message("ko") != caught.value.message("en")


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_money_is_conserved_and_no_winner_is_out(seats):
    for seed in range(30):
        result = referee(whole_game(seed, seats))
        for seat, player in enumerate(result["players"]):
            assert player["money"] + sum(lot["paid"][seat] for lot in result["auctions"]) == 106
            assert not (player["eliminated"] and seat in result["winners"])
