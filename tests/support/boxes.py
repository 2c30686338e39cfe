"""A taught box, and photos of it whose reading a test chooses."""

import math
from dataclasses import replace

import numpy as np

from companion.scanning.scan import Scan
from companion.store.decks import DeckStore
from tests.vision import drawn_deck, tables
from vision.photo import open_photo
from vision.sighting import UNNAMED


def teach_box(cafe, cards, name="Our box", face=drawn_deck.face):
    pictures = {card: tables.as_jpeg(face(card)) for card in cards}
    return DeckStore(cafe.database).teach(name, pictures)


def photo_of(sightings, size, face=drawn_deck.face):
    """Each card drawn where its sighting says."""
    table = tables.wood(np.random.default_rng(1), size)
    for seen in sightings:
        (x0, y0), (x1, y1), _, foot = seen.outline
        turn = -math.degrees(math.atan2(y1 - y0, x1 - x0))
        tables.lay(table, face(seen.card), seen.x, seen.y, math.dist((x0, y0), foot), turn)
    return tables.as_jpeg(table)


def unnamed(seen, *alternatives):
    return replace(seen, card=UNNAMED, sure=False, alternatives=alternatives)


def read_as(monkeypatch, photo, sightings):
    """Makes this process's app read any upload as these sightings."""
    named = tuple(seen for seen in sightings if seen.card)
    scan = Scan(open_photo(photo), named, (), tuple(seen for seen in sightings if not seen.card))
    monkeypatch.setattr("companion.web.scan.scan_photo", lambda *_: scan)
