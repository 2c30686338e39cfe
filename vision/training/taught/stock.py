"""A printed face as a thing: its round corners, its sleeve, and the glare on it."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.pixels import Array
from vision.taught.views import to_pixels
from vision.training.art import plain, stamp
from vision.training.chance import Chance, Colour
from vision.training.faces import Face
from vision.training.tops import PALE


@dataclass
class Stock:
    """How one deck is cut and sleeved."""

    radius: int
    sleeve: Colour | None
    rim: int
    opacity: int
    gloss: float

    @classmethod
    def chosen(cls, chance: Chance) -> "Stock":
        radius = chance.choice((0, chance.randint(4, 18), chance.randint(9, 15)))
        if chance.odds(0.7):
            return cls(radius, None, 0, 0, chance.choice((0, 0.15)))
        sleeve = chance.choice((chance.colour(0, 50), chance.colour(), chance.near(PALE, 50)))
        gloss = chance.choice((0, 0.6, 0.6))
        return cls(radius, sleeve, chance.randint(3, 10), chance.choice((40, 90, 255, 255)), gloss)

    def card(self, picture: Array, chance: Chance) -> Face:
        height, width = picture.shape[:2]
        mask, radius = np.zeros((height, width), np.uint8), self.radius
        inner = (radius, radius), (width - 1 - radius, height - 1 - radius)
        cv2.rectangle(cv2.rectangle(mask, *inner, 255, -1), *inner, 255, 2 * radius + 1)
        if self.sleeve:
            pads = (self.rim,) * 4
            picture = cv2.copyTo(picture, mask, plain(width, height, self.sleeve))
            picture = cv2.copyMakeBorder(picture, *pads, cv2.BORDER_CONSTANT, value=self.sleeve)
            mask = np.maximum(np.pad(mask, self.rim), self.opacity)
        return Face(_glaring(picture, chance) if chance.odds(self.gloss) else picture, mask=mask)


def inside(face: Face, rim: int) -> Array:
    """From a card's square to the pixels of its picture, which may show a sleeve round it."""
    height, width = face.picture.shape[:2]
    matrix = to_pixels((width - 2 * rim, height - 2 * rim))
    matrix[:2, 2] += rim
    return matrix


def _glaring(picture: Array, chance: Chance) -> Array:
    """A sheen over the whole card, and sometimes a lamp's reflection."""
    height, width = picture.shape[:2]
    size = width // 4, height // 4
    sheen = chance.clouds(size, 2, 3) * chance.uniform(0.02, 0.2) + chance.uniform(0, 0.45)
    if chance.odds(0.4):
        spot = chance.clouds(size, chance.randint(2, 9), chance.randint(2, 6))
        sheen += np.clip((spot - 1) * chance.spread(0.5, 4), 0, chance.uniform(0.2, 0.8))
    cover = cv2.resize(cv2.convertScaleAbs(np.clip(sheen, 0, 0.95), alpha=255), (width, height))
    lit = picture.copy()
    stamp(lit, cover, (width - 1) / 2, (height - 1) / 2, chance.near((228, 228, 228), 27))
    return lit
