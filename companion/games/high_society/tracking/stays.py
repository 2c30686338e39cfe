"""A card's stay in one place on the table.

Places are complex numbers, in pixels. Distances are counted in marker widths, a good quarter of a
card's width, so that they mean the same at any height and resolution.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from companion.games.high_society.rules.cards import money_card
from vision.sighting import Quad, Sighting

CARD_WIDTH = 3.5  # in marker widths


@dataclass(frozen=True, slots=True)
class Pose:
    at: complex
    size: float  # a marker's width here, in pixels
    marks: tuple[complex, ...]
    across: complex  # the card's own x axis, one marker long
    down: complex

    def distance(self, other: "Pose") -> float:
        return abs(self.at - other.at) / self.size

    def shift(self, other: "Pose") -> float:
        """How far it moved. Its middle would jump whenever one of its two markers is hidden."""
        return min(abs(a - b) for a in self.marks for b in other.marks) / self.size

    def carried(self, turn: complex, step: complex) -> Self:
        """Where it is once the whole picture has turned, grown and shifted."""
        marks = tuple(mark * turn + step for mark in self.marks)
        size = self.size * abs(turn)
        return type(self)(self.at * turn + step, size, marks, self.across * turn, self.down * turn)


@lru_cache(maxsize=1024)
def pose_of(seen: Sighting) -> Pose:
    at = complex(seen.x, seen.y)
    if seen.marks:
        across, down = _axes(seen.marks[0])
        marks = tuple(sum(complex(*corner) for corner in quad) / 4 for quad in seen.marks)
    else:
        assert seen.outline
        across, down = _axes(seen.outline)
        across, down, marks = across / CARD_WIDTH, down / CARD_WIDTH * 63 / 88, (at,)
    return Pose(at, max(abs(across), abs(down), 1), marks, across, down)


def _axes(quad: Quad) -> tuple[complex, complex]:
    a, b, c, d = (complex(*corner) for corner in quad)
    return (b - a + c - d) / 2, (d - a + c - b) / 2


@dataclass(eq=False, slots=True)
class Stay:
    card: str
    pose: Pose
    origin: Pose  # where it came to rest; a nudge changes only `pose`
    since: float
    seen: float
    unwatched: bool = False  # it arrived while the camera saw nothing
    believed: bool = False  # it has lain still on the table
    doubtful: bool = False  # it may be in somebody's hand
    trembled: int = 0  # how often it moved before it was believed
    uncovered: float | None = None  # since when no arm has touched it
    surfaced: float = 0  # when it last came to lie on top
    missed: float | None = None  # since when its spot has shown without it
    left: float | None = None
    left_unwatched: bool = False
    under: "Stay | None" = None
    came_from: "Stay | None" = None
    went_to: "Stay | None" = None

    @property
    def money(self) -> tuple[str, int] | None:
        return money_card(self.card)

    @property
    def value(self) -> int:
        return int(self.card.rpartition("-")[2])

    def distance(self, other: "Stay") -> float:
        return self.pose.distance(other.pose)

    def lay_at(self, time: float) -> bool:
        return self.since <= time and (self.left is None or self.left > time)
