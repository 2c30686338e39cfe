"""Decodes a file's coming frames on another core, while the present one is being read."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from vision.errors import Unreadable
from vision.frames import Frame
from vision.watcher import are_alike

AHEAD = 8  # frames

Frames = Iterator[tuple[float, Frame]]


def prefetched(frames: Frames) -> Frames:
    frames = _decoded_at_rest(frames)
    with ThreadPoolExecutor(1) as pool:
        coming = deque(pool.submit(next, frames, None) for _ in range(AHEAD))
        while frame := coming.popleft().result():
            coming.append(pool.submit(next, frames, None))
            yield frame


def _decoded_at_rest(frames: Frames) -> Frames:
    """Markers are read when the table has just come to rest, so those frames are needed in full."""
    last, still = None, 0
    for coming in frames:
        still = still + 1 if last and are_alike(last[1], coming[1]) else 0
        if last and still == 1:
            with suppress(Unreadable):
                _ = last[1].grey, coming[1].grey
        if last:
            yield last
        last = coming
    if last:
        yield last
