import cv2
import numpy as np
import pytest

from tests.vision import tables
from tests.vision.drawn_deck import STATUS, bare, face, money_of
from vision.errors import Unreadable
from vision.taught.cutout import card_near, cut_out, find_cards, holds_several
from vision.taught.face import face_in


def likeness(one, other):
    small = [
        cv2.resize(picture, (44, 64), interpolation=cv2.INTER_AREA) for picture in (one, other)
    ]
    return np.corrcoef(small[0][2:-2, 2:-2].ravel(), small[1][2:-2, 2:-2].ravel())[0, 1]


def test_cards_come_straightened_in_reading_order():
    faces = [face(card) for card in STATUS[:7]]
    photo = tables.spread(np.random.default_rng(1), faces, turn=12)
    cuts = [cut_out(photo, card) for card in find_cards(photo)]
    assert len(cuts) == 7
    assert min(map(likeness, cuts, faces)) > 0.8


def test_cards_on_a_mat_are_found_and_not_the_mat():
    table = tables.wood(np.random.default_rng(1), (1100, 800))
    table[100:700, 100:1000] = (60, 90, 30)
    for index in range(6):
        tables.lay(table, face(STATUS[index]), 280 + index % 3 * 270, 250 + index // 3 * 290, 250)
    assert len(find_cards(table)) == 6


@pytest.mark.parametrize("tone", [0.35, 1, 2.2])
def test_sixteen_close_cards_on_dark_and_pale_wood_in_sloping_rows(tone):
    rng, laid = np.random.default_rng(2), []
    corners = np.array([-82 - 120j, 82 - 120j, 82 + 120j, -82 + 120j]) * np.exp(-0.2j)
    table = cv2.convertScaleAbs(tables.wood(rng, (1500, 1200)), alpha=tone)
    for index, picture in enumerate(map(face, STATUS)):
        at = complex(index % 6 * 185 - 460, index // 6 * 260 - 260) * np.exp(-0.2j) + 750 + 600j
        tables.lay(table, picture, at.real, at.imag, 240, 11.5)
        laid.append(at + corners)
    found = np.array(find_cards(tables.photographed(rng, table, slant=0))) @ (1, 1j)
    assert len(found) == 16
    assert np.abs(found - laid).max() < 0.045 * 240


def test_a_rough_outline_snaps_to_its_card_and_one_round_two_cards_is_told():
    table = tables.wood(np.random.default_rng(1), (900, 600))
    for x, card in ((300, "item-1"), (490, "item-2")):
        tables.lay(table, face(card), x, 300, 240)
    one = ((217, 180), (382, 180), (382, 420), (217, 420))
    assert np.allclose(card_near(table, np.add(one, (18, -14))), one, atol=5)
    assert not holds_several(table, one)
    assert holds_several(table, ((217, 180), (572, 180), (572, 420), (217, 420)))


@pytest.mark.parametrize("height", [150, 480])
def test_a_scan_is_kept_whole_although_it_has_a_frame(height):
    scans = [face(card) for card in [*money_of("orange"), *STATUS[:3]]] + [bare("money-mint-8")]
    panelled = np.full_like(face("fake"), 235)
    panelled[40:270, 30:300] = face("fake")[130:360, 30:300]
    inset = face("item-9").copy()  # a picture of a card, printed askew on a card
    tables.lay(inset, face("money-blue-4"), 120, 200, 220, 12)
    for scan in [*scans, panelled, inset]:
        scan = cv2.resize(scan, (height * 330 // 480, height), interpolation=cv2.INTER_AREA)
        assert np.array_equal(face_in(scan), scan)


def test_a_photo_cropped_to_a_cards_shape_is_still_cut_to_the_card():
    table = tables.wood(np.random.default_rng(1), (600, 880))
    tables.lay(table, face("theft"), 270, 400, 420, 12)
    assert face_in(table).shape[:2] == pytest.approx((420, 289), rel=0.05)


def test_a_photo_of_one_card_is_cut_to_the_card():
    photo = tables.spread(np.random.default_rng(1), [face("theft")], 400, turn=15)
    turned = face_in(photo)
    assert max(likeness(way, face("theft")) for way in (turned, turned[::-1, ::-1])) > 0.8


@pytest.mark.parametrize(
    ("picture", "code"),
    [
        (np.full((480, 330, 3), 200, np.uint8), "face-blank"),
        (face("fake")[::8, ::8].copy(), "face-too-small"),
        (face("fake")[:, :100].copy(), "face-shape"),
    ],
)
def test_a_useless_picture_is_refused(picture, code):
    with pytest.raises(Unreadable, match=code):
        face_in(picture)
