"""Whose cards are whose, in a photo of the whole table or of one player's cards.

Money names its owner by its colour, and lots belong to the money that they lie beside. Where that
is not plain, a pile is left for the players to claim.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from companion.games.high_society.rules.cards import COLOURS, LOTS, PRESTIGE, RED, money_card
from vision.sighting import Point, Sighting

NOBODY = "nobody"
# Gaps between cards' edges, in card heights.
TOUCHING, NEAR, BESIDE = 0.25, 0.55, 1.3
# Anyone else's cards must be this much further away than the owner's.
CLEARLY = 0.6
# A marker tells no edge, so its card is taken for a disc.
MARKERS_A_HEIGHT, RADIUS = 5, 0.45

Hands = dict[str, list[Sighting]]


@dataclass(frozen=True, slots=True)
class Pile:
    cards: tuple[Sighting, ...]
    owner: str | None  # a colour, NOBODY, or None where the players must say


@dataclass(frozen=True, slots=True)
class Grouping:
    piles: list[Pile]
    colours: list[str]  # of the players whose money the photo shows


def group_table(
    sightings: Sequence[Sighting], unnamed: Sequence[Sighting], seated: Collection[str], fixed: bool
) -> Grouping:
    """Groups a photo of the whole table.

    A pile's owner is one of the `seated` colours or, unless those are `fixed`, any colour with a
    card that was read for sure.
    """
    piles = piles_of(sightings, unnamed)
    sure = {pile.owner for pile in piles if any(seen.sure for seen in pile.cards)}
    colours = [colour for colour in COLOURS if colour in sure and (colour in seated or not fixed)]
    owners = {NOBODY, *seated, *colours}
    return Grouping([p if p.owner in owners else replace(p, owner=None) for p in piles], colours)


def group_hand(
    sightings: Sequence[Sighting], unnamed: Sequence[Sighting], player: str, fixed: bool
) -> Grouping:
    """Groups a photo of one player's cards. Money of a second colour is a neighbour's.

    The player's money is the commonest colour, or their own if colours are `fixed` and any of it
    shows.
    """
    cards = [
        seen for seen in _doubt_repeats(sightings) if seen.card in LOTS or money_card(seen.card)
    ]
    counts = Counter(_colour(seen) for seen in cards if money_card(seen.card))
    own = player if fixed and counts[player] else max((player, *COLOURS), key=counts.__getitem__)
    others = [seen for seen in cards if money_card(seen.card) and _colour(seen) != own]
    piles = [
        Pile((*(seen for seen in cards if seen not in others), *unnamed), player),
        Pile(tuple(others), NOBODY),
    ]
    return Grouping([pile for pile in piles if pile.cards], [own] if counts else [])


def piles_of(sightings: Sequence[Sighting], unnamed: Sequence[Sighting] = ()) -> list[Pile]:
    """Sorts the cards into piles, and gives each pile its owner where that is plain.

    An unnamed card is a pile of its own, with the owner that it would have as a lot. It joins no
    other cards together, since it may be face down or from another game.
    """
    sightings = _doubt_repeats(sightings)
    lots = [seen for seen in sightings if seen.card in LOTS]
    money = [seen for seen in sightings if money_card(seen.card)]
    spent = _spent(lots, money)
    hands, strays = _hands(lots, [seen for seen in money if seen not in spent])
    left_over = [*spent, *_last_red(lots, money)]
    piles = [Pile(tuple(cards), colour) for colour, cards in hands.items()]
    piles += [Pile(tuple(cards), None) for cards in strays]
    piles += [Pile(tuple(left_over), NOBODY)] if left_over else []
    piles += _share_out([seen for seen in lots if seen not in left_over], hands)
    held = {
        colour: [seen for pile in piles if pile.owner == colour for seen in pile.cards]
        for colour in hands
    }
    return piles + [Pile((seen,), _owner([seen], held, NEAR)) for seen in unnamed]


def runs_off_the_edge(piles: Iterable[Pile], width: int, height: int) -> bool:
    """Whether a card that counts is cut by the frame, so that more may lie outside it."""
    return any(
        not (0 < x < width and 0 < y < height)
        for pile in piles
        if pile.owner != NOBODY
        for seen in pile.cards
        if seen.card
        for x, y in seen.outline or ()
    )


def _doubt_repeats(sightings: Sequence[Sighting]) -> list[Sighting]:
    """Marks a card unsure if it was seen more often than the box holds it."""

    def kind(seen: Sighting) -> tuple[str, ...]:
        return PRESTIGE if seen.card in PRESTIGE else (seen.card,)

    counts = Counter(kind(seen) for seen in sightings if seen.sure)
    return [
        replace(seen, sure=False) if counts[kind(seen)] > len(kind(seen)) else seen
        for seen in sightings
    ]


def _spent(lots: list[Sighting], money: list[Sighting]) -> list[Sighting]:
    """The money that lies in a heap of several colours, away from any lot."""
    spent = []
    for group in _groups(lots + money):
        if all(seen in money for seen in group):
            colours = Counter(map(_colour, group))
            elsewhere = colours.keys() & {_colour(seen) for seen in money if seen not in group}
            # A hand with a few misread cards is mostly of a colour that lies nowhere else.
            is_hand = any(2 * n > len(group) and c not in elsewhere for c, n in colours.items())
            if len(colours) > 1 and 2 * len(elsewhere) > len(colours) and not is_hand:
                spent += group
    return spent


def _hands(lots: list[Sighting], money: list[Sighting]) -> tuple[Hands, list[list[Sighting]]]:
    """Each colour's money, and the piles that may be spent or misread instead."""
    hands: Hands = {}
    strays = []
    for colour in dict.fromkeys(map(_colour, money)):
        others = [seen for seen in money if _colour(seen) != colour]
        groups = _groups([seen for seen in money if seen not in others], BESIDE)
        likely = [group for group in groups if not _is_lone_among(group, others)]
        if len(likely) > 1:
            likely = [group for group in likely if lots and _gap(group, lots) < BESIDE]
        if len(likely) == 1:
            hands[colour] = likely[0]
        strays += [group for group in groups if group != hands.get(colour)]
    return hands, strays


