"""No point of a photo shows two cards: the parts that cards have claimed so far."""

import cv2
import numpy as np

from vision.playing.views import Array
from vision.taught.outlines import Outline

SIDE = 640
MOST_SHARED = 0.5  # of what shows of a card


class Claims:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self._factor = SIDE / max(shape[:2])
        self._claimed = np.zeros([round(side * self._factor) + 1 for side in shape[:2]], bool)

    def is_free(self, outline: Outline) -> bool:
        claimed, shows = self._place(outline)
        return np.count_nonzero(claimed & shows) < MOST_SHARED * np.count_nonzero(shows)

    def claim(self, outline: Outline) -> bool:
        """Takes what shows of the card, unless most of that is taken."""
        if free := self.is_free(outline):
            claimed, shows = self._place(outline)
            claimed |= shows
        return free

    def _place(self, outline: Outline) -> tuple[Array, Array]:
        """The claims round the card, as a view that can be written to, and its mask there."""
        last = np.array(self._claimed.shape[::-1]) - 1
        corners = np.clip(outline.corners * self._factor, 0, last).astype(int)
        (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0) + 1
        into = outline.to_mask @ np.array([[1, 0, left], [0, 1, top], [0, 0, self._factor]])
        how = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        shows = cv2.warpPerspective(outline.mask, into, (right - left, bottom - top), flags=how)
        return self._claimed[top:bottom, left:right], shows > 0.5
