"""Lays a taught face exactly over a card: inverse compositional Lucas-Kanade, coarse to fine.

An *overlay* is the matrix from the card's square to the face's.
"""

from functools import cache

import cv2
import numpy as np

from vision.pixels import Array
from vision.taught.flat import Flat
from vision.taught.views import grid, homography_slopes, to_pixels

POINTS = 1200  # on edges, at each size
STEPS = 5
SETTLED = 0.12  # pixels
# Holds what the visible part cannot tell, perspective most of all, where the outliner put it.
_STIFFNESS = np.diag([1, 1, 0.2, 1, 1, 0.2, 4, 4]) * 0.004
_IDENTITY = np.eye(3)


class Registration:
    """What depends on the card alone is worked out once, for all the faces that are tried."""

    def __init__(self, card: Flat) -> None:
        self._card, self._levels = card, dict[int, tuple[Array, Array, Array]]()

    def refined(self, face: Flat, overlay: Array, halvings: int) -> tuple[Array, float]:
        """A better overlay at one size, and the correlation of the two there."""
        if halvings not in self._levels:
            self._levels[halvings] = _edges(self._card, halvings)
        points, wanted, solver = self._levels[halvings]
        if len(wanted) < 8:
            return overlay, 0
        detail = face.detail(halvings)
        for _ in range(STEPS):
            at = cv2.perspectiveTransform(points, _pixels(detail.shape) @ overlay)
            found = cv2.remap(detail, at, None, cv2.INTER_LINEAR)[0]
            off = found - wanted
            change = solver @ (off / (1 + 0.2 * off * off))  # a plain mismatch pulls little
            overlay = overlay @ (_IDENTITY - change.reshape(3, 3))
            if cv2.norm(change, cv2.NORM_INF) * len(detail) / 2 < SETTLED:
                break
        return overlay, float(found @ wanted / ((found @ found) * (wanted @ wanted) + 1) ** 0.5)


@cache
def _pixels(shape: tuple[int, int]) -> Array:
    return to_pixels(shape[::-1])


def _edges(card: Flat, halvings: int) -> tuple[Array, Array, Array]:
    """Points, the detail there, and the matrix that makes a homography's step of their misfit."""
    detail = card.detail(halvings)
    height, width = detail.shape
    across = cv2.Sobel(detail, -1, 1, 0, scale=width / 16).ravel()
    down = cv2.Sobel(detail, -1, 0, 1, scale=height / 16).ravel()
    mask = cv2.erode(card.masks[halvings], np.ones((3, 3), np.uint8)).ravel()
    strength = (np.abs(across) + np.abs(down) + width / 8 * np.abs(detail.ravel())) * mask
    chosen = np.flatnonzero((strength > width / 8) & (mask > 0.5))
    chosen = chosen[:: len(chosen) // POINTS + 1]
    points = grid(width, height)[chosen]
    slopes = homography_slopes(points, across[chosen], down[chosen])
    trusted = slopes * mask[chosen]
    normal = trusted @ slopes.T
    normal = normal + _STIFFNESS * (normal[2, 2] + normal[5, 5] + 1e-3)
    solver = np.zeros((9, len(chosen)), np.float32)
    solver[:8] = cv2.invert(normal)[1].astype(np.float32) @ trusted
    return points[None], detail.ravel()[chosen], solver
