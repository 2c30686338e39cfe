"""Tells the bare table from what lies on it, and from arms, which reach in from the edge."""

import cv2
import numpy as np

from vision.motion import Motion, grown
from vision.photo import Pixels
from vision.pixels import Array
from vision.tabletop.patch import halved

FOREIGN = 8  # in steps of _LOG: about a sixth brighter or darker, in any colour
SHADOW = 30  # so much darker, in all colours alike, is only shade
LIGHT_SPAN = 13  # in fourfold cells: over twice as wide as an arm
HAND_CELLS = 25
ARM_CELLS = 3  # of contact with the picture's edge
# What lies still for this long belongs to the table: on its own, and reaching in from the edge.
LYING_SECONDS, FURNITURE_SECONDS = 0.5, 8.0

STIRRING = 2.0  # seconds: a hand that was in the first picture is known only by moving

_LOG = (48 * np.log1p(np.arange(256) / 12) + 50).astype(np.uint8)


class Arms:
    """Works on halved thumbnails, and answers in cells."""

    def __init__(self, picture: Pixels, motion: Motion) -> None:
        self._table, self._texture = cv2.LUT(halved(picture), _LOG), motion.texture.copy()
        self._usual_at = np.full(self._table.shape[:2], motion.now)
        # What each cell showed before its last change. Going back to that is no arm arriving.
        self._before = self._table.copy()
        self.cover: Pixels = np.zeros(self._table.shape[:2], bool)  # an arm, and what it holds
        self.rested_on, self.bare = self.cover.copy(), self.cover.copy()
        self._unknown = self.cover.copy()  # a card has lain there from the start
        self.renewed = False  # the last picture was taken for the table, with any cards in it

    def update(self, picture: Pixels, motion: Motion, cards: Pixels, unread: Pixels) -> None:
        """`cards` are the cells where cards are known to show, and `unread` where some may."""
        picture, texture, still_for = (
            cv2.LUT(halved(picture), _LOG),
            motion.texture,
            motion.still_for,
        )
        moving = still_for == 0
        lit = _as_lit(picture, self._table)
        reprinted = texture.differs(self._texture)
        recoloured = _apart(lit, self._table)  # which a hunting focus does not do
        differs = recoloured | reprinted & texture.printed
        foreign = differs & _apart(lit, self._before) | reprinted & moving
        self._unknown |= cards & ~differs & texture.printed
        self.bare = ~(differs | reprinted | self._unknown)
        cover = _reaching_in((foreign | (still_for < STIRRING) & ~self.bare) & ~cards, moving)
        idle = cover & (still_for > LYING_SECONDS) if (cover & moving).any() else cover
        if idle.any():
            cover &= ~_ghosts(idle, cover, picture, self._table)
        # A palm over a plain table moves with no detail to show it, so its arrival counts too.
        self._usual_at[~differs] = motion.now
        still_for = np.minimum(still_for, motion.now - self._usual_at)
        resting = cover & (still_for > FURNITURE_SECONDS)
        # No arm is everywhere: then the lens was covered or moved, and this is the new table.
        self.renewed = _everywhere(recoloured)
        absorbed = cover if self.renewed else resting
        quiet = ~(grown(cover | moving | cards) | unread & differs)
        back = grown(self.rested_on, 2) & ~(foreign | cards | grown(moving, 4))  # the arm has gone
        settled = quiet & (~foreign | (still_for > LYING_SECONDS)) | absorbed | back
        # Once part of an arm has become table, the rest no longer reaches in from the edge.
        stayed = settled & foreign & (motion.still_for > FURNITURE_SECONDS - 1)
        left = settled & differs & ~stayed
        self.rested_on = (self.rested_on & ~grown(left, 2)) | resting | stayed & self.cover
        changed = settled & (differs | reprinted)
        cv2.copyTo(self._table, (changed & foreign).view(np.uint8), self._before)
        cv2.copyTo(lit, changed.view(np.uint8), self._table)
        cv2.copyTo(lit, (changed & ~foreign).view(np.uint8), self._before)
        self._texture.take(texture, changed)
        self._unknown &= ~changed
        self.cover = cover & ~absorbed

    def reaching(self, moving: Pixels) -> list[tuple[Array, Array]]:
        """For each arm that moves, the column and row where it enters, and those of its hand."""
        if not (self.cover & moving).any():
            return []
        outlines, _ = cv2.findContours(
            self.cover.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE
        )
        last, arms = np.subtract(moving.shape[::-1], 1), []
        for cells in (np.asarray(outline[:, 0], int) for outline in outlines):
            entries = cells[((cells == 0) | (cells == last)).any(axis=1)]
            if len(entries) and moving[cells[:, 1], cells[:, 0]].any():
                entry = entries.mean(axis=0)
                arms.append((entry, cells[((cells - entry) ** 2).sum(axis=1).argmax()]))
        return arms


def _everywhere(cells: Pixels) -> bool:
    tiles = cv2.resize(cells * np.uint8(255), (6, 4), interpolation=cv2.INTER_AREA)
    return bool((tiles > 40).mean() > 0.8)


def _as_lit(picture: Pixels, table: Pixels) -> Pixels:
    """The picture in the table's light. Light and shade vary slowly across a table; arms do not."""
    ratio = cv2.addWeighted(picture, 1, table, -1, 128)
    pad = LIGHT_SPAN // 2
    coarse = cv2.copyMakeBorder(halved(halved(ratio)), pad, pad, pad, pad, cv2.BORDER_REFLECT)
    light = cv2.medianBlur(coarse, LIGHT_SPAN)[pad:-pad, pad:-pad]
    return cv2.addWeighted(picture, 1, cv2.resize(light, ratio.shape[1::-1]), -1, 128)


def _apart(one: Pixels, other: Pixels) -> Pixels:
    blue, green, red = cv2.split(cv2.subtract(one, other, dtype=cv2.CV_16S))
    most, least = np.maximum(np.maximum(blue, green), red), np.minimum(np.minimum(blue, green), red)
    return np.asarray((most > FOREIGN) | (least < -SHADOW) | (most - least > FOREIGN * 0.75))


def _reaching_in(cells: Pixels, moving: Pixels) -> Pixels:
    """A dark sleeve may not show against the floor, so whatever is large and moves counts too."""
    count, labels = cv2.connectedComponents(cells.view(np.uint8))
    edge = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    arms = np.bincount(edge, minlength=count) >= ARM_CELLS
    arms |= np.bincount(labels[moving], minlength=count) >= HAND_CELLS
    arms[0] = False
    return np.asarray(arms[np.asarray(labels)])


def _ghosts(idle: Pixels, cover: Pixels, picture: Pixels, table: Pixels) -> Pixels:
    """An arm that was in the first picture leaves a difference too, but takes its outline along."""
    box = np.ones((3, 3), np.uint8)
    now, before = (cv2.morphologyEx(each, cv2.MORPH_GRADIENT, box) for each in (picture, table))
    count, labels = cv2.connectedComponents(idle.view(np.uint8))
    rim = cover & grown(~cover)
    faded = now[rim].sum(axis=1) * 2 < before[rim].sum(axis=1)
    gone = np.bincount(labels[rim], faded, count) > np.bincount(labels[rim], minlength=count) / 2
    return np.asarray(idle & gone[np.asarray(labels)])
