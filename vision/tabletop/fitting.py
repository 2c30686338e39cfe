"""Lays a face exactly over a card, by the part of it that shows: weighted Lucas-Kanade."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from vision.pixels import Array, project
from vision.tabletop.faces import INSIDE, Faces, Family
from vision.tabletop.patch import FINE, HALF, Patch, at_size, from_size
from vision.tabletop.spots import NUMERAL, Lead

WINDOW = (7, 7)  # at half size, about a centimetre
AGREEING = 0.45, 0.75  # correlations in a window: from not at all, to fully
STIFFNESS = 150.0  # holds a card to its shape on the plane, where too little shows to tell
SETTLED = 0.15  # pixels
# Shares of a card: too little to try again, what a frame alone gives, and no doubt of the face.
LEAST_ASKEW, FRAME, PLAIN = 0.02, 0.1, 0.7
CERTAIN = 0.97  # its numerals agree too
_AROUND = np.ones((3, 3), np.uint8)
_BACKWARDS = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP


@dataclass(frozen=True, slots=True, eq=False)
class Fit:
    family: Family
    face: int
    pose: Array  # from the face's pixels to the patch's
    agrees: Array  # where the card shows that face, from 0 to 1, at half size
    share: float  # of the face's print that shows

    @property
    def corners(self) -> Array:
        return project(self.family.corners, self.pose)

    @property
    def middle(self) -> Array:
        return np.asarray(self.pose[:2] @ (self.family.size[0] / 2, self.family.size[1] / 2, 1))

    def within(self, free: Array) -> "Fit":
        agrees = np.minimum(self.agrees, over(free, self, self.pose, HALF))
        inked = self.family.details[HALF][self.face] ** 2
        return replace(self, agrees=agrees, share=_share(agrees, inked))


def fitted(patch: Patch, faces: Faces, lead: Lead, free: Array) -> Fit | None:
    """`free` is the part of the patch, at half size, that no card above has claimed."""
    fit = _followed(patch, lead, free, 4)
    if not fit or fit.share > CERTAIN:
        return fit
    if not (fit.family.numerals or faces.plain or FRAME < fit.share < PLAIN):
        return fit
    # Faces share a frame, and a numeral is much like its twins' and the same at both ends.
    if family := fit.family.numerals and not faces.plain and fit.family:
        rivals = [(family, face) for face in range(len(family.cards))]
        details = family.details[HALF].reshape(len(rivals), -1)
    else:
        rivals, details = faces.pictures
    seen, shows = (over(each, fit, fit.pose, HALF).ravel() for each in (patch.details[HALF], free))
    seen *= shows
    fits, ours = [fit], fit.family.details[HALF][fit.face].ravel() @ seen
    for turned in (False, True):
        likeness = details @ (seen[::-1].copy() if turned else seen)
        # A face whose two ends are not quite alike fits the other way only after a step or two.
        may_be_askew = turned and lead.either_way and LEAST_ASKEW < fit.share < PLAIN
        if likeness.max() > 1.01 * ours or may_be_askew:
            pose = fit.pose @ fit.family.reversed if turned else fit.pose
            rival, face = rivals[int(likeness.argmax())]
            fits += filter(None, [_followed(patch, Lead(rival, face, pose), free, 2)])
    return max(fits, key=lambda each: each.share)


def sharpened(patch: Patch, fit: Fit) -> Fit:
    """In register at full size, where numerals are told apart."""
    weights, pose = cv2.resize(fit.agrees, fit.family.size), fit.pose
    for _ in range(2):
        seen = over(patch.details[FINE], fit, pose, FINE)
        pose, moved = _step(fit.family, fit.face, FINE, pose, seen, weights)
        if moved < SETTLED:
            break
    return replace(fit, pose=pose)


def numeral_shows(patch: Patch, fit: Fit, shows: Array) -> float:
    """The best correlation of any numeral of the card with any twin's, in its frame and alone.

    `shows` is the part of the face, at half size, that may show.
    """
    seen, faces = over(patch.details[FINE], fit, fit.pose, FINE), fit.family.details[FINE]

    def likeness(x: int, y: int, reach: int) -> Array:
        part = np.s_[..., y - reach : y + reach + 1, x - reach : x + reach + 1]
        ours, theirs = seen[part].ravel(), faces[part].reshape(len(faces), -1)
        energies = (np.einsum("ij,ij->i", theirs, theirs) + 5) * (ours @ ours + 5)
        return np.asarray(theirs @ ours / np.sqrt(energies))

    both = (
        np.minimum(likeness(2 * x, 2 * y, 2 * NUMERAL - 3), likeness(2 * x, 2 * y, NUMERAL - 1))
        for x, y in fit.family.numerals
        if shows[y, x] > 0.5
    )
    return float(max((each.max() for each in both), default=0))


def own_share(fit: Fit, frame: Array) -> float:
    """Of the print that the face has besides the frame."""
    return _share(fit.agrees, (fit.family.details[HALF][fit.face] - frame) ** 2)


def over(plane: Array, lead: Lead | Fit, pose: Array, halvings: int) -> Array:
    """One of a patch's planes, as it lies under a face."""
    size = [side >> halvings for side in lead.family.size]
    return cv2.warpAffine(plane, at_size(pose, halvings)[:2], size, flags=_BACKWARDS)


