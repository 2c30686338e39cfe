"""Follows a table from frame to frame, and reads only what changed, once it has come to rest."""

from collections.abc import Iterator

import cv2
import numpy as np

from vision.frames import Frame
from vision.look import COVERED, MOVING, RESTED_ON, Look
from vision.markers import card_around
from vision.motion import Arms, changed, grown
from vision.photo import Pixels, grey
from vision.readers import Box, MarkerReader, PictureReader, ReadPicture
from vision.sighting import Point, Sighting

PATIENCE = 1.0  # seconds, after which a change is read even though it still moves or is covered
DARK = 16  # the grey level that even the white of a card stays under, with the light off


class Watcher:
    """Reads markers, or with `taught` a boxed deck. Frames may change size, as a phone turns."""

    def __init__(self, taught: ReadPicture | None = None) -> None:
        self._taught = taught
        self._view: _View | None = None

    def look(self, frame: Frame, now: float) -> Look:
        if not self._view or self._view.size != (frame.width, frame.height):
            width = max(frame.width, frame.height)
            reader = PictureReader(width, self._taught) if self._taught else MarkerReader(width)
            self._view = _View(frame, now, reader)
        return self._view.look(frame, now)


class _View:
    def __init__(self, first: Frame, now: float, reader: MarkerReader | PictureReader) -> None:
        self.size = first.width, first.height
        self._reader = reader
        self._previous = grey(first.thumbnail)
        self._as_read = self._previous.copy()
        self._arms = Arms(first.thumbnail, now)
        self._rows, self._columns = (side // 2 for side in self._previous.shape)
        self._fresh_at = np.full((self._rows, self._columns), now)
        self._again_at = np.full((self._rows, self._columns), np.inf)
        self._cards = np.zeros((self._rows, self._columns), bool)
        self._reread_at = now
        self._look: Look | None = None

    def look(self, frame: Frame, now: float) -> Look:
        small = grey(frame.thumbnail)
        if (brightest := cv2.minMaxLoc(small)[1]) < DARK:
            return Look((), *self.size, bytes([COVERED]))
        moving, self._previous = changed(small, self._previous, brightest), small
        self._arms.update(frame.thumbnail, moving, self._cards, now)
        cover = self._arms.cover
        stale = grown(changed(small, self._as_read, brightest))
        self._fresh_at[~stale] = now
        due = stale & (~grown(moving | cover, 2) | (now - self._fresh_at > PATIENCE))
        again = (now >= self._again_at) & ~(stale | cover)
        boxes = list(self._boxes(due | again))
        self._again_at[again] = np.inf
        self._again_at[due] = now + self._reader.second_look
        if now >= self._reread_at and not moving.any():
            boxes, self._reread_at = [(0, 0, self._columns, self._rows)], now + self._reader.reread
        for box in boxes:
            self._read(frame, box, small, stale, now)
        grid = self._arms.rested_on * np.uint8(RESTED_ON)
        grid[stale], grid[cover] = MOVING, COVERED
        cells = grid.tobytes()
        if boxes or not self._look or cells != self._look.cells:
            cards = self._reader.cards(lambda at: not stale[self._cell(at)])
            self._look = Look(tuple(cards), *self.size, cells, self._columns)
            if boxes:
                self._cards = self._footprints(cards)
        return self._look

    def _footprints(self, cards: list[Sighting]) -> Pixels:
        cells = np.zeros((self._rows, self._columns), np.uint8)
        for seen in cards:
            area = np.multiply(seen.outline or card_around(seen.marks[0]), self._columns)
            cv2.fillConvexPoly(cells, (area / self.size[0]).astype(np.int32), (1,))
        return grown(cells.view(bool))

    def _cell(self, at: Point) -> tuple[int, int]:
        row, column = at[1] * self._rows // self.size[1], at[0] * self._columns // self.size[0]
        return min(max(int(row), 0), self._rows - 1), min(max(int(column), 0), self._columns - 1)

    def _boxes(self, due: Pixels) -> Iterator[Box]:
        """In cells."""
        if due.any():
            islands = grown(due).view(np.uint8)
            for x, y, w, h, _ in cv2.connectedComponentsWithStats(islands)[2][1:].tolist():
                yield x, y, x + w, y + h

    def _read(self, frame: Frame, box: Box, small: Pixels, stale: Pixels, now: float) -> None:
        """Reads a box of cells with a margin around it, and marks the box as read."""
        left, top, right, bottom = box
        wide, high = frame.width / self._columns, frame.height / self._rows
        margin = self._reader.margin * self._reader.size
        around = (
            max(int(left * wide - margin), 0),
            max(int(top * high - margin), 0),
            int(right * wide + margin),
            int(bottom * high + margin),
        )
        cells = np.s_[top:bottom, left:right]
        pixels = np.s_[2 * top : 2 * bottom, 2 * left : 2 * right]
        replaced = np.zeros_like(stale)
        replaced[cells] = stale[cells]
        self._reader.read(frame, around, lambda at: bool(replaced[self._cell(at)]))
        self._as_read[pixels], stale[cells], self._fresh_at[cells] = small[pixels], False, now
