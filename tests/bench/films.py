"""Drawn films of whole games, for the benchmarks."""

from itertools import islice

import cv2
import numpy as np

from companion.engine.record import read_record
from companion.games.high_society.simulation.renderer import FilmRenderer
from companion.games.high_society.simulation.simulator import FRAME, TableSimulator
from tests.support.records import whole_game
from vision.photo import jpeg

TABLE, PICTURE = 1000 + 562j, (1920, 1080)


def acted(record):
    read = read_record(record)
    simulator = TableSimulator(read.setup, TABLE)
    simulator.wait(1)
    for event in read.events:
        simulator.perform(read.rules.parse(event))
    simulator.wait(2)
    return simulator.keyframes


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


def jpegs(seed, seconds=60):
    """A game with no events yet, and the first seconds of its film at 1080p."""
    record = whole_game(seed, seats=4)
    film = frames(acted(record), FilmRenderer(TABLE, PICTURE, tilt=10))
    return {**record, "events": []}, list(islice(film, round(seconds / FRAME)))
