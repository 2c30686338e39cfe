"""A short drawn film of one auction, small enough to follow in a moment."""

from functools import cache
from types import SimpleNamespace

import cv2

from companion.cameras.acting import FRAME, Actors
from companion.cameras.studio import Studio
from companion.games.high_society import RULES
from companion.tracking.unattended import setup_of
from tests.support.records import COLOURS, bid, passes, reveal
from vision import video

TABLE, PICTURE = 700 + 525j, (960, 720)
AUCTION = [reveal("item-5"), bid(0, 4), bid(1, 6, 2), *passes(2, 0)]


def actors():
    acting = Actors(setup_of(COLOURS[:3], 0), TABLE)
    acting.wait(0.4)
    return acting


def pictures(acting, studio=None):
    """One for each frame of what was acted."""
    studio = studio or Studio(TABLE, PICTURE)
    drawn = [(studio.draw(shot), shot.frames) for shot in acting.shots]
    return [picture for picture, count in drawn for _ in range(count)]


@cache
def auction(seating=False):
    acting = actors()
    if seating:
        for seat in range(3):
            acting.lay(seat, 1, rest=0.6)
        acting.wait(2.4)
        for seat in range(3):
            acting.pick_up(seat, rest=0.6)
    for event in AUCTION:
        acting.act(RULES.parse(event))
    return pictures(acting)


def write_video(path, frames, codec="MJPG", repeat=1):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*codec), repeat / FRAME, PICTURE)
    for picture in frames:
        for _ in range(repeat):
            writer.write(picture)
    writer.release()
    return path


class FakeWebcam:
    """Camera 0, on a clock of its own. It is unplugged whenever it has nothing left to show."""

    def __init__(self, monkeypatch):
        self.waiting, self.now, self.opened = [], 0.0, []
        monkeypatch.setattr(cv2, "VideoCapture", self._open)
        monkeypatch.setattr(video, "time", SimpleNamespace(monotonic=lambda: self.now))

    def show(self, frames):
        self.waiting += frames

    def _open(self, number, _):
        self.opened.append(number)
        return SimpleNamespace(
            isOpened=lambda: number == 0 and bool(self.waiting),
            grab=self._grab,
            retrieve=lambda: (True, self.waiting.pop(0)),
            **dict.fromkeys(("get", "set", "release"), lambda *_: 0),
        )

    def _grab(self):
        self.now += FRAME + 0.001
        return bool(self.waiting)
