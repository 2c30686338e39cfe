"""Reads our printed cards and stickers by their square markers."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.marker_table import CARDS, MIP
from vision.photo import Pixels, grey, resized
from vision.shapes import as_quad, beside, covers, middle, mirrored
from vision.sighting import Point, Quad, Sighting

# From one marker of a card to the other, in marker widths: across and down, and at the most.
OPPOSITE = (2.2, 3.6)
SAME_CARD_WIDTHS = 6.5
SMALL_MARKER = 24  # pixels, below which a marker is also looked for enlarged
DIM = 90  # the grey level of the brightest paper
LEAST_LIKENESS = 0.45  # a correlation with the marker as it is drawn
SEARCHED_SIDES = (200, 4200)
DICTIONARY = cv2.aruco.getPredefinedDictionary(getattr(cv2.aruco, MIP))
# Any two markers differ in 12 cells. Some OpenCV releases would mend more than is safe.
DICTIONARY.maxCorrectionBits = 5


@dataclass(frozen=True, slots=True)
class Marker:
    number: int
    card: str
    corners: Quad  # clockwise from the marker's own top left

    @property
    def centre(self) -> Point:
        return middle(self.corners)

    @property
    def width(self) -> float:
        """Its longest side, which a slanted view shortens least."""
        return max(math.dist(self.corners[i - 1], self.corners[i]) for i in range(4))


def find_markers(
    pixels: Pixels, windows: tuple[int, ...] = (7, 15, 23), smallest: float = 10
) -> list[Marker]:
    """One pass over a picture, or over a part cut from one.

    Each of the evenly spaced threshold `windows` costs as much again: one is enough where the
    markers' size is known. `smallest` is the narrowest marker to look for, in pixels.
    """
    settings = cv2.aruco.DetectorParameters()
    settings.adaptiveThreshWinSizeMin, settings.adaptiveThreshWinSizeMax = windows[0], windows[-1]
    settings.adaptiveThreshWinSizeStep = windows[1] - windows[0] if len(windows) > 1 else 1
    settings.minMarkerPerimeterRate = 4 * smallest / max(pixels.shape[:2])
    settings.perspectiveRemovePixelPerCell = 6
    settings.perspectiveRemoveIgnoredMarginPerCell = 0.25
    picture = grey(pixels)
    squares, numbers, _ = cv2.aruco.ArucoDetector(DICTIONARY, settings).detectMarkers(picture)
    if not squares:
        return []
    return [
        Marker(number, CARDS[MIP, number], as_quad(square))
        for square, number in zip(squares, map(int, np.ravel(numbers)), strict=True)
        if (MIP, number) in CARDS and _likeness(picture, square, number) > LEAST_LIKENESS
    ]


def _likeness(picture: Pixels, square: Pixels, number: int) -> float:
    """OpenCV looks only at the middles of the cells, where a line drawing may match by chance."""
    side = 4 * (DICTIONARY.markerSize + 2)
    corners = np.array([(0, 0), (side, 0), (side, side), (0, side)], np.float32) - 0.5
    view = cv2.getPerspectiveTransform(square.reshape(4, 2), corners)
    seen = cv2.warpPerspective(picture, view, (side, side))
    drawn = cv2.aruco.generateImageMarker(DICTIONARY, number, side)
    return float(cv2.matchTemplate(seen[2:-2, 2:-2], drawn, cv2.TM_CCOEFF_NORMED).max())


def markers_in(part: Pixels, size: float, narrowest: float) -> list[Marker]:
    """In a part of a frame, where markers are known to be about so many pixels wide."""
    part = grey(part)
    if (brightest := cv2.minMaxLoc(part)[1]) < DIM:  # a dark picture is a noisy one too
        part = cv2.convertScaleAbs(part, alpha=200 / max(brightest, 25))
        part = cv2.GaussianBlur(part, (3, 3), 0)
    found: list[Marker] = []
    # The plain pass is enough for markers that are large and sharp.
    for factor in (1, 2) if narrowest < SMALL_MARKER else (1,):
        copy = _sharpened(resized(part, factor)) if factor > 1 else part
        window, least = max(int(size * factor * 0.45) | 1, 7), max(size * factor / 3, 10)
        _add(found, find_markers(copy, (window,), least), factor)
    return found


def by_card(markers: Iterable[Marker]) -> list[list[Marker]]:
    """The markers of each physical card, whether one of them shows or both."""
    by_number: dict[int, list[Marker]] = defaultdict(list)
    for marker in markers:
        by_number[marker.number].append(marker)
    cards = []
    for _, alike in sorted(by_number.items()):
        while alike:
            cards.append(_take_one_card(alike))
    return cards


def cards_of(markers: Iterable[Marker]) -> list[Sighting]:
    return [
        Sighting(own[0].card, *middle([m.centre for m in own]), marks=tuple(m.corners for m in own))
        for own in by_card(markers)
    ]


def read_markers(pixels: Pixels) -> list[Sighting]:
    """Every printed card in a still photo, even one from a selfie camera that mirrors it."""
    picture = grey(pixels)
    markers = find_markers(picture)
    if not markers and (turned := find_markers(flipped := cv2.flip(picture, 1))):
        return [mirrored(seen, picture.shape[1]) for seen in _search_on(flipped, turned)]
    return _search_on(picture, markers)


def _search_on(picture: Pixels, markers: list[Marker]) -> list[Sighting]:
    """A still photo is worth several more passes, at several sizes."""
    for factor in (1, 2, 0.5, 0.25):
        if not SEARCHED_SIDES[0] <= max(picture.shape) * factor <= SEARCHED_SIDES[1]:
            continue
        _add(markers, find_markers(_sharpened(resized(picture, factor))), factor)
    return cards_of(markers)


def _sharpened(picture: Pixels) -> Pixels:
    """This restores the cells of a marker that is small, shaken or out of focus."""
    return cv2.addWeighted(picture, 2.5, cv2.GaussianBlur(picture, (0, 0), 2), -1.5, 0)


def _add(markers: list[Marker], more: Iterable[Marker], factor: float) -> None:
    """Those that were found at `factor` times the size, and lie where no other does."""
    for found in more:
        marker = replace(found, corners=as_quad(np.divide(found.corners, factor)))
        if not any(covers(known.corners, marker.centre) for known in markers):
            markers.append(marker)


def card_around(mark: Quad, rim: float = 0.8) -> Quad:
    """Roughly the area of a marker's card. No outline: a sticker's card may be any size."""
    left, top, right, bottom = -rim, -rim, OPPOSITE[0] + rim, OPPOSITE[1] + rim
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return as_quad([beside(mark, *corner) for corner in corners])


def _take_one_card(alike: list[Marker]) -> list[Marker]:
    """The first marker, with the one that stands where its card's opposite corner would be."""
    first = alike.pop(0)
    opposite = beside(first.corners, *OPPOSITE)
    nearest = min(alike, key=lambda other: math.dist(opposite, other.centre), default=None)
    if nearest is None or math.dist(first.centre, nearest.centre) > SAME_CARD_WIDTHS * first.width:
        return [first]
    alike.remove(nearest)
    return [first, nearest]
