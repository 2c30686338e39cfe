import re
from itertools import product

import pytest

from companion import catalog
from companion.games.the_gang.rulebook import examples
from companion.games.the_gang.rules.hands import Category, rate
from companion.games.the_gang.rules.mix import DEALERS, MODES, MODULES, POKER_VARIANTS
from companion.rulebook import book
from companion.rulebook.mix import PICKED, RuleFilter
from tests.support.html import Page
from tests.support.rulebooks import blocks, links

GAME = catalog.get("the-gang")
SWITCHES = [("", name) for name in ("jokers", "tools", "vaults")]
MIXES = [
    RuleFilter.parse(names, MODES, MODULES)
    for names in product(("", *MODES), ("", *POKER_VARIANTS), ("", *DEALERS), *SWITCHES)
]


def test_conditions_name_only_modes_and_modules():
    rules = book.read(GAME, "en")
    conditions = [each.when for each in (*rules.walk(), *blocks(rules))]
    conditions += [*examples.ROUNDS, *(goal[0] for goal in examples.GOALS)]
    assert set(re.findall(r"[\w-]+", " ".join(conditions))) == {*MODES, *MODULES, PICKED}


def test_every_mix_has_its_own_sections_no_dead_link_and_nothing_empty():
    for mix in MIXES:
        rules = book.read(GAME, "en").only(mix)
        anchors = {section.anchor for section in rules.walk()}
        assert anchors >= {*mix.chosen, *(link for b in blocks(rules) for link in links(b))}, mix
        assert all(section.blocks or section.sections for section in rules.walk()), mix
        assert ("rulings" in anchors) == bool(list(rules.rulings())), mix


def test_every_mix_has_one_way_to_deal_to_win_and_to_lose():
    for mix in MIXES:
        assert sum(map(mix.allows, examples.ROUNDS)) == 1, mix
        assert [goal[1:] for goal in examples.GOALS if mix.allows(goal[0])] == [
            ("gold", 5 if "vaults" in mix.chosen else 3),
            ("alarms", 2 if "master-thief" in mix.chosen else 3),
        ]


@pytest.mark.parametrize(
    ("lang", "out"), [("en", "out for the whole game"), ("ko", "게임 내내 쓰지 않아요")]
)
def test_the_first_challenge_is_only_in_advanced(client, lang, out):
    pages = {m: Page(client.get(f"/rules/the-gang?with={m}&lang={lang}").text) for m in MODES}
    assert [mode for mode in MODES if "card-challenge-1" in pages[mode].anchors] == ["advanced"]
    assert out in pages["professional"].text


def test_each_drawn_hand_is_what_it_is_called_from_strongest_to_weakest():
    rated = [rate(hand.replace("-", "").split())[0] for hand in examples.HANDS.values()]
    assert rated == sorted(Category, reverse=True)
    assert [category.id for category in rated] == list(examples.HANDS)
