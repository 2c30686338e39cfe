"""Finished tables of High Society, as the sightings that a reader of boxed cards would give."""

import cmath
import math
import random

from companion.games.high_society.grouping import NOBODY
from companion.games.high_society.rules.cards import COLOURS, LOTS, MONEY, RED
from vision.sighting import Sighting

WIDTH = 0.66  # of a card, whose height is 1


def sighting(card, place, turn=0.0, height=100, **more):
    """A whole card around `place`, a complex number in card heights."""
    corners = [complex(x * WIDTH / 2, y / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    points = [(place + corner * cmath.rect(1, turn)) * height for corner in corners]
    outline = tuple((point.real, point.imag) for point in points)
    return Sighting(card, place.real * height, place.imag * height, outline=outline, **more)


def end_table(seed, room=1.0):
    """Each sighting with its true owner, around a table with `room` card heights between players.

    Lots lie in front of the money or beside it, and each row is spread or fanned down to a third.
    """
    rng = random.Random(seed)
    colours = rng.sample(COLOURS, rng.randint(3, 5))
    last = rng.choice(sorted(RED))
    takers = {lot: rng.choice(colours) for lot in LOTS if lot in RED or rng.random() < 0.8}
    del takers[last]
    hands = [
        _laid_out(
            rng,
            [lot for lot, taker in takers.items() if taker == colour],
            [f"money-{colour}-{value}" for value in rng.sample(MONEY, rng.randint(1, 9))],
        )
        for colour in colours
    ]
    radius = 1.6  # grows until the players have their room
    while True:
        seats = [cmath.rect(1, 2 * math.pi * seat / len(hands)) for seat in range(len(hands))]
        placed = [
            (card, (place + radius * 1j) * way, cmath.phase(way), colour)
            for hand, way, colour in zip(hands, seats, colours, strict=True)
            for card, place in hand
        ]
        if all(abs(a[1] - b[1]) > 1 + room for a in placed for b in placed if a[3] != b[3]):
            break
        radius += 0.2
    placed.append((last, 0j, rng.uniform(0, math.pi), NOBODY))
    return {sighting(card, place, turn): owner for card, place, turn, owner in placed}


def _laid_out(rng, lots, money):
    def row(cards):
        step = WIDTH * rng.choice([1 / 3, 0.5, 1.15])
        return [step * index for index in range(len(cards))]

    def jitter():
        return complex(rng.gauss(0, 0.03), rng.gauss(0, 0.03))

    upper, lower, gap = row(lots), row(money), rng.uniform(0.05, 0.9)
    if rng.random() < 0.7:
        places = [x - max(upper) / 2 for x in upper]
        places += [x - max(lower) / 2 + (1 + gap) * 1j for x in lower]
    else:
        places = [*upper, *(max(upper, default=0) + WIDTH + gap + x for x in lower)]
        places = [x - max(places) / 2 for x in places]
    return [(card, place + jitter()) for card, place in zip(lots + money, places, strict=True)]
