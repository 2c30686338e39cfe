import cv2
import numpy as np
import pytest

from tests.vision import tables
from tests.vision.drawn_deck import STATUS, face
from vision.errors import Unreadable
from vision.taught.cutout import cut_out, face_in, find_cards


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


def test_a_scan_is_kept_whole_although_it_has_a_frame():
    assert np.array_equal(face_in(face("money-blue-4")), face("money-blue-4"))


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
