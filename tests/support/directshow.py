"""Camera 0 as OpenCV's DirectShow backend shows it, on a clock of its own."""

from types import SimpleNamespace

import cv2
import numpy as np

from vision import video

YUY2, MJPG = (cv2.VideoWriter.fourcc(*name) for name in ("YUY2", "MJPG"))
PICTURE = np.full((72, 128, 3), 200, np.uint8)


class DirectShowCamera:
    """grab() is at once true, and retrieve() waits a second for a frame. `frames` come in all.

    A size takes effect once both sides are set, in the first format that has it, unless the
    format was set since the last change. As on macOS, it does not open before `allowed_at`.
    """

    def __init__(self, monkeypatch, frames=float("inf"), platform="win32", allowed_at=0.0):
        self.frames, self.allowed_at = frames, allowed_at
        self.now, self.grabs, self.restarts, self.is_open = 0.0, 0, 0, False
        self.mode, self._asked = (640, 480, YUY2), {}
        monkeypatch.setattr(cv2, "VideoCapture", self._open)
        monkeypatch.setattr(video, "sys", SimpleNamespace(platform=platform))
        clock = SimpleNamespace(monotonic=lambda: self.now, sleep=self._sleep)
        monkeypatch.setattr(video, "time", clock)

    def _open(self, number, _):
        if number != 0 or self.now < self.allowed_at:
            return SimpleNamespace(isOpened=lambda: False)
        self.is_open = True
        return self

    def _sleep(self, seconds):
        self.now += seconds
        assert self.now < 600, "nothing ever gave up"

    def isOpened(self):
        return self.is_open

    def release(self):
        self.is_open = False

    def get(self, _):
        return 0

    def set(self, name, value):
        sides = cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT
        self._asked[name] = value
        if name == cv2.CAP_PROP_FOURCC:
            self._asked |= zip(sides, self.mode, strict=False)
        if all(side in self._asked for side in sides):
            self.mode = (*map(self._asked.get, sides), self._asked.get(cv2.CAP_PROP_FOURCC, YUY2))
            self._asked, self.restarts = {}, self.restarts + 1

    def grab(self):
        self.grabs += 1
        self._sleep(1e-5)
        return True

    def retrieve(self):
        if not self.frames:
            self._sleep(1)
            return False, None
        self.frames -= 1
        return True, PICTURE
