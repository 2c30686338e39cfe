"""A short drawn film of one auction, small enough to follow in a moment."""

from functools import cache
from types import SimpleNamespace

import cv2
import numpy as np

from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import CARDS, LOTS, PRESTIGE
from companion.games.high_society.simulation.renderer import FilmRenderer
from companion.games.high_society.simulation.simulator import FRAME, Keyframe, TableSimulator
from companion.games.high_society.tracking.unattended import setup_of
from tests.support.records import COLOURS, bid, passes, reveal
from tests.vision import drawn_deck
from vision import video
from vision.frames import Frame
from vision.photo import jpeg
from vision.tabletop.faces import Faces
from vision.watcher import Watcher

TABLE, PICTURE = 700 + 525j, (960, 720)
AUCTION = [reveal("item-5"), bid(0, 4), bid(1, 6, 2), *passes(2, 0)]


@cache
def box(money=True):
    """A made-up boxed edition, with one face for its three prestige cards."""
    cards = [card for card in CARDS if card not in PRESTIGE[1:] and (money or card in LOTS)]
    return Faces(cards, lambda: {card: drawn_deck.bold(card) for card in cards}, PRESTIGE)


class Camera:
    """A watcher that is shown drawn pictures, as JPEGs."""

    def __init__(self, renderer, *decks):
        self.renderer, self.watcher, self.now = renderer, Watcher(decks), 0

    def film(self, *cards, frames=5, arm=None, held=(), light=1, discards=()):
        picture = (self.renderer.draw(Keyframe(cards, 0, arm, held)) * light).astype(np.uint8)
        for _ in range(frames):
            self.now += FRAME
            look = self.watcher.look(Frame.of_jpeg(jpeg(picture)), self.now, discards)
        return look


def names(look):
    return {seen.card for seen in look.cards if seen.sure}


def new_simulator():
    simulator = TableSimulator(setup_of(COLOURS[:3], 0), TABLE)
    simulator.wait(0.4)
    return simulator


def pictures(simulator, renderer=None):
    """One for each frame of the simulated film."""
    renderer = renderer or FilmRenderer(TABLE, PICTURE)
    drawn = [(renderer.draw(keyframe), keyframe.frames) for keyframe in simulator.keyframes]
    return [picture for picture, count in drawn for _ in range(count)]


@cache
def auction(seating=False):
    simulator = new_simulator()
    if seating:
        for seat in range(3):
            simulator.lay(seat, 1, rest=0.6)
        simulator.wait(2.4)
        for seat in range(3):
            simulator.pick_up(seat, rest=0.6)
    for event in AUCTION:
        simulator.perform(RULES.parse(event))
    return pictures(simulator)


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
        clock = SimpleNamespace(monotonic=lambda: self.now, sleep=lambda _: None)
        monkeypatch.setattr(video, "time", clock)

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
