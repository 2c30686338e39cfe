"""Whose cards are whose, in a photo of a whole High Society table.

Money names its owner by its colour, and lots belong to the money that they lie beside. Where that
is not plain, a pile is left for the players to claim.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from companion.games.high_society.cards import LOTS, RED, money_card
from vision.sighting import Sighting

NOBODY = "nobody"
# Distances between cards' centres, in card heights.
TOUCHING, BESIDE = 1.45, 2.2
# The nearest money must be this many times nearer than anyone else's.
CLEARLY = 1.5
MARKERS_A_HEIGHT = 5

Hands = dict[str, list[Sighting]]


@dataclass(frozen=True, slots=True)
class Pile:
    cards: tuple[Sighting, ...]
    owner: str | None  # a colour, NOBODY, or None where the players must say


def piles_of(sightings: Sequence[Sighting]) -> list[Pile]:
    lots = [seen for seen in sightings if seen.card in LOTS]
    money = [seen for seen in sightings if money_card(seen.card)]
    spent = _spent(lots, money)
    hands: Hands = defaultdict(list)
    for seen in money:
        if seen not in spent:
            hands[_colour(seen)].append(seen)
    left_over = [*spent, *_last_red(lots, money)]
    piles = [Pile(tuple(cards), colour) for colour, cards in hands.items()]
    piles += [Pile(tuple(left_over), NOBODY)] if left_over else []

    for group in _groups([seen for seen in lots if seen not in left_over]):
        if owner := _owner(group, hands):
            piles.append(Pile(tuple(group), owner))
            continue
        # Two neighbours' lots may have run together.
        parts: dict[str | None, list[Sighting]] = defaultdict(list)
        for seen in group:
            parts[_owner([seen], hands)].append(seen)
        piles += [Pile(tuple(cards), colour) for colour, cards in parts.items()]
    return piles


def _spent(lots: list[Sighting], money: list[Sighting]) -> list[Sighting]:
    """A heap of several colours, away from any lot, whose owners mostly have money elsewhere."""
    spent = []
    for group in _groups(lots + money):
        if all(seen in money for seen in group):
            colours = {_colour(seen) for seen in group}
            elsewhere = colours & {_colour(seen) for seen in money if seen not in group}
            if len(colours) > 1 and 2 * len(elsewhere) > len(colours):
                spent += group
    return spent


def _last_red(lots: list[Sighting], money: list[Sighting]) -> list[Sighting]:
    """The red card that ended the game, if all four show and just one of them lies by itself."""
    reds = [seen for seen in lots if seen.card in RED]
    alone = [red for red in reds if [red] in _groups(lots + money)]
    return alone if len(reds) == len(RED) and len(alone) == 1 else []


def _owner(cards: list[Sighting], hands: Hands) -> str | None:
    nearest = sorted((_gap(cards, hand), colour) for colour, hand in hands.items())
    if not nearest or nearest[0][0] > BESIDE:
        return None
    contested = any(gap < max(CLEARLY * nearest[0][0], TOUCHING) for gap, _ in nearest[1:])
    return None if contested else nearest[0][1]


def _groups(cards: list[Sighting]) -> list[list[Sighting]]:
    groups: list[list[Sighting]] = []
    for seen in cards:
        near = [group for group in groups if _gap([seen], group) < TOUCHING]
        groups = [group for group in groups if group not in near]
        groups.append([*(card for group in near for card in group), seen])
    return groups


def _gap(these: Iterable[Sighting], those: Sequence[Sighting]) -> float:
    return min(
        2 * math.dist((one.x, one.y), (other.x, other.y)) / (_height(one) + _height(other))
        for one in these
        for other in those
    )


def _height(seen: Sighting) -> float:
    corners, times = (seen.outline, 1) if seen.outline else (seen.marks[0], MARKERS_A_HEIGHT)
    return times * max(math.dist(corners[i - 1], corners[i]) for i in range(4))


def _colour(money: Sighting) -> str:
    return money.card.split("-")[1]
