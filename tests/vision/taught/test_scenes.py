"""The generator that the networks learn from, with no fonts or art fetched."""

from itertools import islice
from pathlib import Path

import numpy as np

import vision
from vision.pixels import project
from vision.taught.views import to_pixels
from vision.training.art import Art
from vision.training.chance import Chance
from vision.training.taught.scenes import SIDE, boxes, scene


def drawn(seed, count):
    art, chance = Art(), Chance(seed)
    return [(box, scene(art, chance, box)) for box in islice(boxes(art, chance), count)]


def test_a_seed_gives_the_same_scene():
    assert np.array_equal(drawn(4, 1)[0][1].picture, drawn(4, 1)[0][1].picture)


def test_no_two_faces_of_a_box_are_one_picture_and_cards_show_only_where_they_lie():
    checked = 0
    for box, table in drawn(1, 8):
        assert len({face.tobytes() for face in box.faces}) == len(box.faces)
        for card in np.flatnonzero(table.shown > 0.2):
            back = np.linalg.inv(to_pixels((SIDE, SIDE)) @ table.poses[card])
            on_card = project(np.argwhere(table.owners == card)[:, ::-1], back)
            assert np.abs(on_card).max() < 1.2  # a sleeve reaches a little further
            checked += 1
    assert checked > 20


def test_all_the_shipped_networks_stay_under_8_mb():
    weights = list(Path(vision.__file__).parent.rglob("*.onnx"))
    assert len(weights) == 7
    assert sum(file.stat().st_size for file in weights) < 8e6
