"""Cards that overlap on a watched table, read by their faces."""

import random

import cv2
import numpy as np
import pytest

from companion import catalog
from companion.camera.decks import printed
from companion.games.high_society.simulation.renderer import FilmRenderer
from companion.games.high_society.simulation.simulator import Keyframe, Placement
from tests.support.filming import Camera, box, names
from tests.vision import drawn_deck
from vision.look import CLEAR
from vision.pixels import project
from vision.tabletop.corners import corner_leads
from vision.tabletop.patch import Patch
from vision.tabletop.plane import Plane, Sample

TABLE, PICTURE = 640 + 360j, (1280, 720)
LOT = "item-5", Placement(150 + 170j, 10)


def face(card):
    *smudged, name = card.split()
    return drawn_deck.smudged(name, 1.8) if smudged else drawn_deck.bold(name)


def at_a_box(tilt=35, *decks):
    camera = Camera(FilmRenderer(TABLE, PICTURE, tilt, face), *(decks or [box()]))
    camera.film(frames=1)
    assert names(camera.film(LOT)) == {"item-5"}
    return camera


@pytest.mark.parametrize(("seed", "tilt"), [(1, 0), (2, 35), (3, 50)])
def test_a_tossed_bid_is_read_by_the_corners_that_stick_out(seed, tilt):
    rng = random.Random(seed)
    cards = rng.sample(drawn_deck.money_of(rng.choice(list(drawn_deck.COLOURS))), 4)
    # Each is turned so that its numeral points away from the pile.
    pile = [
        (c, Placement(420 + 190j + 24 * 1j ** (n + 0.3), 90 * n + 150)) for n, c in enumerate(cards)
    ]
    look = at_a_box(tilt).film(LOT, *pile)
    assert (names(look), look.hiding) == ({"item-5", *cards}, ())
    assert {look.at(seen.x, seen.y) for seen in look.cards} == {CLEAR}


def test_a_corner_with_no_numeral_is_not_passed_over():
    under, top = Placement(400 + 180j, 50), Placement(400 + 180j)
    look = at_a_box(0).film(LOT, ("money-blue-8", under), ("money-blue-2", top), frames=10)
    assert "money-blue-2" in names(look) <= {"item-5", "money-blue-2", "money-blue-8"}
    assert look.hiding or len(look.cards) > 2


@pytest.mark.parametrize("turn", [-35, 20, 70])
def test_a_corner_that_sticks_out_gives_its_cards_place_by_its_edges(turn):
    (family, *_), scale = box().families, 84 / 63
    under, top = Placement(110 + 120j, turn), Placement(122 + 128j, turn + 25)
    renderer = FilmRenderer(240 + 240j, (320, 320), 0, face)
    patch = Patch(renderer.draw(Keyframe((("money-blue-8", under), ("money-blue-2", top)), 0)))
    box_of_top = ((122 * scale / 2, 128 * scale / 2), (42, 59), top.turn)
    free = cv2.fillConvexPoly(
        np.ones((160, 160), np.float32), np.int32(cv2.boxPoints(box_of_top)), 0
    )
    leads = corner_leads(patch, family, free.astype(np.uint8), free)
    middles = [complex(*lead.pose[:2] @ (*np.divide(family.size, 2), 1)) for lead in leads]
    assert min(abs(middle - under.at * scale) for middle in middles) < 5


def test_twins_are_told_apart_by_colour_in_a_warm_light():
    cards = [f"money-{colour}-12" for colour in drawn_deck.COLOURS]
    row = [(card, Placement(260 + 75 * n + 180j)) for n, card in enumerate(cards)]
    look = at_a_box().film(LOT, *row, light=np.array([0.55, 0.65, 0.75]))
    assert names(look) == {"item-5", *cards}


def test_all_of_a_boxs_money_is_laid_exactly_over_each_other():
    lines = box().families[0].details[0].reshape(55, -1)
    assert np.corrcoef(np.median(lines, axis=0), lines)[0].min() > 0.9


def test_a_card_whose_numerals_cannot_be_read_is_not_named_for_sure():
    look = at_a_box().film(LOT, ("smudged money-blue-8", Placement(400 + 180j)), frames=10)
    (unread,) = (seen for seen in look.cards if seen.card != "item-5")
    assert unread.confidence < 0.7
    assert unread.card.startswith("money-blue")


def test_a_card_that_takes_anothers_place_is_read_anew():
    camera, spot = at_a_box(), Placement(403 + 180j, 5)
    camera.film(LOT, ("money-mint-20", Placement(400 + 180j, 5)))
    camera.film(LOT, arm=(400 + 360j, 400 + 170j), frames=1)
    assert names(camera.film(LOT, ("money-mint-25", spot))) == {"item-5", "money-mint-25"}


def test_a_card_that_is_raised_above_the_plane_is_not_reported():
    camera = at_a_box()
    lying = [LOT, ("item-2", Placement(500 + 90j)), ("item-7", Placement(300 + 280j))]
    camera.film(*lying)
    look = camera.film(*lying, held=(("money-mint-25", Placement(470 + 250j, 0, 1.15)),))
    assert names(look) == {"item-5", "item-2", "item-7"}


def test_of_two_boxes_with_the_same_lots_the_one_with_money_is_kept_to():
    assert at_a_box(35, box(money=False), box()).watcher.deck is box()


def test_a_printed_card_with_no_whole_marker_is_read_by_its_face():
    under, over = ("money-blue-6", Placement(400 + 170j)), ("money-blue-2", Placement(418 + 170j))
    cards = LOT, under, over
    by_markers = Camera(FilmRenderer(TABLE, PICTURE))
    by_faces = Camera(by_markers.renderer, *printed(catalog.get("high-society")))
    assert names(by_markers.film(*cards)) == {"item-5", "money-blue-2"}
    assert names(by_faces.film(*cards)) == {"item-5", "money-blue-2", "money-blue-6"}
    assert by_faces.watcher.deck is None
    discarding = Camera(by_markers.renderer, *printed(catalog.get("high-society")))
    assert names(discarding.film(*cards, discards=[(810, 340)])) == names(by_markers.film(*cards))


@pytest.mark.parametrize("tilt", [0, 35, 55])
def test_three_cards_give_the_plane_everywhere(tilt):
    view, plane = FilmRenderer(TABLE, PICTURE, tilt).view, Plane(PICTURE)

    def card(at, turn, size=1.0):
        points = [at + size * 1j ** (turn / 90) * z for z in (0, 63, 63 + 88j, 88j)]
        return Sample(project(np.array([(z.real, z.imag) for z in points]), view), 1, 88 / 63)

    for at, turn in ((280 + 140j, 0), (120 + 220j, 40), (450 + 60j, 100)):
        plane.learn(card(at, turn))
    assert plane.misfit(card(560 + 250j, 20)) < 0.02
    assert plane.misfit(card(560 + 250j, 20, size=1.1)) > 0.08
