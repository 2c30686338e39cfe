"""What the preview says of a camera's place, and how many pixels it asks for."""

import cv2
import numpy as np
import pytest

from companion.games.high_society.simulation.renderer import FilmRenderer
from companion.games.high_society.simulation.simulator import Keyframe, Placement
from tests.support.filming import box
from vision.aiming import advice, side_needed
from vision.frames import Frame
from vision.look import Look
from vision.sighting import Sighting
from vision.watcher import Watcher

TABLE, PICTURE = 560 + 315j, (960, 540)
CARDS = ("item-5", Placement(200 + 150j, 20)), ("money-mint-4", Placement(400 + 150j))


@pytest.mark.parametrize(
    ("expected", "change"),
    [
        ([], {}),
        ([], {"tilt": 35}),
        (["no-cards"], {"cards": ()}),
        (["too-dark"], {"light": 0.25}),
        (["blurred"], {"blur": 3}),
        (["too-far"], {"table": 1120 + 630j}),
        (["too-low"], {"tilt": 62}),
        (["edge"], {"cards": (("fake", Placement(32 + 150j)),)}),
    ],
)
def test_aiming_advice(expected, change):
    renderer = FilmRenderer(change.get("table", TABLE), PICTURE, change.get("tilt", 0))
    picture = renderer.draw(Keyframe(change.get("cards", CARDS), 0)) * change.get("light", 1)
    picture = cv2.GaussianBlur(picture.astype(np.uint8), (0, 0), change.get("blur", 0.1))
    frame, watcher = Frame.of_pixels(picture), Watcher()
    looks = [watcher.look(frame, now) for now in (0, 0.2)]
    assert advice(frame, looks[-1]) == expected


def card_of_width(pixels):
    x, y = 960 + pixels, 540 + 1.45 * pixels
    outline = (960, 540), (x, 540), (x, y), (960, y)
    return Look((Sighting("money-mint-4", 960, 540, outline=outline),), 1920, 1080)


def test_a_boxs_own_numerals_decide_whether_it_is_too_far_and_how_many_pixels_help():
    frame = Frame.of_pixels(np.full((1080, 1920, 3), 128, np.uint8))
    money, lots_only = box(), box(money=False)
    small, large = (card_of_width(money.least_width * times) for times in (0.85, 1.5))
    assert (advice(frame, small, money), side_needed(small, money)) == (["too-small"], 3200)
    assert (advice(frame, large, money), side_needed(large, money)) == ([], 1920)
    assert advice(frame, small, lots_only) == []