def _is_lone_among(group: list[Sighting], others: list[Sighting]) -> bool:
    """Whether this is one card in a hand of another colour, and so probably misread."""
    near = [seen for seen in others if _gap(group, [seen]) < NEAR]
    return len(group) == 1 and len(near) > 1


def _last_red(lots: list[Sighting], money: list[Sighting]) -> list[Sighting]:
    """The red card that ended the game, if all four show and just one of them lies by itself."""
    reds = [seen for seen in lots if seen.card in RED]
    if len(reds) != len(RED) or not money:  # with no money to go by, a lone card may be a player's
        return []
    groups = _groups(lots)
    alone = [red for red in reds if [red] in groups and _gap([red], money) > BESIDE]
    return alone if len(alone) == 1 else []


def _share_out(lots: list[Sighting], hands: Hands) -> list[Pile]:
    """Gives each group of lots to the money beside it. One between two players is split."""

    def is_between(cards: list[Sighting], reach: float) -> bool:
        return sum(_gap(cards, hand) < reach for hand in hands.values()) > 1

    piles = []
    for group in _groups(lots):
        if not is_between(group, BESIDE):
            piles.append(Pile(tuple(group), _owner(group, hands, BESIDE)))
            continue
        for row in _groups(group, TOUCHING):
            if is_between(row, TOUCHING):  # two players' rows have run together
                piles += [Pile((seen,), _owner([seen], hands, TOUCHING)) for seen in row]
            else:
                piles.append(Pile(tuple(row), _owner(row, hands, NEAR)))
    return piles


def _owner(cards: list[Sighting], hands: Hands, reach: float) -> str | None:
    nearest = sorted((_gap(cards, hand), colour) for colour, hand in hands.items())
    if not nearest or nearest[0][0] > reach:
        return None
    contested = any(gap < nearest[0][0] + CLEARLY for gap, _ in nearest[1:])
    return None if contested else nearest[0][1]


def _groups(cards: list[Sighting], reach: float = NEAR) -> list[list[Sighting]]:
    groups: list[list[Sighting]] = []
    for seen in cards:
        near = [group for group in groups if _gap([seen], group) < reach]
        groups = [group for group in groups if group not in near]
        groups.append([*(card for group in near for card in group), seen])
    return groups


def _gap(these: Iterable[Sighting], those: Sequence[Sighting]) -> float:
    return min(_gap_between(one, other) for one in these for other in those)


def _gap_between(one: Sighting, other: Sighting) -> float:
    """The bare table between two cards, along the line that joins their centres."""
    apart = math.dist((one.x, one.y), (other.x, other.y))
    if not apart:
        return 0
    way = (other.x - one.x) / apart, (other.y - one.y) / apart
    bare = apart - _half_extent(one, way) - _half_extent(other, way)
    return max(2 * bare / (_height(one) + _height(other)), 0)


def _half_extent(seen: Sighting, way: Point) -> float:
    if not seen.outline:
        return RADIUS * _height(seen)
    along = [x * way[0] + y * way[1] for x, y in seen.outline]
    return (max(along) - min(along)) / 2


def _height(seen: Sighting) -> float:
    corners, times = (seen.outline, 1) if seen.outline else (seen.marks[0], MARKERS_A_HEIGHT)
    return times * max(math.dist(corners[i - 1], corners[i]) for i in range(4))


def _colour(money: Sighting) -> str:
    return money.card.split("-")[1]
