"""From the cards in a photo to the rows of a showdown: the board, and each seat's cards.

`clusters` finds what lies together. Here the variant says how many cards belong
together, which parts crowded hands and joins scattered ones.
"""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import combinations, pairwise
from statistics import median

from companion.games.the_gang.grouping.board import find_board
from companion.games.the_gang.grouping.clusters import group_cards
from companion.games.the_gang.grouping.geometry import (
    bearing,
    clockwise,
    crookedness,
    in_line,
    middle,
    outlined,
    overlap,
    point,
    reach,
    width,
)
from companion.games.the_gang.grouping.rows import (
    Cards,
    Row,
    as_row,
    cards_of,
    without_doubtful_spares,
)
from companion.games.the_gang.rules.cards import DECK
from companion.games.the_gang.rules.deal import Variant
from vision.shapes import mirrored
from vision.sighting import Point, Sighting

Run = tuple[str, int, int]  # "hand" or "gap", its first card, and its length

# In card widths.
ROW_STEP = 1.2  # from one card of a row to the next

# Costs, in card widths of scatter.
MISSING_CARD = 2.5
SPARE_CARD = 3.0
STACK = 0.5
SPLIT_FAN = 1.5  # two runs that part between overlapping cards
DOUBTFUL_CARD = 1.0  # that is set aside
HIDDEN_POCKET = 0.5  # a seat of Banana Split whose pocket is still face down
HIDDEN_STUD = 2.0  # and one of Stud

MOST_SPARE = 2  # what two jokers can add to one row


@dataclass(slots=True)
class SeatCards:
    pocket: Row = field(default_factory=list)
    open: Row = field(default_factory=list)
    gap: Row = field(default_factory=list)  # on this seat's left

    @property
    def cards(self) -> Cards:
        return cards_of(self.pocket + self.open + self.gap)


@dataclass(frozen=True, slots=True)
class Grouping:
    board: Row
    seats: list[SeatCards]  # clockwise from the photographer


def each_once(sightings: Iterable[Sighting]) -> list[Sighting]:
    """The playing cards, each once. Where two were read as one card, both are marked unsure."""
    cards: dict[str, Sighting] = {}
    playing = [seen for seen in sightings if seen.card in DECK]
    unread = set(DECK) - {seen.card for seen in playing}
    for seen in sorted(playing, key=lambda seen: -seen.confidence):
        if twin := cards.get(seen.card):
            cards[seen.card] = replace(twin, sure=twin.sure and not seen.sure)
            if other := next((card for card in seen.alternatives if card in unread), None):
                unread.remove(other)
                cards[other] = replace(seen, card=other, sure=False)
        else:
            cards[seen.card] = seen
    return list(cards.values())


def group_showdown(
    sightings: Sequence[Sighting],
    variant: Variant,
    most: int,
    shared: bool = True,
    placed: Collection[str] = (),
) -> Grouping:
    """Groups cards into the board and at `most` seats.

    `shared` is false once the board or the gaps are known, so that none is looked for.
    `placed` are the cards that the sheet has on its board, from an earlier photo or by taps.
    """
    cards = [outlined(card) for card in sightings]
    if not cards:
        return Grouping([], [])
    if 2 * sum(card.mirrored for card in cards) > len(cards):
        cards = [mirrored(card, 1) for card in cards]  # or the seats would run anticlockwise
    if len(cards) <= variant.pocket and len(cards) != variant.board:
        shared = False  # one hand, even if it lies in a row
        if variant.open and (len(cards) < variant.open or _is_fan(cards)):
            variant = replace(variant, open=0)
    centre = middle(cards)
    board = _board(cards, variant, placed) if shared and variant.board else []
    rest = [card for card in cards if card not in cards_of(board)]
    if sum(map(bool, board)) < variant.board:
        rest = [card for card in rest if card.card not in placed]
    heaps = [list(group.cards) for group in group_cards(rest)]
    heaps.sort(key=lambda heap: bearing(heap, centre))
    ring = [card for heap in heaps for card in clockwise(heap, centre)]
    sizes = {"hand": variant.pocket + variant.open}
    if shared and variant.gap:
        sizes["gap"] = variant.gap
    seats = _seats(_split_ring(ring, sizes, variant.open), variant, centre)
    # A stray reading makes a seat of its own, and it is the one with the least to show.
    kept = sorted(seats, key=_evidence, reverse=True)[:most]
    seats = [seat for seat in seats if seat in kept and not _is_stray(seat)]
    nearest = min(seats, key=lambda seat: _off_axis(seat, centre), default=None)
    first = seats.index(nearest) if nearest else 0
    return Grouping(board, seats[first:] + seats[:first])


