"""One frame of a camera. Most need only a thumbnail, so the rest is decoded on demand."""

import io
from functools import cached_property
from typing import Self

import cv2
import numpy as np
from PIL import Image

from vision.errors import Unreadable
from vision.photo import Pixels, grey

MAX_MEGAPIXELS = 9  # 4K
MIN_SIDE = 64
THUMBNAIL_SIDE = 240
_AS_STORED = cv2.IMREAD_IGNORE_ORIENTATION


class Frame:
    def __init__(self, source: Pixels, width: int, height: int) -> None:
        """`source` is the picture, or a JPEG's bytes in one row."""
        self._source, self.width, self.height = source, width, height

    @classmethod
    def of_pixels(cls, pixels: Pixels) -> Self:
        return cls(pixels, pixels.shape[1], pixels.shape[0])

    @classmethod
    def of_jpeg(cls, data: bytes) -> Self:
        """Checks the size before anything is decoded."""
        try:
            width, height = Image.open(io.BytesIO(data), formats=["JPEG"]).size
        except (OSError, ValueError, SyntaxError) as error:
            raise Unreadable("frame-damaged") from error
        least = max(MIN_SIDE, max(width, height) / 4)
        if width * height > MAX_MEGAPIXELS * 1e6 or min(width, height) < least:
            raise Unreadable("frame-size", least=MIN_SIDE, most=MAX_MEGAPIXELS)
        return cls(np.frombuffer(data, np.uint8), width, height)

    @cached_property
    def thumbnail(self) -> Pixels:
        if self._source.ndim == 1:
            # At an eighth of its size, a JPEG needs no inverse transform at all.
            small = self._decoded(cv2.IMREAD_REDUCED_COLOR_8)
        else:
            small = self._source
            while max(small.shape) >= 2 * THUMBNAIL_SIDE:  # halving is the fast case of resize
                small = cv2.resize(small, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        factor = THUMBNAIL_SIDE / max(self.width, self.height)
        size = [max(2 * round(side * factor / 2), 2) for side in (self.width, self.height)]
        return cv2.resize(small, size, interpolation=cv2.INTER_LINEAR)

    @cached_property
    def colour(self) -> Pixels:
        return self._decoded(cv2.IMREAD_COLOR) if self._source.ndim == 1 else self._source

    @cached_property
    def grey(self) -> Pixels:
        return self._decoded(cv2.IMREAD_GRAYSCALE) if self._source.ndim == 1 else grey(self._source)

    def _decoded(self, how: int) -> Pixels:
        pixels = cv2.imdecode(self._source, how | _AS_STORED)
        if pixels is None:
            raise Unreadable("frame-damaged")
        return pixels
