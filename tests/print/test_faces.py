import gzip
from itertools import combinations
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest
from PIL import ImageColor

from companion.games.high_society.rules.cards import CARDS as HIGH_SOCIETY
from print.card import STRIP
from print.drawing import Picture, Text
from print.high_society.backs import lot_back, money_back
from print.high_society.faces import LOTS
from print.high_society.money import SEATS
from print.ink import spare_ink
from print.pdf import to_images
from print.svg import to_svg
from print.the_gang import faces as playing
from print.the_gang.backs import playing_back
from print.the_gang.faces import PLAYING
from print.the_gang.tokens import CHIPS, chip
from tests.print.reading import grey, markers
from tests.support.faces import face, face_array, face_svg

PX = 100 / 25.4


@pytest.mark.parametrize("style", [lambda picture: picture, spare_ink], ids=["colour", "save-ink"])
def test_every_card_has_its_marker_in_two_opposite_corners(style):
    for card in HIGH_SOCIETY + PLAYING:
        found = sorted(markers(grey(style(face(card)))), key=lambda marker: marker[2][0, 0])
        assert [name for name, *_ in found] == [card, card]
        (*_, top), (*_, bottom) = found
        assert top == pytest.approx(np.array([[3, 3], [21, 3], [21, 21], [3, 21]]), abs=0.5)
        assert bottom == pytest.approx((63, 88) - top, abs=0.6)


def test_the_jokers_have_a_marker_each():
    first, second = (markers(grey(playing.face("JK", copy=copy)))[0] for copy in (0, 1))
    assert first[0] == second[0] == "JK"
    assert first[1] != second[1]


def test_a_fan_tells_every_card_apart_in_greyscale_without_its_marker():
    edge = round(STRIP * PX)
    names = [card for card in HIGH_SOCIETY + PLAYING if card not in ("prestige-2", "prestige-3")]
    # Only ink against paper counts, so that two shades of grey are no difference.
    strips = {card: grey(face(card))[edge : 2 * edge + 30, :edge] < 235 for card in names}
    for one, other in combinations(names, 2):
        assert (strips[one] != strips[other]).sum() > 40, (one, other)


def test_backs_carry_no_marker_and_are_busy_where_a_marker_would_show_through():
    for back in (lot_back(), playing_back(), *map(money_back, SEATS)):
        image = grey(back)
        assert not markers(image)
        cells = image[14:84, 245 - 84 : 245 - 14].reshape(7, 10, 7, 10)
        assert np.ptp(cells, axis=(1, 3)).min() > 50


def test_saving_ink_saves_more_than_half():
    def ink(style):
        return sum((255 - grey(style(face(card)), 50)).sum() for card in HIGH_SOCIETY[::5])

    assert ink(spare_ink) < ink(lambda picture: picture) / 2


def test_a_face_at_300_dpi_is_63_by_88_mm_in_opencv_order():
    image = face_array("money-blue-8")
    assert image.shape == (1039, 744, 3)
    blue, _, red, _ = cv2.mean(image[100:400, 320:380])
    assert blue > red + 80


def test_web_pictures_are_small_and_safe_to_inline():
    for card in (*HIGH_SOCIETY, *PLAYING, "Jx", "back"):
        svg = face_svg(card)
        assert len(gzip.compress(svg.encode())) < 1500, card
        for element in ElementTree.fromstring(svg).iter():
            assert not {"id", "style"} & set(element.attrib)
    assert len({face_svg(card) for card in LOTS}) == 16


def test_text_stays_text_in_an_svg():
    svg = to_svg(Picture(9, 9, (Text("<b>&", 0, 0, 1, "#000"),)))
    assert ElementTree.fromstring(svg)[0].text == "<b>&"


@pytest.mark.parametrize("name", ["item-11", "money-mint-5", "as", "", "Kx"])
def test_there_is_no_face_for_a_name_that_is_no_card(name):
    for draw in (face, face_svg):
        with pytest.raises(KeyError):
            draw(name)


@pytest.mark.parametrize("dark", [False, True])
def test_ink_saving_chips_keep_a_ring_of_their_colour(dark):
    for colour, hue in CHIPS.items():
        drawn = next(to_images([spare_ink(chip(colour, 1, "", dark))], 254)).convert("RGB")
        assert drawn.getpixel((25, 155)) == ImageColor.getrgb(hue)
