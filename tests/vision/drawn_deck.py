"""A made-up boxed edition, without markers.

Every card has the same frame. The three prestige cards are one picture, and the money cards
differ only in colour and numeral.
"""

import zlib
from functools import cache

import cv2
import numpy as np

from print.high_society.faces import LOTS, MONEY

STATUS = LOTS
PRESTIGE = ("prestige-1", "prestige-2", "prestige-3")
SIZE = (330, 480)
PAPER, INK = (214, 232, 240), (40, 34, 38)
COLOURS = {
    "purple": (160, 78, 118),
    "blue": (190, 112, 52),
    "mint": (152, 180, 70),
    "orange": (48, 128, 226),
    "khaki": (112, 162, 176),
}


def money_of(*colours):
    return [card for card in MONEY if card.split("-")[1] in colours]


def faces(cards, **style):
    return {card: face(card, **style) for card in cards}


@cache
def face(card, own_art=True, index=1.0):
    """Without `own_art` the items too share one picture, and differ by their numeral alone.

    `index` enlarges the corner numerals, which are 5 mm high.
    """
    kind, *rest = card.split("-")
    picture = np.full((SIZE[1], SIZE[0], 3), PAPER, np.uint8)
    if kind == "money":
        cv2.rectangle(picture, (14, 14), (315, 465), COLOURS[rest[0]], -1)
        _scribble(picture, "money", [PAPER])
        cv2.circle(picture, (165, 240), 70, PAPER, -1, cv2.LINE_AA)
        _write(picture, rest[1], (165, 240), 2.4)
    else:
        rng = np.random.default_rng(1)
        palette = rng.integers(20, 220, (9, 3)).tolist()
        _scribble(picture, card if kind == "item" and own_art else kind, palette)
    if kind != "back":
        value = rest[-1] if kind in ("item", "money") else kind[0].upper()
        for _ in range(2):
            _frame(picture, value, index)
            picture = cv2.rotate(picture, cv2.ROTATE_180)
    return picture


def bold(card):
    """With corner numerals of 9 mm, as boxed money has them."""
    return face(card, index=1.8)


def bare(money):
    """A money card with nothing on it but its colour and numeral."""
    _, colour, value = money.split("-")
    picture = np.full((SIZE[1], SIZE[0], 3), PAPER, np.uint8)
    cv2.rectangle(picture, (14, 14), (315, 465), COLOURS[colour], -1)
    _write(picture, value, (165, 240), 4)
    return picture


def smudged(money, index=1.0):
    """A money card with glare on all three of its numerals."""
    picture, corner = face(money, index=index).copy(), round(24 * index)
    for x, y, reach in ((56, 58, corner), (273, 421, corner), (165, 240, 50)):
        picture[y - reach : y + reach, x - reach : x + reach] = 235
    return picture


def _frame(picture, value, index):
    cv2.rectangle(picture, (14, 14), (315, 465), INK, 3)
    for x in range(110, 300, 26):
        cv2.drawMarker(picture, (x, 36), INK, cv2.MARKER_DIAMOND, 10 + x % 9, 2, cv2.LINE_AA)
    radius = round(36 * index**0.5)
    cv2.circle(picture, (56, 58), radius, PAPER, -1, cv2.LINE_AA)
    cv2.circle(picture, (56, 58), radius, INK, 2, cv2.LINE_AA)
    _write(picture, value, (56, 58), 1.2 * index)


def _scribble(picture, subject, palette):
    rng = np.random.default_rng(zlib.crc32(subject.encode()))
    for index in range(46):
        corners = rng.integers((55, 95), (275, 385)) + rng.integers(-34, 34, (4, 2))
        colour = palette[index % len(palette)]
        if index % 2:
            cv2.fillPoly(picture, [corners[:3].astype(np.int32)], colour, cv2.LINE_AA)
        else:
            cv2.polylines(picture, [corners.astype(np.int32)], False, colour, 3, cv2.LINE_AA)


def _write(picture, text, centre, size):
    font, weight = cv2.FONT_HERSHEY_DUPLEX, round(size * 2.5)
    (width, height), _ = cv2.getTextSize(text, font, size, weight)
    at = (centre[0] - width // 2, centre[1] + height // 2)
    cv2.putText(picture, text, at, font, size, INK, weight, cv2.LINE_AA)
