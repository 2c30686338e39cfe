import re
from itertools import product

import pytest

from companion import catalog
from companion.rulebook import book
from tests.support.rulebooks import blocks, links

GAMES = catalog.with_rulebook()


def outline(game, lang, lesson):
    """All of a rulebook but its words."""
    return [
        (
            (section.anchor, section.level, section.kind, section.when, section.also),
            [
                (b.anchor, b.kind, b.when, b.figure, sorted(links(b)), b.html.count("<li>"))
                for b in section.blocks
            ],
        )
        for section in book.read(game, lang, lesson=lesson).walk()
    ]


@pytest.mark.parametrize(("game", "lesson"), list(product(GAMES, [False, True])))
def test_both_languages_have_the_same_sections_paragraphs_figures_and_links(game, lesson):
    assert outline(game, "ko", lesson) == outline(game, "en", lesson)


@pytest.mark.parametrize(("game", "lang"), list(product(GAMES, ["en", "ko"])))
def test_no_markup_is_left_unread(game, lang):
    # CommonMark does not close bold that ends in punctuation and runs into a Korean particle.
    read = [*blocks(book.read(game, lang)), *blocks(book.read(game, lang, lesson=True))]
    assert [b.html for b in read if re.search(r"[*{}\[\]]", b.html)] == []
