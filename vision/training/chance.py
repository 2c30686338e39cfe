"""Seeded choices, colours and noise for drawing scenes."""

import math
import random

import cv2
import numpy as np

from vision.pixels import Array

Colour = tuple[float, float, float]  # blue, green, red


class Chance(random.Random):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.arrays = np.random.default_rng(seed)

    def odds(self, share: float) -> bool:
        return self.random() < share

    def spread(self, low: float, high: float) -> float:
        """Between two sizes, with every doubling as likely as the next."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def colour(self, low: float = 0, high: float = 255) -> Colour:
        return self.uniform(low, high), self.uniform(low, high), self.uniform(low, high)

    def near(self, colour: Colour, by: float) -> Colour:
        shade = self.uniform(-by, by)
        b, g, r = (min(max(c + shade + self.uniform(-by, by) / 2, 0), 255) for c in colour)
        return b, g, r

    def clouds(self, size: tuple[int, int], across: int, down: int) -> Array:
        """Smooth noise of about unit strength, with so many bumps each way."""
        coarse = self.arrays.standard_normal((down, across), dtype=np.float32)
        return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)
