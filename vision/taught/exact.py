"""Tells twins apart whose pictures are the very drawings that they were printed from.

The comparer forgives as much as two photos of one card differ by, such as a disc for a square,
and allows for twins that were never taught. Drawings need neither.
"""

import cv2
import numpy as np

from vision.pixels import Array
from vision.taught.evidence import colour_gap
from vision.taught.flat import FINE, Flat
from vision.taught.gallery import Family
from vision.taught.registration import Registration
from vision.taught.views import FACE_SIZE, to_pixels, warped

CLUSTER = 50.0  # neighbouring pixels err together, so that about this many count as one
MOST_GAP = 3.0  # that one pixel counts for
GAP_LOGITS = 10  # for a difference in colour


def exact_twins(
    card: Flat, registration: Registration, family: Family, overlay: Array, most: int
) -> tuple[dict[int, float], Array]:
    """The likeliest, each with the logits by which its lines fit worse, and a better overlay."""
    if len(family.faces) == 1:
        return {0: 0}, overlay
    nearest = family.faces[_behind(card, family, overlay).argmin()]
    overlay, _ = registration.refined(nearest, overlay, FINE)
    behind = _behind(card, family, overlay)
    close = np.argsort(behind)[: 3 * most].tolist()
    cost = {n: behind[n] + GAP_LOGITS * colour_gap(card, family.faces[n], overlay) for n in close}
    return {n: float(behind[n]) for n in sorted(close, key=cost.__getitem__)[:most]}, overlay


def _behind(card: Flat, family: Family, overlay: Array) -> Array:
    both = cv2.merge([card.detail(FINE), card.masks[FINE]])
    into = to_pixels(FACE_SIZE) @ cv2.invert(overlay)[1]
    detail, mask = warped(both, into, FACE_SIZE, (0,)).reshape(-1, 2).T
    points, faces = family.differences
    shows = mask[points] > 0.6
    gaps = np.minimum((faces[..., shows] - detail[points][shows]) ** 2, MOST_GAP)
    misfits = gaps.sum(axis=2).min(axis=0)
    noise = misfits.min() / (shows.sum() + 1) + 0.05
    return np.asarray((misfits - misfits.min()) / noise / CLUSTER)
