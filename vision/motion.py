"""Where a picture changed, and where an arm reaches into it. All of it works on thumbnails."""

import cv2
import numpy as np

from vision.photo import Pixels

CHANGE = 12  # grey levels: well above a sensor's noise, once it is averaged into a thumbnail
FOREIGN = 9  # in steps of _LOG: about a fifth brighter or darker, in any colour
LIGHT_SPAN = 15  # in quarter-size cells: over twice as wide as an arm
ARM_CELLS = 3  # of contact with the picture's edge
FURNITURE_SECONDS = 8.0  # what lies still for this long belongs to the table

_LOG = (48 * np.log1p(np.arange(256) / 12)).astype(np.uint8)


def halved(picture: Pixels) -> Pixels:
    return cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def changed(one: Pixels, other: Pixels) -> Pixels:
    """Which cells differ between two grey thumbnails. A cell is two pixels each way."""
    return halved(cv2.compare(cv2.absdiff(one, other), np.array(float(CHANGE)), cv2.CMP_GT)) > 0


def grown(cells: Pixels, by: int = 1) -> Pixels:
    return cv2.dilate(cells.view(np.uint8), np.ones((2 * by + 1,) * 2, np.uint8)).view(bool)


class Arms:
    """A card that is laid or lifted changes an island of the picture. An arm reaches the edge."""

    def __init__(self, thumbnail: Pixels, now: float) -> None:
        self._table = cv2.LUT(halved(thumbnail), _LOG)
        # The table before an arm came to rest on it, so that its going is no new arm.
        self._beneath = self._table.copy()
        self._moved = np.full(self._table.shape[:2], now)
        self._cover: Pixels = np.zeros(self._table.shape[:2], bool)
        self._restless = False

    def cover(self, thumbnail: Pixels, moving: Pixels, now: float) -> Pixels:
        """The cells under an arm, or under what it holds."""
        was_restless, self._restless = self._restless, bool(moving.any())
        if not (was_restless or self._restless or self._cover.any()):
            return self._cover
        self._moved[moving] = now
        picture = cv2.LUT(halved(thumbnail), _LOG)
        foreign = _unlike(picture, self._table)
        if foreign.any() and not np.array_equal(self._table, self._beneath):
            foreign &= _unlike(picture, self._beneath)
        cover = _reaching_in(foreign)
        resting = cover & (now - self._moved > FURNITURE_SECONDS)
        settled = ~grown(cover | moving)
        resting_before = (self._table != self._beneath).any(axis=2)
        cv2.copyTo(picture, (settled | resting).view(np.uint8), self._table)
        left = cv2.absdiff(picture, self._beneath).max(axis=2) <= FOREIGN
        cv2.copyTo(picture, (settled & (left | ~resting_before)).view(np.uint8), self._beneath)
        self._cover = cover & ~resting
        return self._cover


def _unlike(picture: Pixels, table: Pixels) -> Pixels:
    """Differences that light does not explain: light and shade vary slowly across a table."""
    ratio = cv2.addWeighted(picture, 1, table, -1, 128)
    pad = LIGHT_SPAN // 2
    coarse = cv2.copyMakeBorder(halved(ratio), pad, pad, pad, pad, cv2.BORDER_REFLECT)
    light = cv2.resize(cv2.medianBlur(coarse, LIGHT_SPAN)[pad:-pad, pad:-pad], ratio.shape[1::-1])
    return cv2.inRange(cv2.absdiff(ratio, light), np.zeros(3), np.full(3, float(FOREIGN))) == 0


def _reaching_in(cells: Pixels) -> Pixels:
    count, labels = cv2.connectedComponents(cells.view(np.uint8))
    edge = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    arms = np.bincount(edge, minlength=count) >= ARM_CELLS
    arms[0] = False
    return np.asarray(arms[labels])
