"""The backs of the lots and the money."""

from functools import cache

from print import patterns
from print.backs import patterned_back
from print.card import CENTRE, both_ways
from print.drawing import (
    Part,
    Picture,
    Shape,
    box,
    ornament,
    place,
    sparkle,
    stroke,
)
from print.high_society.money import PATTERNS, SEATS, deep, seat_mark
from print.palette import BRASS, CREAM, GOLD, GREEN, mix


@cache
def lot_back() -> Picture:
    gavel = place(
        stroke("M0 0V11", GOLD, 1.6),
        Shape(
            box(-4.4, -5.4, 8.8, 5.6) + box(-6.6, -6.2, 1.7, 7.2) + box(4.9, -6.2, 1.7, 7.2), GOLD
        ),
        x=CENTRE[0] - 1,
        y=CENTRE[1] - 1,
        turn=-45,
    )
    return patterned_back(GREEN, BRASS, patterns.shells(), [*_lozenge(GREEN), ornament(gavel)])


@cache
def money_back(colour: str) -> Picture:
    emblem = [*_lozenge(deep(colour)), ornament(seat_mark(colour, *CENTRE, 13, CREAM))]
    return patterned_back(deep(colour), mix(SEATS[colour], CREAM, 0.25), PATTERNS[colour](), emblem)


def _lozenge(colour: str) -> list[Part]:
    return [
        ornament(
            Shape(patterns.diamond(*CENTRE, 20, 27), colour, GOLD, 0.9),
            stroke(patterns.diamond(*CENTRE, 17.6, 23.8), GOLD, 0.3),
            both_ways(Shape(sparkle(CENTRE[0], 28, 2.6), GOLD)),
        )
    ]
