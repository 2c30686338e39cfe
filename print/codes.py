"""The squares that cameras read: a card's marker and a link's QR code."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby

from print.drawing import Group, Shape, box, place
from print.palette import BLACK, WHITE
from vision.marker_table import markers_of

QUIET_MODULES = 4


def marker(card: str, x: float, y: float, size: float, copy: int = 0) -> Group:
    """The card's marker. The caller leaves white paper around it."""
    cells = _marker_cells(*markers_of(card)[copy])
    return place(Shape(_dark_runs(cells), BLACK), x=x, y=y, scale=size / len(cells))


def qr_code(text: str, x: float, y: float, size: float) -> Group:
    """A QR code on a white square of this size, which includes the quiet zone."""
    count, dark = _qr_modules(text)
    paper = Shape(box(0, 0, count, count), WHITE)
    return place(paper, Shape(dark, BLACK), x=x, y=y, scale=size / count)


@lru_cache(maxsize=1024)
def _qr_modules(text: str) -> tuple[int, str]:
    import qrcode

    code = qrcode.QRCode(border=QUIET_MODULES)
    code.add_data(text)
    cells = code.get_matrix()
    return len(cells), _dark_runs(cells)


@cache
def _marker_cells(dictionary: str, number: int) -> list[list[bool]]:
    import cv2

    markers = cv2.aruco.getPredefinedDictionary(getattr(cv2.aruco, dictionary))
    image = cv2.aruco.generateImageMarker(markers, number, markers.markerSize + 2)
    return [[not cell for cell in row] for row in image.tolist()]


def _dark_runs(cells: Sequence[Sequence[bool]]) -> str:
    """All dark cells as one path, so that no seam shows between them."""
    path = []
    for y, row in enumerate(cells):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                path.append(box(x, y, length, 1))
            x += length
    return "".join(path)
