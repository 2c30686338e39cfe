"""Simulated showdowns: where the cards lie on a round table, and a photo of our printed deck."""

import math
from dataclasses import dataclass, replace
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np

from companion.games.the_gang.rules.cards import DECK
from companion.games.the_gang.rules.deal import HOLDEM
from companion.scanning.scan import Scan
from tests.support.faces import face_array
from tests.vision import tables
from vision.sighting import Sighting

WIDTH, HEIGHT = 63, 88  # a card, in millimetres


@dataclass
class Laid:
    card: str
    x: float
    y: float
    turn: float  # clockwise, in radians

    def sighting(self):
        cos, sin = math.cos(self.turn), math.sin(self.turn)
        corners = [(x * WIDTH / 2, y * HEIGHT / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        outline = tuple(
            (self.x + x * cos - y * sin, self.y + x * sin + y * cos) for x, y in corners
        )
        return Sighting(self.card, self.x, self.y, outline=outline)


def lay_table(rng, variant, players, stacks=0, untidy=5.0):
    """The showdown's rows by name, and every card laid. Seat 0 sits at the bottom."""
    deck, rows, laid = list(rng.permutation(DECK)), {}, []
    radius = max(260, players * (72 if variant.gap else 58 if variant.open else 50))
    shared = [("board", 0, 0, variant.board)] * bool(variant.board)
    pockets = []
    for seat in range(players):
        angle = math.tau * seat / players
        pockets.append((f"pocket-{seat}", angle, radius + 110 * bool(variant.open), variant.pocket))
        if variant.open:
            shared.append((f"open-{seat}", angle, radius, variant.open))
        if variant.gap:
            shared.append((f"gap-{seat}", angle + math.pi / players, radius, variant.gap))
    places = [(name, at) for name, *_, count in shared for at in range(count)]
    stacked = [places[index] for index in rng.choice(len(places), stacks, replace=False)]
    for name, angle, out, count in shared + pockets:
        step = 36 if name.startswith("pocket") else 70
        rows[name] = [
            [str(deck.pop()) for _ in range(1 + ((name, at) in stacked))] for at in range(count)
        ]
        for at, place in enumerate(rows[name]):
            for depth, card in enumerate(place):
                along, away = (at - (count - 1) / 2) * step, out + depth * 34
                x = along * math.cos(angle) - away * math.sin(angle) + rng.normal(0, untidy / 2)
                y = along * math.sin(angle) + away * math.cos(angle) + rng.normal(0, untidy)
                laid.append(Laid(card, x, y, angle + rng.normal(0, untidy / 100)))
    return rows, laid


def photo_of(rng, laid, side=2000):
    reach = max(max(abs(card.x), abs(card.y)) for card in laid) + HEIGHT
    scale = side / reach / 2
    table = tables.wood(rng, (side, side))
    for card in laid:
        x, y = (np.array([card.x, card.y]) + reach) * scale
        tables.lay(
            table, face_array(card.card, 100), x, y, HEIGHT * scale, -math.degrees(card.turn)
        )
    return tables.as_jpeg(tables.photographed(rng, table, slant=0.05))


def holdem_sightings(board, *pockets):
    """A tidy table in a photo of 800 x 800. `Vs` is an open V, `Ds` a French queen, `9s?` unsure.

    A pocket of None is out of the frame.
    """
    rows, laid = lay_table(np.random.default_rng(0), HOLDEM, len(pockets), untidy=1)
    places = {card.card: replace(card, x=card.x + 400, y=card.y + 400) for card in laid}
    return [
        _read_as(places[card].sighting(), name)
        for row, names in zip(rows.values(), (board, *pockets), strict=True)
        for (card,), name in zip(row, (names or "").split(), strict=False)
    ]


def _read_as(seen, name):
    letter, suit = name[:2]
    if letter == "V":
        doubt = {"confidence": 0.49, "sure": False, "alternatives": (f"Q{suit}",)}
        return replace(seen, card=f"J{suit}", letter=letter, **doubt)
    if letter == "D":
        return replace(seen, card=f"Q{suit}", letter=letter)
    return replace(
        seen, card=name[:2], **({"sure": False, "confidence": 0.6} if "?" in name else {})
    )


def read_as(client, url, sightings):
    """The showdown's answer to a photo in which the reader saw these."""
    scan = Scan(SimpleNamespace(scale=1), tuple(sightings), ())
    with patch("companion.games.the_gang.web.photo.scan_upload", return_value=scan):
        return client.post(url)
