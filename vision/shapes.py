"""Points and four-cornered shapes, between OpenCV's arrays and a sighting's plain tuples."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import ArrayLike

from vision.sighting import Point, Quad, Sighting


def as_quad(corners: ArrayLike) -> Quad:
    a, b, c, d = ((x, y) for x, y in np.reshape(corners, (4, 2)).astype(float).tolist())
    return a, b, c, d


def middle(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def beside(square: Quad, across: float, down: float) -> Point:
    """A point on the square's plane, in sides of it from its centre, by its own directions."""
    a, b, c, d = np.array(square)
    x, y = (a + b + c + d) / 4 + across * (b - a + c - d) / 2 + down * (d - a + c - b) / 2
    return float(x), float(y)


def covers(quad: Quad, point: Point) -> bool:
    return cv2.pointPolygonTest(np.array(quad, np.float32), point, False) >= 0


def overlap(one: Quad, other: Quad) -> float:
    """The area that two convex shapes share, as a part of the area that they cover together."""
    first, second = np.array(one, np.float32), np.array(other, np.float32)
    shared = cv2.intersectConvexConvex(first, second)[0]
    return shared / max(cv2.contourArea(first) + cv2.contourArea(second) - shared, 1)


def scaled(sighting: Sighting, factor: float) -> Sighting:
    """The same sighting in a picture that is `factor` times as large."""
    return replace(
        sighting,
        x=sighting.x * factor,
        y=sighting.y * factor,
        outline=sighting.outline and as_quad(np.multiply(sighting.outline, factor)),
        marks=tuple(as_quad(np.multiply(mark, factor)) for mark in sighting.marks),
    )


def mirrored(sighting: Sighting, width: int) -> Sighting:
    """The same sighting in the mirror image of its picture, which is `width` pixels wide."""

    def flipped(quad: Quad) -> Quad:
        return as_quad([(width - 1 - x, y) for x, y in quad])

    return replace(
        sighting,
        x=width - 1 - sighting.x,
        outline=sighting.outline and flipped(sighting.outline),
        marks=tuple(map(flipped, sighting.marks)),
        mirrored=not sighting.mirrored,
    )
