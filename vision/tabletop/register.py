"""Lays twins exactly over each other. One that is a pixel out would never fit its own card best."""

from contextlib import suppress

import cv2
import numpy as np

from vision.pixels import Array
from vision.tabletop.patch import FINE, HALF, QUARTER, Patch, at_size, from_size

MANY = 5  # twins, among which the numerals cancel out
_UNTIL = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 1e-3)
_BACKWARDS = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP


def in_register(faces: list[Patch]) -> list[Patch]:
    faces = _same_way_up(faces)
    if len(faces) < MANY:
        return faces
    art = {n: np.median([face.details[n] for face in faces], axis=0) for n in (HALF, FINE)}
    return [_laid_over(face, art) for face in faces]


def _laid_over(face: Patch, art: dict[int, Array]) -> Patch:
    pose = np.eye(3)
    for halvings, detail in art.items():
        with suppress(cv2.error):  # it does not converge, so the face stays as it is
            rough = at_size(pose, halvings).astype(np.float32)
            _, found = cv2.findTransformECC(
                detail, face.details[halvings], rough, cv2.MOTION_HOMOGRAPHY, _UNTIL
            )
            pose = from_size(found, halvings)
    size = face.pixels.shape[1::-1]
    return Patch(
        cv2.warpPerspective(face.pixels, pose, size, None, _BACKWARDS, cv2.BORDER_REPLICATE)
    )


def _same_way_up(faces: list[Patch]) -> list[Patch]:
    """Art that is the same from both ends may hide a numeral that is not."""
    turned = faces[:1]
    for face in faces[1:]:
        earlier = np.array([other.details[QUARTER].ravel() for other in turned])
        ours = face.details[QUARTER].ravel()
        upright = (earlier @ ours).max() >= (earlier @ ours[::-1].copy()).max()
        turned.append(face if upright else Patch(cv2.rotate(face.pixels, cv2.ROTATE_180)))
    return turned
