import random

import pytest

from companion.engine.log import Change, Log
from companion.engine.record import read_record
from companion.errors import Illegal, NotFound
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import LOTS, MONEY
from companion.games.high_society.rules.corrections import Correction, correct
from companion.games.high_society.rules.questions import Question
from companion.games.high_society.rules.scoring import score
from tests.support.records import bid, passes, record, reveal, tally, whole_game, won

TWO_LOTS = [
    *(reveal("item-5"), bid(0, 4), *passes(1, 2)),
    *(reveal("item-6"), bid(0, 1), bid(1, 2), *passes(2, 0)),
]


def taken(card, seat):
    return [reveal(card), {"type": "settle", "seat": seat}]


THEFT = [
    *(*won("item-1", 0), *won("item-2", 0), *won("item-7", 1), *taken("theft", 0)),
    {"type": "discard", "seat": 0, "card": "item-1"},
    *won("item-3", 2, 4),
]
# Mint's 12 beats Blue's 7. Khaki is the poorest.
TO_THE_END = [
    *(*taken("item-6", 0), *taken("item-7", 1), *taken("prestige-1", 0)),
    *(*taken("prestige-2", 2), *taken("damage", 2), reveal("prestige-3")),
]
KHAKI = (["prestige-2", "damage"], 5)
COUNTED = [*TO_THE_END, tally((["item-6", "prestige-1"], 30), (["item-7"], 20), KHAKI)]


def log_of(events, **setup):
    log = Log.begin(RULES, read_record(record(**setup)).setup)
    return log.after(Change("add", tuple(map(RULES.parse, events))))


def answered(log, number, fix, choose):
    """The corrected log, and the questions that were asked on the way."""
    answers, asked = {}, []
    while True:
        try:
            change = correct(log, number, Correction(**fix, answers=answers))
            return log.after(change, drop_later=False), asked
        except Question as question:
            asked.append((question.code, *question.choices))
            answers[question.key] = choose(question)


def fixed(events, number, *answers, **fix):
    replies = iter(answers)
    log, asked = answered(log_of(events), number, fix, lambda _: next(replies))
    return log.head.state, asked


def corrected(events, number, **fix):
    log = log_of(events)
    log = log.after(correct(log, number, Correction(**fix)), drop_later=False)
    lots = [tuple(lot.values()) for lot in RULES.result(log.head.state)["auctions"]]
    return lots, [step.event.type for step in log.steps()]


def scores(state):
    return [score(seat.cards).total for seat in state.seats]


def money(state):
    return [seat.money for seat in state.seats]


def test_another_card_keeps_the_bids():
    lots, types = corrected(TWO_LOTS, 0, card="item-9")
    assert lots == [("item-9", 0, [4, 0, 0]), ("item-6", 1, [0, 2, 0])]
    assert "settle" not in types


def test_another_taker_keeps_the_next_auction_and_invents_no_bids():
    lots, types = corrected(TWO_LOTS, 0, taker=2, paid=[None, None, [8]])
    assert lots == [("item-5", 2, [0, 0, 8]), ("item-6", 1, [0, 2, 0])]
    assert types == ["reveal", "settle", "reveal", "settle"]


def test_another_taker_with_no_price_leaves_it_unknown():
    assert corrected(TWO_LOTS, 0, taker=2)[0][0] == ("item-5", 2, [0, 0, None])


def test_a_lot_that_never_came_up_is_removed():
    assert corrected(TWO_LOTS, 0, remove=True)[0] == [("item-6", 1, [0, 2, 0])]


def test_the_open_lot_changes_under_its_bids():
    assert corrected([reveal("item-5"), bid(0, 4)], 0, card="fake") == ([], ["reveal", "bid"])


def test_a_correction_that_gives_theft_a_choice_asks_for_it():
    events = [*won("item-1", 0), *won("item-2", 0), reveal("theft"), {"type": "settle", "seat": 1}]
    events += won("item-3", 2)
    assert fixed(events, 2, "item-2", taker=0)[1] == [("theft", "item-1", "item-2")]
    assert "discard" in corrected(events, 2, taker=0, stolen="item-1")[1]


