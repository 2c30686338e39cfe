"""Guesses where cards lie, whatever they show.

Every cell of the picture in which a card shows votes for the whole of that card. A card's square
has no first corner, so a vote is made of numbers that a quarter turn leaves alone. With points as
complex numbers, the card is `middle + turn * z + stretch * conj(turn * z)`. A vote is a heat, the
step to the middle, the logarithm of the turn's length, its direction to the fourth, and the
stretch.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.pixels import BEYOND, Array, Pyramid, log_light
from vision.taught.models import MODELS
from vision.taught.views import FINDER_CELL, FINDER_SIZE, half_side, sigmoid

# The picture's longer side as it is searched: for cards that fill it, for most, and at most.
FAR, USUAL, NEAREST = 224, 640, 1600
MOST_ENLARGED = 1.5
# Half-sides in the searched picture. It finds the best size best, and nothing past the largest.
SMALL, BEST, LARGE, LARGEST = 34, 44, 80, 135
AROUND = 1.8  # half-sides
LEAST_HEAT = 0.2
AGREEING, ECHOING = 0.2, 0.36  # gaps between two votes, in half-sides
MOST_GUESSES = 160
_STRIDE = 32
_CORNERS = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])


@dataclass(frozen=True, slots=True)
class Guess:
    corners: Array  # clockwise
    seed: Array  # a point where the card shows
    heat: float


def guesses(pyramid: Pyramid) -> list[Guess]:
    """Likeliest first. Small cards, or none, get a closer search."""
    longest, whole = max(pyramid.shape), np.array([(0, 0), pyramid.shape[::-1]])
    usual = min(USUAL / longest, MOST_ENLARGED)
    found = _search(pyramid, whole, usual, 0, LARGEST / usual)
    sizes = [half_side(guess.corners) for guess in found if guess.heat > 0.35]
    found += _search(pyramid, whole, FAR / longest, LARGE / usual, np.inf)
    size = float(np.percentile(sizes, 30)) if sizes else BEST / 2 / usual
    closer = min(BEST / size, NEAREST / longest, MOST_ENLARGED)
    if size * usual < SMALL and closer > 1.2 * usual:
        large = [guess for guess in found if half_side(guess.corners) * closer > LARGE]
        found = large + _search(pyramid, whole, closer, 0, LARGEST / closer)
    return sorted(found, key=lambda guess: -guess.heat)[:MOST_GUESSES]


def guesses_near(pyramid: Pyramid, cards: Sequence[Array]) -> list[Guess]:
    """Round cards that are known, for more of their size."""
    size, points = float(np.median([half_side(card) for card in cards])), np.concatenate(cards)
    box = np.array([points.min(axis=0) - AROUND * size, points.max(axis=0) + AROUND * size])
    box = np.clip(box, 0, pyramid.shape[::-1])
    factor = min(BEST / size, NEAREST / (np.ptp(box, axis=0).max() + 1))
    return _search(pyramid, box, factor, size / 1.7, size * 1.7)


def _search(
    pyramid: Pyramid, box: Array, factor: float, smallest: float, largest: float
) -> list[Guess]:
    """Between two corners of the photo, scaled by `factor`. Sizes are in the photo's pixels."""
    halvings = max(int(1 / factor).bit_length() - 1, 0)
    (left, top), (right, bottom) = box.astype(int) >> halvings
    if not (part := pyramid.level(halvings)[top:bottom, left:right]).size:
        return []
    covered = np.array(part.shape[1::-1]) << halvings
    size = np.maximum((covered * factor).round().astype(int), 1)
    beside, below = -size % _STRIDE
    small = cv2.resize(part, size.tolist())
    padded = cv2.copyMakeBorder(small, 0, below, 0, beside, cv2.BORDER_CONSTANT, value=BEYOND)
    back, corner = covered / size, (np.array([left, top]) << halvings) - 0.5
    found = (
        Guess(guess.corners * back + corner, guess.seed * back + corner, guess.heat)
        for guess in _counted(MODELS.run("finder", log_light(padded)[None])[0])
    )
    return [guess for guess in found if smallest < half_side(guess.corners) < largest]


def _counted(votes: Array) -> list[Guess]:
    """The hottest vote gathers those that agree with it, and silences those that nearly do."""
    heats = sigmoid(votes[0])
    rows, columns = np.nonzero(heats > LEAST_HEAT)
    heat, (_, x, y, log_size, cos, sin, real, imaginary) = (
        heats[rows, columns],
        votes[:, rows, columns],
    )
    size = np.exp(log_size) * FINDER_SIZE
    at = (columns + 0.5 + 1j * (rows + 0.5)) * FINDER_CELL
    shape = np.stack([at + (x + 1j * y) * size, size, cos + 1j * sin, real + 1j * imaginary], 1)
    left, found = np.argsort(-heat), list[Guess]()
    while len(left) and len(found) < MOST_GUESSES:
        first = left[0]
        scales = (1 / size[first], 1.4 / size[first], 0.3, 1.4)
        gaps = np.linalg.norm((shape[left] - shape[first]) * scales, axis=1)
        voters, left = left[gaps < AGREEING], left[gaps > ECHOING]
        # One cell alone is noise, unless the card is hardly larger.
        if heat[voters].sum() < 0.5 + 0.02 * (size[first] / FINDER_CELL) ** 2:
            continue
        middle, length, direction, stretch = np.average(shape[voters], 0, heat[voters] ** 2)
        square = _CORNERS * length.real * np.exp(1j * np.angle(direction) / 4)
        corners = middle + square + stretch * square.conj()
        seed = at[voters[np.abs(at[voters] - at[voters].mean()).argmin()]]
        points = np.stack([corners.real, corners.imag], 1)
        found.append(Guess(points, np.array([seed.real, seed.imag]), float(heat[first])))
    return found
