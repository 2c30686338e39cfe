"""What is wrong with how a camera is set up, as codes for plain words."""

import math
from statistics import median

import cv2
import numpy as np

from vision.frames import Frame
from vision.look import MOVING, Look
from vision.photo import Pixels, grey
from vision.sighting import Quad

DIM = 70  # the grey level of the brightest paper
BLURRED = 2.0  # pixels over which a sharp edge is smeared, at 1080p
LEAST_MARKER = 20  # pixels, each way
SQUEEZED = 0.55  # a marker's short side over its long one: about 57 degrees off vertical
CLOSE = 1 / 26  # of the picture: less than half a metre of table shows
RIM = 1.5  # marker widths


def advice(frame: Frame, look: Look) -> list[str]:
    """The worst first. Empty when all is well."""
    small = grey(frame.thumbnail)
    marks = [mark for seen in look.cards for mark in seen.marks]
    found = []
    if cv2.minMaxLoc(small)[1] < DIM:
        found.append("too-dark")
    elif MOVING not in look.cells and _blurred(frame, small):
        found.append("blurred")
    if marks:
        sides = [_sides(mark) for mark in marks]
        short, long = (median(side[which] for side in sides) for which in (0, 1))
        if min(a / b for a, b in sides) < SQUEEZED or long > CLOSE * max(look.width, look.height):
            found.append("too-low")
        elif short < LEAST_MARKER:
            found.append("too-far")
        rim = RIM * long
        corners = (corner for mark in marks for corner in mark)
        if any(min(x, y, look.width - x, look.height - y) < rim / 2 for x, y in corners):
            found.append("edge")
    return found or ([] if look.cards else ["no-cards"])


def _sides(mark: Quad) -> tuple[float, float]:
    """Of the ellipse that a circle on the card becomes, so that the card's turn does not matter."""
    a, b, c, d = np.array(mark)
    long, short = np.linalg.svd([b - a + c - d, d - a + c - b], compute_uv=False) / 2
    return float(short), float(long)


def _blurred(frame: Frame, small: Pixels) -> bool:
    """By the steepest edge near the picture's strongest contrast. A bare table tells nothing."""
    contrast = cv2.morphologyEx(small, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    _, strongest, _, (x, y) = cv2.minMaxLoc(contrast)
    if strongest < 40:
        return False
    scale = frame.width / small.shape[1]
    left, top = (max(int((at - 4) * scale), 0) for at in (x, y))
    patch = frame.grey[top : top + int(9 * scale), left : left + int(9 * scale)].astype(np.float32)
    slope = np.hypot(*np.gradient(patch)).max()
    smear = np.ptp(patch) / max(slope, 1) / math.sqrt(math.tau)
    return bool(smear > max(BLURRED * max(frame.width, frame.height) / 1920, 1.5))
