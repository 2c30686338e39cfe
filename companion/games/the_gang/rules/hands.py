"""Poker hands by brute force: rate every legal five, and keep the best.

Ready-made evaluators assume seven different cards of four suits. Here a player may see nine, a
tool may make twins, and one jack has no suit.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import combinations, product

from companion.games.the_gang.rules.cards import RANKS, SUITS, Card, Place

ACE = RANKS.index("A")
LOW_ACE = -1
WHEEL = (ACE, 3, 2, 1, 0)
FLUSHES = frozenset(suit * 5 for suit in SUITS)


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")


# A category, then the ranks in the order that they are compared. Greater is stronger.
Value = tuple[Category, tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class Hand:
    category: Category
    ranks: tuple[int, ...]
    cards: tuple[Card, ...]  # in the order of `ranks`


def rate(cards: Sequence[Card]) -> Value:
    """The value of five cards, or of the fewer that a player has in an early round."""
    letters = "".join(cards)  # rank, suit, rank, suit...
    return _rate("".join(sorted(letters[::2])), letters[1::2] in FLUSHES)


@cache
def _rate(letters: str, flush: bool) -> Value:
    ranks = tuple(sorted(map(RANKS.index, letters), reverse=True))
    counts = Counter(ranks)
    grouped = tuple(sorted(ranks, key=lambda rank: (counts[rank], rank), reverse=True))
    readings = [(_by_groups(sorted(counts.values(), reverse=True)), grouped)]
    if flush:
        readings.append((Category.FLUSH, ranks))
    run = (*WHEEL[1:], LOW_ACE) if ranks == WHEEL else ranks
    if len(counts) == 5 and run[0] - run[4] == 4:
        suited = Category.ROYAL_FLUSH if run[0] == ACE else Category.STRAIGHT_FLUSH
        readings.append((suited if flush else Category.STRAIGHT, run))
    return max(readings)


def _by_groups(sizes: list[int]) -> Category:
    match sizes:
        case [4 | 5, *_]:  # the suitless jack beside four jacks is their kicker
            return Category.FOUR_OF_A_KIND
        case [3, 2]:
            return Category.FULL_HOUSE
        case [3, *_]:
            return Category.THREE_OF_A_KIND
        case [2, 2, *_]:
            return Category.TWO_PAIR
        case [2, *_]:
            return Category.PAIR
    return Category.HIGH_CARD


def fives(
    pocket: Sequence[Card], places: Sequence[Place], *, omaha: bool = False
) -> Iterator[tuple[Card, ...]]:
    """Every hand that the player may make, taking one card at most from each place."""
    for shared in product(*places):
        if omaha:
            for own, others in product(
                combinations(pocket, 2), combinations(shared, min(3, len(shared)))
            ):
                yield own + others
        else:
            cards = (*shared, *pocket)
            yield from combinations(cards, min(5, len(cards)))


def best_hand(pocket: Sequence[Card], places: Sequence[Place], *, omaha: bool = False) -> Hand:
    five = max(fives(pocket, places, omaha=omaha), key=rate)
    category, ranks = rate(five)
    order = [RANKS[rank] for rank in ranks]  # LOW_ACE wraps round to the ace
    return Hand(category, ranks, tuple(sorted(five, key=lambda card: order.index(card[0]))))
