"""Where a picture changed. Its cells are four pixels of a thumbnail each way."""

import cv2
import numpy as np

from vision.photo import Pixels, grey
from vision.pixels import Array
from vision.tabletop.patch import halved

NOISE = 1.2  # grey levels, in a halved thumbnail's fine detail
UNLIKE = 0.35  # 0 is the same pattern, and 1 an unrelated one; half the contrast is 0.2
PRINTED = 1.5  # grey levels: a card's print has more than this, even in glare


class Texture:
    """A picture's fine detail, which light, shadow and focus change little."""

    def __init__(self, picture: Pixels) -> None:
        """Of a halved thumbnail."""
        levels = grey(picture).astype(np.float32)
        self._detail: Array = cv2.GaussianBlur(levels, (3, 3), 0.55) - cv2.blur(levels, (3, 3))
        self._detail *= 1.5
        self._energy = _in_cells(self._detail * self._detail)

    def copy(self) -> "Texture":
        twin = object.__new__(Texture)
        twin._detail, twin._energy = self._detail.copy(), self._energy.copy()
        return twin

    def blank(self) -> "Texture":
        return Texture(np.zeros(self._detail.shape, np.uint8))

    @property
    def printed(self) -> Pixels:
        return np.asarray(self._energy > PRINTED**2)

    @property
    def boldly_printed(self) -> Pixels:
        """More than the grain of most tables."""
        return np.asarray(self._energy > (3 * PRINTED) ** 2)

    def differs(self, other: "Texture") -> Pixels:
        gap = self._detail - other._detail
        return np.asarray(_in_cells(gap * gap) > UNLIKE * (self._energy + other._energy) + NOISE**2)

    def take(self, other: "Texture", cells: Pixels) -> None:
        if cells.any():
            size = self._detail.shape[::-1]
            where = cv2.resize(cells.view(np.uint8), size, interpolation=cv2.INTER_NEAREST)
            cv2.copyTo(other._detail, where, self._detail)
            self._energy = _in_cells(self._detail * self._detail)


class Motion:
    """For how long each cell has been still. A slow drift counts once it adds up."""

    def __init__(self, picture: Pixels, now: float) -> None:
        self.texture, self.now = Texture(picture), now
        self._at_rest = self.texture.copy()
        self._moved = np.full(self.texture.printed.shape, now - 0.01)
        self.still_for: Array = now - self._moved

    def update(self, picture: Pixels, now: float) -> None:
        self.texture, self.now = Texture(picture), now
        moving = self.texture.differs(self._at_rest)
        self._at_rest.take(self.texture, grown(moving))
        self._moved[moving] = now
        self.still_for = now - self._moved


def grown(cells: Pixels, by: int = 1) -> Pixels:
    return cv2.dilate(cells.view(np.uint8), np.ones((2 * by + 1,) * 2, np.uint8)).view(bool)


def solid(cells: Pixels) -> Pixels:
    """Without specks and thin lines."""
    return grown(~grown(~cells))


def _in_cells(values: Array) -> Array:
    return halved(cv2.blur(values, (3, 3)))
