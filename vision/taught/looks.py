"""Sorts a deck's faces into looks: cards that are nearly the same picture, as money cards are.

A look is found on the table as one thing. Its faces are laid exactly over each other, so that
telling them apart afterwards is a comparison of the few pixels in which they differ.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

import cv2
import numpy as np

from vision.photo import Pixels, grey, shrunk
from vision.taught.features import Features, brightened, features_of, joined
from vision.taught.likeness import (
    AGREES,
    CORNERS,
    HEIGHT,
    SIZE,
    UPSIDE_DOWN,
    Flat,
    agreement,
    aligned,
    share,
    straightened,
)

FEATURE_HEIGHT = 300
# Later faces of a look mostly repeat the first, so fewer of their features are kept.
FEATURES_A_FACE, FEATURES_A_REPEAT = 600, 250
FEW_FEATURES = 120
ALIKE = 0.6
LOOKS_TRIED = 4


@dataclass
class Look:
    faces: dict[str, Flat] = field(default_factory=dict)
    # Points are on the straightened card; sizes and angles are as on the true one.
    parts: list[Features] = field(default_factory=list)
    # A true card's width over its straightened width.
    stretch: float = 1

    @property
    def first(self) -> Flat:
        return next(iter(self.faces.values()))

    @property
    def features(self) -> Features:
        return joined(self.parts)

    @property
    def is_plain(self) -> bool:
        return min(len(part.points) for part in self.parts) < FEW_FEATURES

    def likeliest(self, seen: Flat, where: Pixels) -> list[str]:
        """The faces in order of a quick comparison."""
        mask = where.view(np.uint8)
        return sorted(
            self.faces,
            key=lambda card: cv2.norm(self.faces[card].evened, seen.evened, cv2.NORM_L2, mask),
        )

    def add(self, card: str, picture: Pixels, view: Pixels) -> None:
        self.faces[card] = straightened([picture], view)
        grow = FEATURE_HEIGHT / HEIGHT
        to_card = np.diag([1 / (grow * self.stretch), 1 / grow, 1])
        size = (round(SIZE[0] * grow * self.stretch), FEATURE_HEIGHT)
        how = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        true = cv2.warpPerspective(
            grey(picture), view @ to_card, size, None, how, cv2.BORDER_REPLICATE
        )
        most = FEATURES_A_REPEAT if self.parts else FEATURES_A_FACE
        found = features_of(brightened(true), most).moved(factor=1 / grow)
        found.points[:, 0] /= self.stretch
        self.parts.append(found)


def looks_of(pictures: Mapping[str, Pixels]) -> list[Look]:
    looks: list[Look] = []
    for card, large in pictures.items():
        picture = shrunk(large, FEATURE_HEIGHT + 60)
        height, width = picture.shape[:2]
        whole = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32) - 0.5
        view = cv2.getPerspectiveTransform(CORNERS, whole)
        if alike := _alike(looks, picture, view):
            look, view = alike
        else:
            looks.append(look := Look(stretch=width / height * HEIGHT / SIZE[0]))
        look.add(card, picture, view)
    return looks


def _alike(looks: list[Look], picture: Pixels, whole: Pixels) -> tuple[Look, Pixels] | None:
    """The look that the picture belongs to, either way up, and the view that lays it on."""
    ways = [(way, _blurred(straightened([picture], way))) for way in (whole, whole @ UPSIDE_DOWN)]
    trials = [(_blurred(look.first) @ gist, look, way) for look in looks for way, gist in ways]
    best, found = ALIKE, None
    for _, look, way in sorted(trials, key=lambda trial: -trial[0])[:LOOKS_TRIED]:
        # Equally cropped pictures already lie on each other, and aligning could only bend them.
        for view in (way, aligned(look.first, [picture], way)):
            if view is None:
                continue
            same = agreement(look.first, straightened([picture], view)) > AGREES
            if (alike := share(same, look.first.inked)) > best:
                best, found = alike, (look, view)
    return found


def _blurred(face: Flat) -> Pixels:
    """So rough that two differently cropped pictures still compare, and blind to contrast."""
    small = cv2.GaussianBlur(face.evened.astype(np.float32), (0, 0), 3)[8:-8:4, 8:-8:4].ravel()
    small -= small.mean()
    return np.asarray(small / (np.linalg.norm(small) + 1e-6))
