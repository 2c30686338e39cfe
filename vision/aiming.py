"""What is wrong with how a camera is set up, as codes for words, and the pixels it needs."""

import math
from statistics import median

import cv2
import numpy as np

from vision.frames import Frame
from vision.look import Look
from vision.photo import Pixels, grey
from vision.tabletop.faces import Faces
from vision.tabletop.patch import halved
from vision.tracks.pose import Pose, pose_of

DIM = 70  # the grey level of the brightest paper
BLURRED = 2.0  # pixels over which a sharp edge is smeared, at 1080p
LEAST_MARKED = 56  # pixels of a card's width, whichever way it lies, for its markers
SQUEEZED = 0.45  # of a circle on the table: about 63 degrees off vertical
CLOSE = 1 / 7.4  # of the picture, for a card's width: less than half a metre of table shows
RIM = 0.2  # card widths
SPARE = 1.3  # the far side of the table may have no card on it yet
SIDES = (1920, 2560, 3200, 3840)  # the longer one of a picture


def advice(frame: Frame, look: Look, deck: Faces | None = None) -> list[str]:
    """The worst first. Empty when all is well. With no `deck`, the cards have markers."""
    small, found = grey(halved(frame.thumbnail)), []
    if cv2.minMaxLoc(small)[1] < DIM:
        found.append("too-dark")
    elif _blurred(frame, small):
        found.append("blurred")
    if poses := [pose_of(seen) for seen in look.cards]:
        widths = [_widths(pose) for pose in poses]
        widest = median(long for _, long in widths)
        if min(a / b for a, b in widths) < SQUEEZED or widest > CLOSE * max(
            look.width, look.height
        ):
            found.append("too-low")
        elif _shortfall(look, deck) > 1:
            found.append("too-small" if deck else "too-far")
        corners = (corner for pose in poses for part in pose.parts for corner in part)
        if any(min(x, y, look.width - x, look.height - y) < RIM * widest for x, y in corners):
            found.append("edge")
    return found or ([] if look.cards else ["no-cards"])


def side_needed(look: Look, deck: Faces | None) -> int:
    """The longer side at which the smallest card that shows is read, with some to spare."""
    needed = max(look.width, look.height) * SPARE * _shortfall(look, deck)
    return next((side for side in SIDES if side >= needed), SIDES[-1])


def _shortfall(look: Look, deck: Faces | None) -> float:
    """How many times as large the smallest card would have to be."""
    least = deck.least_width if deck else LEAST_MARKED
    return max((least / _widths(pose_of(seen))[0] for seen in look.cards), default=0)


def _widths(pose: Pose) -> tuple[float, float]:
    """Of the ellipse that a circle as wide as the card becomes, however the card is turned."""
    round_part, squeezed = abs(pose.across - 1j * pose.down), abs(pose.across + 1j * pose.down)
    return max(abs(round_part - squeezed) / 2, 1), max((round_part + squeezed) / 2, 1)


def _blurred(frame: Frame, small: Pixels) -> bool:
    """By the steepest edge near the picture's strongest contrast. A bare table tells nothing."""
    contrast = cv2.morphologyEx(small, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    _, strongest, _, (x, y) = cv2.minMaxLoc(contrast)
    if strongest < 40:
        return False
    scale = frame.width / small.shape[1]
    left, top = (max(int((at - 4) * scale), 0) for at in (x, y))
    patch = frame.colour[top : top + int(9 * scale), left : left + int(9 * scale)]
    levels = grey(patch).astype(np.float32)
    smear = np.ptp(levels) / max(np.hypot(*np.gradient(levels)).max(), 1) / math.sqrt(math.tau)
    return bool(smear > max(BLURRED * max(frame.width, frame.height) / 1920, 1.5))
