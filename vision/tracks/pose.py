"""Where a card lies. Places are complex numbers, in pixels.

Distances are measured on the table's plane, in card widths, so that they mean the same at any
height, slant and resolution.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from vision.sighting import Quad, Sighting

HEIGHT = 1.45  # of a card
MARKERS = 3.5  # to a card's width
TO_MIDDLE = 0.31, 0.51  # from a marker, across and down


@dataclass(frozen=True, slots=True)
class Pose:
    at: complex  # its middle
    across: complex  # its own axes, each a card's width long
    down: complex
    parts: tuple[Quad, ...] = ()  # by which it was read: its markers, or its outline

    @property
    def size(self) -> float:
        return max(abs(self.across), abs(self.down), 1)

    def offset(self, point: complex) -> complex:
        """A point, on the card's own axes."""
        step, area = point - self.at, (self.across.conjugate() * self.down).imag or 1
        return (
            complex((step.conjugate() * self.down).imag, (self.across.conjugate() * step).imag)
            / area
        )

    def distance(self, other: "Pose") -> float:
        return (abs(self.offset(other.at)) + abs(other.offset(self.at))) / 2

    def turn(self, other: "Pose") -> complex:
        """From its direction to the other's, doubled, since a card's two ends look alike."""
        way = self.offset(self.at + other.across)
        return (way / (abs(way) or 1)) ** 2

    def carried(self, turn: complex, step: complex) -> Self:
        """Where it is once the whole picture has turned, grown and shifted."""
        return type(self)(self.at * turn + step, self.across * turn, self.down * turn)


@lru_cache(maxsize=1024)
def pose_of(seen: Sighting) -> Pose:
    if seen.outline:
        middle, across, down = _axes(seen.outline)
        return Pose(middle, across, down / HEIGHT, seen.marks or (seen.outline,))
    marks = [(at, across * MARKERS, down * MARKERS) for at, across, down in map(_axes, seen.marks)]
    middles = [at + across * TO_MIDDLE[0] + down * TO_MIDDLE[1] for at, across, down in marks]
    return Pose(sum(middles) / len(middles), *marks[0][1:], seen.marks)


def _axes(quad: Quad) -> tuple[complex, complex, complex]:
    a, b, c, d = (complex(*corner) for corner in quad)
    return (a + b + c + d) / 4, (b - a + c - d) / 2, (d - a + c - b) / 2
