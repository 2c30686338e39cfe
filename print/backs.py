"""Card backs. A dense pattern keeps the black markers from showing through office paper."""

from functools import cache

from print import patterns
from print.card import CENTRE, HEIGHT, WIDTH, both_ways, screen_card, within_card
from print.drawing import (
    Part,
    Picture,
    Shape,
    backdrop,
    box,
    disc,
    dots,
    ornament,
    place,
    polar,
    sparkle,
    spokes,
    stroke,
)
from print.high_society.money import PATTERNS, deep, seat_mark
from print.lettering import label
from print.palette import BRASS, CREAM, GOLD, GREEN, NAVY, SEATS, WHITE, mix

BORDER = 2.6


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
    return _back(GREEN, BRASS, patterns.shells(), [*_lozenge(GREEN), ornament(gavel)])


@cache
def money_back(colour: str) -> Picture:
    emblem = [*_lozenge(deep(colour)), ornament(seat_mark(colour, *CENTRE, 13, CREAM))]
    return _back(deep(colour), mix(SEATS[colour], CREAM, 0.25), PATTERNS[colour](), emblem)


@cache
def playing_back() -> Picture:
    return _back(NAVY, BRASS, patterns.lattice(), [ornament(*_safe_wheel())])


@cache
def named_back(title: str, colour: str) -> Picture:
    """For the stacks of The Gang that are told apart face down."""
    plate = ornament(
        Shape(box(8, 36, 47, 16, 1), colour, GOLD, 0.8),
        label(title, CENTRE[0], 46.2, 6, 41, CREAM, bold=True),
    )
    return _back(colour, mix(colour, GOLD, 0.55), patterns.chevrons(), [plate])


def on_screen() -> Picture:
    frame = stroke(box(4, 4, WIDTH - 8, HEIGHT - 8, 2), BRASS, 1)
    stars = both_ways(Shape(sparkle(CENTRE[0], 16, 6), BRASS))
    return screen_card(frame, stars, *_safe_wheel(), paper=NAVY)


def _back(colour: str, thread: str, pattern: str, emblem: list[Part]) -> Picture:
    whole = box(0, 0, WIDTH, HEIGHT)
    inner = box(BORDER, BORDER, WIDTH - 2 * BORDER, HEIGHT - 2 * BORDER, 1.5)
    parts = (
        backdrop(Shape(whole, colour)),
        ornament(within_card(stroke(pattern, thread, 0.5))),
        Shape(box(0.5, 0.5, WIDTH - 1, HEIGHT - 1) + inner, WHITE),
        backdrop(Shape(whole + inner, colour)),
        ornament(stroke(inner, GOLD, 0.6)),
        *emblem,
    )
    return Picture(WIDTH, HEIGHT, parts, edge=colour)


def _lozenge(colour: str) -> list[Part]:
    return [
        ornament(
            Shape(patterns.diamond(*CENTRE, 20, 27), colour, GOLD, 0.9),
            stroke(patterns.diamond(*CENTRE, 17.6, 23.8), GOLD, 0.3),
            both_ways(Shape(sparkle(CENTRE[0], 28, 2.6), GOLD)),
        )
    ]


def _safe_wheel() -> list[Part]:
    handles = range(45, 360, 90)
    return [
        Shape(disc(*CENTRE, 18), NAVY, GOLD, 1),
        stroke(spokes(*CENTRE, 14.4, 16.2, range(0, 360, 15)), GOLD, 0.4),
        stroke(disc(*CENTRE, 13), GOLD, 0.4),
        stroke(spokes(*CENTRE, 0, 9, handles), GOLD, 1.6),
        dots((polar(*CENTRE, 9, angle) for angle in handles), GOLD, 4),
        Shape(disc(*CENTRE, 3.4), NAVY, GOLD, 1.4),
    ]
