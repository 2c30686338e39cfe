"""Whole tables drawn from a seed, with nothing fetched: so in a font that was never trained on."""

import cv2
import numpy as np

from vision.playing.deck import CARDS
from vision.training.art import Art
from vision.training.chance import Chance
from vision.training.faces import Deck
from vision.training.scenes import Tabletop, slanted_camera
from vision.training.tops import table_top

SIDE = 1100
UNUSUAL = {"dark", "long", "boxed", "suit_beside", "continental"}


def deck_for(seed, **look):
    """The first deck from this seed on that has the given look, such as jumbo=True."""
    chance = Chance(seed)
    while True:
        deck = Deck(Art(), chance, ordinary=not UNUSUAL & look.keys())
        if all(getattr(deck, name) == value for name, value in look.items()):
            return deck


def photo_of(things, seed=0, slant=10, scale=0.52):
    """A JPEG-worn picture of (face, pose) pairs, and the cards in it."""
    chance = Chance(seed)
    top = cv2.resize(table_top(Art(), chance, 320), (SIDE, SIDE))
    table = Tabletop(top, slanted_camera(chance, scale, SIDE, slant), chance)
    for face, pose in things:
        table.lay(face, pose)
    soft = cv2.GaussianBlur(table.picture, (0, 0), 0.7)
    jpeg = cv2.imencode(".jpg", soft, [cv2.IMWRITE_JPEG_QUALITY, 80])[1]
    return cv2.imdecode(jpeg, cv2.IMREAD_COLOR), table.cards()


def holdem(seed, slant=10, **look):
    """A board of five and three overlapping pockets: the picture, and the cards in that order."""
    deck = deck_for(seed, **look)
    deck.lettering.signs = {}
    bare = deck.x + deck.column / 2 + 25 + deck.suit_height * deck.suit_beside
    poses = [(265 * place, 0, deck.chance.uniform(-4, 4)) for place in range(-2, 3)]
    for x, y in ((-380, 560), (330, 560), (0, -560)):
        poses += [(x, y, -6), (x + bare + 25, y, 6)]
    cards = deck.chance.sample(CARDS[:-1], len(poses))
    return photo_of(zip(map(deck.draw, cards), poses, strict=True), seed, slant)


def laid_out(deck, cards, seed=0):
    """A picture of up to 12 cards that lie apart."""
    poses = [(290 * x - 435, 380 * y - 380, 0) for y in range(3) for x in range(4)]
    return photo_of(zip(map(deck.draw, cards), poses, strict=False), seed, scale=0.7)[0]


def off_centre(sighting, laid):
    """How far a sighting is from its card's middle, as a share of the card's diagonal."""
    apart = np.linalg.norm(laid.outline.mean(axis=0) - (sighting.x, sighting.y))
    return apart / np.linalg.norm(laid.outline[2] - laid.outline[0])
