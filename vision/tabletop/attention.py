"""Which cells are worth reading: those that changed and came to rest, but seldom hands' places."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from vision.arms import Arms
from vision.frames import Frame
from vision.motion import Texture, grown, solid
from vision.photo import Pixels
from vision.pixels import Array

# Seconds for which a place must lie still, after so many readings there found nothing.
WAITS = np.array([0.1, 0.1, 0.1, 0.3, 0.7, 1.5, 3.0])
GIVE_UP = 3.5  # such readings
FORGIVEN = 10.0  # seconds for each of them
AFTER_AN_ARM = 1.4  # the most of them that still count
# A place is busy for the part of the last seconds that an arm was there. Beyond half, it waits too.
BUSY_MEMORY, BUSY, BUSY_WAIT = 20.0, 0.5, 6.0
SETTLING = 1.5  # seconds from the first picture, in which cards cannot be told from the table
GAP = 0.6  # seconds between frames, at the usual most
BESIDE_A_CARD, ALONE = 4, 14  # the fewest cells that are worth reading


@dataclass(frozen=True, slots=True)
class Moment:
    frame: Frame
    sway: Array  # from the steady view, which all else is in, to this frame
    texture: Texture
    still_for: Array  # seconds, by cell
    now: float


class Attention:
    def __init__(self, arms: Arms, first: Moment) -> None:
        self._arms, self._as_read = arms, first.texture.blank()
        self.stale, self.bare = ~arms.cover, arms.bare  # changed since it was read; empty table
        self.failures = np.zeros(arms.cover.shape, np.float32)
        self.busy = self.failures.copy()
        self._failed_at = np.full(arms.cover.shape, first.now - 1)
        self._began = self._now = first.now
        self._watched = 0.0  # seconds, without those in which no frame came

    @property
    def settling(self) -> bool:
        return self._watched < SETTLING

    def notice(self, texture: Texture) -> None:
        self.stale = texture.differs(self._as_read)

    def sort(self, moment: Moment, cards: Pixels) -> tuple[Pixels, Pixels]:
        """The cells that are due to be read, and those that need not be. `cards` lie in these."""
        self._age(moment)
        printed = moment.texture.printed
        waits = WAITS[np.minimum(np.ceil(self.failures).astype(int), len(WAITS) - 1)]
        waits = np.maximum(waits, (self.busy - BUSY) * BUSY_WAIT)
        waited = np.minimum(moment.still_for, self._now - self._failed_at) > waits
        resting = self.stale > grown(moment.still_for == 0)
        worth = resting & grown(printed) & ~self.bare
        # A corner that sticks out from under other cards is small, and may be a whole bid.
        beside = worth & grown(cards, 2) & ~cards & printed
        unread = grown(solid(worth)) & grown(solid(worth) & printed, 2)
        plain = resting & (self.bare | ~(self._arms.cover | unread))
        return solid(worth & waited) & printed | beside & waited, plain > beside

    def after_reading(self, wanted: Pixels, explained: Pixels) -> tuple[Pixels, Pixels]:
        """The cells that a reading settled, and those in which it found nothing that it knew."""
        settled = explained | grown(explained) & ~solid(~(self.bare | explained))
        left = wanted > settled
        failed = grown(solid(grown(left) > explained)) & left
        in_vain = grown(failed) if explained.any() else grown(wanted, 2)
        self.failures[in_vain] += 1
        self._failed_at[in_vain] = self._now
        self.failures[explained] = 0
        return settled | (left > failed) | failed & (self.failures >= GIVE_UP), failed

    def mark_as_read(self, texture: Texture, cells: Pixels) -> None:
        self._as_read.take(texture, cells)
        self.stale = self.stale > cells

    def mark_as_unread(self, cells: Pixels) -> None:
        self._as_read.take(self._as_read.blank(), cells)

    def _age(self, moment: Moment) -> None:
        seconds, self._now = moment.now - self._now, moment.now
        self._watched += min(seconds, GAP)
        if self._arms.renewed:
            self._watched, self.failures[:] = 0, 0
        self.failures = np.maximum(self.failures - seconds / FORGIVEN, 0)
        self.failures[(moment.still_for > SETTLING) > self.stale] = 0
        # What failed there before says little of what a passing arm has left.
        passing = self._arms.cover & (moment.still_for == 0) & (self.busy < BUSY / 2)
        self.failures[passing] = np.minimum(self.failures[passing], AFTER_AN_ARM)
        memory = min(self._now - self._began + 1, BUSY_MEMORY)
        self.busy += (self._arms.cover - self.busy) * min(seconds, GAP) / memory
        self.bare = self._arms.bare
        if self.settling:
            self.bare = self.bare > grown(solid(grown(moment.texture.boldly_printed)))


def islands(cells: Pixels) -> Iterator[Pixels]:
    if cells.any():
        count, labels = cv2.connectedComponents(grown(cells, 2).view(np.uint8))
        yield from (cells & (labels == label) for label in range(1, count))
