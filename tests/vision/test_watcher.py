"""Motion gating, arms and a shaken camera, on small drawn frames."""

import cv2
import numpy as np
import pytest

from companion import catalog
from companion.camera.decks import printed
from companion.games.high_society.rules.cards import CARDS
from companion.games.high_society.simulation.renderer import FilmRenderer
from companion.games.high_society.simulation.simulator import Keyframe, Placement
from companion.games.high_society.tracking.unattended import setup_of
from tests.bench import films
from tests.support.filming import Camera, names
from tests.support.records import COLOURS
from vision import markers
from vision.frames import Frame
from vision.look import CLEAR, COVERED, RESTED_ON
from vision.watcher import Watcher

TABLE, PICTURE = 560 + 315j, (960, 540)
LOT, MONEY = ("item-5", Placement(200 + 150j, 20)), ("money-mint-4", Placement(400 + 150j))
ARM = 400 + 315j, 400 + 150j
AT_MONEY = 400 * 960 / 560, 150 * 960 / 560
CLOTH = cv2.resize(
    np.random.default_rng(0).integers(40, 220, (18, 32, 3), np.uint8),
    PICTURE,
    interpolation=cv2.INTER_NEAREST,
)


@pytest.fixture(scope="module")
def renderer():
    return FilmRenderer(TABLE, PICTURE)


@pytest.fixture
def camera(renderer):
    camera = Camera(renderer)
    camera.film(LOT, frames=10)
    return camera


@pytest.fixture
def pixels_read(monkeypatch):
    sizes, find = [], markers.find_markers
    monkeypatch.setattr(
        markers, "find_markers", lambda part, *rest: sizes.append(part.size) or find(part, *rest)
    )
    return sizes


def test_a_still_table_is_not_read_again(camera, pixels_read):
    assert names(camera.film(LOT, frames=20)) == {"item-5"}
    assert pixels_read == []


def test_only_the_part_that_changed_is_read(camera, pixels_read):
    assert names(camera.film(LOT, MONEY, frames=2)) == {"item-5", "money-mint-4"}
    assert 0 < sum(pixels_read) < PICTURE[0] * PICTURE[1] / 4


def test_the_first_card_after_a_still_spell_shows_at_once(renderer):
    camera = Camera(renderer)
    camera.film(frames=10)
    assert names(camera.film(LOT, frames=3)) == {"item-5"}


def test_a_card_outlasts_a_hunting_focus(renderer):
    camera = Camera(renderer)
    camera.film(frames=10)
    camera.film(LOT, frames=2)
    blurred = cv2.GaussianBlur(renderer.draw(Keyframe((LOT,), 0)), (0, 0), 2.5)
    for _ in range(6):
        camera.now += 0.2
        camera.watcher.look(Frame.of_pixels(blurred), camera.now)
    assert names(camera.film(LOT, frames=8)) == {"item-5"}


def test_a_hand_that_never_rests_is_not_read(camera, pixels_read):
    for step in range(30):
        camera.film(LOT, arm=(ARM[0], ARM[1] + 12 * 1j**step), frames=1)
    assert pixels_read == []


def test_a_spot_under_an_arm_is_covered_and_an_emptied_one_is_clear(camera):
    camera.film(LOT, MONEY)
    assert camera.film(LOT, MONEY, arm=ARM, frames=15).at(*AT_MONEY) == COVERED
    look = camera.film(LOT)
    assert (look.at(*AT_MONEY), names(look)) == (CLEAR, {"item-5"})


def test_a_card_in_a_hand_is_covered(camera):
    look = camera.film(LOT, arm=ARM, held=(MONEY,), frames=10)
    (held,) = (seen for seen in look.cards if seen.card == "money-mint-4")
    assert look.at(held.x, held.y) == COVERED


def test_a_card_that_stays_put_beside_a_restless_hand_lies(camera):
    for step in range(5):
        look = camera.film(LOT, MONEY, arm=(ARM[0], 400 + 228j + 6 * 1j**step), frames=1)
    assert (look.at(*AT_MONEY), names(look)) == (CLEAR, {"item-5", "money-mint-4"})


def test_a_card_under_a_lying_one_lies_too_even_where_hands_are(renderer):
    camera = Camera(renderer, *printed(catalog.get("high-society")))
    camera.film(LOT, frames=10)
    pile = [("money-mint-6", Placement(380 + 275j, 80)), (MONEY[0], Placement(380 + 252j, 65))]
    look = camera.film(LOT, *pile, frames=10)
    assert [look.at(seen.x, seen.y) for seen in look.cards] == [CLEAR] * 3


def test_a_far_card_at_the_pictures_edge_is_found_to_lie():
    camera = Camera(FilmRenderer(1800 + 1012j, (1920, 1080)))
    camera.film(("item-5", Placement(900 + 500j)), frames=10)
    look = camera.film((MONEY[0], Placement(900 + 60j)), frames=10)
    assert [(seen.card, look.at(seen.x, seen.y)) for seen in look.cards] == [(MONEY[0], CLEAR)]


def test_an_arm_that_rests_for_long_leaves_no_ghost(camera):
    assert camera.film(LOT, arm=ARM, frames=50).at(*AT_MONEY) == RESTED_ON
    assert set(camera.film(LOT, frames=3).cells) == {CLEAR}


