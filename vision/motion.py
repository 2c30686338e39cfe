"""Where a picture changed, and where an arm reaches into it. All of it works on thumbnails."""

import cv2
import numpy as np

from vision.photo import Pixels

CHANGE = 6, 12  # grey levels, in the dark and in the light: above the noise left in a thumbnail
FOREIGN = 9  # in steps of _LOG: about a fifth brighter or darker, in any colour
LIGHT_SPAN = 15  # in quarter-size cells: over twice as wide as an arm
ARM_CELLS = 3  # of contact with the picture's edge
FURNITURE_SECONDS = 8.0  # what lies still for this long belongs to the table

_LOG = (48 * np.log1p(np.arange(256) / 12)).astype(np.uint8)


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
        # The table before something came to rest on it, so that its going is no new arm.
        self._beneath = self._table.copy()
        self._moved = np.full(self._table.shape[:2], now)
        self.cover: Pixels = np.zeros(self._table.shape[:2], bool)  # an arm, and what it holds
        self.rested_on = self.cover.copy()
        self._remembered = self.cover.copy()  # where `_beneath` differs from `_table`
        self._restless = False

    def update(self, thumbnail: Pixels, moving: Pixels, now: float) -> None:
        was_restless, self._restless = self._restless, bool(moving.any())
        if not (was_restless or self._restless or self.cover.any()):
            return
        self._moved[moving] = now
        picture = cv2.LUT(halved(thumbnail), _LOG)
        foreign = _unlike(picture, self._table)
        if self._remembered.any():
            unlike_before = _unlike(picture, self._beneath)
            foreign &= unlike_before
            self._remembered &= unlike_before
        cover = _reaching_in(foreign)
        if cover.any() and not (cover & moving).any():
            cover = _still_there(cover, picture, self._table)
        settled = ~grown(cover | moving)
        resting = cover & (now - self._moved > FURNITURE_SECONDS)
        # No arm is everywhere: then the camera was bumped, and this is the new table.
        absorbed = cover if _everywhere(foreign) else resting
        self._remembered = (self._remembered & ~(settled & foreign)) | absorbed
        self.rested_on = (self.rested_on & self._remembered) | resting
        cv2.copyTo(picture, (settled | absorbed).view(np.uint8), self._table)
        cv2.copyTo(picture, (settled & ~self._remembered).view(np.uint8), self._beneath)
        self.cover = cover & ~absorbed


def _everywhere(cells: Pixels) -> bool:
    tiles = cv2.resize(cells * np.uint8(255), (6, 4), interpolation=cv2.INTER_AREA)
    return cv2.countNonZero(tiles) > 0.7 * tiles.size


def _unlike(picture: Pixels, table: Pixels) -> Pixels:
    """Differences that light does not explain: light and shade vary slowly across a table."""
    ratio = cv2.addWeighted(picture, 1, table, -1, 128)
    pad = LIGHT_SPAN // 2
    coarse = cv2.copyMakeBorder(halved(ratio), pad, pad, pad, pad, cv2.BORDER_REFLECT)
    light = cv2.resize(cv2.medianBlur(coarse, LIGHT_SPAN)[pad:-pad, pad:-pad], ratio.shape[1::-1])
    return _apart(ratio, light)


def _apart(one: Pixels, other: Pixels) -> Pixels:
    alike = cv2.inRange(cv2.absdiff(one, other), np.zeros(3), np.full(3, float(FOREIGN)))
    return np.asarray(alike == 0)


def _reaching_in(cells: Pixels) -> Pixels:
    count, labels = cv2.connectedComponents(cells.view(np.uint8))
    edge = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    arms = np.bincount(edge, minlength=count) >= ARM_CELLS
    arms[0] = False
    return np.asarray(arms[labels])


def _still_there(cover: Pixels, picture: Pixels, table: Pixels) -> Pixels:
    """An arm that was in the first picture leaves a difference too, but takes its outline along."""
    box = np.ones((3, 3), np.uint8)
    now, before = (cv2.morphologyEx(each, cv2.MORPH_GRADIENT, box) for each in (picture, table))
    count, labels = cv2.connectedComponents(cover.view(np.uint8))
    rim = cover & grown(~cover)
    faded = now[rim].sum(axis=1) * 2 < before[rim].sum(axis=1)
    there = np.bincount(labels[rim], faded, count) <= np.bincount(labels[rim], minlength=count) / 2
    return np.asarray(cover & there[labels])