@pytest.mark.parametrize(
    ("number", "fix", "question", "points"),
    [
        (0, {"card": "item-9"}, ("theft", "item-9", "item-2"), [9, 7, 3]),
        (0, {"taker": 1}, ("theft-takes", "item-2"), [0, 8, 3]),
        (0, {"remove": True}, ("theft-takes", "item-2"), [0, 7, 3]),
        (2, {"taker": 0}, ("theft", "item-1", "item-2", "item-7"), [3, 0, 3]),
        (3, {"taker": 2}, ("theft-takes", "item-3"), [3, 7, 0]),
        (0, {"card": "item-7"}, ("theft", "item-7", "item-2"), [7, 1, 3]),
        (0, {"swap": 4}, ("theft-takes", "item-2"), [1, 7, 3]),
    ],
)
def test_a_lot_before_a_theft_keeps_the_later_ones_and_asks(number, fix, question, points):
    state, asked = fixed(THEFT, number, question[-1], **fix)
    assert (asked, scores(state), money(state)[2] in (102, None)) == ([question], points, True)
    assert "item-3" in state.seen


@pytest.mark.parametrize(
    ("number", "fix", "points"),
    [
        (2, {"card": "item-8"}, [2, 8, 3]),
        (1, {"taker": 1}, [0, 9, 3]),
        (3, {"stolen": "item-2"}, [1, 7, 3]),
        (3, {"remove": True}, [3, 7, 3]),
    ],
)
def test_a_theft_that_is_plain_is_not_asked_about(number, fix, points):
    assert scores(fixed(THEFT, number, **fix)[0]) == points


def test_an_item_that_theft_took_unasked_is_not_kept_as_a_choice():
    events = [*won("item-1", 0), *won("item-7", 1), *taken("theft", 0), *won("item-3", 2)]
    assert fixed(events, 1, "item-7", taker=0)[1] == [("theft", "item-1", "item-7")]


def test_a_table_that_is_choosing_for_theft_goes_on_choosing():
    assert fixed(THEFT[:8], 2, card="item-8")[0].phase == "discard"


def test_two_lots_trade_cards_or_places():
    traded = [("item-6", 0, [4, 0, 0]), ("item-5", 1, [0, 2, 0])]
    assert corrected(TWO_LOTS, 0, card="item-6")[0] == traded
    assert corrected(TWO_LOTS, 1, swap=0)[0] == [("item-6", 1, [0, 2, 0]), ("item-5", 0, [4, 0, 0])]
    assert fixed(TWO_LOTS[:6], 0, card="item-6")[0].lot == "item-5"


def test_a_money_card_that_paid_twice_loses_only_the_later_payment():
    events = [*won("item-1", 0, 4), *won("item-2", 0, 8), *won("item-3", 1, 2)]
    state, asked = fixed(events, 0, "yes", paid=[[8]])
    assert (asked, money(state)) == ([("paid-twice", "yes")], [None, 104, 106])
    with pytest.raises(Illegal, match="already been spent"):
        fixed(events, 1, paid=[[4]])


def test_open_bids_that_no_longer_fit_go_only_by_consent():
    state, asked = fixed(TWO_LOTS[:7], 1, "yes", bid={"move": 0, "cards": [3]})
    assert (asked, state.high_bid, state.turn) == ([("bids", "yes")], 3, 1)
    state, asked = fixed(TWO_LOTS[:7], 0, "yes", taker=2)
    assert (asked, state.lot, state.turn) == ([("bids", "yes")], "item-6", 2)
    with pytest.raises(Illegal, match="must beat"):
        fixed(TWO_LOTS[:7], 1, bid={"move": 1, "cards": [1]})


