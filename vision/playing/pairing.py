"""Decides which corners belong to one card, and where that card lies."""

from collections import Counter
from itertools import combinations

import numpy as np

from vision.pixels import Array
from vision.playing.corners import Corner
from vision.playing.naming import is_joker
from vision.playing.views import span

# How far apart two corners may put their card, as a share of its diagonal: when they read
# alike, and when they might, which in a fan is also true of two different cards.
LOOSE, TIGHT = 0.33, 0.1
ALIKE, UNLIKE = np.log(0.2), np.log(1e-4)
# How far a card's other end may be, in diagonals of its outline. Three corners are better proof.
REACH, LONG_REACH = 1.2, 2.2
# A card's indices lie on one circle. In its radii, the next card's lie further out than this.
OFF_THE_CARD = 1.15


def pair_corners(corners: list[Corner]) -> list[list[Corner]]:
    """The corners of each card, the plainest first."""
    cards = {corner: [corner] for corner in corners}
    pairs = [(misfit, a, b) for a, b in _near_pairs(corners) if (misfit := _misfit(a, b)) < 1]
    for _, a, b in sorted(pairs, key=lambda pair: pair[0]):
        one, other = cards[a], cards[b]
        apart = all(_are_apart(x, y) for x in one for y in other)
        if one is not other and apart and not _are_two_jokers(one, other):
            one += other
            cards.update(dict.fromkeys(other, one))
    # A long card, or an unusual layout, misplaces the outlines, but its ends still face each other.
    for a, b in combinations(corners, 2):
        one, other = cards[a], cards[b]
        reach = REACH if len(one) == len(other) == 1 else LONG_REACH
        if one is not other and _are_opposite(a, b, reach) and _complete_each_other(one, other):
            one += other
            cards.update(dict.fromkeys(other, one))
    unique = {id(card): card for card in cards.values()}.values()
    return [sorted(card, key=lambda corner: -corner.present) for card in unique]


def outline_of(card: list[Corner]) -> Array:
    """Each corner of the outline as the nearest indices see it, for they see it best."""
    seen = np.array([_aligned(corner, card[0]) for corner in card])
    middles = np.array([corner.index.mean(axis=0) for corner in card])
    weights = 1 / (np.square(seen - middles[:, None]).sum(axis=2, keepdims=True) + 1)
    outline: Array = (seen * weights).sum(axis=0) / weights.sum(axis=0)
    return outline


def _near_pairs(corners: list[Corner]) -> list[tuple[Corner, Corner]]:
    middles = [complex(*corner.outline.mean(axis=0)) for corner in corners]
    reaches = [_diagonal(corner) * LOOSE for corner in corners]
    return [
        (corners[i], corners[j])
        for i, j in combinations(range(len(corners)), 2)
        if abs(middles[i] - middles[j]) < max(reaches[i], reaches[j])
    ]


def _misfit(a: Corner, b: Corner) -> float:
    """Below 1 if these can be two corners of one card; the lower, the likelier."""
    agreement = _agreement(a, b)
    if agreement < UNLIKE:
        return np.inf
    apart = np.linalg.norm(a.outline - _aligned(b, a), axis=1).mean()
    allowed = LOOSE if agreement > ALIKE else TIGHT
    return float(apart / allowed / max(_diagonal(a), _diagonal(b)))


def _agreement(a: Corner, b: Corner) -> float:
    """The log probability that both read alike."""
    return float(np.logaddexp.reduce(a.scores + b.scores))


def _complete_each_other(one: list[Corner], other: list[Corner]) -> bool:
    """Whether they read alike, one lacks an end, and together no end has over two corners."""
    ends = [[_point_alike(corner, one[0]) for corner in card] for card in (one, other)]
    return (
        any(len(set(end)) == 1 for end in ends)
        and max(Counter(ends[0] + ends[1]).values()) <= 2
        and all(_agreement(a, b) > ALIKE for a in one for b in other)
        and not _are_two_jokers(one, other)
    )


def _are_two_jokers(one: list[Corner], other: list[Corner]) -> bool:
    """A deck has two, so a corner that lies off a joker with both its ends is the other's."""
    part, whole = sorted((one, other), key=len)
    ends = [(a, b) for a, b in combinations(whole, 2) if not _point_alike(a, b)]
    if not ends or not is_joker(whole[0].scores):
        return False
    diagonals = ([complex(*corner.index[0]) for corner in pair] for pair in ends)
    top, bottom = max(diagonals, key=lambda line: abs(line[1] - line[0]))
    furthest = max(abs(complex(*corner.index[0]) - (top + bottom) / 2) for corner in part)
    return furthest > OFF_THE_CARD * abs(bottom - top) / 2


def _point_alike(a: Corner, b: Corner) -> bool:
    return bool((a.index[1] - a.index[0]) @ (b.index[1] - b.index[0]) >= 0)


def _are_opposite(a: Corner, b: Corner, reach: float) -> bool:
    """Whether they point towards each other, from no further than a card reaches."""
    rank, suit, other_rank, other_suit = (complex(*point) for point in (*a.index, *b.index))
    down = suit - rank
    opposite = abs((other_suit - other_rank) / down + 1) < 0.4
    below = ((other_rank - rank) / down).real > 0
    return opposite and below and abs(other_rank - rank) < reach * max(_diagonal(a), _diagonal(b))


def _are_apart(a: Corner, b: Corner) -> bool:
    """Neighbours in a fan lie close and point alike; a card's own corners never do."""
    apart = np.linalg.norm(a.index.mean(axis=0) - b.index.mean(axis=0))
    return bool(apart > 0.3 * min(_diagonal(a), _diagonal(b)) and apart > 2 * span(a.index))


def _aligned(corner: Corner, to: Corner) -> Array:
    return corner.outline if _point_alike(corner, to) else corner.outline[[2, 3, 0, 1]]


def _diagonal(corner: Corner) -> float:
    return span(corner.outline[::2])
