"""Reads printed things back with OpenCV and zxing alone, apart from the product's own readers."""

import cv2
import numpy as np
import pypdfium2
import zxingcpp

from print.pdf import to_images
from vision.marker_table import CARDS, MIP

_DETECTOR = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(getattr(cv2.aruco, MIP)))


def grey(picture, dpi=100):
    return np.asarray(next(to_images([picture], dpi)).convert("L"))


def pages(pdf, dpi=100):
    """As a black-and-white printer puts them out."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [np.asarray(page.render(scale=dpi / 72).to_pil().convert("L")) for page in document]


def blank_edge(page, dpi=127):
    """The millimetres from the paper's edge to the nearest ink."""
    ys, xs = np.nonzero(page < 245)
    height, width = page.shape
    return min(xs.min(), ys.min(), width - 1 - xs.max(), height - 1 - ys.max()) * 25.4 / dpi


def text(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        said = (page.get_textpage().get_text_range() for page in document)
        return " ".join(" ".join(said).split())


def markers(image, dpi=100):
    """Each marker's card, number, and corners in millimetres."""
    corners, numbers, _ = _DETECTOR.detectMarkers(image)
    found = zip(corners, [] if numbers is None else numbers.ravel().tolist(), strict=True)
    return [(CARDS[MIP, n], n, (square[0] + 0.5) * 25.4 / dpi) for square, n in found]


def cards(images):
    return {card for image in images for card, *_ in markers(image)}


def links(images):
    """In reading order, without repeats."""
    found = (
        code.text
        for image in images
        for code in zxingcpp.read_barcodes(image, zxingcpp.BarcodeFormat.QRCode)
    )
    return list(dict.fromkeys(found))
