"""Where a card agrees with each face that lies over it, and where not: the comparer's input."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.pixels import Array
from vision.taught.flat import CELLS, COARSE, FINE, MEDIUM, Flat
from vision.taught.views import to_pixels, warped

PLANES, RIVAL_PLANES = 24, 3
_TINTS = np.array([[2, -2, 0, 0], [0, -2, 2, 0]], np.float32)  # blue and red against green


@dataclass(frozen=True, slots=True)
class Candidate:
    face: Flat
    overlay: Array
    kind: str  # its card, or the first of its copies
    has_twins: bool


def evidence(card: Flat, candidates: Sequence[Candidate]) -> list[Array]:
    """For each candidate, `PLANES` numbers for each cell of the card.

    The `RIVAL_PLANES` say how much better the likeliest other kind fits there. Glare and
    fingers spoil both alike, so what remains is where the two faces differ.
    """
    compared = [_compared(card, each.face, each.overlay) for each in candidates]
    order = np.argsort([(misfit**2).sum() / (mask.sum() + 1) for _, misfit, mask in compared])
    stacks = []
    for each, (planes, misfit, mask) in zip(candidates, compared, strict=True):
        rivals = (compared[other] for other in order if candidates[other].kind != each.kind)
        _, theirs, both = next(rivals, (planes, misfit, mask))
        behind = (misfit - theirs) * (2 * mask * both)[..., None]
        stacks.append(cv2.merge([planes, behind, mask * each.has_twins]))
    return stacks


def colour_gap(card: Flat, face: Flat, overlay: Array) -> float:
    """How far their colours differ, beyond what coloured light explains."""
    theirs = _over(face.colours, overlay)
    mask = ((card.masks[COARSE] > 0.7) & (theirs[..., 3] != 0)).view(np.uint8)
    gaps = cv2.transform(card.colours - theirs, _TINTS)
    cast, spread = cv2.meanStdDev(gaps, mask=mask)
    return float(0.8 * spread.sum() + 0.3 * np.abs(cast).sum()) / 2


def _compared(card: Flat, face: Flat, overlay: Array) -> tuple[Array, Array, Array]:
    """The planes that need no rival, the misfit in lines and in colour, and where both show."""
    theirs, inside = (_over(plane, overlay) for plane in (face.colours, face.masks[COARSE]))
    mask = card.masks[COARSE] * inside
    lines = []
    for halvings in (FINE, MEDIUM):
        ours, shows = card.detail(halvings), card.masks[halvings]
        other = _over(face.detail(halvings), overlay)
        # A stroke that one picture lacks may be lost in glare. Two strokes that clash are not.
        sums = (ours * ours, other * other, (ours - other) ** 2, np.abs(ours * other))
        lines += [
            cv2.sqrt(cv2.resize(each * shows, CELLS, interpolation=cv2.INTER_AREA)) for each in sums
        ]
    coarse = np.abs(card.detail(COARSE) - _over(face.detail(COARSE), overlay))
    gap = cv2.transform(card.colours - theirs, _TINTS)
    uncast = gap - np.einsum("ijk,ij->k", gap, mask) / (mask.sum() + 1e-3)
    tints = [cv2.transform(card.colours, _TINTS), gap, 2 * uncast]
    light = [each[..., 1] for each in (card.colours, theirs)]
    contrast = [each[..., 3] / 2 + 1 for each in (card.colours, theirs)]
    planes = cv2.merge([*lines, coarse, *tints, *light, *contrast, np.ones_like(mask)])
    colour = np.abs(uncast[..., 0]) + np.abs(uncast[..., 1]) + 0.3 * np.abs(gap).sum(axis=2)
    misfit = cv2.merge([lines[2], lines[6], colour / 2])
    return planes * mask[..., None], misfit * mask[..., None], mask


def _over(plane: Array, overlay: Array) -> Array:
    size = plane.shape[1], plane.shape[0]
    return warped(plane, to_pixels(size) @ overlay, size, (0,))
