"""Our cards with no markers on a watched table, which knows every style of them."""

from functools import partial

import cv2
import numpy as np
import pytest

from companion import catalog
from companion.camera.decks import printed
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import CARDS, COLOURS, LOTS
from companion.games.high_society.simulation.renderer import FilmRenderer
from companion.games.high_society.simulation.simulator import FRAME, Placement
from companion.games.high_society.tracking.unattended import Unattended, setup_of
from tests.support import filming
from tests.support.faces import face_array
from tests.support.filming import Camera, box, names
from tests.support.plain import STYLES, plain_face
from tests.support.records import COLOURS as SEATS
from tests.support.records import bid, passes, reveal
from vision.frames import Frame
from vision.photo import grey
from vision.tabletop.decks import Decks
from vision.tabletop.faces import Faces
from vision.watcher import Watcher

TABLE, PICTURE = 640 + 360j, (1280, 720)
DECKS = printed(catalog.get("high-society"))
LOT = "item-5", Placement(150 + 170j, 10)


def camera(face, *decks):
    camera = Camera(FilmRenderer(TABLE, PICTURE, 25, face), *decks, *DECKS)
    camera.film(frames=1)
    return camera


def laid(cards):
    places = (complex(110 + 140 * (n % 4), 110 + 140 * (n // 4)) for n in range(8))
    return [
        (card, Placement(at, 47 * n))
        for n, (card, at) in enumerate(zip(cards, places, strict=True))
    ]


@pytest.mark.parametrize("style", STYLES)
def test_every_lot_is_read_in_every_style(style):
    filmed = camera(partial(plain_face, style=style))
    assert names(filmed.film(LOT)) == {"item-5"}
    for lots in (LOTS[:8], LOTS[8:]):
        filmed.film()
        assert names(filmed.film(*laid(lots), frames=8)) == set(lots)


@pytest.mark.parametrize("style", STYLES)
def test_a_strip_of_money_tells_its_value_and_its_owner(style):
    filmed = camera(partial(plain_face, style=style), box())
    filmed.film(LOT)
    row = [f"money-{colour}-{n}" for colour, n in zip(COLOURS, (6, 8, 3, 20, 25), strict=True)]
    spread = [(card, Placement(330 + 26 * n + 180j)) for n, card in enumerate(row)]
    assert names(filmed.film(LOT, *spread, frames=8)) == {"item-5", *row}
    assert filmed.watcher.deck.plain


@pytest.mark.parametrize(
    "others", [partial(face_array, dpi=120), partial(plain_face, style="saved ink")]
)
def test_a_card_that_was_printed_again_in_another_style_is_read(others):
    filmed = camera(lambda card: plain_face(card) if card == "money-blue-4" else others(card))
    filmed.film(LOT)
    again, old = (
        ("money-blue-4", Placement(330 + 180j, 30)),
        ("money-mint-8", Placement(520 + 180j)),
    )
    assert names(filmed.film(LOT, again, frames=8)) == {"item-5", "money-blue-4"}
    assert names(filmed.film(LOT, again, old, frames=8)) == {
        "item-5",
        "money-blue-4",
        "money-mint-8",
    }


def test_a_table_of_marked_cards_and_a_blank_one_draws_no_plain_ones():
    unwanted = Faces(LOTS, lambda: pytest.fail("drawn"), kind="plain")
    faces = {"blank": np.full((88, 63, 3), 225, np.uint8), LOT[0]: face_array(LOT[0], 120)}
    filmed = Camera(FilmRenderer(TABLE, PICTURE, 25, faces.get), unwanted, DECKS[-1])
    blank = "blank", Placement(400 + 170j)
    filmed.film(frames=1)
    assert not names(filmed.film(blank))
    assert names(filmed.film(blank, LOT)) == {"item-5"}


@pytest.mark.parametrize("style", STYLES)
def test_any_plain_card_may_be_the_first(style):
    corners = np.array([(0, 0), (99, 0), (99, 139), (0, 139)])
    faces = (
        grey(cv2.resize(plain_face(card, style), (99, 139), None, 0, 0, cv2.INTER_AREA))
        for card in CARDS
    )
    assert all(Decks(DECKS).may_include(cv2.blur(face, (3, 3)), corners) for face in faces)


def test_a_prestige_card_goes_on_record_by_its_own_picture():
    simulator, game = filming.new_simulator(), Unattended(setup_of(SEATS[:3], 0))
    events = [reveal("prestige-3"), bid(0, 4), *passes(1, 2), reveal("item-2")]
    for event in events:
        simulator.perform(RULES.parse(event))
    renderer, watcher = (
        FilmRenderer(filming.TABLE, filming.PICTURE, face=plain_face),
        Watcher(DECKS),
    )
    for number, picture in enumerate(filming.pictures(simulator, renderer)):
        game.see(watcher.look(Frame.of_pixels(picture), number * FRAME), number * FRAME)
    game.finish()
    assert game.record()["events"] == events
