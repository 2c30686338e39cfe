"""The cut-outs that the networks look at. Training and reading share them, so they agree.

An index is two points: the middle of its rank and the middle of its suit. Their distance, the
index's *span*, is the unit of length, and their direction is the card's "down". Where the
suit stands beside the rank, the second point is where it would stand under it.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.pixels import Array, Pyramid, log_light, project

FINDER_CELL = 4  # pixels to one cell of the finder's heat map
FINDER_SPAN = 16.0  # the span that the finder is most at home with

# The columns of the answer of each of the three networks that look at a view.
PRESENT, SIGN, SUIT, MIRRORED, POINTS = 0, slice(1, 22), slice(22, 26), 26, slice(27, None)
MIRRORED_SHARE = 0.08  # of the indices that the index network was taught


@dataclass(frozen=True)
class Crop:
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

    def cut(self, pyramid: Pyramid, matrix: Array) -> Array:
        (a, b, _), (c, d, _), _ = matrix.tolist()
        return pyramid.warp(matrix, self.size, 1.3 * abs(a * d - b * c) ** 0.5)

    def decode(self, answer: Array, matrix: Array) -> Array:
        """The points that a network's answer names, in the picture's pixels."""
        return project(answer[POINTS].reshape(-1, 2) * self.reach + self.expected, matrix)

    def encode(self, points: Array, matrix: Array) -> Array:
        """What a network should answer to name these points of the picture."""
        steps: Array = (project(points, cv2.invert(matrix)[1]) - self.expected) / self.reach
        return steps.ravel()


_RANK_AND_SUIT = ((15.5, 15.5), (15.5, 33.5))
_CARD = ((2.0, 2.0), (45.0, 2.0), (45.0, 61.0), (2.0, 61.0))
# With room on the right for a suit beside its rank.
INDEX = Crop("index", (40, 48), _RANK_AND_SUIT, _RANK_AND_SUIT, reach=4)
# Wide enough for a card on either side, as four-corner decks have indices on the right too.
SURROUND = Crop(
    "surround",
    (56, 48),
    ((27.5, 6.0), (27.5, 9.2)),
    ((25.5, 3.0), (46.0, 3.0), (46.0, 32.0), (25.5, 32.0)),
    reach=6,
)
FACE = Crop("face", (48, 64), _CARD, _CARD, reach=4)


def span(index: Array) -> float:
    return float(np.hypot(*(index[1] - index[0])))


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
