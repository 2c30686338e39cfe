"""Draws pieces on sheets, with lines to cut along, a ruler, and their backs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from print.drawing import Group, Part, Picture, Point, Shape, box, line, place, stroke
from print.lettering import label
from print.packing import (
    BAND_GAP,
    UNREACHED,
    WIDE_MARGIN,
    Band,
    Grid,
    fullest_grid,
    margin_of,
    pack,
)
from print.palette import BLACK, GREY, WHITE

Paper: TypeAlias = Literal["a4", "letter"]
Backs: TypeAlias = Literal["duplex", "fold", "none"]
Guide: TypeAlias = Literal["outline", "corners", "none"]

PAPERS: dict[Paper, Point] = {"a4": (210, 297), "letter": (215.9, 279.4)}
BLEED = 3
# A back's colour runs this far past the outer cuts even without bleed: printers drift.
BACK_SPILL = 2
MARK_FROM, MARK_TO = 0.5, 3.8
# Pale and thin enough to pass unseen on a card that is cut a little wide.
OUTLINE, OUTLINE_WIDTH = "#b4b8b5", 0.1
CORNER = 4
RULER = 50
FOOTER_HEIGHT = 3
EDGE = UNREACHED + 0.1  # a line has a width


@dataclass(frozen=True)
class Piece:
    """Something to cut out."""

    name: str
    front: Picture
    back: Picture | None = None
    guide: Guide = "outline"
    """What the scissors follow."""


@dataclass(frozen=True)
class SheetLayout:
    paper: Paper = "a4"
    backs: Backs = "none"
    bleed: bool = False
    offset: Point = (0, 0)
    """How far right and down this printer needs the backs moved."""


@dataclass(frozen=True)
class Margins:
    """The words at a sheet's edge."""

    title: str
    ruler: str
    fold: str


@dataclass(frozen=True)
class _Laid:
    """A piece, and its top left corner on the front of the sheet."""

    piece: Piece
    grid: Grid
    x: float
    y: float


def lay_out(pieces: Sequence[Piece], layout: SheetLayout, words: Margins) -> list[Picture]:
    """Pages for the pieces, in order. With duplex backs every second page is a back."""
    page, folded = PAPERS[layout.paper], layout.backs == "fold"
    sizes = [(piece.front.width, piece.front.height) for piece in pieces]
    pages = []
    for bands in pack(sizes, page, BLEED * layout.bleed, folded):
        laid = _laid(pieces, bands, layout)
        foot, room = _footer(bands, words)
        parts = [*_side(laid, back=False), _guides(laid), _cut_marks(laid, room), foot]
        if folded:
            parts += [*_side(laid, back=True), *_fold_line(page, words.fold)]
        pages.append(Picture(*page, tuple(parts)))
        if layout.backs == "duplex":
            pages.append(Picture(*page, tuple(_side(laid, back=True, offset=layout.offset))))
    return pages


def capacity(size: Point, layout: SheetLayout) -> int:
    """How many pieces of this size a page holds."""
    grid = fullest_grid(size, PAPERS[layout.paper], BLEED * layout.bleed, layout.backs == "fold")
    return grid.columns * grid.rows


def with_bleed(picture: Picture) -> Picture:
    width, height = picture.width + 2 * BLEED, picture.height + 2 * BLEED
    spill = Shape(box(0, 0, width, height), picture.edge)
    return Picture(width, height, (spill, place(*picture.parts, x=BLEED, y=BLEED)), picture.edge)


def ruler(x: float, y: float) -> Group:
    """Fifty millimetres, to catch a printer that scales the page."""
    ticks = "".join(f"M{n} 0v{1 if n % 5 else 1.8 if n % 10 else 2.8}" for n in range(RULER + 1))
    return place(stroke(f"M0 0H{RULER}{ticks}", BLACK, 0.12), x=x, y=y)


def footer(words: Margins, length: float) -> Group:
    """The ruler and the sheet's name, along a line of this length."""
    return place(
        ruler(0, 0),
        label(words.ruler, RULER + 2, 2.4, 2.3, length - RULER - 50, GREY, anchor="start"),
        label(words.title, length, 2.4, 2.3, 46, GREY, bold=True, anchor="end"),
    )


def _laid(pieces: Sequence[Piece], bands: Sequence[Band], layout: SheetLayout) -> list[_Laid]:
    # A part-filled page starts where a full one does, so that both can be cut in one stack.
    centred = margin_of(bands)[1]
    top = min(bands[0].grid.margin[1], centred)
    down = layout.offset[1] * (layout.backs == "duplex")
    if abs(down) > top - EDGE:
        # The backs alone would move out of the printer's reach, so the fronts go half the way.
        above_footer = centred if centred >= WIDE_MARGIN else 2 * centred - EDGE
        top = min(max(top - down / 2, EDGE), above_footer)
    laid = []
    for band in bands:
        laid += [_Laid(pieces[n], band.grid, *band.corner(n, top)) for n in band.pieces]
        top += band.height + BAND_GAP
    return laid


