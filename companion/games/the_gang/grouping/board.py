"""Finds the board among a photo's cards: straight, curved, or with cards missing."""

import cmath
import math
from collections.abc import Iterator
from itertools import combinations, pairwise, permutations

from companion.games.the_gang.grouping.clusters import group_cards, piles_of
from companion.games.the_gang.grouping.geometry import are_parallel, middle, overlap, point, width
from companion.games.the_gang.grouping.rows import Cards, Row, as_row, cards_of
from companion.games.the_gang.rules.deal import LARGEST_STACK

# In card widths.
UNEVEN = 1.0  # how far a whole board's cards may lie from an even line, in all
OFF_PLACE = 0.45  # and how far each card of a part of one
NARROWEST_STEP = 0.8  # from one place to the next
WIDEST_STEP = 2.5
WIDEST_LOOSE_STEP = 1.8  # the same, where the row bends or has a hole

SHARPEST_BEND = math.radians(55)  # at one card
MOST_BEND = math.radians(80)  # from the first step to the last
FEWEST_PLACES = 3  # two cards in a row are a hand


def find_board(cards: Cards, count: int) -> Row:
    """The board's places, or none. One whose card is hidden between two others is empty."""
    groups = group_cards(cards)
    found = [list(place) for place in groups[0].places] if groups[0].kind == "board" else []
    if len(found) == count == len(groups[0].cards):
        return found
    if found and _ends_in_a_hand(found):
        found = []
    # An even line is preferred, since a hand may touch it.
    _, line = min(_even_lines(cards, count), key=lambda line: line[0], default=(0, []))
    if line:
        above = [c for c in cards if c not in line and any(overlap(c, other) for other in line)]
        return as_row(line + above, count)
    if len(found) == count:
        return as_row(cards_of(found), count)
    piles = piles_of(cards)
    if curve := min(_curves(piles, count), key=_bending, default=None):
        return as_row(cards_of(curve), count)
    _, part = min(_parts(piles, count), key=lambda part: part[0], default=(None, found))
    return part


def _even_lines(cards: Cards, count: int) -> Iterator[tuple[float, Cards]]:
    """For each two cards as ends: how far the nearest cards lie from an even row, and those."""
    for first, last in combinations(cards, 2):
        card_width = (width(first) + width(last)) / 2
        step = math.dist(point(first), point(last)) / (count - 1) / card_width
        if not NARROWEST_STEP < step < WIDEST_STEP:
            continue
        line, error = [], 0.0
        for at in range(count):
            part = at / (count - 1)
            spot = first.x + part * (last.x - first.x), first.y + part * (last.y - first.y)
            line.append(min(cards, key=lambda card: math.dist(point(card), spot)))
            error += math.dist(point(line[-1]), spot) / card_width
        if len(set(line)) < count or error > UNEVEN:
            continue
        if not _ends_in_a_hand([[c for c in cards if overlap(c, card)] for card in line]):
            yield error, line


def _curves(piles: Row, count: int) -> list[Row]:
    """Each chain of `count` lone cards that lie side by side and bend gently."""
    lone = [pile for pile in piles if len(pile) == 1]
    chains = [[one, other] for one, other in permutations(lone, 2) if _are_beside(one, other)]
    for _ in range(count - 2):
        chains = [
            [*chain, pile]
            for chain in chains
            for pile in lone
            if _are_beside(chain[-1], pile) and abs(_bends([*chain[-2:], pile])[0]) < SHARPEST_BEND
        ]
    return [chain for chain in chains if abs(sum(_bends(chain))) < MOST_BEND]


def _parts(piles: Row, count: int) -> Iterator[tuple[tuple[int, int, float], Row]]:
    """Each even row of up to `count` places, some perhaps empty, and a key that sorts the best."""
    piles = [pile for pile in piles if len(pile) <= LARGEST_STACK]
    for ends in combinations(piles, 2):
        first, last = sorted(ends, key=lambda pile: sum(middle(pile)))
        card_width = (width(first[0]) + width(last[0])) / 2
        reach = OFF_PLACE * card_width
        for length in range(FEWEST_PLACES, count + 1):
            step = (_at(last) - _at(first)) / (length - 1)
            if not NARROWEST_STEP < abs(step) / card_width < WIDEST_LOOSE_STEP:
                continue
            nearest = [_nearest(piles, _at(first) + at * step) for at in range(length)]
            row = [pile if away < reach else [] for away, pile in nearest]
            if _is_part(row):
                error = sum(away for away, _ in nearest if away < reach) / card_width
                yield (-sum(map(bool, row)), len(cards_of(row)), error), row


def _is_part(row: Row) -> bool:
    """Fans in a line are hands, and so is a fan or a turned card that lies beyond a hole."""
    places, cards = [place for place in row if place], cards_of(row)
    if len(places) < FEWEST_PLACES or len(set(cards)) < len(cards):
        return False
    if sum(len(place) == 1 for place in places) < 2 or _ends_in_a_hand(places):
        return False
    apart = [end for end, inner in ((row[0], row[1]), (row[-1], row[-2])) if not inner]
    return all(len(end) == 1 and are_parallel(end[0], places[1][0]) for end in apart)


def _ends_in_a_hand(row: Row) -> bool:
    """A seat in line with the board has a fan that is turned across it, as no joker's stack is."""
    inner = cards_of(row[1:-1])
    return any(
        len(end) > 1 and not any(are_parallel(one, other) for one in end for other in inner)
        for end in (row[0], row[-1])
    )


def _nearest(piles: Row, spot: complex) -> tuple[float, Cards]:
    pile = min(piles, key=lambda pile: abs(_at(pile) - spot))
    return abs(_at(pile) - spot), pile


def _are_beside(one: Cards, other: Cards) -> bool:
    step = 2 * abs(_at(one) - _at(other)) / (width(one[0]) + width(other[0]))
    return NARROWEST_STEP < step < WIDEST_LOOSE_STEP


def _bends(row: Row) -> list[float]:
    steps = [_at(after) - _at(before) for before, after in pairwise(row)]
    return [cmath.phase(after / before) for before, after in pairwise(steps)]


def _bending(row: Row) -> float:
    return sum(bend**2 for bend in _bends(row))


def _at(pile: Cards) -> complex:
    return complex(*middle(pile))
