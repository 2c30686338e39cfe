"""SIFT features of a card's face, and of a whole photo in little memory."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from vision.photo import Pixels, grey, shrunk

# SIFT takes about 240 bytes a pixel, so a photo is searched in tiles, and once more whole and
# small for the features that are too large for a tile's margin.
FINE_SIDE, COARSE_SIDE = 2048, 640
TILE, TILE_MARGIN = 512, 32
LARGEST_IN_TILE = 14
MOST_IN_TILE = 1500
CONTRAST = 0.025


@dataclass(frozen=True)
class Features:
    points: Pixels  # rows of x, y, size, and angle in radians
    descriptors: Pixels

    def __getitem__(self, chosen: Pixels) -> "Features":
        return Features(self.points[chosen], self.descriptors[chosen])

    def moved(self, x: float = 0, y: float = 0, factor: float = 1) -> "Features":
        points = np.add(self.points, (x, y, 0, 0)) * (factor, factor, factor, 1)
        return Features(points, self.descriptors)


def joined(parts: list[Features]) -> Features:
    return Features(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.descriptors for part in parts]),
    )


def features_of(picture: Pixels, most: int) -> Features:
    sift = cv2.SIFT.create(nfeatures=most, contrastThreshold=CONTRAST)
    found, descriptors = sift.detectAndCompute(picture, None)
    if not found:
        return Features(np.empty((0, 4)), np.empty((0, 128), np.float32))
    points = np.array([(*point.pt, point.size, np.radians(point.angle)) for point in found])
    # RootSIFT: plain distances between these compare histograms better.
    rooted = np.sqrt(descriptors / (descriptors.sum(axis=1, keepdims=True) + 1e-6))
    return Features(points, rooted)


def brightened(picture: Pixels) -> Pixels:
    """A dim picture has the same features as a bright one, once it uses the whole range."""
    brightest = float(np.percentile(picture[::4, ::4], 99.8))
    return cv2.convertScaleAbs(picture, alpha=240 / max(brightest, 60))


class Scene:
    """A photo or a frame, prepared once for any number of decks."""

    def __init__(self, pixels: Pixels) -> None:
        self.pixels = pixels

    @cached_property
    def halvings(self) -> list[Pixels]:
        """The photo at full, half, quarter… size."""
        levels = [self.pixels]
        while max(levels[-1].shape) > COARSE_SIDE:
            levels.append(cv2.pyrDown(levels[-1]))
        return levels

    @cached_property
    def features(self) -> Features:
        fine = brightened(shrunk(grey(self.pixels), FINE_SIDE))
        height, width = fine.shape
        coarse = shrunk(fine, COARSE_SIDE)
        found = features_of(coarse, MOST_IN_TILE).moved(factor=width / coarse.shape[1])
        if coarse is not fine:
            tiles = [
                _tile(fine, x, y) for y in range(0, height, TILE) for x in range(0, width, TILE)
            ]
            found = joined([found[found.points[:, 2] > LARGEST_IN_TILE], *tiles])
        return found.moved(factor=self.pixels.shape[1] / width)


def _tile(picture: Pixels, x: int, y: int) -> Features:
    left, top = max(x - TILE_MARGIN, 0), max(y - TILE_MARGIN, 0)
    part = picture[top : y + TILE + TILE_MARGIN, left : x + TILE + TILE_MARGIN]
    found = features_of(part, MOST_IN_TILE).moved(left, top)
    inside = ((found.points[:, :2] - (x, y)) // TILE == 0).all(axis=1)
    return found[inside & (found.points[:, 2] <= LARGEST_IN_TILE)]
