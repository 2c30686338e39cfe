import pytest

from companion.engine.record import read_record, replay
from companion.games.high_society.rules.scoring import Outcome, outcome, score
from tests.support.records import record, tally


def end(*holdings, **options):
    return outcome(replay(read_record(record(tally(*holdings), **options))))


@pytest.mark.parametrize(
    ("cards", "arithmetic", "total"),
    [
        ("item-3 item-9 fake prestige-1 prestige-2 damage", "(3 + 9 − 5) × 2 × 2 ÷ 2", 14),
        ("item-7 damage", "7 ÷ 2", 3.5),
        ("item-2 fake prestige-1", "(2 − 5) × 2", -6),
        ("fake damage", "(0 − 5) ÷ 2", -2.5),
        ("theft", "0", 0),
    ],
)
def test_score(cards, arithmetic, total):
    assert (score(cards.split()).arithmetic, score(cards.split()).total) == (arithmetic, total)


def test_the_poorest_is_out_whatever_their_score():
    assert end((["item-10"], 1), (["item-2"], 2), ([], 3)) == Outcome((0,), (1,), "score")


def test_all_who_tie_for_poorest_are_out():
    assert end((["item-10"], 1), (["item-2"], 1), ([], 3)) == Outcome((0, 1), (2,), "score")


def test_nobody_wins_when_all_are_equally_poor():
    assert end((["item-10"], 5), ([], 5), ([], 5)) == Outcome((0, 1, 2), (), "all-out")


def test_money_breaks_a_tie():
    assert end((["item-3"], 8), (["item-1", "item-2"], 9), ([], 3)) == Outcome((2,), (1,), "money")


def test_only_the_osprey_edition_breaks_the_last_tie():
    tied = (["item-3"], 9), (["item-1", "item-2"], 9), ([], 3)
    assert end(*tied) == Outcome((2,), (0, 1), "shared")
    assert end(*tied, edition="osprey") == Outcome((2,), (0,), "best-item")
