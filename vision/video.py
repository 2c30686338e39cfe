"""Frames from a video file, a webcam or a stream."""

import os
import sys
import time
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Self

import cv2

from vision.errors import Unreadable
from vision.frames import Frame

FRAMES_A_SECOND = 5  # more shows nothing new: a card counts only once it lies still
WEBCAM_SIZE = 1920, 1080
WEBCAM_NUMBERS = range(6)
STREAM_TIMEOUT_MS = 10_000
_MJPG = cv2.VideoWriter.fourcc(*"MJPG")

# We say what went wrong ourselves, in the user's language.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")


class Video:
    """A path is a file, a number a webcam, and text a stream's address."""

    def __init__(self, source: Path | int | str) -> None:
        self.live = not isinstance(source, Path)
        self._capture = _opened(source)
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self._rate = rate if 0.1 <= rate <= 1000 else 25
        count = 0 if self.live else max(self._capture.get(cv2.CAP_PROP_FRAME_COUNT), 0)
        self.seconds = count / self._rate  # 0 where it is not known
        self._packed = False
        if not self.live and self._holds_plain_jpegs():
            self._packed = self._capture.set(cv2.CAP_PROP_FORMAT, -1)

    def frames(self) -> Iterator[tuple[float, Frame]]:
        """Each with its time in seconds, until the file ends or the camera stops answering."""
        due, number, now = 0.0, 0, 0.0
        while self._capture.grab():
            now = time.monotonic() if self.live else self._time_in_file(number, now)
            number += 1
            if now < due:
                continue
            due = max(due + 1 / FRAMES_A_SECOND, now + 0.7 / FRAMES_A_SECOND)
            got, data = self._capture.retrieve()
            try:
                if got:
                    frame = Frame.of_jpeg(data.tobytes()) if self._packed else Frame.of_pixels(data)
                    _ = frame.thumbnail
                    yield now, frame
            except Unreadable:
                continue  # one damaged frame costs nothing

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._capture.release()

    def _time_in_file(self, number: int, before: float) -> float:
        """A phone films at a changing rate, so the file's own clock comes first."""
        stamp = 0 if self._packed else self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
        return stamp if stamp > before else max(number / self._rate, before)

    def _holds_plain_jpegs(self) -> bool:
        """Then we decode them ourselves, most of them only to a thumbnail."""
        get = self._capture.get
        return int(get(cv2.CAP_PROP_FOURCC)) == _MJPG and not get(cv2.CAP_PROP_ORIENTATION_META)


def webcams(but: Container[int] = ()) -> list[int]:
    """The numbers of this computer's cameras that are free to use."""
    found = []
    for number in (number for number in WEBCAM_NUMBERS if number not in but):
        try:
            with Video(number):
                found.append(number)
        except Unreadable:
            continue
    return found


def _opened(source: Path | int | str) -> cv2.VideoCapture:
    # OpenCV 4 and 5 keep this switch in different places.
    getattr(getattr(cv2.utils, "logging", cv2), "setLogLevel")(0)  # noqa: B009
    if isinstance(source, int):
        capture = cv2.VideoCapture(source, cv2.CAP_DSHOW if sys.platform == "win32" else 0)
        # Uncompressed, USB 2 carries only a few frames of this size a second.
        capture.set(cv2.CAP_PROP_FOURCC, _MJPG)
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, WEBCAM_SIZE[0])
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, WEBCAM_SIZE[1])
        code = "no-webcam"
    elif isinstance(source, Path):
        if not source.is_file():
            raise Unreadable("no-video-file", source=str(source))
        name = str(source.resolve())
        # OpenCV crashes on a name that is not valid text.
        sound = name == name.encode("utf-8", "replace").decode("utf-8")
        capture = cv2.VideoCapture(name) if sound else cv2.VideoCapture()
        code = "not-a-video"
    else:
        waits = (cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, cv2.CAP_PROP_READ_TIMEOUT_MSEC)
        settings = [value for wait in waits for value in (wait, STREAM_TIMEOUT_MS)]
        capture, code = cv2.VideoCapture(source, cv2.CAP_FFMPEG, settings), "no-stream"
    if not capture.isOpened():
        raise Unreadable(code, source=str(source))
    return capture