def test_a_fourth_red_card_that_comes_sooner_asks_before_later_lots_go():
    events = [*TO_THE_END[:-1], *taken("item-1", 0), *taken("item-2", 0)]
    state, asked = fixed(events, 5, "yes", card="prestige-3")
    assert (asked, state.phase, len(state.auctions)) == ([("ends-early", "yes")], "count", 5)


def test_the_count_follows_a_corrected_lot_and_undo_takes_both_back():
    log, asked = answered(log_of(COUNTED), 2, {"taker": 1}, None)
    state = log.head.state
    assert (asked, scores(state), money(state)) == ([], [6, 14, 0], [30, 20, 5])
    assert RULES.result(state)["winners"] == [1]
    assert RULES.result(log.after(Change("undo")).head.state)["winners"] == [0]


def test_the_count_follows_though_it_named_the_prestige_cards_otherwise():
    count = tally((["item-6", "prestige-2"], 30), (["item-7"], 20), (["prestige-1", "damage"], 5))
    assert scores(fixed([*TO_THE_END, count], 2, taker=1)[0]) == [6, 14, 0]


def test_what_the_count_itself_changed_stays():
    count = tally((["item-6", "prestige-1"], 30), (["item-7", "item-1"], 20), KHAKI)
    assert scores(fixed([*TO_THE_END, count], 2, taker=1)[0]) == [6, 16, 0]


def test_a_count_that_was_right_already_is_not_moved_twice():
    count = tally((["item-6"], 30), (["item-7", "prestige-3"], 20), KHAKI)
    assert scores(fixed([*TO_THE_END, count], 2, taker=1)[0]) == [6, 14, 0]


@pytest.mark.parametrize(("answer", "points"), [("change", [0, 13, 0]), ("keep", [0, 7, 6])])
def test_a_count_that_gave_the_lot_to_a_third_player_is_asked_about(answer, points):
    count = tally((["prestige-1"], 30), (["item-7"], 20), (["item-6", *KHAKI[0]], 5))
    state, asked = fixed([*TO_THE_END, count], 0, answer, taker=1)
    assert (asked, scores(state)) == ([("lots", "change", "keep")], points)


def test_money_that_the_count_took_from_the_record_is_asked_about():
    events = [*won("item-5", 0, 4), tally((["item-5"], 102), ([], 106), ([], 50))]
    assert money(fixed(events, 0, "change", paid=[[25]])[0]) == [81, 106, 50]
    assert money(fixed(events, 0, "keep", paid=[[25]])[0]) == [102, 106, 50]
    assert not fixed(events, 0, "again", taker=1)[0].tallied


def test_money_that_was_counted_from_the_cards_stays():
    assert money(fixed(COUNTED, 0, paid=[[25]])[0]) == [30, 20, 5]


@pytest.mark.parametrize("seed", range(12))
def test_any_correction_keeps_the_later_lots_and_the_count_in_step(seed):
    rng, game = random.Random(seed), whole_game(seed, eagerness=0.3)
    played = log_of(game["events"], first=game["first"])
    count = tally(*((seat.cards, 1 + n) for n, seat in enumerate(played.head.state.seats)))
    counted = played.after(Change("add", (RULES.parse(count),)))
    lots = len(played.head.state.seen)
    for _ in range(15):
        number, seat = rng.randrange(lots), rng.randrange(3)
        fixes = [{"card": rng.choice(LOTS)}, {"taker": seat}, {"swap": rng.randrange(lots)}]
        fix = rng.choice(
            [*fixes, {"remove": True}, {"paid": [*[None] * seat, [rng.choice(MONEY)]]}]
        )
        try:
            log, asked = answered(counted, number, fix, lambda question: question.choices[-1])
        except (Illegal, NotFound) as refusal:
            assert "paid" in fix or refusal.code == "no-such-auction"
            assert refusal.code != "breaks-later-events"
            continue
        assert scores(log.head.state) == scores(log.head.before.state)
        if ("ends-early", "yes") not in asked:
            assert len(log.head.state.seen) == lots - ("remove" in fix)
