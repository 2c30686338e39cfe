"""Finds the corners that stick out of a pile by their edges, where a numeral is half covered."""

import cv2
import numpy as np

from vision.pixels import Array
from vision.tabletop.faces import Family
from vision.tabletop.fitting import over
from vision.tabletop.patch import HALF, Patch
from vision.tabletop.spots import Lead

# Pixels
SHORTEST = 7  # edge
ROUNDED = 9  # by so much an edge may fall short of its corner
SAME_CORNER = 7
MARGIN = 12

SQUARE = 0.2  # the cosine between a corner's edges
FREE = 0.1, 0.65  # of such a card: the rest lies under those that were found
MOST_CORNERS = 6


def corner_leads(patch: Patch, family: Family, where: Array, free: Array) -> list[Lead]:
    """`where` to look, and the part that is `free` of other cards, are at half size."""
    leads: list[Lead] = []
    tried: list[complex] = []
    near = cv2.dilate(where, np.ones((5, 5), np.uint8))
    for corner, along in _corners(patch, where):
        y, x = np.clip((corner.imag / 2, corner.real / 2), 0, np.subtract(near.shape, 1)).astype(
            int
        )
        if not near[y, x] or any(abs(corner - other) < SAME_CORNER for other in tried):
            continue
        # It is the card's top left corner, or its bottom left.
        ways = ((along, corner), (along * 1j, corner + along * family.size[1]))
        both = [Lead(family, 0, _pose(turn, origin)) for turn, origin in ways]
        both = [x for x in both if FREE[0] < over(free, x, x.pose, HALF).mean() < FREE[1]]
        leads, tried = leads + both, tried + [corner] * bool(both)
        if len(tried) == MOST_CORNERS:
            break
    return leads


def _corners(patch: Patch, where: Array) -> list[tuple[complex, complex]]:
    """Each with the way of the edge that has the card on its right. Those of long edges first."""
    x, y, wide, high = (2 * n for n in cv2.boundingRect(where))
    left, top = max(x - MARGIN, 0), max(y - MARGIN, 0)
    part = patch.pixels[top : y + high + MARGIN, left : x + wide + MARGIN]
    grey = cv2.normalize(
        cv2.cvtColor(part, cv2.COLOR_BGR2GRAY), np.empty(0), 0, 255, cv2.NORM_MINMAX
    )
    if (lines := cv2.createLineSegmentDetector().detect(grey)[0]) is None:
        return []
    ends = np.asarray(lines, np.float32).reshape(-1, 4).view(np.complex64) + complex(left, top)
    ends = ends[np.abs(ends[:, 1] - ends[:, 0]) > SHORTEST]
    starts, steps = np.concatenate([ends, ends[:, ::-1]]).T
    lengths = np.abs(steps - starts)
    ways = (steps - starts) / lengths
    # Seen along the first edge, the second starts near its start and runs to the right.
    turns, gaps = ways / ways[:, None], (starts - starts[:, None]) / ways[:, None]
    meet = (turns.imag > 0) & (np.abs(turns.real) < SQUARE)
    meet &= (
        np.maximum(np.abs(gaps.real + ROUNDED / 3), np.abs(gaps.imag - ROUNDED / 3))
        < ROUNDED * 2 / 3
    )
    pairs = sorted(np.argwhere(meet).tolist(), key=lambda pair: -lengths[pair].sum())
    found = []
    for one, other in pairs:
        along = ways[one] * lengths[one] + ways[other] * lengths[other] / 1j
        found.append(
            (complex(starts[one] + ways[one] * gaps[one, other].real), complex(along / abs(along)))
        )
    return found


def _pose(turn: complex, origin: complex) -> Array:
    return np.array(
        [[turn.real, -turn.imag, origin.real], [turn.imag, turn.real, origin.imag], [0, 0, 1]]
    )
