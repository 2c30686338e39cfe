"""One frame of a camera. Most need only a thumbnail, so the rest is decoded on demand."""

import io
from typing import Self

import cv2
import numpy as np
from PIL import Image

from vision.errors import Unreadable
from vision.photo import Pixels, grey, jpeg

MAX_MEGAPIXELS = 9  # 4K
MIN_SIDE = 64
THUMBNAIL_SIDE = 480
_AS_STORED = cv2.IMREAD_IGNORE_ORIENTATION
_REDUCED = (
    (8, cv2.IMREAD_REDUCED_COLOR_8),
    (4, cv2.IMREAD_REDUCED_COLOR_4),
    (0, cv2.IMREAD_REDUCED_COLOR_2),
)


class Frame:
    def __init__(self, source: Pixels, width: int, height: int) -> None:
        """`source` is the picture, or a JPEG's bytes in one row."""
        self._source, self.width, self.height = source, width, height
        # Not cached_property, for Python 3.11's lets only one thread at a time decode any frame.
        self._thumbnail: Pixels | None = None
        self._grey: Pixels | None = None
        self._colour = source if source.ndim > 1 else None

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

    @property
    def thumbnail(self) -> Pixels:
        if self._thumbnail is None:
            self._thumbnail = self._reduced()
        return self._thumbnail

    @property
    def colour(self) -> Pixels:
        if self._colour is None:
            self._colour = self._decoded(cv2.IMREAD_COLOR)
        return self._colour

    @property
    def grey(self) -> Pixels:
        """A third of the work of decoding its colours."""
        if self._grey is None:
            packed = self._source.ndim == 1
            self._grey = self._decoded(cv2.IMREAD_GRAYSCALE) if packed else grey(self._source)
        return self._grey

    @property
    def jpeg(self) -> bytes:
        return self._source.tobytes() if self._source.ndim == 1 else jpeg(self._source, 85)

    def _reduced(self) -> Pixels:
        if self._source.ndim == 1:
            # At a fraction of its size, a JPEG needs little of its inverse transform.
            times = max(self.width, self.height) // THUMBNAIL_SIDE
            small = self._decoded(next(how for least, how in _REDUCED if times >= least))
        else:
            small = self._source
            while max(small.shape) >= 2 * THUMBNAIL_SIDE:  # halving is the fast case of resize
                small = cv2.resize(small, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        factor = THUMBNAIL_SIDE / max(self.width, self.height)
        size = [max(4 * round(side * factor / 4), 4) for side in (self.width, self.height)]
        return cv2.resize(small, size, interpolation=cv2.INTER_LINEAR)

    def _decoded(self, how: int) -> Pixels:
        pixels = cv2.imdecode(self._source, how | _AS_STORED)
        if pixels is None:
            raise Unreadable("frame-damaged")
        return pixels
