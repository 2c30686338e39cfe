"""Notices a corner that sticks out from under the cards that were read, and is no known card's."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.pixels import Array
from vision.tabletop.patch import Patch, halved
from vision.tabletop.search import Ground

# At a quarter of a patch's size, where a pixel is about 3 mm.
A_CORNER = 8  # an area
UNLIKE = 0.16  # of the logarithms of two colours
_SOLID, _NEAR = np.ones((2, 2), np.uint8), np.ones((5, 5), np.uint8)


def hiding(patch: Patch, ground: Ground, cards: Sequence[Array], first: int) -> list[bool]:
    """Whether one does from under each of the `first` cards, given by corners in the patch."""
    colours = np.log(patch.colours + 10)
    wanted, bare, arms = (
        halved(plane) > 0.5 for plane in (ground.wanted, ground.bare, ground.arms)
    )
    if not bare.any():
        return [False] * first
    shapes = [_filled(corners, colours.shape[:2]) for corners in cards]
    unlike_the_table = np.abs(colours - np.median(colours[bare], axis=0)).max(axis=2)
    by_an_arm = cv2.dilate(arms.view(np.uint8), _NEAR) > 0
    left = wanted & (unlike_the_table > UNLIKE) & ~(bare | by_an_arm | np.any(shapes, axis=0))

    def hides(shape: Array) -> bool:
        """A bid is of one colour, so what sticks out has this card's ink, and its paper."""
        own = colours[cv2.erode(shape.view(np.uint8), _NEAR) > 0]
        near = left & (cv2.dilate(shape.view(np.uint8), _NEAR, iterations=3) > 0)
        if len(own) < A_CORNER or np.count_nonzero(near) < A_CORNER:
            return False
        tones = np.array(
            [part.mean(axis=0) for part in np.array_split(own[own.sum(1).argsort()], 3)]
        )
        gaps = np.abs(colours[near][:, None] - tones).max(axis=2)
        alike = np.zeros(near.shape, np.uint8)
        alike[near] = gaps.min(axis=1) < np.minimum(unlike_the_table[near] / 2, UNLIKE)
        solid = cv2.morphologyEx(alike, cv2.MORPH_OPEN, _SOLID)[near] > 0
        if solid.sum() < A_CORNER or (gaps[solid].argmin(axis=1) < 2).mean() < 0.4:
            return False
        # A patch of the table may be of the ink's colour, but is not bounded by paper.
        alike[near] = solid
        around = colours[(cv2.dilate(alike, np.ones((3, 3))) > 0) & ~np.any(shapes, axis=0)].mean(
            axis=1
        )
        return bool(around.max() > (tones[1].mean() + tones[2].mean()) / 2 - UNLIKE / 2)

    return [hides(shape) for shape in shapes[:first]]


def _filled(corners: Array, shape: tuple[int, ...]) -> Array:
    points = ((corners - 1.5) * 4).astype(np.int32)
    filled = cv2.fillConvexPoly(np.zeros(shape, np.uint8), points, (1,), shift=4)
    return cv2.dilate(filled, np.ones((3, 3))) > 0
