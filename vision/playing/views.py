"""The cut-outs that the networks look at. Training and reading share them, so they agree.

An index is two points: the middle of its rank and the middle of its suit. Their distance, the
index's *span*, is the unit of length, and their direction is the card's "down".
"""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
BEYOND = (114, 114, 114)  # what lies outside the picture
FINDER_CELL = 4  # pixels to one cell of the finder's heat map
FINDER_SPAN = 16.0  # the span that the finder is most at home with
LIGHT_FLOOR, LIGHT_MIDDLE = 20.0, 4.7
# In logarithms a shadow only adds a constant, which a small network ignores easily.
_LOG_LIGHT = (np.log(np.arange(256) + LIGHT_FLOOR) - LIGHT_MIDDLE).astype(np.float32)

# The columns of the answer of each of the three networks that look at a view.
PRESENT, RANK, SUIT, POINTS = 0, slice(1, 15), slice(15, 19), slice(19, None)


@dataclass(frozen=True)
class View:
    """A cut-out of a fixed size, placed so that given points of the picture land on `anchors`."""

    name: str
    size: tuple[int, int]
    anchors: tuple[tuple[float, float], ...]
    # The network answers with points, as steps of `reach` pixels away from `expected`.
    expected: tuple[tuple[float, float], ...]
    reach: float

    def placed(self, points: Array) -> Array:
        """The 3 x 3 matrix from this view's pixels to the picture's."""
        if len(self.anchors) == 4:
            anchors = np.array(self.anchors, np.float32)
            return cv2.getPerspectiveTransform(anchors, points.astype(np.float32))
        (x, top), (_, bottom) = self.anchors
        (px, py), (qx, qy) = points.tolist()
        dx, dy = (qx - px) / (bottom - top), (qy - py) / (bottom - top)
        return np.array(
            [[dy, dx, px - dy * x - dx * top], [-dx, dy, py + dx * x - dy * top], [0, 0, 1]]
        )

    def decode(self, answer: Array, matrix: Array) -> Array:
        """The points that a network's answer names, in the picture's pixels."""
        return project(answer[POINTS].reshape(-1, 2) * self.reach + self.expected, matrix)

    def encode(self, points: Array, matrix: Array) -> Array:
        """What a network should answer to name these points of the picture."""
        steps: Array = (project(points, cv2.invert(matrix)[1]) - self.expected) / self.reach
        return steps.ravel()


_RANK_AND_SUIT = ((15.5, 15.5), (15.5, 33.5))
_CARD = ((2.0, 2.0), (45.0, 2.0), (45.0, 61.0), (2.0, 61.0))
INDEX = View("index", (32, 48), _RANK_AND_SUIT, _RANK_AND_SUIT, reach=4)
# Wide enough for a card on either side, as four-corner decks have indices on the right too.
SURROUND = View(
    "surround",
    (56, 48),
    ((27.5, 6.0), (27.5, 9.2)),
    ((25.5, 3.0), (46.0, 3.0), (46.0, 32.0), (25.5, 32.0)),
    reach=6,
)
FACE = View("face", (48, 64), _CARD, _CARD, reach=4)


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

    def cut(self, view: View, matrix: Array) -> Array:
        (a, b, _), (c, d, _), _ = matrix.tolist()
        return self.warp(matrix, view.size, 1.3 * abs(a * d - b * c) ** 0.5)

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


def span(index: Array) -> float:
    return float(np.hypot(*(index[1] - index[0])))


def log_light(picture: Array) -> Array:
    return cv2.LUT(picture, _LOG_LIGHT)


def finder_input(picture: Array) -> Array:
    """Four pixels of a row go in as one of twelve colours, which convolves several times faster."""
    padded = cv2.copyMakeBorder(picture, 0, 0, 1, 3 + -picture.shape[1] % 4, cv2.BORDER_REPLICATE)
    return log_light(padded).reshape(len(picture), -1, 12)


def view_input(cuts: Array) -> Array:
    """Brings every cut-out of a batch to the same brightness and contrast."""
    flat = cuts.reshape(len(cuts), -1).astype(np.float32)
    flat -= flat.mean(axis=1, keepdims=True)
    flat /= np.sqrt(np.einsum("ij,ij->i", flat, flat) / flat.shape[1])[:, None] + 3
    return flat.reshape(cuts.shape)