def test_an_arm_in_the_first_picture_leaves_no_ghost(renderer):
    camera = Camera(renderer)
    camera.film(LOT, arm=ARM)
    assert set(camera.film(LOT, frames=15).cells) == {CLEAR}


def test_that_ghost_goes_though_a_hand_beside_it_never_rests(renderer):
    watcher = Watcher()
    for step in range(20):
        idle = ((330 + 315j, 330 + 260j + 12 * 1j**step),)
        picture = renderer.draw(Keyframe((), 0, None if step else ARM, idle_arms=idle))
        look = watcher.look(Frame.of_pixels(picture), step / 5)
    assert look.at(*AT_MONEY) == CLEAR


def test_restless_hands_over_a_bare_table_are_no_moving_camera():
    simulator = films.Lively(setup_of(COLOURS[:4], 0), films.TABLE)
    simulator.wait(1)
    simulator.turn_lot("item-5", rest=2)
    watcher, renderer = Watcher(), films.camera(lively=True)
    frames = map(Frame.of_jpeg, films.frames(simulator.restless(), renderer))
    look = [watcher.look(frame, number / 5) for number, frame in enumerate(frames)][-1]
    (seen,), (fixed,) = look.cards, Camera(renderer).film(*simulator.lying.items()).cards
    assert (seen.x, seen.y, *look.bumped) == pytest.approx((fixed.x, fixed.y, 1, 0), abs=1)


def test_cards_that_lay_there_from_the_start_are_found_though_the_second_frame_is_late(renderer):
    camera = Camera(renderer)
    camera.film(LOT, MONEY, frames=1)
    camera.now += 5
    assert names(camera.film(LOT, MONEY)) == {"item-5", "money-mint-4"}


def test_cards_that_were_laid_while_the_lens_was_covered_are_found(camera):
    for _ in range(10):
        camera.now += 0.2
        camera.watcher.look(Frame.of_pixels(CLOTH), camera.now)
    look = camera.film(LOT, MONEY, frames=8)
    assert (look.at(*AT_MONEY), names(look)) == (CLEAR, {"item-5", "money-mint-4"})


def test_a_table_that_is_full_of_cards_at_once_is_no_new_table_top(camera):
    places = [Placement(70 + 105 * x + (60 + 100 * y) * 1j) for x in range(5) for y in range(3)]
    cards = dict(zip(CARDS, places, strict=False))
    assert names(camera.film(*cards.items(), frames=8)) == set(cards)


def test_an_arm_is_reported_from_where_it_enters(camera):
    ((entry, hand),) = camera.film(LOT, arm=ARM, frames=1).arms
    assert entry == pytest.approx((AT_MONEY[0], PICTURE[1]), abs=30)
    assert hand == pytest.approx(AT_MONEY, abs=120)


def test_a_card_at_the_edge_is_no_arm(camera):
    look = camera.film(LOT, ("fake", Placement(450 + 280j)), frames=10)
    assert (set(look.cells), names(look)) == ({CLEAR}, {"item-5", "fake"})


def test_changing_light_is_no_arm(camera):
    look = camera.film(LOT, MONEY, light=np.linspace(0.35, 0.9, PICTURE[0])[:, None], frames=3)
    assert (set(look.cells), names(look)) == ({CLEAR}, {"item-5", "money-mint-4"})


def over_a_cloth(shifts):
    watcher = Watcher()
    frames = (Frame.of_pixels(np.roll(CLOTH, shift, axis=1)) for shift in shifts)
    return [watcher.look(frame, number / 5) for number, frame in enumerate(frames)]


def test_a_bump_over_a_patterned_cloth_is_measured_and_is_no_arm():
    look = over_a_cloth([0] * 12 + [35] * 12)[-1]
    assert set(look.cells) == {CLEAR}
    assert look.bumped == pytest.approx((1, 35), abs=1)


def test_a_shaking_camera_changes_nothing():
    looks = over_a_cloth([0] * 12 + [4, -3, 2, -4, 3])[-5:]
    inside = [(x, y) for x in range(40, 920, 8) for y in range(4, 540, 8)]
    assert {look.bumped for look in looks} == {(1, 0)}
    assert np.mean([look.at(*at) == CLEAR for look in looks for at in inside]) > 0.99


def test_a_long_bid_that_is_pushed_as_one_is_no_bump(camera):
    def row(x):
        return [
            (f"money-mint-{v}", Placement(x + 27 * n + 230j))
            for n, v in enumerate((1, 2, 3, 4, 6, 8))
        ]

    camera.film(LOT, *row(250))
    assert camera.film(LOT, *row(270), frames=10).bumped == (1, 0)


def test_darkness_covers_everything(camera):
    look = camera.film(LOT, light=0.03)
    assert (look.cards, look.at(*AT_MONEY)) == ((), COVERED)


def test_a_turned_phone_starts_afresh(camera, renderer):
    upright = cv2.rotate(renderer.draw(Keyframe((LOT,), 0)), cv2.ROTATE_90_CLOCKWISE)
    for now in (9, 9.2):
        look = camera.watcher.look(Frame.of_pixels(upright), now)
    assert (look.width, names(look)) == (540, {"item-5"})


def test_more_pixels_are_a_bump_that_only_enlarges(camera):
    camera.renderer = FilmRenderer(TABLE, (1440, 810))
    look = camera.film(LOT)
    assert (look.bumped, names(look)) == (pytest.approx((1.5, 0), abs=0.5), {"item-5"})
