"""Puts cards in the order in which they were laid out. Points are complex numbers here."""

from collections.abc import Sequence

import numpy as np

from vision.pixels import Array
from vision.shapes import as_quad
from vision.sighting import Quad


def in_reading_order(cards: Sequence[Array]) -> list[Quad]:
    """Row after row, each clockwise from its top left. The rows may slope as the cards do."""
    if not cards:
        return []
    shapes = [_upright(card @ (1, 1j), 1j) for card in cards]
    lengths = np.array([_down(shape) for shape in shapes])
    # To the fourth, a card's direction is the same whichever side is its top.
    slope = np.exp(1j * np.angle(np.mean(lengths**4)) / 4)
    # Cards that lie on their side all get the same end for their top.
    shapes = [_upright(shape, lengths[0]) for shape in shapes]
    rows: list[list[Array]] = []
    for shape in sorted(shapes, key=lambda shape: (shape.mean() / slope).real):
        gaps = [abs(((row[-1].mean() - shape.mean()) / slope).imag) for row in rows]
        if gaps and min(gaps) < 0.45 * abs(_down(shape)):
            rows[gaps.index(min(gaps))].append(shape)
        else:
            rows.append([shape])
    rows.sort(key=lambda row: (row[0].mean() / slope).imag)
    return [as_quad(np.stack([shape.real, shape.imag], 1)) for row in rows for shape in row]


def _down(shape: Array) -> complex:
    return complex(shape[2] + shape[3] - shape[0] - shape[1]) / 2


def _upright(shape: Array, down: complex) -> Array:
    ways = [np.roll(shape, turns) for turns in range(4)]
    lengthwise = sorted(ways, key=lambda way: -abs(_down(way)))[:2]
    return max(lengthwise, key=lambda way: (_down(way) / down).real)
