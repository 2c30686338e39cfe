"""One taught face laid over one place in a photo, and how well it fits there."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from vision.photo import Pixels
from vision.taught.features import Scene
from vision.taught.likeness import (
    AGREES,
    INSIDE,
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
SOFTER = 0.78
LEAST_SHOWN, MOSTLY_SHOWN = 0.14, 0.6  # of a face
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
    def misfit(self) -> Pixels:
        return cv2.absdiff(self.face.evened, self.seen.evened)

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
    def solid(self) -> float:
        """Near 1 if one piece of the card shows, and low if only a frame around it agrees."""
        piece = np.zeros(self.shown.shape, np.uint8)
        if self.shown.any():
            cv2.fillConvexPoly(piece, cv2.convexHull(cv2.findNonZero(self.shown.view(np.uint8))), 1)
        return share(self.agrees, self.face.inked & (piece > 0))

    @cached_property
    def corners(self) -> Pixels:
        return outline(self.view)

    @cached_property
    def colour_gap(self) -> float:
        return colour_gap(self.face, self.seen, self.shown)

    def lies_at(self, corners: Pixels) -> bool:
        """Whether a card with these corners is this same physical card, either way up."""
        ways = (corners, np.roll(corners, 2, axis=0))
        apart = min(np.linalg.norm(self.corners - way, axis=1).mean() for way in ways)
        return bool(apart < SAME_PLACE * np.linalg.norm(self.corners[0] - self.corners[2]))

    def borrowed(self, other: "Fit", layer: Pixels) -> Pixels:
        """A layer over the other's card, as it lies over this one."""
        if other.view is self.view:
            return layer
        move = np.linalg.inv(self.view) @ other.view
        moved = cv2.warpPerspective(layer.astype(np.float32), move, SIZE)
        return moved.astype(layer.dtype)


def fits_at(scene: Scene, look: Look, rough: Pixels) -> list[Fit]:
    """The look's likeliest faces at a place, and upside down too where that could be confused."""
    fits = _fits(scene, look, rough)
    if fits and (len(look.faces) > 1 or LEAST_SHOWN < fits[0].whole < MOSTLY_SHOWN):
        fits += _fits(scene, look, fits[0].view @ UPSIDE_DOWN)
    return sorted(fits, key=lambda fit: -fit.whole)


def _fits(scene: Scene, look: Look, rough: Pixels) -> list[Fit]:
    seen = straightened(scene.halvings, rough)
    guide = look.likeliest(seen, INSIDE)[0]
    # A far or blurred card is compared with faces that are as blurred.
    is_soft = seen.sharpness < SOFTER * look.faces[guide].sharpness
    faces = {card: face.soft if is_soft else face for card, face in look.faces.items()}
    view, fits = rough, list[Fit]()
    # Aligning by the wrong numeral bends the view, so it is done again by a likelier one.
    for _ in range(2):
        if (exact := aligned(faces[guide], scene.halvings, view)) is None:
            break
        view, seen = exact, straightened(scene.halvings, exact)
        first = Fit(guide, faces[guide], seen, view)
        if len(faces) == 1 or first.whole < LEAST_SHOWN:
            return [first]
        likeliest = look.likeliest(seen, first.shown if first.whole < MOSTLY_SHOWN else INSIDE)[
            :FACES_TRIED
        ]
        fits = [Fit(card, faces[card], seen, view) for card in likeliest]
        if likeliest[0] == guide:
            break
        guide = likeliest[0]
    return fits
