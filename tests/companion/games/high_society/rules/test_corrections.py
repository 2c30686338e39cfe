import pytest

from companion.engine.log import Change, Log
from companion.engine.record import read_record
from companion.errors import Illegal
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.corrections import Correction, correct
from tests.support.records import bid, passes, record, reveal, won

TWO_LOTS = [
    *(reveal("item-5"), bid(0, 4), *passes(1, 2)),
    *(reveal("item-6"), bid(0, 1), bid(1, 2), *passes(2, 0)),
]


def corrected(events, number, **fix):
    log = Log.begin(RULES, read_record(record()).setup)
    log = log.after(Change("add", tuple(map(RULES.parse, events))))
    log = log.after(correct(log, number, Correction(**fix)), drop_later=False)
    lots = [tuple(lot.values()) for lot in RULES.result(log.head.state)["auctions"]]
    return lots, [step.event.type for step in log.steps()]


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
    with pytest.raises(Illegal, match="choose the item"):
        corrected(events, 2, taker=0)
    assert "discard" in corrected(events, 2, taker=0, stolen="item-1")[1]