def _followed(patch: Patch, lead: Lead, free: Array, steps: int) -> Fit | None:
    wanted, pose = lead.family.details[HALF][lead.face], lead.pose
    inked = wanted * wanted
    moved = np.inf
    for step in range(steps + 1):
        seen, shows = (over(plane, lead, pose, HALF) for plane in (patch.details[HALF], free))
        ours = seen * shows
        both, ours, theirs = (
            cv2.blur(p, WINDOW) for p in (ours * wanted, ours * seen, inked * shows)
        )
        likeness = both / cv2.sqrt((ours + 0.04) * (theirs + 0.04))
        agrees = np.minimum(
            np.maximum(likeness - AGREEING[0], 0) / (AGREEING[1] - AGREEING[0]), shows
        )
        share = _share(agrees, inked)
        if share < lead.least * min(step + 0.3, 1):
            return None
        if step == steps or moved < SETTLED:
            break
        pose, moved = _step(lead.family, lead.face, HALF, pose, seen, agrees)
    return Fit(lead.family, lead.face, pose, agrees, share)


def _share(agrees: Array, inked: Array) -> float:
    """Specks of agreement come by chance. The card's own edge may drown a frame beside it."""
    solid = cv2.erode(agrees, _AROUND) * inked
    whole = cv2.sumElems(solid)[0] / (cv2.sumElems(inked)[0] + 1)
    if whole < PLAIN / 2:
        return whole
    return max(whole, cv2.sumElems(solid[INSIDE])[0] / (cv2.sumElems(inked[INSIDE])[0] + 1))


def _step(
    family: Family, face: int, halvings: int, pose: Array, seen: Array, weights: Array
) -> tuple[Array, float]:
    """A better pose, and about how many pixels it moved."""
    wanted, slopes = family.details[halvings][face], family.slopes(face, halvings)
    trusted = slopes * weights.ravel()
    normal, pull = trusted @ slopes.T, trusted @ (seen - wanted).ravel()
    (a, b), (c, d) = pose[:2, :2].T @ pose[:2, :2] / 2 - np.eye(2) / 2
    stiff = STIFFNESS * 16 * 4 ** (HALF - halvings)
    pull = pull + stiff * np.array([a, b, 0, c, d, 0])
    change = np.linalg.solve(normal + stiff * _SHAPE + _DAMPING, pull).reshape(2, 3)
    middle = (np.array(wanted.shape[::-1]) - 1) / 2
    moved = float(np.abs(change @ (*middle, 1)).max())
    change[:, 2] -= change[:, :2] @ middle
    step = np.eye(3) - np.vstack([change, (0, 0, 0)])
    return pose @ from_size(step, halvings), moved


# Of the six numbers, the parts that stretch or shear a card, and do not just turn or slide it.
_SHAPE = np.diag([1, 0.5, 0, 0.5, 1, 0])
_SHAPE[1, 3] = _SHAPE[3, 1] = 0.5
_DAMPING = np.diag([20, 20, 0.2, 20, 20, 0.2])
