"""Finds the places of pieces on the fewest pages. Neighbours touch, so one cut serves both."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, product

from print.drawing import Point

# Home printers leave up to this much of the paper's edge blank.
UNREACHED = 5
# One margin must hold the ruler as well.
NARROW_MARGIN, WIDE_MARGIN = 6, 10.5
FOLD_GAP = 3
BAND_GAP = 4


@dataclass(frozen=True)
class Grid:
    """Where the pieces of one size lie on a page that they fill."""

    page: Point
    size: Point
    """Of one piece as it lies, which may be on its side."""
    turn: int
    pad: float
    columns: int
    rows: int
    folded: bool

    @property
    def pitch(self) -> Point:
        return self.size[0] + 2 * self.pad, self.size[1] + 2 * self.pad

    @property
    def margin(self) -> Point:
        across = self.columns * self.pitch[0]
        if self.folded:
            across = 2 * (across + FOLD_GAP)
        return (self.page[0] - across) / 2, (self.page[1] - self.rows * self.pitch[1]) / 2


@dataclass(frozen=True)
class Band:
    """Rows of pieces of one size. A page has one band, or several under each other."""

    grid: Grid
    pieces: range

    @property
    def height(self) -> float:
        return math.ceil(len(self.pieces) / self.grid.columns) * self.grid.pitch[1]

    def corner(self, index: int, top: float) -> Point:
        grid = self.grid
        row, column = divmod(index - self.pieces.start, grid.columns)
        left = grid.margin[0] + grid.pad
        return left + column * grid.pitch[0], top + grid.pad + row * grid.pitch[1]


def fullest_grid(size: Point, page: Point, pad: float, folded: bool) -> Grid:
    grids = (
        Grid(page, lying, turn, pad, columns, rows, folded)
        for turn, lying in ((0, size), (90, (size[1], size[0])))
        for columns in range(1, int(page[0] / lying[0]) + 1)
        for rows in range(1, int(page[1] / lying[1]) + 1)
    )
    fitting = (grid for grid in grids if _leaves_room(grid.margin))
    return max(fitting, key=lambda grid: grid.columns * grid.rows)


def pack(sizes: Sequence[Point], page: Point, pad: float, folded: bool) -> list[list[Band]]:
    """Each page's bands, in order. Two sizes share a page only where that saves one."""
    runs, start = [], 0
    for size, alike in groupby(sizes):
        end = start + len(list(alike))
        runs.append(Band(fullest_grid(size, page, pad, folded), range(start, end)))
        start = end
    ways = sorted(product((False, True), repeat=len(runs)), key=sum)
    return min((_filled(runs, sharing) for sharing in ways), key=len)


def margin_of(bands: Sequence[Band]) -> Point:
    """What is left at each side, and above and below, with the bands in the page's middle."""
    height = sum(band.height + BAND_GAP for band in bands) - BAND_GAP
    return min(band.grid.margin[0] for band in bands), (bands[0].grid.page[1] - height) / 2


def _filled(runs: Sequence[Band], sharing: Sequence[bool]) -> list[list[Band]]:
    pages: list[list[Band]] = []
    for run, shares in zip(runs, sharing, strict=True):
        grid, left = run.grid, run.pieces
        if shares and pages:
            tries = (Band(grid, left[: grid.columns * rows]) for rows in range(grid.rows, 0, -1))
            if band := next((b for b in tries if _leaves_room(margin_of([*pages[-1], b]))), None):
                pages[-1].append(band)
                left = left[len(band.pieces) :]
        each = grid.columns * grid.rows
        pages += [[Band(grid, left[at : at + each])] for at in range(0, len(left), each)]
    return pages


def _leaves_room(margin: Point) -> bool:
    return min(margin) >= NARROW_MARGIN and max(margin) >= WIDE_MARGIN
