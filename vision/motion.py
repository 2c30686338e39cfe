"""Where a picture changed, and where an arm reaches into it. All of it works on thumbnails."""

import cv2
import numpy as np

from vision.photo import Pixels

CHANGE = 6, 12  # grey levels, in the dark and in the light: above the noise left in a thumbnail
FOREIGN = 8  # in steps of _LOG: about a sixth brighter or darker, in any colour
LIGHT_SPAN = 15  # in quarter-size cells: over twice as wide as an arm
ARM_CELLS = 3  # of contact with the picture's edge
# What lies still for this long belongs to the table: on its own, and reaching in from the edge.
LYING_SECONDS, FURNITURE_SECONDS = 0.5, 8.0

_LOG = (48 * np.log1p(np.arange(256) / 12) + 50).astype(np.uint8)


def halved(picture: Pixels) -> Pixels:
    return cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def changed(one: Pixels, other: Pixels, brightest: float) -> Pixels:
    """Which cells differ between two grey thumbnails. A cell is two pixels each way."""
    least = min(max(brightest / 10, CHANGE[0]), CHANGE[1])
    return halved(cv2.threshold(cv2.absdiff(one, other), least, 255, cv2.THRESH_BINARY)[1]) > 0


def grown(cells: Pixels, by: int = 1) -> Pixels:
    return cv2.dilate(cells.view(np.uint8), np.ones((2 * by + 1,) * 2, np.uint8)).view(bool)


class Arms:
    """A card that is laid or lifted changes an island of the picture. An arm reaches the edge."""

    def __init__(self, thumbnail: Pixels, now: float) -> None:
        self._table = cv2.LUT(halved(thumbnail), _LOG)
        # What each cell showed before its last change. Going back to that is no arm arriving.
        self._before = self._table.copy()
        self._moved = np.full(self._table.shape[:2], now)
        self.cover: Pixels = np.zeros(self._table.shape[:2], bool)  # an arm, and what it holds
        self.rested_on = self.cover.copy()
        self._unexplained = self.cover.copy()
        self._restless = False

    def update(self, thumbnail: Pixels, moving: Pixels, cards: Pixels, now: float) -> None:
        """`cards` are the cells where cards are known to lie."""
        was_restless, self._restless = self._restless, bool(moving.any())
        if not (was_restless or self._restless or self._unexplained.any()):
            return
        self._moved[moving] = now
        picture = cv2.LUT(halved(thumbnail), _LOG)
        lit = _as_lit(picture, self._table)
        differs = _apart(lit, self._table)
        foreign = differs & _apart(lit, self._before)
        cover = _reaching_in(foreign, cards)
        if cover.any() and not (cover & moving).any():
            cover = _still_there(cover, picture, self._table)
        still_for = now - self._moved
        resting = cover & (still_for > FURNITURE_SECONDS)
        # No arm is everywhere: then the camera was bumped, and this is the new table.
        absorbed = cover if _everywhere(foreign) else resting
        settled = ~grown(cover | moving) & (~foreign | (still_for > LYING_SECONDS)) | absorbed
        self.rested_on = (self.rested_on & ~grown(settled & differs, 2)) | resting
        if np.count_nonzero(moving) > moving.size / 3:  # the light changed, under any arm too
            light = cv2.subtract(picture, lit, dtype=cv2.CV_16S)
            self._table = cv2.add(self._table, light, dtype=cv2.CV_8U)
            self._before = cv2.add(self._before, light, dtype=cv2.CV_8U)
        cv2.copyTo(self._table, (settled & foreign).view(np.uint8), self._before)
        cv2.copyTo(picture, settled.view(np.uint8), self._table)
        cv2.copyTo(picture, (settled & differs & ~foreign).view(np.uint8), self._before)
        self.cover, self._unexplained = cover & ~absorbed, foreign & ~settled


def _everywhere(cells: Pixels) -> bool:
    tiles = cv2.resize(cells * np.uint8(255), (6, 4), interpolation=cv2.INTER_AREA)
    return cv2.countNonZero(tiles) > 0.7 * tiles.size


def _as_lit(picture: Pixels, table: Pixels) -> Pixels:
    """The picture in the table's light. Light and shade vary slowly across a table; arms do not."""
    ratio = cv2.addWeighted(picture, 1, table, -1, 128)
    pad = LIGHT_SPAN // 2
    coarse = cv2.copyMakeBorder(halved(ratio), pad, pad, pad, pad, cv2.BORDER_REFLECT)
    light = cv2.resize(cv2.medianBlur(coarse, LIGHT_SPAN)[pad:-pad, pad:-pad], ratio.shape[1::-1])
    return cv2.addWeighted(picture, 1, light, -1, 128)


def _apart(one: Pixels, other: Pixels) -> Pixels:
    alike = cv2.inRange(cv2.absdiff(one, other), np.zeros(3), np.full(3, float(FOREIGN)))
    return np.asarray(alike == 0)


def _reaching_in(cells: Pixels, cards: Pixels) -> Pixels:
    """A card at the picture's edge is no arm."""
    count, labels = cv2.connectedComponents(cells.view(np.uint8))
    sides = (np.s_[0], np.s_[-1], np.s_[:, 0], np.s_[:, -1])
    edge = np.concatenate([labels[side][~cards[side]] for side in sides])
    arms = np.bincount(edge, minlength=count) >= ARM_CELLS
    arms[0] = False
    return np.asarray(arms[np.asarray(labels)])


def _still_there(cover: Pixels, picture: Pixels, table: Pixels) -> Pixels:
    """An arm that was in the first picture leaves a difference too, but takes its outline along."""
    box = np.ones((3, 3), np.uint8)
    now, before = (cv2.morphologyEx(each, cv2.MORPH_GRADIENT, box) for each in (picture, table))
    count, labels = cv2.connectedComponents(cover.view(np.uint8))
    rim = cover & grown(~cover)
    faded = now[rim].sum(axis=1) * 2 < before[rim].sum(axis=1)
    there = np.bincount(labels[rim], faded, count) <= np.bincount(labels[rim], minlength=count) / 2
    return np.asarray(cover & there[np.asarray(labels)])
