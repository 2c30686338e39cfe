import cmath
import math

import pytest

from companion.games.the_gang.grouping.clusters import group_cards
from vision.sighting import Sighting


def card(name, x, y, turn=0):
    """A card of 63 x 88 with its middle at x, y."""
    corners = (complex(a * 31.5, b * 44) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
    turned = (corner * cmath.rect(1, math.radians(turn)) for corner in corners)
    return Sighting(name, x, y, outline=tuple((x + c.real, y + c.imag) for c in turned))


def row(names, x, y, step):
    return [card(name, x + step * place, y) for place, name in enumerate(names.split())]


def laid_out(cards):
    return [
        (group.kind, " ".join("/".join(each.card for each in place) for place in group.places))
        for group in group_cards(cards)
    ]


def test_no_cards_make_no_groups():
    assert group_cards([]) == []


@pytest.mark.parametrize("step", [25, 66, 80, 125])
def test_a_board_is_one_row_however_it_is_spread(step):
    cards = row("2c 3c 4c 5c 6c", -2 * step, 0, step) + row("As Ks", 0, 250, 20)
    assert laid_out(cards[::-1]) == [("board", "2c 3c 4c 5c 6c"), ("pocket", "As Ks")]


def test_pockets_run_clockwise_from_the_photographer():
    seats = {"As Ks": (15, 300), "Ah Kh": (-400, 0), "Ad Kd": (0, -300), "Ac Kc": (400, 0)}
    cards = [each for names, at in sorted(seats.items()) for each in row(names, *at, 20)]
    assert laid_out(cards) == [("pocket", names) for names in seats]


def test_a_pocket_may_lie_side_by_side():
    assert laid_out(row("As Ks", 0, 0, 75)) == [("pocket", "As Ks")]


def test_overlapping_cards_on_the_board_are_one_place():
    cards = [*row("2c 3c 4c 5c 6c", 0, 0, 72), card("9h", 146, 30)]
    assert laid_out(cards) == [("board", "2c 3c 4c/9h 5c 6c")]


def test_a_fanned_hand_of_four_is_no_board():
    cards = row("2c 3c 4c", 0, 0, 72) + row("As Ks Qs Js", 0, 250, 18)
    assert laid_out(cards) == [("board", "2c 3c 4c"), ("pocket", "As Ks Qs Js")]


def test_a_pocket_near_the_board_but_off_its_line_stays_apart():
    cards = row("2c 3c 4c 5c 6c", 0, 0, 72) + row("As Ks", 130, 108, 20)
    assert laid_out(cards) == [("board", "2c 3c 4c 5c 6c"), ("pocket", "As Ks")]


def test_two_fans_side_by_side_are_two_pockets():
    cards = row("As Ks", 0, 0, 20) + row("Ah Kh", 95, 0, 20)
    assert sorted(laid_out(cards)) == [("pocket", "Ah Kh"), ("pocket", "As Ks")]


def test_three_pockets_in_a_line_are_no_board():
    cards = row("As Ks", 0, 0, 20) + row("Ah Kh", 130, 0, 20) + row("Ad Kd", 260, 0, 20)
    assert [kind for kind, _ in laid_out(cards)] == ["pocket"] * 3


def test_a_card_without_an_outline_stands_alone():
    assert laid_out([Sighting("As", 5, 5)]) == [("pocket", "As")]
