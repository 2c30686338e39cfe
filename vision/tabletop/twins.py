"""Finds the faces that share their art, and lays them exactly over each other."""

from collections.abc import Callable, Mapping
from contextlib import suppress

import cv2
import numpy as np

from vision.pixels import Array
from vision.tabletop.patch import FINE, HALF, QUARTER, Patch, at_size, from_size
from vision.taught.gallery import Gallery

# Correlations of two faces that share their art. Large numerals lower them.
TWINS, CLOSE_TWINS, DRAWN_TWINS = 0.55, 0.8, 0.85
MONEY_LIKE = 5  # twins
_UNTIL = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 1e-3)
_BACKWARDS = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP


def drawn_twins(faces: Mapping[str, Patch]) -> list[dict[str, Patch]]:
    """Faces that we drew lie exactly over their twins already."""
    groups: list[dict[str, Patch]] = []
    for card, face in faces.items():
        twins = (group for group in groups if _likeness({card: face}, group) > DRAWN_TWINS)
        if group := next(twins, None):
            group[card] = face
        else:
            groups.append({card: face})
    return sorted(groups, key=len, reverse=True)


def taught_twins(
    pictures: Mapping[str, Array], patch: Callable[[Array], Patch]
) -> list[dict[str, Patch]]:
    groups: list[dict[str, Patch]] = []
    for family in sorted(Gallery(pictures, TWINS).families, key=lambda f: -len(f.cards)):
        own = {c: patch(face.pixels) for c, face in zip(family.cards, family.faces, strict=True)}
        # The gallery holds each face against a family's first alone, and may split money so.
        if groups and len(groups[0]) >= MONEY_LIKE and _likeness(own, groups[0]) > CLOSE_TWINS:
            groups[0] |= own
        else:
            groups.append(own)
    return [dict(zip(own, _in_register(list(own.values())), strict=True)) for own in groups]


def _likeness(ours: Mapping[str, Patch], theirs: Mapping[str, Patch]) -> float:
    """Of the two that are most alike."""

    def rows(faces: Mapping[str, Patch]) -> Array:
        details = np.array([face.details[QUARTER][1:-1, 1:-1].ravel() for face in faces.values()])
        return np.asarray(details / (np.linalg.norm(details, axis=1, keepdims=True) + 1e-3))

    own = rows(ours)
    return float((np.vstack([own, own[:, ::-1]]) @ rows(theirs).T).max())


def _in_register(faces: list[Patch]) -> list[Patch]:
    """One that is a pixel out would fit its own card worse than a twin does."""
    faces = _same_way_up(faces)
    if len(faces) < MONEY_LIKE:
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
