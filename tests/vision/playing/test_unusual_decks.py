import cv2
import pytest

from tests.vision.playing.tables import deck_for, holdem, laid_out, off_centre, photo_of
from vision.playing.deck import UNFAMILIAR
from vision.playing.letters import has_open_v, with_v_as
from vision.playing.reader import read_playing
from vision.shapes import mirrored
from vision.training import clutter, glyphs
from vision.training.art import Art
from vision.training.chance import Chance
from vision.training.faces import Deck

HAND = ["As", "Jh", "Qd", "Kc", "8h", "Td", "Ad", "Js", "Qc", "Kh", "7c", "4s"]


def sure(sightings):
    return sorted(seen.card for seen in sightings if seen.sure)


def written(signs, seed=1):
    """A deck whose ace, jack, queen and king have these signs."""
    deck = deck_for(seed, jumbo=False, layout="pips")
    deck.lettering.signs = dict(zip("AJQK", signs, strict=True))
    return deck


@pytest.mark.parametrize("signs", ["ABDK", "1VDR", "ABVH"], ids=["German", "French", "Dutch"])
@pytest.mark.parametrize("seed", [1, 2])
def test_foreign_letters_are_read_and_v_is_settled_by_the_other_courts(signs, seed):
    seen = read_playing(laid_out(written(signs, seed), HAND))
    assert sure(seen) == sorted(HAND)
    assert not has_open_v(seen)
    assert {each.letter for each in seen} == set(signs) - set("AK") | {""}


def test_a_v_by_itself_is_unsure_until_somebody_says_what_it_is():
    seen = read_playing(laid_out(written("ABVH"), ["Qh", "8s"]))
    (v,) = (each for each in seen if each.letter == "V")
    assert (v.card, v.sure, v.alternatives[0], has_open_v(seen)) == ("Jh", False, "Qh", True)
    assert sure(with_v_as("Q", seen)) == ["8s", "Qh"]
    assert sure(with_v_as("J", seen)) == ["8s", "Jh"]


def test_an_unfamiliar_index_is_asked_about():
    seen = read_playing(laid_out(written(UNFAMILIAR * 4), ["Jh", "Qs", "Kd", "Kc", "5c"]))
    assert sure(seen) == ["5c"]
    assert sorted(each.card[1] for each in seen if not each.sure) == sorted("hsdc")


@pytest.mark.parametrize("number", ["8", "T", "A"])
def test_a_court_picture_never_passes_for_a_number_card(number):
    seen = read_playing(laid_out(written("A" + number * 3), ["Jh", "Qs", "Kd"]))
    assert len(seen) == 3
    assert all(each.card[0] in "JQK" for each in seen)


def test_a_q_with_a_bar_is_a_queen(monkeypatch):
    barred = "M6 25C6 -8 94 -8 94 25L94 75C94 108 6 108 6 75L6 25M-12 74C20 60 80 60 112 74|"
    monkeypatch.setitem(glyphs.STROKES, "Q", (barred,))
    deck = written("AJQK")
    deck.lettering.kind = "pen"
    cards = ["Qs", "Qh", "Qd", "Qc", "8s", "8h"]
    assert sure(read_playing(laid_out(deck, cards))) == sorted(cards)


@pytest.mark.parametrize(
    "look",
    [{"suit_beside": True}, {"boxed": True}, {"long": True, "four_corners": True}],
    ids=["a suit beside its rank", "orange diamonds and grey clubs", "long with four indices"],
)
@pytest.mark.parametrize("seed", [1, 2])
def test_each_card_of_an_unusual_deck_stands_once(look, seed):
    deck = deck_for(seed, dark=False, layout="pips", **look)
    deck.lettering.signs, deck.lettering.kind = {}, "pen"
    seen = read_playing(laid_out(deck, HAND))
    assert (sure(seen), len(seen)) == (sorted(HAND), len(HAND))


def test_one_deck_in_ten_or_more_is_drawn_like_the_gangs():
    chance = Chance(0)
    assert sum(Deck(Art(), chance).boxed for _ in range(200)) >= 20


@pytest.mark.parametrize("seed", range(3))
def test_lettered_chips_give_nothing(seed):
    chance = Chance(seed)
    poses = [(170 * x, 170 * y, 40 * x) for x in range(-2, 3) for y in range(-2, 3)]
    chips = [(clutter.casino_chip(Art(), chance), pose) for pose in poses]
    assert read_playing(photo_of(chips, seed, scale=1.2)[0]) == []


@pytest.mark.parametrize("four_corners", [False, True])
def test_a_mirrored_table_is_read_where_it_shows(four_corners):
    picture, laid = holdem(1, jumbo=False, four_corners=four_corners)
    seen = read_playing(cv2.flip(picture, 1))
    where = {each.card: each for each in laid}
    assert sure(seen) == sorted(where)
    assert all(each.mirrored for each in seen)
    for each in seen:
        assert off_centre(mirrored(each, picture.shape[1]), where[each.card]) < 0.15
    assert not any(each.mirrored for each in read_playing(picture))
