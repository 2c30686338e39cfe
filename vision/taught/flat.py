"""A straightened card with the light divided out, so that two pictures of it can be compared."""

from functools import cached_property

import cv2
import numpy as np

from vision.pixels import Array
from vision.taught.views import FACE_SIZE

WIDTH, HEIGHT = FACE_SIZE
FINE, MEDIUM, COARSE = 0, 1, 2  # halvings
CELLS = WIDTH // 4, HEIGHT // 4
_INSIDE = np.pad(np.ones((HEIGHT - 4, WIDTH - 4), np.float32), 2)
_PLAIN, _NOISE = 0.3, 2.0  # of the card's usual contrast, and in grey levels: less is blank paper


class Flat:
    def __init__(self, pixels: Array, shows: Array = _INSIDE) -> None:
        self.pixels, self._shows = pixels, shows

    @cached_property
    def masks(self) -> list[Array]:
        return _halvings(self._shows)

    @cached_property
    def _bands(self) -> list[tuple[Array, Array]]:
        grey = cv2.cvtColor(self.pixels, cv2.COLOR_BGR2GRAY).astype(np.float32)
        levels = zip(_halvings(grey * self._shows), self.masks, strict=True)
        return [_band(level, mask) for level, mask in levels]

    def detail(self, halvings: int) -> Array:
        """Its lines and edges at one size, about equally strong in glare and in shadow."""
        return self._bands[halvings][0]

    @cached_property
    def colours(self) -> Array:
        """By cell, the logarithms of its three colours and of its contrast.

        Coloured light adds the same to each cell.
        """
        small = cv2.resize(self.pixels, CELLS, interpolation=cv2.INTER_AREA).astype(np.float32)
        contrast = self._bands[FINE][1]
        usual = cv2.mean(small[..., 1], (self.masks[COARSE] > 0.5).view(np.uint8))[0] + 1
        return cv2.log(cv2.merge([small / usual + 0.12, contrast / usual + 0.02]))


def _halvings(picture: Array) -> list[Array]:
    half = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return [picture, half, cv2.resize(half, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)]


def _band(masked: Array, mask: Array) -> tuple[Array, Array]:
    """The detail, and each cell's contrast. Blurring the mask too keeps a neighbour's edge out."""
    both = cv2.merge([masked, mask + 1e-4])
    sharp = cv2.GaussianBlur(both, (5, 5), 0.8)
    soft = cv2.blur(cv2.blur(both, (5, 5)), (7, 7))
    band = _ratio(sharp) - _ratio(soft)
    energy = band * band * mask
    usual = cv2.mean(energy)[0] / (cv2.mean(mask)[0] + 1e-4)
    near = _ratio(cv2.blur(cv2.merge([energy, mask + 1e-4]), (15, 15)))
    contrast = cv2.sqrt(np.abs(cv2.resize(near, CELLS)))
    return band / cv2.sqrt(near + (_PLAIN**2 * usual + _NOISE**2)) * (mask > 0.3), contrast


def _ratio(both: Array) -> Array:
    above, below = cv2.split(both)
    return cv2.divide(above, below)
