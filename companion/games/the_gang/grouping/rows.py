"""A row of places, of which a joker's holds two or three cards."""

import math
from itertools import combinations

from companion.games.the_gang.grouping.geometry import in_line, middle
from companion.games.the_gang.rules.deal import LARGEST_STACK
from vision.sighting import Sighting

Cards = list[Sighting]
Row = list[Cards]


def cards_of(row: Row) -> Cards:
    return [card for place in row for card in place]


def as_row(cards: Cards, count: int) -> Row:
    """The cards as `count` places in a row. Where there are more, the nearest form stacks."""
    places = [[card] for card in in_line(without_doubtful_spares(cards, count))]
    while len(places) > count:
        fit = [(a, b) for a, b in combinations(places, 2) if len(a + b) <= LARGEST_STACK]
        if not fit:
            break
        under, above = min(fit, key=lambda pair: math.dist(*map(middle, pair)))
        places.remove(above)
        under += above
    return places


def without_doubtful_spares(cards: Cards, count: int) -> Cards:
    """The cards, less any unsure ones beyond `count`. The page lists those separately."""
    doubtful = sorted((card for card in cards if not card.sure), key=lambda card: card.confidence)
    return [card for card in cards if card not in doubtful[: max(len(cards) - count, 0)]]
