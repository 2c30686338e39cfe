"""The cut-outs that the networks look at. Training and reading share them, so they agree.

A card is the square from -1 to 1, and its *pose* is the 3 x 3 matrix from there to a picture.
"""

import math
from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from vision.pixels import Array, Pyramid, project

SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)
FINDER_CELL = 8  # pixels to one of the finder's votes
FINDER_SIZE = 48.0  # the mean of a card's half-sides, in pixels, that the finder counts from
OUTLINE_SIDE = 96  # pixels of the outliner's view
OUTLINE_REACH = 1.45  # which shows this much of the card's square
SEED_RADIUS = 0.12  # of the spot that tells the outliner which card is meant
FACE_SIZE = (112, 160)
FLOW_STEP = 0.1  # the unit of the outliner's shifts, on the card's square


def to_pixels(size: tuple[int, int]) -> Array:
    """The pose of a card that fills a picture of this width and height."""
    width, height = size
    return np.array([[width / 2, 0, (width - 1) / 2], [0, height / 2, (height - 1) / 2], [0, 0, 1]])


def pose_of(corners: Array) -> Array:
    return cv2.getPerspectiveTransform(SQUARE, corners.astype(np.float32))


def half_side(corners: Array) -> float:
    """A card's size in pixels: half the side of a square as large."""
    return math.sqrt(max(cv2.contourArea(corners.astype(np.float32)), 1)) / 2


def side_lengths(corners: Array) -> Array:
    return np.asarray(np.linalg.norm(np.roll(corners, -1, axis=0) - corners, axis=1))


def straightened(pyramid: Pyramid, pose: Array, size: tuple[int, int]) -> Array:
    """What lies in the pose's square, from the halving that is nearest in size."""
    step = 2 * half_side(project(SQUARE, pose)) / (size[0] * size[1]) ** 0.5
    return pyramid.warp(pose @ _from_pixels(size), size, 1.2 * step)


def warped(picture: Array, pose: Array, size: tuple[int, int], beyond: Sequence[float]) -> Array:
    matrix = pose @ _from_pixels(size)
    how = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(picture, matrix, size, flags=how, borderValue=beyond)


@cache
def _from_pixels(size: tuple[int, int]) -> Array:
    return np.linalg.inv(to_pixels(size))


@cache
def grid(width: int, height: int) -> Array:
    """The middles of a picture's pixels, row after row, from -1 to 1."""
    x, y = np.meshgrid(*((np.arange(side) * 2 + 1) / side - 1 for side in (width, height)))
    return np.stack([x.ravel(), y.ravel()], 1).astype(np.float32)


def homography_slopes(points: Array, across: Array, down: Array) -> Array:
    """How far each of a homography's eight numbers moves each point, along a direction for it."""
    x, y = points.T
    inwards = -across * x - down * y
    return np.array(
        [across * x, across * y, across, down * x, down * y, down, inwards * x, inwards * y]
    )


def sigmoid(logits: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))
