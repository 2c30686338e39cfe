from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from companion.games.the_gang.grouping.clusters import group_cards
from tests.support.faces import face_array
from tests.vision.playing.tables import deck_for, holdem, off_centre, photo_of
from vision.models import Models
from vision.playing.deck import CARDS
from vision.playing.models import WEIGHTS
from vision.playing.reader import read_playing
from vision.shapes import as_quad, overlap
from vision.training.art import Art
from vision.training.chance import Chance
from vision.training.clutter import stray


def sure_cards(picture):
    return sorted(each.card for each in read_playing(picture) if each.sure)


@pytest.mark.parametrize(
    "look",
    [
        {"jumbo": False, "four_corners": False},
        {"jumbo": False, "four_corners": True},
        {"jumbo": True},
        {"dark": True, "continental": False},
        {"slant": 40},
    ],
    ids=str,
)
@pytest.mark.parametrize("seed", [1, 2])
def test_every_card_on_a_table_stands_once_where_it_lies(seed, look):
    picture, laid = holdem(seed, **look)
    seen = read_playing(picture)
    assert sorted(each.card for each in seen if each.sure) == sorted(each.card for each in laid)
    where = {each.card: each for each in laid}
    assert max(off_centre(each, where[each.card]) for each in seen if each.sure) < 0.15


def test_every_card_of_a_four_colour_deck_is_read():
    deck = deck_for(3)
    deck.inks |= {"d": (25, 130, 240), "c": (115, 115, 115)}
    poses = [(270 * x - 405, 350 * y - 525, 0) for x in range(4) for y in range(4)]
    for cards in (CARDS[at : at + 13] for at in range(0, 52, 13)):
        picture, _ = photo_of(zip(map(deck.draw, cards), poses, strict=False))
        assert sure_cards(picture) == sorted(cards)


def test_an_open_card_has_its_outline_and_both_corners():
    picture, [laid] = photo_of([(deck_for(4, four_corners=False).draw("9d"), (0, 0, 30))])
    [seen] = read_playing(picture)
    assert (seen.card, len(seen.marks)) == ("9d", 2)
    assert overlap(seen.outline, as_quad(laid.outline)) > 0.85


def test_a_card_that_fills_the_photo_is_read():
    picture, _ = photo_of([(deck_for(5, jumbo=True).draw("6s"), (0, 0, 0))], scale=2.6)
    assert sure_cards(picture) == ["6s"]


def test_one_card_in_two_places_is_unsure_and_offers_another():
    deck = deck_for(6)
    picture, _ = photo_of([(deck.draw("8h"), (x, 0, 0)) for x in (-400, 400)])
    seen = read_playing(picture)
    assert [(each.card, each.sure) for each in seen] == [("8h", False)] * 2
    assert all(each.alternatives and "8h" not in each.alternatives for each in seen)


def test_two_jokers_are_both_sure():
    deck = deck_for(7)
    picture, _ = photo_of([(deck.draw("JK"), (x, 0, 0)) for x in (-400, 400)], scale=0.8)
    assert sure_cards(picture) == ["JK", "JK"]


@pytest.mark.parametrize("seed", range(4))
def test_backs_chips_notes_and_other_games_give_nothing(seed):
    chance = Chance(seed)
    poses = [(400 * x, 400 * y, 40 * x) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    picture, _ = photo_of([(stray(Art(), chance), pose) for pose in poses], seed, scale=0.7)
    assert sure_cards(picture) == []


@pytest.mark.parametrize("shape", [(1, 1), (3, 5000), (5000, 45), (41, 41), (479, 641)])
def test_a_picture_of_any_shape_with_no_cards_gives_nothing(shape):
    noise = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    assert read_playing(noise) == []


def test_places_are_in_the_pixels_of_a_large_photo():
    picture, laid = holdem(8)
    where = {each.card: each.outline.mean(axis=0) * 4 for each in laid}
    seen = read_playing(cv2.resize(picture, None, fx=4, fy=4))
    assert len(seen) == len(laid)
    assert max(np.linalg.norm(where[each.card] - (each.x, each.y)) for each in seen) < 120


def test_a_read_table_groups_into_its_board_and_pockets():
    picture, laid = holdem(9)
    cards = [each.card for each in laid]
    board, *pockets = ([each.card for each in g.cards] for g in group_cards(read_playing(picture)))
    assert board in (cards[:5], cards[4::-1])
    assert set(map(frozenset, pockets)) == {frozenset(cards[at : at + 2]) for at in (5, 7, 9)}


def test_threads_that_load_and_read_at_once_agree():
    picture, _ = holdem(10)
    models = Models(WEIGHTS)
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(lambda _: read_playing(picture, models), range(3)))
    assert answers[0] and answers == [read_playing(picture)] * 3


def test_the_weights_stay_under_five_megabytes():
    assert 0 < sum(file.stat().st_size for file in WEIGHTS.iterdir()) < 5_000_000


def test_cards_far_away_are_searched_for_again_closer():
    deck = deck_for(12, jumbo=False)
    cards = ["Ah", "7c", "Kd", "4s", "2h"]
    poses = [(300 * place, 300 * place, 15 * place) for place in range(-2, 3)]
    picture, _ = photo_of(zip(map(deck.draw, cards), poses, strict=True), scale=0.4)
    shrink = 7 / (0.4 * deck.span)  # to 7 pixels from rank to suit
    far = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    wide = cv2.copyMakeBorder(far, 300, 300, 300, 300, cv2.BORDER_CONSTANT, value=(60, 90, 50))
    assert sure_cards(wide) == sorted(cards)


@pytest.mark.parametrize("card", ["3h", "7c", "Ks"])
def test_indices_far_from_the_corners_still_make_one_card(card):
    """On our printed cards a marker has the corner, and the index stands below it."""
    assert [(each.card, each.sure) for each in read_playing(face_array(card, 100))] == [
        (card, True)
    ]
