"""From the cards in a photo to the rows of a showdown: the board, and each seat's cards.

`vision.playing.groups` finds what lies together. Here the variant says how many cards belong
together, which parts crowded hands and joins scattered ones.
"""

import math
from collections.abc import Iterator, Sequence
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
Run = tuple[str, int, int]  # "hand" or "gap", its first card, and its length

# In card widths.
ROW_STEP = 1.2  # from one card of a row to the next
UNEVEN = 1.0  # how far a board's cards may lie from an even line, in all

# Costs, in card widths of scatter.
MISSING_CARD = 2.5
SPARE_CARD = 3.0
STACK = 0.5
HIDDEN_POCKET = 0.5  # a seat of Banana Split whose pocket is still face down
HIDDEN_STUD = 2.0  # and one of Stud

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
    centre = _middle(cards)
    board = _board(cards, variant.board) if shared and variant.board else []
    rest = [card for card in cards if not any(card in place for place in board)]
    heaps = [list(group.cards) for group in group_cards(rest)]
    heaps.sort(key=lambda heap: _bearing(heap, centre))
    ring = [card for heap in heaps for card in _clockwise(heap, centre)]
    sizes = {"hand": variant.pocket + variant.open}
    if shared and variant.gap:
        sizes["gap"] = variant.gap
    seats = _seats(_cut(ring, sizes, variant.open), variant, centre)
    # A stray reading makes a seat of its own, and it is the one with the least to show.
    kept = sorted(filter(_evidence, seats), key=_evidence, reverse=True)[:most]
    seats = [seat for seat in seats if seat in kept]
    nearest = min(seats, key=lambda seat: _off_axis(seat, centre), default=None)
    first = seats.index(nearest) if nearest else 0
    return Layout(board, seats[first:] + seats[:first])


def _board(cards: Cards, count: int) -> Row:
    """On a crowded table a hand may touch the board, so an even line of cards comes first."""
    groups = group_cards(cards)
    found = [list(place) for place in groups[0].places] if groups[0].kind == "board" else []
    if len(found) == count == len(groups[0].cards):
        return found
    error, line = min(_even_lines(cards, count), key=lambda line: line[0], default=(math.inf, []))
    if error > UNEVEN:
        return _row([card for place in found for card in place], count)
    above = [card for card in cards if card not in line and any(_overlap(card, c) for c in line)]
    return _row(line + above, count)


def _even_lines(cards: Cards, count: int) -> Iterator[tuple[float, Cards]]:
    """For each two cards as ends: how far the nearest cards lie from an even row, and those."""
    for first, last in combinations(cards, 2):
        width = (_width(first) + _width(last)) / 2
        if not 0.8 < math.dist(_at(first), _at(last)) / (count - 1) / width < 2.5:
            continue
        line, error = [], 0.0
        for step in range(count):
            part = step / (count - 1)
            spot = first.x + part * (last.x - first.x), first.y + part * (last.y - first.y)
            line.append(min(cards, key=lambda card: math.dist(_at(card), spot)))
            error += math.dist(_at(line[-1]), spot) / width
        if len(set(line)) == count:
            yield error, line


def _evidence(seat: Seat) -> int:
    cards = [card for place in seat.pocket + seat.open + seat.gap for card in place]
    return len(cards) - 1 + sum(card.sure for card in cards)


def _cut(ring: Cards, sizes: dict[str, int], open_cards: int) -> list[tuple[str, Cards]]:
    """Cuts the ring of cards into the tightest runs that have about the right sizes."""
    if not ring:
        return []
    width, twice = median(map(_width, ring)), ring + ring

    @cache
    def cost(start: int, length: int, kind: str) -> float:
        run = twice[start : start + length]
        middle = _middle(run)
        scatter = sum(math.dist(_at(card), middle) for card in run) / width
        as_a_row = ROW_STEP * (length**2 // 4)
        # Where both have three cards, a pocket is the one held closer together.
        looseness = max(scatter - as_a_row, 0) + scatter * (0.2 if kind == "gap" else 0.4)
        spare, overlaps = length - sizes[kind], sum(_overlap(*two) for two in combinations(run, 2))
        if not open_cards:
            return looseness + _misfit(spare, overlaps if kind == "gap" else 0)
        # A fanned pocket overlaps too, so in Stud only spare cards are taken for a stack.
        whole = _misfit(spare, min(overlaps, max(spare, 0)))
        return looseness + min(whole, _misfit(length - open_cards, overlaps) + HIDDEN_STUD)

    @cache
    def best(start: int, end: int, before: str, last: str) -> tuple[float, tuple[Run, ...]]:
        """The cheapest runs from `start` to `end`, between these two kinds of run."""
        if start == end:
            return (0 if before == last else math.inf), ()
        options = []
        for kind, size in sizes.items():
            again = HIDDEN_POCKET if kind == "gap" else MISSING_CARD * sizes.get("gap", 0)
            for length in range(1, min(size + MOST_SPARE, end - start) + 1):
                rest, runs = best(start + length, end, kind, last)
                total = cost(start, length, kind) + again * (kind == before) + rest
                options.append((total, ((kind, start, length), *runs)))
        return min(options)

    # Some run starts within the first few cards, wherever the ring was opened.
    starts = range(min(len(ring), max(sizes.values()) + MOST_SPARE))
    _, runs = min(best(at, at + len(ring), last, last) for at in starts for last in sizes)
    return [(kind, twice[start : start + length]) for kind, start, length in runs]


def _misfit(spare: int, stacked: int) -> float:
    return max((spare - stacked) * SPARE_CARD, -spare * MISSING_CARD, stacked * STACK)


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

    stacked = any(_overlap(*two) for two in combinations(cards, 2))
    if len(cards) <= variant.open + stacked:
        return Seat(open=_row(cards, variant.open))
    size = min(variant.pocket, len(cards) - variant.open)
    pocket = min(combinations(cards, size), key=unlikeness)
    rest = [card for card in cards if card not in pocket]
    return Seat([[card] for card in _in_line(pocket)], _row(rest, variant.open))


def _row(cards: Cards, count: int) -> Row:
    """Cards in their line. While there are too many, the two nearest places are one stack."""
    places = [[card] for card in _in_line(cards)]
    while len(places) > count:
        fit = [(a, b) for a, b in combinations(places, 2) if len(a + b) <= LARGEST_STACK]
        if not fit:
            break
        under, above = min(fit, key=lambda pair: math.dist(*map(_middle, pair)))
        places.remove(above)
        under += above
    return places


def _ends(cards: Sequence[Sighting]) -> tuple[Point, Point]:
    points = list(map(_at, cards))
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
    return sorted(cards, key=lambda card: math.dist(_at(card), start))


def _at(card: Sighting) -> Point:
    return card.x, card.y


def _overlap(one: Sighting, other: Sighting) -> bool:
    return math.dist(_at(one), _at(other)) < 0.8 * _width(one)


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
