"""Frames that are decoded ahead."""

import numpy as np

from vision.frames import Frame
from vision.prefetch import AHEAD, prefetched


def test_every_frame_comes_once_and_in_order():
    for count in (0, 1, 3 * AHEAD):
        pictures = (np.full((64, 64, 3), 40 * (n // 4), np.uint8) for n in range(count))
        frames = [(n / 5, Frame.of_pixels(picture)) for n, picture in enumerate(pictures)]
        assert list(prefetched(iter(frames))) == frames
