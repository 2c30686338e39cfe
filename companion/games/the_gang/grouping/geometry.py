"""How cards lie in a photo: near, in line, overlapping, or round the table."""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from vision.markers import OPPOSITE, card_around
from vision.shapes import beside
from vision.sighting import Point, Sighting

RIM = 0.67  # from a marker's middle to our printed card's edge, in marker widths


def _ends(cards: Sequence[Sighting]) -> tuple[Point, Point]:
    points = list(map(point, cards))
    return max(((a, b) for a in points for b in points), key=lambda ends: math.dist(*ends))


def reach(cards: Sequence[Sighting]) -> float:
    return math.dist(*_ends(cards))


def crookedness(cards: Sequence[Sighting]) -> float:
    (ax, ay), (bx, by) = _ends(cards)
    aside = sum(abs((bx - ax) * (card.y - ay) - (by - ay) * (card.x - ax)) for card in cards)
    return aside / max(reach(cards), 1)


def in_line(cards: Sequence[Sighting]) -> list[Sighting]:
    """The cards in the order of their row, from the left or from the top."""
    start = min(_ends(cards), key=sum)
    return sorted(cards, key=lambda card: math.dist(point(card), start))


def point(card: Sighting) -> Point:
    return card.x, card.y


def overlap(one: Sighting, other: Sighting) -> bool:
    return math.dist(point(one), point(other)) < 0.8 * width(one)


def are_parallel(one: Sighting, other: Sighting) -> bool:
    """Within half a right angle, either way up."""
    return abs(math.sin(_turn(one) - _turn(other))) < math.sqrt(0.5)


def _turn(card: Sighting) -> float:
    if not card.outline:
        return 0.0
    (ax, ay), (bx, by) = card.outline[:2]
    return math.atan2(by - ay, bx - ax)


def middle(cards: Sequence[Sighting]) -> Point:
    return fmean(card.x for card in cards), fmean(card.y for card in cards)


def bearing(cards: Sequence[Sighting], centre: Point) -> float:
    """The angle of the cards' middle, clockwise from the photo's bottom, from -π to π."""
    x, y = middle(cards)
    return math.atan2(centre[0] - x, y - centre[1])


def clockwise(heap: Sequence[Sighting], centre: Point) -> list[Sighting]:
    opposite = bearing(heap, centre) + math.pi
    return sorted(heap, key=lambda card: (bearing([card], centre) - opposite) % math.tau)


def width(card: Sighting) -> float:
    return max(math.dist(*card.outline[:2]), 1) if card.outline else 1


def outlined(card: Sighting) -> Sighting:
    """The card with an outline. One read by its marker gets our printed card's."""
    if card.outline or not card.marks:
        return card
    x, y = beside(card.marks[0], OPPOSITE[0] / 2, OPPOSITE[1] / 2)
    return replace(card, outline=card_around(card.marks[0], RIM), x=x, y=y)
