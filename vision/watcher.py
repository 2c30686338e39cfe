"""Follows a table from frame to frame, with the camera's shaking taken out."""

from collections.abc import Sequence

import cv2
import numpy as np
from threadpoolctl import threadpool_limits

from vision.arms import Arms
from vision.frames import Frame
from vision.look import COVERED, Look
from vision.motion import Motion, grown
from vision.photo import grey
from vision.pixels import Array
from vision.sighting import Point
from vision.sway import Sway
from vision.tabletop.attention import Moment
from vision.tabletop.decks import Decks
from vision.tabletop.faces import Faces
from vision.tabletop.grid import Grid
from vision.tabletop.patch import halved
from vision.tabletop.table import Table

DARK = 16  # the grey level that even the white of a card stays under, with the light off
SAME = 12  # grey levels of noise
IDLE, UNSETTLED = 2.0, 0.5  # seconds between looks at a still table
BUMP = 0.008  # of the picture's longer side; less is only shaking
_BACKWARDS = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP


class Watcher:
    """Reads markers, and the faces of one of these decks. Frames may change size."""

    def __init__(self, decks: Sequence[Faces] = ()) -> None:
        self._decks = Decks(decks)
        self._view: _View | None = None
        self._bumped = np.eye(3)
        self._marked = False
        # Its jobs are small, and threads would spin on every core long after each.
        cv2.setNumThreads(1)
        threadpool_limits(1, "blas")

    @property
    def deck(self) -> Faces | None:
        """The deck that is read by its faces alone. None once a marker has shown."""
        return self._decks.likely[0] if self._decks.has_faces > self._marked else None

    def look(self, frame: Frame, now: float, discards: Sequence[Point] = ()) -> Look:
        """Cards that are out of play lie at `discards`, and are not worth a close look."""
        size, view = (frame.width, frame.height), self._view
        if cv2.minMaxLoc(grey(frame.thumbnail))[1] < DARK:
            return Look((), *size, bytes([COVERED]), bumped=_as_numbers(self._bumped))
        if view and view.shows_the_same(frame, now):
            return view.last
        if not view:
            view = _View(frame, now, self._decks)
        elif view.grid.size != size or view.was_bumped(frame, now):
            larger = max(size) / max(view.grid.size)
            self._bumped = np.diag([larger, larger, 1]) @ view.sway @ self._bumped
            view = _View(frame, now, self._decks)
        self._view, view.table.reader.discards = view, discards
        look = view.last = view.look(frame, now, _as_numbers(self._bumped))
        self._marked |= any(seen.marks for seen in look.cards)
        return look


class _View:
    """The table from one position of the camera."""

    def __init__(self, first: Frame, now: float, decks: Decks) -> None:
        small = halved(first.thumbnail)
        self.sway: Array = np.eye(3)  # from the first frame to the latest
        self._sway, self._steady_at = Sway(grey(first.thumbnail)), now
        self._motion, self._before = Motion(small, now), first
        self.last = Look((), first.width, first.height)
        self._arms = Arms(small, self._motion)
        self.grid = Grid((first.width, first.height), self._arms.cover.shape)
        self.table = Table(self.grid, decks, self._arms, self._moment(first))

    def shows_the_same(self, frame: Frame, now: float) -> bool:
        """A quick test that spares a still table all else, but for a look every so often."""
        motion = self._motion
        pause = IDLE if self.table.is_settled else min(motion.still_for.min() / 2, UNSETTLED)
        return now - motion.now <= pause and are_alike(frame, self._before)

    def was_bumped(self, frame: Frame, now: float) -> bool:
        """Whether the camera has moved far, or moved and stayed there."""
        size = self.grid.size
        self._sway.follow(grey(frame.thumbnail), grown(self._arms.cover, 2))
        scale = np.diag([*np.divide(size, frame.thumbnail.shape[1::-1]), 1])
        self.sway = scale @ self._sway.matrix @ np.linalg.inv(scale)
        corners = np.array([(0, 0, 1), (*size, 1)]).T
        far = np.abs(self.sway @ corners - corners).max() / max(size) / BUMP
        if far < 1:
            self._steady_at = now
        return bool(far > 4 or now - self._steady_at > 1)

    def look(self, frame: Frame, now: float, bumped: tuple[complex, complex]) -> Look:
        matrix, size = self._sway.matrix[:2], frame.thumbnail.shape[1::-1]
        steady = cv2.warpAffine(
            frame.thumbnail, matrix, size, None, _BACKWARDS, cv2.BORDER_REPLICATE
        )
        small, self._before = halved(steady), frame
        self._motion.update(small, now)
        self._arms.update(small, self._motion, *self.table.notice(self._motion.texture))
        self.table.catch_up(self._moment(frame))
        moving = self._motion.still_for == 0
        reaching = (self.grid.middles(np.array(arm)) for arm in self._arms.reaching(moving))
        arms = tuple(((x0, y0), (x1, y1)) for (x0, y0), (x1, y1) in (a.tolist() for a in reaching))
        states, cards = self.table.states(), self.table.sightings()
        return Look(
            cards,
            *self.grid.size,
            states.tobytes(),
            states.shape[1],
            arms,
            bumped,
            self.table.hiding(),
            True,
        )

    def _moment(self, frame: Frame) -> Moment:
        motion = self._motion
        return Moment(frame, self.sway, motion.texture, motion.still_for, motion.now)


def are_alike(one: Frame, other: Frame) -> bool:
    if (one.width, one.height) != (other.width, other.height):
        return False
    return cv2.norm(halved(one.thumbnail), halved(other.thumbnail), cv2.NORM_INF) < SAME


def _as_numbers(matrix: Array) -> tuple[complex, complex]:
    return complex(matrix[0, 0], matrix[1, 0]), complex(matrix[0, 2], matrix[1, 2])
