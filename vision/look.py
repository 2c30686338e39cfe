"""What a mounted camera shows at one moment. Imports no image library: the tracker reads it."""

from dataclasses import dataclass

from vision.sighting import Point, Sighting

CLEAR = 0
MOVING = 1  # not read yet
COVERED = 2  # by something that reaches in from the edge, such as an arm
RESTED_ON = 3  # by the same for long: it may hide a card, or be the table's now


@dataclass(frozen=True, slots=True)
class Look:
    cards: tuple[Sighting, ...]
    width: int
    height: int
    # The picture as a coarse grid of the states above, row by row.
    cells: bytes = bytes([CLEAR])
    columns: int = 1
    # Each arm that moves: where it enters the picture, and its hand.
    arms: tuple[tuple[Point, Point], ...] = ()
    # How the table top has turned and shifted since the first look. With points as complex
    # numbers, what was at `z` is now at `z * turn + step`.
    bumped: tuple[complex, complex] = (1, 0)
    # The cards from under which something sticks out that could not be read.
    hiding: tuple[Sighting, ...] = ()
    # Whether a card in a clear cell was itself seen to lie still on the table's plane.
    settled: bool = False

    def at(self, x: float, y: float) -> int:
        """What is outside the picture is as good as covered."""
        if not (0 <= x < self.width and 0 <= y < self.height):
            return COVERED
        rows = len(self.cells) // self.columns
        row, column = int(y * rows / self.height), int(x * self.columns / self.width)
        return self.cells[row * self.columns + column]
