import cv2
import numpy as np
import pytest

from print.pdf import to_images
from print.the_gang.faces import face
from tests.support.faces import face_array
from tests.vision import tables
from vision import marker_table
from vision.markers import DICTIONARY, find_markers, read_markers

CARDS = ["As", "fake", "item-7", "money-mint-25", "prestige-2", "theft"]
FACES = [face_array(card, 130) for card in CARDS]


@pytest.fixture
def rng():
    return np.random.default_rng(1)


def names(photo):
    return sorted(seen.card for seen in read_markers(photo))


def test_a_card_stands_once_at_its_centre(rng):
    table = tables.wood(rng, (800, 600))
    tables.lay(table, FACES[2], 500, 250, 220, turn=40)
    (seen,) = read_markers(table)
    assert (seen.card, len(seen.marks), seen.outline) == ("item-7", 2, None)
    assert (seen.x, seen.y) == pytest.approx((500, 250), abs=3)


@pytest.mark.parametrize(
    "camera", [{"height": 100}, {"height": 600, "blur": 5}, {"slant": 0.2}], ids=str
)
def test_far_blurred_and_slanted_photos(rng, camera):
    assert names(tables.spread(rng, FACES, **camera)) == CARDS


def test_a_mirrored_card_is_read_where_it_shows(rng):
    table = tables.wood(rng, (800, 600))
    tables.lay(table, FACES[2], 500, 250, 220, turn=40)
    (seen,) = read_markers(cv2.flip(table, 1))
    assert (seen.card, len(seen.marks), seen.mirrored) == ("item-7", 2, True)
    assert (seen.x, seen.y) == pytest.approx((299, 250), abs=3)
    assert not read_markers(table)[0].mirrored


def test_no_mirrored_marker_passes_for_another():
    for _, number in marker_table.CARDS:
        marker = cv2.aruco.generateImageMarker(DICTIONARY, number, 48)
        assert find_markers(np.pad(cv2.flip(marker, 1), 30, constant_values=255)) == []


def test_a_dim_shaken_fan(rng):
    photo = cv2.blur(tables.fanned(rng, FACES, shown=0.4), (7, 1)) // 4
    assert names(photo) == CARDS


def test_two_jokers_are_two_cards(rng):
    pictures = to_images([face("JK"), face("JK", copy=1)], 100)
    jokers = [np.asarray(picture)[..., ::-1] for picture in pictures]
    assert names(tables.spread(rng, jokers)) == ["JK", "JK"]


def test_one_card_from_each_of_two_decks(rng):
    assert [len(seen.marks) for seen in read_markers(tables.spread(rng, FACES[:1] * 2))] == [2, 2]


def test_a_number_that_is_no_card_is_ignored():
    dictionary = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_ARUCO_MIP_36h12)

    def paper(number):
        return np.pad(
            cv2.aruco.generateImageMarker(dictionary, number, 48), 30, constant_values=255
        )

    assert [marker.card for marker in find_markers(paper(0))] == ["item-1"]
    assert find_markers(paper(249)) == []


def test_a_dark_square_with_a_line_drawing_in_it_is_no_marker():
    rng, drawn = np.random.default_rng(0), cv2.aruco.generateImageMarker(DICTIONARY, 3, 128)
    picture = np.full((220, 220), 230, np.uint8)
    picture[46:174, 46:174] = drawn
    assert [seen.card for seen in read_markers(picture)] == ["item-4"]
    # Only the middles of its cells are kept.
    middles = (np.arange(128) % 16 >= 4) & (np.arange(128) % 16 < 12)
    hatching = np.pad(255 - drawn[16:-16, 16:-16], 16) * (rng.random((128, 128)) < 0.7)
    picture[46:174, 46:174] = np.where(np.outer(middles, middles), drawn, hatching)
    assert not read_markers(picture)
