"""Reads the text of QR codes, with zxing-cpp and, where the system has libzbar, with it too."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any

import cv2
import numpy as np
import zxingcpp

from vision.photo import Pixels, grey, resized, shrunk
from vision.shapes import as_quad, covers, middle
from vision.sighting import Quad

# libzbar is slow on many pixels, and the codes that only it reads are large in the picture.
ZBAR_SIDE = 1600
SMALL_PICTURE = 800
FLAT_SIDE, FLAT_MARGIN = 260, 50
BEND = 0.015  # of the code's side: about half a module
MOST_MENDED = 3  # codes in one picture, so that a picture full of broken ones stays quick


def read_links(pixels: Pixels) -> list[str]:
    """The text of every QR code in the picture, each text once."""
    return list(read_codes(pixels))


def read_codes(pixels: Pixels) -> dict[str, Quad]:
    """The same, with where each code is."""
    picture = grey(pixels)
    if max(picture.shape) < SMALL_PICTURE:
        picture = resized(picture, 2)
    read, broken = _zxing(picture)
    for text, place in _zbar(picture):
        # zxing's reading of the same code stands: libzbar garbles Korean.
        if not _among(place, read):
            read.append((text, place))
    for place in broken[:MOST_MENDED]:
        if not _among(place, read):
            attempts = (_zxing(flat)[0] for flat in _flattened(picture, place))
            read += [(text, place) for text, _ in next(filter(None, attempts), [])]
    factor = pixels.shape[1] / picture.shape[1]
    return {text: as_quad(np.multiply(place, factor)) for text, place in read}


def _among(place: Quad, read: list[tuple[str, Quad]]) -> bool:
    return any(covers(other, middle(place)) for _, other in read)


def _zxing(picture: Pixels) -> tuple[list[tuple[str, Quad]], list[Quad]]:
    """The codes that were read, and the places of those that were found and not read."""
    read, broken = [], []
    for code in zxingcpp.read_barcodes(
        picture,
        formats=zxingcpp.barcode_formats_from_str("QRCode"),
        text_mode=zxingcpp.TextMode.Plain,
        return_errors=True,
    ):
        at = code.position
        corners = (at.top_left, at.top_right, at.bottom_right, at.bottom_left)
        place = as_quad([(corner.x, corner.y) for corner in corners])
        if code.valid:
            read.append((code.text, place))
        else:
            broken.append(place)
    return read, broken


def _zbar(picture: Pixels) -> Iterator[tuple[str, Quad]]:
    if (pyzbar := zbar()) is None:
        return
    small = shrunk(picture, ZBAR_SIDE)
    for code in pyzbar.decode(small, symbols=[pyzbar.ZBarSymbol.QRCODE]):
        x, y, width, height = np.multiply(code.rect, picture.shape[1] / small.shape[1])
        box = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        yield code.data.decode("utf-8", "replace"), as_quad(box)


@cache
def zbar() -> Any:
    """pyzbar, or None on a system without libzbar."""
    try:
        from pyzbar import pyzbar
    except (ImportError, OSError):
        return None
    return pyzbar


def _flattened(picture: Pixels, place: Quad) -> Iterator[Pixels]:
    """The code seen from straight above, then unbent in each way that paper or cloth bends."""
    steps = np.arange(-FLAT_MARGIN, FLAT_SIDE + FLAT_MARGIN, dtype=np.float32) / FLAT_SIDE
    x, y = np.meshgrid(steps, steps)
    across, down = np.sin(np.pi * x.clip(0, 1)) * BEND, np.sin(np.pi * y.clip(0, 1)) * BEND
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
    view = cv2.getPerspectiveTransform(square, np.array(place, np.float32))
    for a, b, c, d in sorted(product((0, 1, -1), repeat=4), key=np.count_nonzero):
        bent = np.dstack([x + a * across + b * down, y + c * across + d * down])
        source = cv2.perspectiveTransform(bent, view)
        yield cv2.remap(
            picture, source[..., 0], source[..., 1], cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
        )
