"""What a watched table holds: a part that is read again replaces what was known of it."""

import math
from collections.abc import Callable
from dataclasses import replace
from statistics import median

import cv2
import numpy as np

from vision.frames import Frame
from vision.markers import Marker, cards_of, find_markers
from vision.photo import Pixels, resized
from vision.shapes import as_quad
from vision.sighting import Point, Sighting

USUAL_MARKER = 1 / 58  # of the picture's longer side: a metre of table
SMALL_MARKER = 24  # pixels, below which a marker is also looked for enlarged
DIM = 90  # the grey level of the brightest paper

Box = tuple[int, int, int, int]  # left, top, right, bottom
Where = Callable[[Point], bool]
ReadPicture = Callable[[Pixels], list[Sighting]]


class MarkerReader:
    margin = 1.0  # marker widths around a change, so that no marker is cut
    second_look = 0.5  # seconds after a change: by then focus and exposure have settled
    reread = 10.0  # seconds between looks at the whole picture, for what a passing blur had hidden

    def __init__(self, width: int) -> None:
        self.size = width * USUAL_MARKER
        self._small = self.size < SMALL_MARKER
        self._markers: dict[Point, Marker] = {}  # by centre
        self._cards: dict[tuple[Marker, ...], list[Sighting]] = {}

    def read(self, frame: Frame, box: Box, changed: Where) -> None:
        left, top, right, bottom = box
        part = frame.grey[top:bottom, left:right]
        if (brightest := cv2.minMaxLoc(part)[1]) < DIM:  # a dark picture is a noisy one too
            part = cv2.GaussianBlur(
                cv2.convertScaleAbs(part, alpha=200 / max(brightest, 25)), (3, 3), 0
            )
        found = self._in_part(part, (left, top), sharpened=False)
        numbers = {marker.number for marker in found.values()}
        lost = any(changed(at) and m.number not in numbers for at, m in self._markers.items())
        whole = part.shape == frame.grey.shape
        # The plain pass is enough for markers that are large and sharp.
        if lost or self._small or not found or whole:
            found = _merged(found, self._in_part(part, (left, top), sharpened=True))
        unchanged = {at: marker for at, marker in self._markers.items() if not changed(at)}
        self._markers = _merged(found, unchanged)
        if self._markers:
            self.size = median(marker.width for marker in self._markers.values())
            self._small = min(map(_narrowest, self._markers.values())) < SMALL_MARKER

    def cards(self, showing: Where) -> list[Sighting]:
        alike: dict[int, tuple[Marker, ...]] = {}
        for at, marker in self._markers.items():
            if showing(at):
                alike[marker.number] = (*alike.get(marker.number, ()), marker)
        self._cards = {own: self._cards.get(own) or cards_of(own) for own in alike.values()}
        return [seen for cards in self._cards.values() for seen in cards]

    def _in_part(self, part: Pixels, corner: Point, sharpened: bool) -> dict[Point, Marker]:
        factor = 2 if sharpened and self._small else 1
        if sharpened:  # restores the cells of a marker that is small or out of focus
            part = resized(part, factor)
            part = cv2.addWeighted(part, 2.5, cv2.GaussianBlur(part, (0, 0), 2), -1.5, 0)
        size = self.size * factor
        markers = (
            replace(marker, corners=as_quad(np.divide(marker.corners, factor) + corner))
            for marker in find_markers(part, (max(int(size * 0.45) | 1, 7),), max(size / 3, 10))
        )
        return {marker.centre: marker for marker in markers}


class PictureReader:
    """For cards that are known by their whole face, as a taught deck's are."""

    margin = 3.0
    second_look = math.inf  # too slow to be worth it
    reread = 60.0

    def __init__(self, width: int, read: ReadPicture) -> None:
        self.size = width * USUAL_MARKER
        self._read = read
        self._cards: list[Sighting] = []

    def read(self, frame: Frame, box: Box, changed: Where) -> None:
        left, top, right, bottom = box
        found = [
            replace(seen, x=seen.x + left, y=seen.y + top, outline=as_quad(outline))
            for seen in self._read(frame.colour[top:bottom, left:right])
            if seen.sure and seen.outline
            for outline in [np.add(seen.outline, (left, top))]
        ]
        self._cards = found + [
            old
            for old in self._cards
            if not changed((old.x, old.y))
            if all(abs(old.x - new.x) + abs(old.y - new.y) > self.size / 2 for new in found)
        ]

    def cards(self, showing: Where) -> list[Sighting]:
        return [seen for seen in self._cards if showing((seen.x, seen.y))]


def _narrowest(marker: Marker) -> float:
    return cv2.contourArea(np.array(marker.corners, np.float32)) / marker.width


def _merged(better: dict[Point, Marker], others: dict[Point, Marker]) -> dict[Point, Marker]:
    """Two markers cannot lie in one place."""
    places = [(complex(*at), marker.width / 2) for at, marker in better.items()]
    return better | {
        at: marker
        for at, marker in others.items()
        if all(abs(complex(*at) - place) > reach for place, reach in places)
    }
