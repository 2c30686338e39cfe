"""One taught face laid over one place in a photo, and how well it fits there."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from vision.photo import Pixels
from vision.taught.features import Scene
from vision.taught.likeness import (
    AGREES,
    SIZE,
    UPSIDE_DOWN,
    Flat,
    agreement,
    aligned,
    colour_gap,
    outline,
    share,
    straightened,
)
from vision.taught.looks import Look

FACES_TRIED = 16
SAME_PLACE = 0.07  # of the card's diagonal


@dataclass(frozen=True, eq=False)
class Fit:
    card: str
    face: Flat
    seen: Flat
    view: Pixels

    @cached_property
    def agreement(self) -> Pixels:
        return agreement(self.face, self.seen)

    @cached_property
    def agrees(self) -> Pixels:
        return np.asarray((self.agreement > AGREES) & self.face.inked)

    @cached_property
    def whole(self) -> float:
        """How much of the face is there."""
        return share(self.agrees, self.face.inked)

    @cached_property
    def shown(self) -> Pixels:
        """The part of the card that the camera sees: what agrees, and the blanks within it."""
        solid = cv2.morphologyEx(self.agrees.view(np.uint8), cv2.MORPH_OPEN, np.ones((7, 7)))
        return np.asarray(cv2.morphologyEx(solid, cv2.MORPH_CLOSE, np.ones((31, 31))) > 0)

    @cached_property
    def corners(self) -> Pixels:
        return outline(self.view)

    def colour_gap(self, where: Pixels) -> float:
        return colour_gap(self.face, self.seen, where)

    def lies_with(self, other: "Fit") -> bool:
        """Whether both are readings of one physical card, either way up."""
        ways = (other.corners, np.roll(other.corners, 2, axis=0))
        apart = min(np.linalg.norm(self.corners - way, axis=1).mean() for way in ways)
        return bool(apart < SAME_PLACE * np.linalg.norm(self.corners[0] - self.corners[2]))

    def borrowed(self, other: "Fit", layer: Pixels) -> Pixels:
        """A layer over the other's card, as it lies over this one."""
        if other.view is self.view:
            return layer
        move = np.linalg.inv(self.view) @ other.view
        return cv2.warpPerspective(layer.astype(np.float32), move, SIZE, flags=cv2.INTER_NEAREST)


def fits_at(scene: Scene, look: Look, rough: Pixels) -> list[Fit]:
    """The look's likeliest faces at a place, and upside down too where that could be confused."""
    fits = _fits(scene, look, rough)
    if fits and len(look.faces) > 1:
        fits += _fits(scene, look, fits[0].view @ UPSIDE_DOWN)
    return sorted(fits, key=lambda fit: -fit.whole)


def _fits(scene: Scene, look: Look, rough: Pixels) -> list[Fit]:
    guide = look.faces[look.likeliest(straightened(scene.halvings, rough), 1)[0]]
    view = aligned(guide, scene.halvings, rough)
    if view is None:
        return []
    seen = straightened(scene.halvings, view)
    return [Fit(card, look.faces[card], seen, view) for card in look.likeliest(seen, FACES_TRIED)]
