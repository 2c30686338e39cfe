"""Groups cards as people laid them: a board, each player's pocket, a stack of two."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import cv2
import numpy as np

from vision.pixels import Array
from vision.sighting import Sighting

Kind = Literal["board", "pocket"]
Place = tuple[Sighting, ...]  # one card, or the cards of a stack
Pile = list[Sighting]

BOARD_PLACES, MOST_STACKS, LARGEST_STACK = 5, 2, 3
STACKED = 0.15  # cards that share this much of their area were laid on one another
# In card widths.
NEIGHBOUR_GAP = 0.6  # cards with less bare table between them were laid together
OFF_LINE = 0.5  # how far a board's place may lie from its line
WIDEST_STEP = 2.4  # from one of its places to the next


@dataclass(frozen=True, slots=True)
class Group:
    """Cards that lie together, in the order of their row, and the middle of them all."""

    kind: Kind
    places: tuple[Place, ...]
    x: float
    y: float

    @property
    def cards(self) -> tuple[Sighting, ...]:
        return tuple(card for place in self.places for card in place)


def group_cards(sightings: Sequence[Sighting]) -> list[Group]:
    """The board first, if there is one, then the pockets clockwise from the photographer."""
    if not sightings:
        return []
    piles = piles_of(sightings)
    table = _middle(sightings)
    board = min(_rows(piles), key=lambda row: _board_rank(row, table), default=[])
    rest = [pile for pile in piles if not any(pile[0] in place for place in board)]
    pockets = [_group("pocket", [[card] for card in hand]) for hand in _join(rest, _are_one_hand)]
    bearings = {each: np.arctan2(table[0] - each.x, each.y - table[1]) for each in pockets}
    nearest = min(bearings.values(), key=abs, default=0)
    pockets.sort(key=lambda each: (bearings[each] - nearest) % (2 * np.pi))
    return [_group("board", board), *pockets] if board else pockets


def piles_of(cards: Sequence[Sighting]) -> list[Pile]:
    """Each card alone, or with those that it was laid on."""
    return _join([[card] for card in cards], lambda a, b: _overlap(a[0], b[0]) > STACKED)


def _rows(piles: list[Pile]) -> Iterator[list[Pile]]:
    """Every candidate for the board: three to five places, evenly along a line."""
    middles = np.array([complex(*_middle(pile)) for pile in piles])
    widths = [_width(pile[0]) for pile in piles]
    small = np.array([len(pile) <= LARGEST_STACK for pile in piles])
    for first, last in combinations(np.flatnonzero(small).tolist(), 2):
        line, width = middles[last] - middles[first], (widths[first] + widths[last]) / 2
        if not width < abs(line) < width * WIDEST_STEP * (BOARD_PLACES - 1):
            continue
        at = (middles - middles[first]) / line * abs(line) / width
        on = small & (abs(at.imag) < OFF_LINE) & (at.real > -0.1) & (at.real < at[last].real + 0.1)
        row, steps = [piles[n] for n in np.flatnonzero(on)], np.diff(np.sort(at.real[on]))
        stacks = sum(len(place) > 1 for place in row)
        even = steps.max() < min(WIDEST_STEP, 1.8 * steps.min())
        if even and 3 <= len(row) <= BOARD_PLACES and stacks <= min(MOST_STACKS, len(row) - 2):
            yield row
    # A board may be spread so tightly that it overlaps from end to end.
    yield from ([[card] for card in pile] for pile in piles if len(pile) == BOARD_PLACES)


def _board_rank(row: list[Pile], table: Array) -> tuple[int, int, float]:
    """Sorts candidates: the longest first, then by fewest overlaps, then nearest the middle."""
    cards = [card for place in row for card in place]
    overlaps = sum(_overlap(a, b) > STACKED for a, b in combinations(cards, 2))
    return -len(row), overlaps, float(np.linalg.norm(_middle(cards) - table))


def _are_one_hand(one: Pile, other: Pile) -> bool:
    """Whether a single card lies beside the other pile. Two fans are never one hand."""
    loose = min(len(one), len(other)) == 1
    return loose and any(_gap(a, b) < NEIGHBOUR_GAP for a in one for b in other)


def _join(piles: list[Pile], together: Callable[[Pile, Pile], bool]) -> list[Pile]:
    """Merges every two piles that belong together, and whatever belongs with either."""
    owner = list(range(len(piles)))
    for i, j in combinations(range(len(piles)), 2):
        if owner[i] != owner[j] and together(piles[i], piles[j]):
            kept, dropped = owner[i], owner[j]
            owner = [kept if each == dropped else each for each in owner]
    return [
        [card for pile, each in zip(piles, owner, strict=True) if each == one for card in pile]
        for one in dict.fromkeys(owner)
    ]


def _group(kind: Kind, places: list[Pile]) -> Group:
    along = _direction(np.array([_middle(place) for place in places]))
    places = sorted(places, key=lambda place: float(_middle(place) @ along))
    x, y = _middle([card for place in places for card in place]).tolist()
    return Group(kind, tuple(tuple(place) for place in places), x, y)


def _gap(a: Sighting, b: Sighting) -> float:
    """The bare table between two cards, in card widths."""
    if _overlap(a, b) > 0:
        return 0.0
    apart = min(
        -cv2.pointPolygonTest(_outline(one), corner, True)
        for one, other in ((a, b), (b, a))
        for corner in _outline(other).tolist()
    )
    return 2 * apart / (_width(a) + _width(b))


def _overlap(a: Sighting, b: Sighting) -> float:
    shared, _ = cv2.intersectConvexConvex(_outline(a), _outline(b))
    return shared / max(min(cv2.contourArea(_outline(card)) for card in (a, b)), 1.0)


def _outline(card: Sighting) -> Array:
    return np.array(card.outline or [(card.x, card.y)] * 4, np.float32)


def _width(card: Sighting) -> float:
    # From the area, which a slanted camera changes less than it does any one side.
    return max(float(np.sqrt(cv2.contourArea(_outline(card)) / 1.4)), 1.0)


def _middle(cards: Sequence[Sighting]) -> Array:
    middle: Array = np.mean([(card.x, card.y) for card in cards], axis=0)
    return middle


def _direction(points: Array) -> Array:
    """The unit vector along which the points lie, pointing right or down."""
    along: Array = np.linalg.svd(points - points.mean(axis=0))[2][0]
    return along if along[np.abs(along).argmax()] > 0 else -along
