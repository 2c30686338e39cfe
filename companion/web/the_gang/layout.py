"""From the cards in a photo to the rows of a showdown: the board, and each seat's cards.

`vision.playing.groups` finds what lies together. Here the variant says how many cards belong
together, which parts crowded hands and joins scattered ones.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations
from statistics import fmean, median

from companion.games.the_gang.deal import LARGEST_STACK, Variant
from vision.markers import OPPOSITE
from vision.playing.groups import group_cards
from vision.shapes import as_quad, beside
from vision.sighting import Point, Sighting

Cards = list[Sighting]
Row = list[Cards]  # places, of which a joker's has two or three cards

# Costs, in card widths of scatter.
MISSING_CARD = 2.5
SPARE_CARD = 3.0
HIDDEN_POCKET = 0.5  # in Banana Split, two gaps with no face-up pocket between them

MOST_SPARE = 2  # what two jokers can add to one row
RIM = 0.67  # from a marker's middle to our printed card's edge, in marker widths


@dataclass(slots=True)
class Seat:
    pocket: Row = field(default_factory=list)
    open: Row = field(default_factory=list)
    gap: Row = field(default_factory=list)  # on this seat's left


@dataclass(frozen=True, slots=True)
class Layout:
    board: Row
    seats: list[Seat]  # clockwise from the photographer


def lay_out(
    sightings: Sequence[Sighting], variant: Variant, most: int, shared: bool = True
) -> Layout:
    """At `most` seats. `shared` is false once the board or the gaps are known."""
    cards = [_outlined(card) for card in sightings]
    if not cards:
        return Layout([], [])
    groups, centre = group_cards(cards), _middle(cards)
    board: Row = []
    if shared and variant.board and groups[0].kind == "board":
        board = [list(place) for place in groups.pop(0).places]
        if len(board) != variant.board:
            board = _row([card for place in board for card in place], variant.board)
    heaps = sorted((list(group.cards) for group in groups), key=lambda h: _bearing(h, centre))
    ring = [card for heap in heaps for card in _clockwise(heap, centre)]
    sizes = {"hand": variant.pocket + variant.open}
    if shared and variant.gap:
        sizes["gap"] = variant.gap
    seats = _seats(_cut(ring, sizes), variant, centre)
    # A stray reading makes a seat of its own, and it is the one with the least to show.
    kept = sorted(filter(_evidence, seats), key=_evidence, reverse=True)[:most]
    seats = [seat for seat in seats if seat in kept]
    nearest = min(seats, key=lambda seat: _off_axis(seat, centre), default=None)
    first = seats.index(nearest) if nearest else 0
    return Layout(board, seats[first:] + seats[:first])


def _evidence(seat: Seat) -> int:
    cards = [card for place in seat.pocket + seat.open + seat.gap for card in place]
    return len(cards) - 1 + sum(card.sure for card in cards)


def _cut(ring: Cards, sizes: dict[str, int]) -> list[tuple[str, Cards]]:
    """Cuts the ring of cards into the tightest runs that have about the right sizes."""
    if not ring:
        return []
    width, twice = median(map(_width, ring)), ring + ring

    @cache
    def cost(start: int, length: int, kind: str) -> float:
        run, spare = twice[start : start + length], length - sizes[kind]
        middle = _middle(run)
        scatter = sum(math.dist((card.x, card.y), middle) for card in run) / width
        # Where both have three cards, a pocket is the one held closer together.
        weight = 0.8 if kind == "gap" else 1
        return weight * scatter + max(spare * SPARE_CARD, -spare * MISSING_CARD)

    @cache
    def best(start: int, end: int, before: str) -> tuple[float, tuple[tuple[str, int, int], ...]]:
        if start == end:
            return 0, ()
        options = []
        for kind, size in sizes.items():
            again = (HIDDEN_POCKET if kind == "gap" else MISSING_CARD) * (len(sizes) > 1)
            for length in range(1, min(size + MOST_SPARE, end - start) + 1):
                rest, runs = best(start + length, end, kind)
                total = cost(start, length, kind) + again * (kind == before) + rest
                options.append((total, ((kind, start, length), *runs)))
        return min(options)

    # Some run starts within the first few cards, wherever the ring was opened.
    starts = range(min(len(ring), max(sizes.values()) + MOST_SPARE))
    _, runs = min(best(start, start + len(ring), "") for start in starts)
    return [(kind, twice[start : start + length]) for kind, start, length in runs]


def _seats(runs: list[tuple[str, Cards]], variant: Variant, centre: Point) -> list[Seat]:
    first = next((at for at, (kind, _) in enumerate(runs) if kind == "hand"), 0)
    seats: list[Seat] = []
    for kind, cards in runs[first:] + runs[:first]:
        if kind == "hand":
            seats.append(_hand(cards, variant, centre))
            continue
        if not seats or seats[-1].gap:
            seats.append(Seat())
        seats[-1].gap = _row(cards, variant.gap)
    return seats


def _hand(cards: Cards, variant: Variant, centre: Point) -> Seat:
    """Stud's open cards are the ones spread in a line, on the side nearer the table's middle."""
    if not variant.open:
        return Seat([[card] for card in _in_line(cards)])

    def unlikeness(pocket: tuple[Sighting, ...]) -> float:
        rest = [card for card in cards if card not in pocket]
        nearer = math.dist(_middle(rest), centre) - math.dist(_middle(pocket), centre)
        return _crookedness(rest) + _crookedness(pocket) + _reach(pocket) / 2 + nearer / 4

    if len(cards) <= variant.open:
        return Seat(open=_row(cards, variant.open))
    size = min(variant.pocket, len(cards) - variant.open)
    pocket = min(combinations(cards, size), key=unlikeness)
    rest = [card for card in cards if card not in pocket]
    return Seat([[card] for card in _in_line(pocket)], _row(rest, variant.open))


def _row(cards: Cards, count: int) -> Row:
    """Cards in their line. While there are too many, the two nearest places are one stack."""
    places = [[card] for card in _in_line(cards)]
    while len(places) > count:
        fit = [
            at for at in range(1, len(places)) if len(places[at - 1] + places[at]) <= LARGEST_STACK
        ]
        if not fit:
            break
        at = min(fit, key=lambda at: math.dist(_middle(places[at - 1]), _middle(places[at])))
        places[at - 1] += places.pop(at)
    return places


def _ends(cards: Sequence[Sighting]) -> tuple[Point, Point]:
    points = [(card.x, card.y) for card in cards]
    return max(((a, b) for a in points for b in points), key=lambda ends: math.dist(*ends))


def _reach(cards: Sequence[Sighting]) -> float:
    return math.dist(*_ends(cards))


def _crookedness(cards: Sequence[Sighting]) -> float:
    (ax, ay), (bx, by) = _ends(cards)
    aside = sum(abs((bx - ax) * (card.y - ay) - (by - ay) * (card.x - ax)) for card in cards)
    return aside / max(_reach(cards), 1)


def _in_line(cards: Sequence[Sighting]) -> Cards:
    """From the left, or from the top."""
    start = min(_ends(cards), key=sum)
    return sorted(cards, key=lambda card: math.dist((card.x, card.y), start))


def _middle(cards: Sequence[Sighting]) -> Point:
    return fmean(card.x for card in cards), fmean(card.y for card in cards)


def _bearing(cards: Sequence[Sighting], centre: Point) -> float:
    """Clockwise from the photo's bottom edge, between -π and π."""
    x, y = _middle(cards)
    return math.atan2(centre[0] - x, y - centre[1])


def _clockwise(heap: Cards, centre: Point) -> Cards:
    opposite = _bearing(heap, centre) + math.pi
    return sorted(heap, key=lambda card: (_bearing([card], centre) - opposite) % math.tau)


def _off_axis(seat: Seat, centre: Point) -> float:
    row = seat.pocket or seat.open or seat.gap
    return abs(_bearing([card for place in row for card in place], centre))


def _width(card: Sighting) -> float:
    return max(math.dist(*card.outline[:2]), 1) if card.outline else 1


def _outlined(card: Sighting) -> Sighting:
    """A marker tells no outline. For grouping alone, take it to stand as on our printed cards."""
    if card.outline or not card.marks:
        return card
    across, down = OPPOSITE[0] / 2, OPPOSITE[1] / 2
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    x, y = beside(card.marks[0], across, down)
    outline = [
        beside(card.marks[0], across + side * (across + RIM), down + end * (down + RIM))
        for side, end in corners
    ]
    return replace(card, outline=as_quad(outline), x=x, y=y)
