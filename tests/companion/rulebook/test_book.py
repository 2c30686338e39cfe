import re
from itertools import product

import pytest

from companion import catalog
from companion.rulebook import book
from tests.support.rulebooks import blocks, links

GAMES = catalog.with_rulebook()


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
