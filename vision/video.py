"""Frames from a video file, a webcam or a stream."""

import os
import sys
import time
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

import cv2

from vision.containers import is_cut_off
from vision.errors import Unreadable
from vision.frames import Frame

FRAMES_A_SECOND = 5  # more shows nothing new: a card counts only once it lies still
WEBCAM_SIZE = 1920, 1080
WEBCAM_NUMBERS = range(6)
STREAM_TIMEOUT_MS = 10_000

# Seconds
SILENCE = 5.0  # without a picture, after which a camera has stopped
GRAB_PAUSE = 0.01
PERMISSION_WAIT, PERMISSION_RETRY = 30, 2

_MJPG = cv2.VideoWriter.fourcc(*"MJPG")

# We say what went wrong ourselves, in the user's language.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")


class Video:
    """A path is a file, a number a webcam, and text a stream's address."""

    def __init__(self, source: Path | int | str) -> None:
        self.live = not isinstance(source, Path)
        self._webcam = source if isinstance(source, int) else None
        self._capture = _opened(source)
        if self._webcam is not None:
            _ask_for_full_hd(self._capture)
        self.cut_off = isinstance(source, Path) and is_cut_off(source)
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self._rate = rate if 0.1 <= rate <= 1000 else 25
        count = 0 if self.live else max(self._capture.get(cv2.CAP_PROP_FRAME_COUNT), 0)
        self.seconds = count / self._rate  # 0 where it is not known
        self._packed = False
        if not self.live and self._holds_plain_jpegs():
            self._packed = self._capture.set(cv2.CAP_PROP_FORMAT, -1)

    def frames(self, stopped: Callable[[], bool] = lambda: False) -> Iterator[tuple[float, Frame]]:
        """Each with its time in seconds, until the file ends or the camera stops answering.

        A webcam that opens and then gives no picture at all is Unreadable, as if it had not.
        """
        due, number, now, heard, frame_came = 0.0, 0, 0.0, time.monotonic(), False
        while not stopped() and self._capture.grab():
            now = time.monotonic() if self.live else self._time_in_file(number, now)
            number += 1
            if now < due:
                if self._webcam is not None:
                    time.sleep(GRAB_PAUSE)  # DirectShow's grab() does not wait for a frame
                continue
            due = max(due + 1 / FRAMES_A_SECOND, now + 0.7 / FRAMES_A_SECOND)
            if frame := self._retrieved():
                yield now, frame
                heard, frame_came = time.monotonic(), True
            elif self.live and time.monotonic() - heard >= SILENCE:
                break  # nor does it fail when none comes
        if self._webcam is not None and not frame_came:
            raise Unreadable("no-webcam", source=self._webcam)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._capture.release()

    def _retrieved(self) -> Frame | None:
        got, data = self._capture.retrieve()
        with suppress(Unreadable):  # one damaged frame costs nothing
            if got:
                frame = Frame.of_jpeg(data.tobytes()) if self._packed else Frame.of_pixels(data)
                _ = frame.thumbnail
                return frame
        return None

    def _time_in_file(self, number: int, before: float) -> float:
        """A phone films at a changing rate, so the file's own clock comes first."""
        stamp = 0 if self._packed else self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
        return stamp if stamp > before else max(number / self._rate, before)

    def _holds_plain_jpegs(self) -> bool:
        """Then we decode them ourselves, most of them only to a thumbnail."""
        get = self._capture.get
        return int(get(cv2.CAP_PROP_FOURCC)) == _MJPG and not get(cv2.CAP_PROP_ORIENTATION_META)


class KeptFilm:
    """A folder of JPEG frames, each named by its time in milliseconds."""

    live = cut_off = False

    def __init__(self, folder: Path) -> None:
        names = (
            path for path in folder.glob("*.jpg") if path.stem.isascii() and path.stem.isdigit()
        )
        self._files = sorted((int(path.stem) / 1000, path) for path in names)
        if not self._files:
            raise Unreadable("no-video-file", source=str(folder))
        self.seconds = self._files[-1][0] - self._files[0][0]

    def frames(self) -> Iterator[tuple[float, Frame]]:
        for moment, path in self._files:
            with suppress(Unreadable, OSError):  # one damaged frame costs nothing
                _ = (frame := Frame.of_jpeg(path.read_bytes())).thumbnail
                yield moment - self._files[0][0], frame


def webcams(but: Container[int] = ()) -> list[int]:
    """The numbers of this computer's cameras that are free to use."""
    found = []
    for number in (number for number in WEBCAM_NUMBERS if number not in but):
        with suppress(Unreadable):
            _opened(number).release()
            found.append(number)
    return found


def asks_permission() -> bool:
    """macOS asks its user at the first try to open a camera, and fails each try until answered.

    OpenCV does not tell that apart from a refusal, or from there being no camera.
    """
    return sys.platform == "darwin"


def open_when_allowed(source: Path | int | str, on_wait: Callable[[], None]) -> Video:
    """Gives the user time to answer, where the system may be asking about a webcam."""
    if isinstance(source, int) and asks_permission():
        for waited in range(0, PERMISSION_WAIT, PERMISSION_RETRY):
            with suppress(Unreadable):
                return Video(source)
            if not waited:
                on_wait()
            time.sleep(PERMISSION_RETRY)
    return Video(source)


def _ask_for_full_hd(capture: cv2.VideoCapture) -> None:
    """As MJPG: uncompressed, USB 2 carries only a few frames of this size a second."""
    size = [(cv2.CAP_PROP_FRAME_WIDTH, WEBCAM_SIZE[0]), (cv2.CAP_PROP_FRAME_HEIGHT, WEBCAM_SIZE[1])]
    mjpg = [(cv2.CAP_PROP_FOURCC, _MJPG)]
    # DirectShow forgets the format at each change of size.
    for name, value in size + mjpg if sys.platform == "win32" else mjpg + size:
        capture.set(name, value)


def _opened(source: Path | int | str) -> cv2.VideoCapture:
    # OpenCV 4 and 5 keep this switch in different places.
    getattr(getattr(cv2.utils, "logging", cv2), "setLogLevel")(0)  # noqa: B009
    if isinstance(source, int):
        capture = cv2.VideoCapture(source, cv2.CAP_DSHOW if sys.platform == "win32" else 0)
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