def _board(cards: Cards, variant: Variant, placed: Collection[str]) -> Row:
    """Hands can lie in a row too, so part of a board must fit the one that is placed."""
    board = find_board(cards, variant.board)
    seen, places = cards_of(board), sum(map(bool, board))
    fits = len(placed) + places <= variant.board or any(card.card in placed for card in seen)
    another_deal = places > variant.pocket and len(cards) - len(seen) >= 2 * variant.pocket
    return board if places >= variant.board or fits or another_deal else []


def _is_fan(cards: Cards) -> bool:
    return all(overlap(*two) for two in pairwise(in_line(cards)))


def _evidence(seat: SeatCards) -> float:
    return sum(card.sure or card.confidence for card in seat.cards)


def _is_stray(seat: SeatCards) -> bool:
    """One doubtful card alone. Two that lie together are a hand to ask about."""
    return len(seat.cards) == 1 and not seat.cards[0].sure


def _split_ring(ring: Cards, sizes: dict[str, int], open_cards: int) -> list[tuple[str, Cards]]:
    """Cuts the ring of cards into the tightest runs that have about the right sizes."""
    if not ring:
        return []
    card_width, twice = median(map(width, ring)), ring + ring

    @cache
    def cost(start: int, length: int, kind: str) -> float:
        run = without_doubtful_spares(twice[start : start + length], sizes[kind])
        return (
            (length - len(run)) * DOUBTFUL_CARD
            + overlap(twice[start - 1], twice[start]) * SPLIT_FAN
            + _looseness(run, kind, card_width)
            + _wrong_size(run, kind, sizes[kind], open_cards)
        )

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
    return [
        (kind, without_doubtful_spares(twice[at : at + length], sizes[kind]))
        for kind, at, length in runs
    ]


def _looseness(run: Cards, kind: str, card_width: float) -> float:
    centre = middle(run)
    scatter = sum(math.dist(point(card), centre) for card in run) / card_width
    as_a_row = ROW_STEP * (len(run) ** 2 // 4)
    # Where both have three cards, a pocket is the one held closer together.
    return max(scatter - as_a_row, 0) + scatter * (0.2 if kind == "gap" else 0.4)


def _wrong_size(run: Cards, kind: str, size: int, open_cards: int) -> float:
    spare, overlaps = len(run) - size, sum(overlap(*two) for two in combinations(run, 2))
    if not open_cards:
        return _misfit(spare, overlaps if kind == "gap" else 0)
    # A fanned pocket overlaps too, so in Stud only spare cards are taken for a stack.
    whole = _misfit(spare, min(overlaps, max(spare, 0)))
    return min(whole, _misfit(len(run) - open_cards, overlaps) + HIDDEN_STUD)


def _misfit(spare: int, stacked: int) -> float:
    return max((spare - stacked) * SPARE_CARD, -spare * MISSING_CARD, stacked * STACK)


def _seats(runs: list[tuple[str, Cards]], variant: Variant, centre: Point) -> list[SeatCards]:
    first = next((at for at, (kind, _) in enumerate(runs) if kind == "hand"), 0)
    seats: list[SeatCards] = []
    for kind, cards in runs[first:] + runs[:first]:
        if kind == "hand":
            seats.append(_hand(cards, variant, centre))
            continue
        if not seats or seats[-1].gap:
            seats.append(SeatCards())
        seats[-1].gap = as_row(cards, variant.gap)
    return seats


def _hand(cards: Cards, variant: Variant, centre: Point) -> SeatCards:
    """Splits a seat's cards. In Stud, the open ones lie in a line nearer the table's middle."""
    if not variant.open:
        return SeatCards([[card] for card in in_line(cards)])

    def cost(pocket: tuple[Sighting, ...]) -> float:
        rest = [card for card in cards if card not in pocket]
        nearer = math.dist(middle(rest), centre) - math.dist(middle(pocket), centre)
        return crookedness(rest) + crookedness(pocket) + reach(pocket) / 2 + nearer / 4

    stacked = any(overlap(*two) for two in combinations(cards, 2))
    if len(cards) <= variant.open + stacked:
        return SeatCards(open=as_row(cards, variant.open))
    size = min(variant.pocket, len(cards) - variant.open)
    pocket = min(combinations(cards, size), key=cost)
    rest = [card for card in cards if card not in pocket]
    return SeatCards([[card] for card in in_line(pocket)], as_row(rest, variant.open))


def _off_axis(seat: SeatCards, centre: Point) -> float:
    return abs(bearing(cards_of(seat.pocket or seat.open or seat.gap), centre))
