"""Lays a taught face exactly over a card: inverse compositional Lucas-Kanade, coarse to fine.

An *overlay* is the matrix from the card's square to the face's.
"""

from functools import cache

import cv2
import numpy as np

from vision.playing.views import Array
from vision.taught.flat import COARSE, FINE, MEDIUM, Flat
from vision.taught.views import grid, to_pixels

POINTS = 1400  # of the strongest edges, at each size
STEPS = 5
SETTLED = 0.08  # pixels
# Holds what the visible part cannot tell, perspective most of all, where the outliner put it.
_STIFFNESS = np.diag([1, 1, 0.2, 1, 1, 0.2, 4, 4]) * 0.004


class Registration:
    """What depends on the card alone is worked out once, for all the faces that are tried."""

    def __init__(self, card: Flat) -> None:
        self._levels = [_edges(card, halvings) for halvings in (FINE, MEDIUM, COARSE)]

    def refined(self, face: Flat, overlay: Array, halvings: int) -> tuple[Array, float]:
        """A better overlay at one size, and the correlation of the two there."""
        points, wanted, slopes, weights = self._levels[halvings]
        detail, likeness = face.detail(halvings), 0.0
        pixels = _pixels(detail.shape)
        for _ in range(STEPS if len(wanted) > 8 else 0):
            at = cv2.perspectiveTransform(points, pixels @ overlay)
            found = cv2.remap(detail, at, None, cv2.INTER_LINEAR)[0]  # type: ignore[call-overload]
            off = found - wanted
            likeness = float(found @ wanted / ((found @ found) * (wanted @ wanted) + 1) ** 0.5)
            trusted = slopes * (weights / (1 + off * off))
            normal = trusted @ slopes.T
            change = cv2.solve(
                normal + _STIFFNESS * normal[2, 2] + _STIFFNESS * normal[5, 5] + 1e-6 * np.eye(8),
                (trusted @ off).astype(float)[:, None],
            )[1]
            overlay = overlay @ (np.eye(3) - np.append(change, 0).reshape(3, 3))
            if np.abs(change).max() * len(detail) / 2 < SETTLED:
                break
        return overlay, likeness


@cache
def _pixels(shape: tuple[int, int]) -> Array:
    return to_pixels(shape[::-1])


def _edges(card: Flat, halvings: int) -> tuple[Array, Array, Array, Array]:
    """Points, the detail there, how each of a homography's numbers changes it, and weights."""
    detail, mask = card.detail(halvings), card.masks[halvings]
    height, width = detail.shape
    across = cv2.Sobel(detail, -1, 1, 0, scale=width / 16).ravel()
    down = cv2.Sobel(detail, -1, 0, 1, scale=height / 16).ravel()
    mask = cv2.erode(mask, None).ravel()  # type: ignore[call-overload]
    strength = (np.abs(across) + np.abs(down) + width / 8 * np.abs(detail.ravel())) * mask
    chosen = np.flatnonzero((strength > width / 8) & (mask > 0.5))
    chosen = chosen[:: len(chosen) // POINTS + 1]
    points, across, down = grid(width, height)[chosen], across[chosen], down[chosen]
    x, y = points.T
    outwards = across * x + down * y
    slopes = [
        across * x,
        across * y,
        across,
        down * x,
        down * y,
        down,
        -outwards * x,
        -outwards * y,
    ]
    return points[None], detail.ravel()[chosen], np.array(slopes), mask[chosen]
