"""A part of the picture, or a card's face, laid flat at the one size that all are compared at."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.pixels import Array, project
from vision.tabletop.plane import Plane

WIDTH = 84  # of a card, in a patch's pixels
FINE, HALF, QUARTER = 0, 1, 2  # halvings
_NOISE = (2.2, 1.6, 1.4)  # grey levels at each size: less than this is blank paper
_RIM, _TABLE = 32, 150  # pixels round a face, and their grey level
AROUND = 0.5  # card widths
MOST_CARDS = 20  # widths along a patch's side


class Patch:
    def __init__(self, pixels: Array, to_picture: Array | None = None) -> None:
        self.pixels = pixels
        self.to_picture = np.eye(3) if to_picture is None else to_picture
        self.from_picture = np.linalg.inv(self.to_picture)
        self.details = _details(pixels)
        # At a quarter of its size.
        self.colours = cv2.GaussianBlur(halved(halved(pixels)).astype(np.float32), (3, 3), 0.7)

    @classmethod
    def cut(
        cls,
        picture: Array,
        tints: Array | None,
        plane: Plane,
        points: Array,
        cards: Sequence[Array],
        sway: Array,
    ) -> "Patch":
        """The table round these points, and under these cards' corners.

        `sway` leads from the view that the plane and the points are in, to this picture. A grey
        one takes its colours from `tints`, a thumbnail.
        """
        flat = project(points, plane.from_picture)
        middle, reach = np.median(flat, axis=0), MOST_CARDS / 2
        corners = (project(card, plane.from_picture) for card in cards)
        flat = np.vstack([flat - AROUND, flat + AROUND, *corners])
        low = np.maximum(flat.min(axis=0), middle - reach) - 0.1
        high = np.minimum(flat.max(axis=0), middle + reach) + 0.1
        size = np.ceil((high - low) * WIDTH / 4).astype(int) * 4
        to_plane = np.array([[1 / WIDTH, 0, low[0]], [0, 1 / WIDTH, low[1]], [0, 0, 1]])
        to_picture = plane.to_picture @ to_plane
        pixels = _warped(picture, sway @ to_picture, size)
        if tints is not None:
            smaller = np.diag([*np.divide(tints.shape[1::-1], picture.shape[::-1]), 1])
            smaller[:2, 2] = (smaller.diagonal()[:2] - 1) / 2
            colours = cv2.cvtColor(
                _warped(tints, smaller @ sway @ to_picture, size), cv2.COLOR_BGR2YCrCb
            )
            colours[..., 0] = pixels
            pixels = cv2.cvtColor(colours, cv2.COLOR_YCrCb2BGR)
        return cls(pixels, to_picture)


def _warped(picture: Array, matrix: Array, size: Array) -> Array:
    step = np.ptp(project(np.array([size / 2, size / 2 + (1, 0)]), matrix), axis=0).max()
    if step > 2:  # or fine lines would alias
        picture = halved(picture)
        matrix = np.array([[0.5, 0, -0.25], [0, 0.5, -0.25], [0, 0, 1]]) @ matrix
    how = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(picture, matrix, size.tolist(), None, how, cv2.BORDER_REPLICATE)


def _details(pixels: Array) -> list[Array]:
    """Lines and edges at each size, about equally strong in glare and in shadow."""
    grey, found = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY).astype(np.float32), []
    for noise in _NOISE:
        band = cv2.GaussianBlur(grey, (5, 5), 0.75) - cv2.blur(cv2.blur(grey, (5, 5)), (7, 7))
        found.append(band / cv2.sqrt(np.abs(cv2.blur(band * band, (15, 15))) + noise**2))
        grey = halved(grey)
    return found


def on_a_table(face: Patch, sizes: Sequence[int]) -> Patch:
    """With the edge that it has on a table, at the sizes where that is bolder than its print."""
    laid = _details(np.pad(face.pixels, ((_RIM,), (_RIM,), (0,)), constant_values=_TABLE))
    for halvings in sizes:
        rim = _RIM >> halvings
        face.details[halvings] = laid[halvings][rim:-rim, rim:-rim].copy()
    return face


def halved(picture: Array) -> Array:
    return cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def at_size(pose: Array, halvings: int) -> Array:
    """A matrix between two patches, for their halvings."""
    return np.asarray(_DOWN[halvings] @ pose @ _UP[halvings])


def from_size(pose: Array, halvings: int) -> Array:
    return np.asarray(_UP[halvings] @ pose @ _DOWN[halvings])


_UP = [np.array([[n, 0, (n - 1) / 2], [0, n, (n - 1) / 2], [0, 0, 1]]) for n in (1, 2, 4)]
_DOWN = [np.linalg.inv(matrix) for matrix in _UP]
