"""Drawn films of whole games, tidy or lively, for the benchmarks."""

import cmath
import math
from dataclasses import replace
from functools import partial
from itertools import islice

import cv2
import numpy as np

from companion.engine.record import read_record
from companion.games.high_society.simulation.renderer import FilmRenderer
from companion.games.high_society.simulation.simulator import (
    BID_DEPTH,
    DECK,
    FRAME,
    Placement,
    TableSimulator,
)
from tests.support.faces import face_array
from tests.support.plain import plain_face
from tests.support.records import whole_game
from tests.vision import drawn_deck
from vision.photo import jpeg

TABLE, PICTURE = 1000 + 562j, (1920, 1080)
KINDS = {
    "markers": partial(face_array, dpi=150),
    "plain": plain_face,
    "plain, saved ink, grey": partial(plain_face, style="saved ink, grey"),
    "box": drawn_deck.bold,
}


class Lively(TableSimulator):
    """Bids are tossed, and every player has a restless hand and a fan on the table."""

    def lay(self, seat, *values, rest=1.4):
        moves = {}
        for place, card in enumerate(self.money(seat, values), len(self.laid_by(seat))):
            spot = self.before(seat, BID_DEPTH, 1.9 * place - 2)
            moves[card] = Placement(spot.at, self._rng.uniform(0, 360))
        self.reach(seat, moves, rest)

    def restless(self):
        """The keyframes, as single frames that all differ."""
        stills = (replace(k, seconds=FRAME) for k in self.keyframes for _ in range(k.frames))
        for number, still in enumerate(stills):
            arms, fans = [], []
            for seat, chair in enumerate(self.chairs):
                inwards, phase = -1j if chair.imag else 1j, 0.25 * number + 2 * seat
                sway = complex(math.sin(phase), math.sin(1.7 * phase))
                arms.append((chair + 130j * inwards, chair + inwards * (25 + 130j) + 14 * sway))
                pivot = chair + inwards * (5 - 135j) + 5 * sway
                for step in range(-2, 3):
                    turn = inwards * cmath.rect(1, 0.2 * step)
                    spot = Placement(pivot + 30 * turn, math.degrees(cmath.phase(turn)) + 90, 1.15)
                    fans.append((DECK, spot))
            yield replace(still, idle_arms=tuple(arms), held=tuple(fans))


def acted(record, lively=False):
    read = read_record(record)
    simulator = (Lively if lively else TableSimulator)(read.setup, TABLE)
    simulator.wait(1)
    for event in read.events:
        simulator.perform(read.rules.parse(event))
    simulator.wait(2)
    return simulator.restless() if lively else simulator.keyframes


def camera(lively=False, kind="markers"):
    """A lively table is filmed from its edge."""
    return FilmRenderer(TABLE, PICTURE, 35 if lively else 10, KINDS[kind])


def frames(keyframes, renderer, light=1.0, noise=3.0, quality=80):
    """JPEGs at five a second. A sensor's noise makes each differ from the one before."""
    grain = None
    for number, keyframe in enumerate(keyframes):
        picture = cv2.convertScaleAbs(renderer.draw(keyframe), alpha=light)
        if grain is None:
            rng = np.random.default_rng(0)
            grain = [rng.normal(0, noise, picture.shape).astype(np.int8) for _ in range(3)]
        takes = [
            jpeg(cv2.add(picture, grain[(number + take) % 3], dtype=cv2.CV_8U), quality)
            for take in range(min(keyframe.frames, 2))
        ]
        yield from (takes[take % len(takes)] for take in range(keyframe.frames))


def jpegs(seed, seconds=60, lively=False, kind="markers"):
    """A game with no events yet, and the first seconds of its film at 1080p."""
    record = whole_game(seed, seats=4)
    film = frames(acted(record, lively), camera(lively, kind))
    return {**record, "events": []}, list(islice(film, round(seconds / FRAME)))
