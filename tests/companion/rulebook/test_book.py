import re
from itertools import product

import pytest

from companion.games.registry import GAMES
from companion.games.the_gang.hands import Category, rate
from companion.games.the_gang.mix import DEALERS, MODES, POKER_VARIANTS
from companion.rulebook import auction, book, poker
from companion.rulebook.mix import NAMES, PICKED, Mix

SWITCHES = [("", name) for name in ("jokers", "tools", "vaults")]
MIXES = [
    Mix.parse(names)
    for names in product(("", *MODES), ("", *POKER_VARIANTS), ("", *DEALERS), *SWITCHES)
]


def blocks(rules):
    return [block for section in rules.walk() for block in section.blocks]


def links(block):
    return re.findall(r'href="#([^"]+)"', block.html)


def outline(game, lang):
    """All of a rulebook but its words."""
    return [
        (
            (section.anchor, section.level, section.kind, section.when, section.also),
            [
                (b.anchor, b.kind, b.when, b.figure, sorted(links(b)), b.html.count("<li>"))
                for b in section.blocks
            ],
        )
        for section in book.read(game, lang).walk()
    ]


@pytest.mark.parametrize("game", GAMES)
def test_both_languages_have_the_same_sections_paragraphs_figures_and_links(game):
    assert outline(game, "ko") == outline(game, "en")


@pytest.mark.parametrize(("game", "lang"), list(product(GAMES, ["en", "ko"])))
def test_no_markup_is_left_unread(game, lang):
    # CommonMark does not close bold that ends in punctuation and runs into a Korean particle.
    assert [b.html for b in blocks(book.read(game, lang)) if re.search(r"[*{}\[\]]", b.html)] == []


def test_conditions_name_only_modes_and_modules():
    rules = book.read("the-gang", "en")
    conditions = [each.when for each in (*rules.walk(), *blocks(rules))]
    conditions += [*poker.ROUNDS, *(goal[0] for goal in poker.GOALS)]
    assert set(re.findall(r"[\w-]+", " ".join(conditions))) == {*NAMES, PICKED}


def test_every_mix_has_its_own_sections_no_dead_link_and_nothing_empty():
    for mix in MIXES:
        rules = book.read("the-gang", "en").only(mix)
        anchors = {section.anchor for section in rules.walk()}
        assert anchors >= {*mix.chosen, *(link for b in blocks(rules) for link in links(b))}, mix
        assert all(section.blocks or section.sections for section in rules.walk()), mix
        assert ("rulings" in anchors) == bool(list(rules.rulings())), mix


def test_every_mix_has_one_way_to_deal_to_win_and_to_lose():
    for mix in MIXES:
        assert sum(map(mix.allows, poker.ROUNDS)) == 1, mix
        assert [goal[1:] for goal in poker.GOALS if mix.allows(goal[0])] == [
            ("gold", 5 if "vaults" in mix.chosen else 3),
            ("alarms", 2 if "master-thief" in mix.chosen else 3),
        ]


def test_each_drawn_hand_is_what_it_is_called_from_strongest_to_weakest():
    rated = [rate(hand.replace("-", "").split())[0] for hand in poker.HANDS.values()]
    assert rated == sorted(Category, reverse=True)
    assert [category.id for category in rated] == list(poker.HANDS)


def test_the_worked_auctions_tell_what_the_engine_did():
    steps = auction.steps("en")
    assert steps[4].caption == "A must leave the 4 down, and adds 8 to make 12."
    assert steps[6].caption.endswith("Only A is left, and pays 12 for Item 5.")
    assert steps[-1].caption.endswith("the others lose their bids: A pays 7, C pays 6.")
    assert [(seat.money, seat.cards) for seat in steps[-1].state.seats] == [
        (87, ("item-5",)),
        (106, ("fake",)),
        (100, ()),
    ]


def test_korean_particles_follow_the_numbers():
    assert auction.steps("ko")[4].caption == "A는 이미 낸 4를 그대로 두고 8을 보태 12를 만들어요."
