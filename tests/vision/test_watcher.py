"""Motion gating and arms, on small drawn frames."""

import cv2
import numpy as np
import pytest

from companion.games.high_society.simulation.renderer import FilmRenderer
from companion.games.high_society.simulation.simulator import Keyframe, Placement
from vision import readers
from vision.aiming import advice
from vision.frames import Frame
from vision.look import CLEAR, COVERED, RESTED_ON
from vision.photo import jpeg
from vision.watcher import Watcher

TABLE, PICTURE = 560 + 315j, (960, 540)
LOT, MONEY = ("item-5", Placement(200 + 150j, 20)), ("money-mint-4", Placement(400 + 150j))
ARM = 400 + 315j, 400 + 150j
AT_MONEY = 400 * 960 / 560, 150 * 960 / 560


@pytest.fixture(scope="module")
def renderer():
    return FilmRenderer(TABLE, PICTURE)


class Camera:
    def __init__(self, renderer):
        self.renderer, self.watcher, self.now = renderer, Watcher(), 0

    def film(self, *cards, frames=5, arm=None, held=(), light=1):
        picture = (self.renderer.draw(Keyframe(cards, 0, arm, held)) * light).astype(np.uint8)
        for _ in range(frames):
            self.now += 0.2
            look = self.watcher.look(Frame.of_jpeg(jpeg(picture)), self.now)
        return look


@pytest.fixture
def camera(renderer):
    camera = Camera(renderer)
    camera.film(LOT)
    return camera


@pytest.fixture
def pixels_read(monkeypatch):
    sizes, find = [], readers.find_markers
    monkeypatch.setattr(
        readers, "find_markers", lambda part, *rest: sizes.append(part.size) or find(part, *rest)
    )
    return sizes


def names(look):
    return {seen.card for seen in look.cards}


def test_a_still_table_is_not_read_again(camera, pixels_read):
    assert names(camera.film(LOT, frames=20)) == {"item-5"}
    assert pixels_read == []


def test_only_the_part_that_changed_is_read(camera, pixels_read):
    assert names(camera.film(LOT, MONEY, frames=2)) == {"item-5", "money-mint-4"}
    assert 0 < sum(pixels_read) < PICTURE[0] * PICTURE[1] / 4


def test_a_spot_under_an_arm_is_covered_and_an_emptied_one_is_clear(camera):
    camera.film(LOT, MONEY)
    assert camera.film(LOT, MONEY, arm=ARM, frames=15).at(*AT_MONEY) == COVERED
    look = camera.film(LOT)
    assert (look.at(*AT_MONEY), names(look)) == (CLEAR, {"item-5"})


def test_a_card_in_a_hand_is_covered(camera):
    look = camera.film(LOT, arm=ARM, held=(MONEY,), frames=10)
    (held,) = (seen for seen in look.cards if seen.card == "money-mint-4")
    assert look.at(held.x, held.y) == COVERED


def test_an_arm_that_rests_for_long_leaves_no_ghost(camera):
    assert camera.film(LOT, arm=ARM, frames=50).at(*AT_MONEY) == RESTED_ON
    assert set(camera.film(LOT, frames=3).cells) == {CLEAR}


def test_an_arm_in_the_first_picture_leaves_no_ghost(renderer):
    camera = Camera(renderer)
    camera.film(LOT, arm=ARM)
    assert set(camera.film(LOT, frames=3).cells) == {CLEAR}


def test_a_card_at_the_edge_is_no_arm(camera):
    look = camera.film(LOT, ("fake", Placement(450 + 280j)), frames=10)
    assert (set(look.cells), names(look)) == ({CLEAR}, {"item-5", "fake"})


def test_changing_light_is_no_arm(camera):
    look = camera.film(LOT, MONEY, light=np.linspace(0.35, 0.9, PICTURE[0])[:, None], frames=3)
    assert (set(look.cells), names(look)) == ({CLEAR}, {"item-5", "money-mint-4"})


def test_a_bump_over_a_patterned_cloth_is_no_arm():
    cloth = np.random.default_rng(0).integers(40, 220, (18, 32, 3), np.uint8)
    cloth, watcher = cv2.resize(cloth, PICTURE, interpolation=cv2.INTER_NEAREST), Watcher()
    for number, shift in enumerate((0, 0, 25, 25, 25)):
        look = watcher.look(Frame.of_pixels(np.roll(cloth, shift, axis=1)), number / 5)
    assert set(look.cells) == {CLEAR}


def test_darkness_covers_everything(camera):
    look = camera.film(LOT, light=0.03)
    assert (look.cards, look.at(*AT_MONEY)) == ((), COVERED)


def test_a_turned_phone_starts_afresh(camera, renderer):
    upright = cv2.rotate(renderer.draw(Keyframe((LOT,), 0)), cv2.ROTATE_90_CLOCKWISE)
    look = camera.watcher.look(Frame.of_pixels(upright), 9)
    assert (look.width, names(look)) == (540, {"item-5"})


@pytest.mark.parametrize(
    ("expected", "change"),
    [
        ([], {}),
        (["no-cards"], {"cards": ()}),
        (["too-dark"], {"light": 0.25}),
        (["blurred"], {"blur": 3}),
        (["too-far"], {"table": 1000 + 562j}),
        (["too-low"], {"tilt": 62}),
        (["edge"], {"cards": (("fake", Placement(32 + 150j)),)}),
    ],
)
def test_aiming_advice(expected, change):
    renderer = FilmRenderer(change.get("table", TABLE), PICTURE, change.get("tilt", 0))
    picture = renderer.draw(Keyframe(change.get("cards", (LOT, MONEY)), 0)) * change.get("light", 1)
    picture = cv2.GaussianBlur(picture.astype(np.uint8), (0, 0), change.get("blur", 0.1))
    frame = Frame.of_pixels(picture)
    assert advice(frame, Watcher().look(frame, 0)) == expected
