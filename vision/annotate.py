"""Draws what was read over the photo."""

from collections.abc import Iterable

import cv2
import numpy as np

from vision.photo import Pixels
from vision.sighting import Sighting

GREEN, AMBER, INK = (120, 220, 90), (40, 180, 255), (20, 20, 20)
FONT = cv2.FONT_HERSHEY_SIMPLEX


def annotated(pixels: Pixels, sightings: Iterable[Sighting]) -> Pixels:
    """A copy with each card outlined and named. An unsure name ends in a question mark."""
    picture = pixels.copy()
    size = max(max(picture.shape) / 2000, 0.45)
    weight = max(round(size * 2), 1)
    for seen in sightings:
        colour = GREEN if seen.sure else AMBER
        shapes = [seen.outline] if seen.outline else seen.marks
        corners = [np.round(shape).astype(np.int32) for shape in shapes]
        cv2.polylines(picture, corners, True, colour, 2 * weight, cv2.LINE_AA)
        name = seen.card if seen.sure else f"{seen.card}?"
        (width, height), below = cv2.getTextSize(name, FONT, size, weight)
        x, y = max(round(seen.x - width / 2), 0), max(round(seen.y + height / 2), height)
        cv2.rectangle(picture, (x - 3, y - height - 3), (x + width + 3, y + below), colour, -1)
        cv2.putText(picture, name, (x, y), FONT, size, INK, weight, cv2.LINE_AA)
    return picture
