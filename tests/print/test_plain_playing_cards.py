from collections import Counter

import numpy as np
import pytest

from print.card import HEIGHT, WIDTH
from print.ink import spare_ink
from print.pdf import to_array
from print.sheets import Margins, Piece, SheetLayout, lay_out
from print.the_gang.faces import face
from tests.support.gang_deck import DECK, greyed, pixels, showdown_is_right
from tests.vision import tables
from vision.playing.reader import read_playing


def said(image):
    return Counter(seen.card + "?" * (not seen.sure) for seen in read_playing(image))


@pytest.mark.parametrize(
    ("paper", "dpi", "grey", "save_ink"),
    [
        ("a4", 110, True, False),
        ("letter", 110, True, True),
        ("letter", 130, False, False),
        ("a4", 150, False, True),
    ],
)
def test_every_card_is_read_once_and_surely_from_its_sheet(paper, dpi, grey, save_ink):
    pieces = [Piece(card, face(card, copy, plain=True)) for card, copy in DECK]
    read = Counter()
    for page in lay_out(pieces, SheetLayout(paper), Margins("The Gang", "50 mm", "Fold")):
        image = to_array(spare_ink(page) if save_ink else page, dpi)
        read += said(greyed(image) if grey else image)
    assert read == Counter(card for card, _ in DECK)


@pytest.mark.parametrize("seed", range(4))
def test_two_jokers_that_touch_are_two_cards(seed):
    both = np.hstack([pixels("JK", 0), pixels("JK", 1)])
    assert said(tables.spread(np.random.default_rng(seed), [both], 260)) == {"JK": 2}


def test_a_tight_fan_in_grey_is_read():
    hand = ["Kd", "As", "Td", "6c", "9h", "Qd", "Js"]
    faces = [pixels(card, cheap=True) for card in hand]
    assert said(tables.fanned(np.random.default_rng(0), faces, 180, shown=0.26)) == Counter(hand)


@pytest.mark.parametrize("players", [3, 6])
def test_a_showdown_is_read_and_grouped(players):
    assert showdown_is_right(np.random.default_rng(players), read_playing, players, height=130)


def test_three_millimetres_of_every_edge_are_left_for_the_scissors():
    for card, copy in DECK:
        image = pixels(card, copy)
        rows, columns = np.nonzero(image.min(axis=2) < 200)
        across, down = columns * WIDTH / image.shape[1], rows * HEIGHT / image.shape[0]
        assert min(across.min(), down.min(), WIDTH - across.max(), HEIGHT - down.max()) >= 3, card
