import numpy as np
import pytest

from companion.scanning.scan import scan_photo, wanted
from tests.support.faces import face_array
from tests.vision import tables
from tests.vision.drawn_deck import face


@pytest.fixture
def decks(cafe):
    return cafe.taught_decks


def teach(decks, name, *cards):
    decks.store.teach(name, {card: tables.as_jpeg(face(card)) for card in cards})


def read(decks, faces, **choice):
    photo = tables.as_jpeg(tables.spread(np.random.default_rng(1), faces, 320, turn=20))
    scan = scan_photo(photo, wanted(decks.store, **choice), decks)
    return sorted(seen.card for seen in scan.sightings)


def test_each_deck_alone_and_every_kind_together(decks):
    teach(decks, "box", "item-7")
    faces = [face("item-7"), face_array("Kh", 100), face_array("item-4", 100)]
    assert read(decks, faces, deck="printed") == ["Kh", "item-4"]
    assert read(decks, faces, deck=" BOX") == ["item-7"]
    assert read(decks, faces) == ["Kh", "item-4", "item-7"]


def test_a_sticker_overrules_the_card_under_it(decks):
    teach(decks, "box", "prestige-1")
    stickered = face("prestige-1").copy()
    stickered[:113, :113] = face_array("prestige-3", 120)[:113, :113]
    assert read(decks, [stickered], game="high-society") == ["prestige-3"]


def test_an_edition_taught_twice_gives_each_card_once(decks):
    teach(decks, "one", "fake")
    teach(decks, "two", "fake")
    assert read(decks, [face("fake")], game="high-society") == ["fake"]


def test_a_deck_is_read_as_it_now_stands(decks):
    faces = [face("fake"), face("item-1")]
    teach(decks, "box", "fake")
    assert read(decks, faces, deck="box") == ["fake"]
    teach(decks, "Box", "item-1")
    assert read(decks, faces, deck="box") == ["fake", "item-1"]
    decks.store.forget(decks.store.get("box"), "fake")
    assert read(decks, faces, deck="box") == ["item-1"]
