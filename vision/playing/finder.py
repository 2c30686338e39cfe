"""Finds whatever may be a corner index, at any size and turn. It errs on the side of too many."""

from collections.abc import Iterator

import cv2
import numpy as np

from vision.models import Models
from vision.pixels import Array, Pyramid
from vision.playing.views import FINDER_CELL, FINDER_SPAN, finder_input, span

FAINTEST = -1.7  # the lowest heat, as a logit, that is worth a closer look
MOST = 400  # a whole deck of four-corner cards has 216 indices
# The search starts with the long side brought between these, and halves it down to SMALLEST.
SHORTEST, LONGEST, SMALLEST = 960, 2048, 40
# Where indices span fewer pixels than TINY at that size, the search is repeated CLOSER.
TINY, CLOSER = 10.5, 1.6
BAND, OVERLAP = 800, 48  # rows searched at once when closer, to bound the memory


def find_at_one_size(
    picture: Array, models: Models, faintest: float = FAINTEST
) -> list[tuple[float, Array]]:
    """The heat and the two points of each likely index, the hottest first."""
    maps = models.run("finder", finder_input(picture)[None])[0]
    heat = maps[0]
    rows, columns = np.nonzero(
        (heat > faintest) & (heat >= cv2.dilate(heat, np.ones((3, 3), np.uint8)))
    )
    found = []
    for row, column in zip(rows.tolist(), columns.tolist(), strict=True):
        top, left = max(row - 1, 0), max(column - 1, 0)
        near = maps[:, top : row + 2, left : column + 2]
        weights = 1 / (1 + np.exp(-near[0])) ** 2
        weights /= weights.sum()
        cell = [
            weights.sum(0) @ np.arange(near.shape[2]) + left,
            weights.sum(1) @ np.arange(near.shape[1]) + top,
        ]
        middle = (np.array(cell) + 0.5) * FINDER_CELL - 0.5
        x, y, size = (near[1:] * weights).sum(axis=(1, 2))
        half = np.array([x, y]) / (np.hypot(x, y) + 1e-6) * FINDER_SPAN * np.exp(size) / 2
        found.append((float(heat[row, column]), np.array([middle - half, middle + half])))
    return sorted(found, key=lambda each: -each[0])


def find_indices(pyramid: Pyramid, models: Models) -> list[Array]:
    """The likely indices of every size, the hottest first."""
    return _search(((picture, scale, 0) for picture, scale in _sizes(pyramid)), models)


def find_tiny_indices(pyramid: Pyramid, known: list[Array], models: Models) -> list[Array]:
    """Likely indices of cards far away, unless the known ones show that the cards are near."""
    halvings, change = _start(pyramid)
    scale = change / 2**halvings
    if known and np.quantile([span(index) for index in known], 0.25) * scale > TINY:
        return []
    halvings, scale = max(halvings - 1, 0), scale * CLOSER
    source, change = pyramid.level(halvings), scale * 2**halvings
    if min(source.shape[:2]) * change < SMALLEST:
        return []
    picture = cv2.resize(source, None, fx=change, fy=change)
    tops = range(0, max(len(picture) - OVERLAP, 1), BAND - OVERLAP)
    return _search(((picture[top : top + BAND], scale, top) for top in tops), models)


def _search(parts: Iterator[tuple[Array, float, int]], models: Models) -> list[Array]:
    """Each part is a picture, its scale, and the row at which it starts."""
    found = []
    for picture, scale, top in parts:
        for heat, index in find_at_one_size(picture, models):
            found.append((heat, np.add(index, (0.5, top + 0.5)) / scale - 0.5))
    found.sort(key=lambda each: -each[0])
    indices = np.array([index for _, index in found[: 2 * MOST]])
    return list(indices[distinct(indices, within=0.3)][:MOST]) if found else []


def distinct(indices: Array, within: float) -> list[int]:
    """Which indices repeat no earlier one, to within this share of their span."""
    spans = np.linalg.norm(indices[:, 1] - indices[:, 0], axis=1)
    repeats = np.zeros(len(indices), bool)
    kept = []
    for number, index in enumerate(indices):
        if not repeats[number]:
            kept.append(number)
            repeats |= np.linalg.norm(indices - index, axis=2).mean(axis=1) < within * spans
    return kept


def _start(pyramid: Pyramid) -> tuple[int, float]:
    """The halvings, and the change after them, that give the first size searched."""
    longest = max(pyramid.level(0).shape[:2])
    halvings = 0
    while longest / 2**halvings > 2 * LONGEST:
        halvings += 1
    side = max(pyramid.level(halvings).shape[:2])
    return halvings, min(max(side, SHORTEST), LONGEST, 2 * side) / side


def _sizes(pyramid: Pyramid) -> Iterator[tuple[Array, float]]:
    """The picture at every size that is searched, with its scale."""
    halvings, change = _start(pyramid)
    picture, scale = pyramid.level(halvings), 0.5**halvings
    if min(picture.shape[:2]) * change < SMALLEST:
        return
    if change != 1:
        picture = cv2.resize(picture, None, fx=change, fy=change)
        pyramid, halvings, scale = Pyramid(picture), 0, scale * change
    while min(picture.shape[:2]) >= SMALLEST:
        yield picture, scale
        halvings, scale = halvings + 1, scale / 2
        picture = pyramid.level(halvings)
