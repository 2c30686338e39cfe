"""The squares that cameras read: a card's marker and a link's QR code."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby

from print.drawing import Group, Shape, box, place
from print.palette import BLACK, WHITE
from vision.marker_table import markers_of

QUIET_MODULES = 4


def marker(card: str, x: float, y: float, size: float, copy: int = 0) -> Group:
    """The card's marker. The caller leaves white paper around it."""
    cells = _marker_cells(*markers_of(card)[copy])
    return place(Shape(_dark_path(cells), BLACK), x=x, y=y, scale=size / len(cells))


def qr_code(text: str, x: float, y: float, size: float) -> Group:
    """A QR code on a white square of this size, which includes the quiet zone."""
    count, dark = _qr_modules(text)
    paper = Shape(box(0, 0, count, count), WHITE)
    return place(paper, Shape(dark, BLACK), x=x, y=y, scale=size / count)


def qr_cells(text: str, border: int = QUIET_MODULES) -> list[list[bool]]:
    """Rows of dark (True) and light squares, with the quiet border."""
    import qrcode

    code = qrcode.QRCode(border=border)
    code.add_data(text)
    return [[bool(dark) for dark in row] for row in code.get_matrix()]


def dark_runs(cells: Sequence[Sequence[bool]]) -> Iterator[tuple[int, int, int]]:
    """The column, row and length of each run of dark cells."""
    for y, row in enumerate(cells):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                yield x, y, length
            x += length


@lru_cache(maxsize=1024)
def _qr_modules(text: str) -> tuple[int, str]:
    cells = qr_cells(text)
    return len(cells), _dark_path(cells)


@cache
def _marker_cells(dictionary: str, number: int) -> list[list[bool]]:
    import cv2

    markers = cv2.aruco.getPredefinedDictionary(getattr(cv2.aruco, dictionary))
    image = cv2.aruco.generateImageMarker(markers, number, markers.markerSize + 2)
    return [[not cell for cell in row] for row in image.tolist()]


def _dark_path(cells: Sequence[Sequence[bool]]) -> str:
    """All dark cells as one path, so that no seam shows between them."""
    return "".join(box(x, y, length, 1) for x, y, length in dark_runs(cells))