def _side(laid: Sequence[_Laid], back: bool, offset: Point = (0, 0)) -> list[Part]:
    """Backs mirror the fronts across the page, for a fold and for a flip on the long edge alike."""
    spills: list[Part] = []
    pictures: list[Part] = []
    for each in laid:
        if not (picture := each.piece.back if back else each.piece.front):
            continue
        grid = each.grid
        width, height = grid.size
        x, y = (grid.page[0] - each.x - width if back else each.x) + offset[0], each.y + offset[1]
        if (spill := grid.pad or BACK_SPILL * back) and picture.edge != WHITE:
            left, top = max(x - spill, EDGE), max(y - spill, EDGE)
            right = min(x + width + spill, grid.page[0] - EDGE)
            bottom = min(y + height + spill, grid.page[1] - EDGE)
            spills.append(Shape(box(left, top, right - left, bottom - top), picture.edge))
        paper = Shape(box(0, 0, picture.width, picture.height), picture.edge)
        centred = place(paper, *picture.parts, x=-picture.width / 2, y=-picture.height / 2)
        turn = -grid.turn if back else grid.turn
        pictures.append(place(centred, x=x + width / 2, y=y + height / 2, turn=turn))
    return spills + pictures


def _guides(laid: Sequence[_Laid]) -> Shape:
    """As one path, so that a line which two pieces share is no darker than the others."""
    paths = []
    for each in laid:
        x, y, (width, height) = each.x, each.y, each.grid.size
        if each.piece.guide == "outline":
            paths.append(box(x, y, width, height))
        elif each.piece.guide == "corners":
            for at, across in ((x, CORNER), (x + width, -CORNER)):
                paths.append(line((at + across, y), (at, y), (at, y + CORNER)))
                foot = y + height
                paths.append(line((at + across, foot), (at, foot), (at, foot - CORNER)))
    return stroke("".join(paths), OUTLINE, OUTLINE_WIDTH)


def _cut_marks(laid: Sequence[_Laid], room: tuple[Point, Point]) -> Shape:
    """Ticks in the margins to lay a ruler by, no longer than the room between these corners."""
    (left, top), (right, bottom) = room
    first, last = laid[0], laid[-1]
    start, end = first.grid.pad + MARK_FROM, first.grid.pad + MARK_TO
    marks = []

    def upright_cuts(grid: Grid) -> list[float]:
        return sorted({each.x + n for each in laid if each.grid == grid for n in (0, grid.size[0])})

    if (y := first.y) - start > top:
        marks += [line((x, y - start), (x, max(y - end, top))) for x in upright_cuts(first.grid)]
    if (y := last.y + last.grid.size[1]) + start < bottom:
        marks += [line((x, y + start), (x, min(y + end, bottom))) for x in upright_cuts(last.grid)]
    level_cuts = ((each.y + n, each.grid) for each in laid for n in (0, each.grid.size[1]))
    for y, grid in dict.fromkeys(level_cuts):
        xs = upright_cuts(grid)
        marks.append(line((xs[0] - start, y), (max(xs[0] - end, left), y)))
        if not grid.folded:
            marks.append(line((xs[-1] + start, y), (min(xs[-1] + end, right), y)))
    return stroke("".join(marks), GREY, 0.15)


def _footer(bands: Sequence[Band], words: Margins) -> tuple[Group, tuple[Point, Point]]:
    """Below the pieces or else beside them, and the corners of the room that it leaves."""
    (width, height), (side, below) = bands[0].grid.page, margin_of(bands)
    beside = below < WIDE_MARGIN
    margin = side if beside else min(below, bands[0].grid.margin[1])
    inset = max(EDGE + FOOTER_HEIGHT, margin - MARK_TO - 1)
    parts = footer(words, (height if beside else width) - 30).parts
    if beside:
        room = (inset + 0.5, EDGE), (width - EDGE, height - EDGE)
        return place(*parts, x=inset, y=15, turn=90), room
    room = (EDGE, EDGE), (width - EDGE, height - inset - 0.5)
    return place(*parts, x=15, y=height - inset), room


def _fold_line(page: Point, word: str) -> list[Part]:
    middle, top = page[0] / 2, 8
    dashes = "".join(f"M{middle} {y}v2" for y in range(top + 14, int(page[1]) - 16, 4))
    name = place(label(word, 0, 0.6, 1.8, 13, GREY, anchor="start"), x=middle, y=top, turn=90)
    return [stroke(dashes, GREY, 0.2), name]
