"""Groups cards as people laid them: a board, each player's pocket, a stack of two."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

import cv2
import numpy as np

from vision.playing.views import Array
from vision.sighting import Sighting

Kind = Literal["board", "pocket"]
Place = tuple[Sighting, ...]  # one card, or the cards of a stack

NEIGHBOUR_GAP = 0.6  # in card widths: cards closer than this were laid together
ROW_GAP = 1.3  # a board may be spread wider, as long as it keeps to its line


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
    heaps = _join([[card] for card in sightings], _are_neighbours)
    board = _find_board(heaps)
    middle = _middle(sightings)
    pockets = [
        _group("pocket", [[card] for card in heap])
        for heap in heaps
        if not any(heap[0] is card for card in board)
    ]
    pockets.sort(key=lambda g: np.arctan2(middle[0] - g.x, g.y - middle[1]) % (2 * np.pi))
    if not board:
        return pockets
    return [_group("board", _stacks(board)), *pockets]


def _find_board(heaps: list[list[Sighting]]) -> list[Sighting]:
    """The longest row of three or more places that are spread out, not fanned like a hand."""
    rows = heaps + [row for row in _join(heaps, _are_in_line) if _is_spread_row(row)]
    boards = [row for row in rows if len(_stacks(row)) >= 3]
    table = _middle([card for heap in heaps for card in heap])

    def likeness(row: list[Sighting]) -> tuple[int, float]:
        return -abs(len(_stacks(row)) - 5), -float(np.linalg.norm(_middle(row) - table))

    return max(boards, key=likeness, default=[])


def _is_spread_row(cards: list[Sighting]) -> bool:
    places = np.array([_middle(stack) for stack in _stacks(cards)])
    if not 3 <= len(places) <= 5:
        return False
    along = _direction(places)
    across = places @ (-along[1], along[0])
    steps = np.diff(np.sort(places @ along))
    return bool(np.ptp(across) < 0.6 * _width(cards[0]) and steps.max() < 1.6 * steps.min())


def _stacks(cards: list[Sighting]) -> list[list[Sighting]]:
    """Cards that overlap form a stack, unless the whole row overlaps, as a spread does."""
    stacks = _join([[card] for card in cards], lambda a, b: _overlap(a, b) > 0.2)
    if len(stacks) == 1 and len(cards) >= 5:
        return [[card] for card in cards]
    return stacks


def _join(
    heaps: list[list[Sighting]], together: Callable[[Sighting, Sighting], bool]
) -> list[list[Sighting]]:
    """Merges heaps for as long as a card of one belongs with a card of another."""
    owner = list(range(len(heaps)))
    for i, j in combinations(range(len(heaps)), 2):
        if owner[i] != owner[j] and any(together(a, b) for a in heaps[i] for b in heaps[j]):
            kept, dropped = owner[i], owner[j]
            owner = [kept if each == dropped else each for each in owner]
    return [
        [card for heap, each in zip(heaps, owner, strict=True) if each == one for card in heap]
        for one in dict.fromkeys(owner)
    ]


def _group(kind: Kind, places: list[list[Sighting]]) -> Group:
    along = _direction(np.array([_middle(place) for place in places]))
    places = sorted(places, key=lambda place: float(_middle(place) @ along))
    x, y = _middle([card for place in places for card in place]).tolist()
    return Group(kind, tuple(tuple(place) for place in places), x, y)


def _are_neighbours(a: Sighting, b: Sighting) -> bool:
    return _gap(a, b) < NEIGHBOUR_GAP


def _are_in_line(a: Sighting, b: Sighting) -> bool:
    return _gap(a, b) < ROW_GAP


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
    """The line that the points keep to, pointing right or down."""
    along: Array = np.linalg.svd(points - points.mean(axis=0))[2][0]
    return along if along[np.abs(along).argmax()] > 0 else -along
