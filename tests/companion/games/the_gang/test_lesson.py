from itertools import product

import pytest

from companion import catalog
from companion.games.the_gang.rulebook import lesson
from companion.games.the_gang.rules.mix import DEALERS, MODES, MODULES, POKER_VARIANTS, clash
from companion.rulebook import book
from companion.rulebook.mix import RuleFilter

STEPS = book.read(catalog.get("the-gang"), "en", lesson=True)


def taught(*names):
    return STEPS.only(RuleFilter(names)).sections


@pytest.mark.parametrize(
    ("condition", "category", "right"),
    [
        ("!omaha|stud|banana-split", "three-of-a-kind", 3),
        ("picked omaha", "pair", 2),
        ("picked stud", "three-of-a-kind", 3),
        ("picked banana-split", "three-of-a-kind", 3),
    ],
)
def test_one_chip_is_right_in_each_deal(condition, category, right):
    verdicts = lesson.verdicts(condition)
    assert verdicts[1].hands[0].category.id == category
    assert [stars for stars, verdict in verdicts.items() if verdict.success] == [right]
    assert [verdict.deal.chips[0] for verdict in verdicts.values()] == [1, 2, 3]


def test_every_step_of_every_mix_is_one_picture_and_one_paragraph_at_most():
    for names in product(MODES, ("", *POKER_VARIANTS), ("", *DEALERS), ("", "tools")):
        assert sum(map(RuleFilter(names).allows, lesson.DEALS)) == 1
        for step in taught("novice", *names):
            assert [bool(b.figure) for b in step.blocks] in ([True], [True, False]), step.anchor


def test_a_dealer_is_taught_only_where_the_engine_allows_one():
    for variant, dealer in product(POKER_VARIANTS, DEALERS):
        anchors = [step.anchor for step in taught(variant, dealer)]
        assert anchors[-2] == ("no-dealer" if clash(variant, dealer) else dealer)


@pytest.mark.parametrize("name", [*MODES[1:], *MODULES])
def test_a_group_that_knows_the_base_game_learns_only_what_is_new(name):
    assert len(taught("novice", "basic")) == 8
    anchors = [step.anchor for step in taught(name)]
    assert 2 <= len(anchors) <= 4
    assert {"goal", "setup", "rankings", "chips"}.isdisjoint(anchors)
