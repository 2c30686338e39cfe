"""The Gang's printed playing cards as pixels, and a showdown photographed with them."""

import math
from functools import cache

import cv2
import numpy as np

from companion.games.the_gang.grouping.seats import each_once, group_showdown
from companion.games.the_gang.rules.deal import HOLDEM
from print.ink import spare_ink
from print.pdf import to_array
from print.the_gang.faces import PLAYING, face
from tests.support.showdowns import HEIGHT, lay_table
from tests.vision import tables

DECK = [*((card, 0) for card in PLAYING), ("JK", 1)]


def greyed(pixels):
    return cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)


@cache
def pixels(card, copy=0, plain=True, cheap=False):
    """`cheap` is the ink-saving style, from a black-and-white printer."""
    picture = face(card, copy, plain)
    return greyed(to_array(spare_ink(picture), 100)) if cheap else to_array(picture, 100)


def showdown_is_right(rng, read, players, height, plain=True):
    """Whether a hold'em table with cards this many pixels high is read surely, and grouped."""
    rows, laid = lay_table(rng, HOLDEM, players)
    scale = height / HEIGHT
    reach = max(max(abs(card.x), abs(card.y)) for card in laid) + HEIGHT
    table = tables.wood(rng, (round(2 * reach * scale),) * 2)
    for card in laid:
        x, y = (np.array([card.x, card.y]) + reach) * scale
        tables.lay(table, pixels(card.card, plain=plain), x, y, height, -math.degrees(card.turn))
    seen = read(tables.photographed(rng, table, slant=0.05))
    layout = group_showdown(each_once(seen), HOLDEM, most=6)
    found = (layout.board, *(seat.pocket for seat in layout.seats))
    said = [{s.card for place in row for s in place if s.sure} for row in found]
    return said == [{card for (card,) in row} for row in rows.values()]
