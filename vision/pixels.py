"""Picture operations that the card readers and their training share."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
BEYOND = (114, 114, 114)  # what lies outside the picture
LIGHT_FLOOR, LIGHT_MIDDLE = 20.0, 4.7
# In logarithms a shadow only adds a constant, which a small network ignores easily.
_LOG_LIGHT = (np.log(np.arange(256) + LIGHT_FLOOR) - LIGHT_MIDDLE).astype(np.float32)


class Pyramid:
    """A picture and its halvings, so that a small view of a large area does not alias."""

    def __init__(self, picture: Array) -> None:
        self._levels = [picture]
        self.shape: tuple[int, int] = picture.shape[:2]

    def level(self, halvings: int) -> Array:
        while len(self._levels) <= halvings:
            last = self._levels[-1]
            height, width = (max(side // 2, 1) for side in last.shape[:2])
            even = last[: 2 * height, : 2 * width]
            self._levels.append(cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA))
        return self._levels[halvings]

    def warp(self, matrix: Array, size: tuple[int, int], coarsest: float) -> Array:
        """From the smallest halving whose pixels are at most `coarsest` of the picture's."""
        halvings = max(min(int(coarsest), 255).bit_length() - 1, 0)
        shrink = 0.5**halvings
        shift = (shrink - 1) / 2
        return cv2.warpPerspective(
            self.level(halvings),
            np.array([[shrink, 0, shift], [0, shrink, shift], [0, 0, 1]]) @ matrix,
            size,
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderValue=BEYOND,
        )


def project(points: Array, matrix: Array) -> Array:
    row = np.asarray(points, np.float64).reshape(1, -1, 2)
    return cv2.perspectiveTransform(row, matrix).reshape(-1, 2)


def log_light(picture: Array) -> Array:
    return cv2.LUT(picture, _LOG_LIGHT)
