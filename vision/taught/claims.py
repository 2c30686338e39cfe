"""No point of a photo shows two cards: the parts that cards have claimed so far."""

import copy
from dataclasses import replace

import cv2
import numpy as np

from vision.pixels import Array, Pyramid
from vision.taught.outlines import Outline
from vision.taught.views import pose_of, warped

SIDE = 960
PAINT = np.diag([0.6, 0.35, 0.25])  # darkens a card, which still looks like one
BRIGHTEST = 0.45  # a photo's median, as it is searched again
_INVERSE = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP


class Claims:
    def __init__(self, shape: tuple[int, ...], most_shared: float = 0.6) -> None:
        """A card is free while less than `most_shared` of what shows of it is claimed."""
        self._most_shared = most_shared
        self._factor = SIDE / max(shape[:2])
        self._claimed = np.zeros(
            [max(round(side * self._factor), 1) for side in shape[:2]], np.uint8
        )

    def copy(self) -> "Claims":
        return copy.deepcopy(self)

    def holds(self, point: Array) -> bool:
        x, y = self._on_map(point)
        return bool(self._claimed[y, x])

    def share_of(self, corners: Array) -> float:
        """How much of a card with these corners is claimed."""
        pose = np.diag([self._factor, self._factor, 1]) @ pose_of(corners)
        return float(warped(self._claimed, pose, (12, 12), (0,)).mean() / 255)

    def is_free(self, outline: Outline) -> bool:
        shows = outline.mask > 0.5
        taken = shows & (self._under(outline) > 127)
        return bool(np.count_nonzero(taken) < self._most_shared * np.count_nonzero(shows))

    def free_part(self, outline: Outline) -> Outline:
        return replace(outline, mask=outline.mask * (1 - self._under(outline) / np.float32(255)))

    def claim(self, outline: Outline) -> bool:
        """Takes what shows of the card, unless most of that is taken."""
        if free := self.is_free(outline):
            corners = self._on_map(outline.corners)
            (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0) + 1
            into = outline.to_mask @ np.array([[1, 0, left], [0, 1, top], [0, 0, self._factor]])
            size = right - left, bottom - top
            shows = cv2.warpPerspective(outline.mask, into, size, flags=_INVERSE)
            self._claimed[top:bottom, left:right][shows > 0.5] = 255
        return free

    def painted(self, picture: Array) -> Array:
        """The photo, at any size, with the claimed parts in another colour."""
        mask = cv2.resize(
            self._claimed, picture.shape[1::-1], interpolation=cv2.INTER_NEAREST_EXACT
        )
        return cv2.copyTo(cv2.transform(picture, PAINT), mask, picture.copy())

    def _on_map(self, points: Array) -> Array:
        last = np.array(self._claimed.shape[::-1]) - 1
        return np.asarray(np.clip(points * self._factor, 0, last).round().astype(int))

    def _under(self, outline: Outline) -> Array:
        """The claims, in the view of the outline's mask."""
        into = np.diag([self._factor, self._factor, 1]) @ cv2.invert(outline.to_mask)[1]
        return cv2.warpPerspective(self._claimed, into, outline.mask.shape, flags=_INVERSE)


class Painted(Pyramid):
    """A photo with the claims so far painted over. Only the halvings that are used get painted."""

    def __init__(self, photo: Pyramid, claims: Claims) -> None:
        super().__init__(photo.level(0))
        self._photo, self._claims, self._painted = photo, claims.copy(), dict[int, Array]()
        # White cards on a pale table differ little in a bright photo, so that is darkened too.
        usual = np.median(photo.level(0)[::16, ::16]) / 255
        gamma = np.clip(np.log(BRIGHTEST) / np.log(np.clip(usual, 0.1, 0.95)), 1, 3)
        self._curve = (255 * np.linspace(0, 1, 256) ** gamma).round().astype(np.uint8)

    def level(self, halvings: int) -> Array:
        if halvings not in self._painted:
            self._painted[halvings] = self._claims.painted(
                cv2.LUT(self._photo.level(halvings), self._curve)
            )
        return self._painted[halvings]
