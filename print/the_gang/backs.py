"""The backs of the playing cards and of the special stacks."""

from functools import cache

from print import patterns
from print.backs import patterned_back
from print.card import CENTRE, HEIGHT, WIDTH, both_ways, screen_card
from print.drawing import (
    Part,
    Picture,
    Shape,
    box,
    disc,
    dots,
    ornament,
    polar,
    sparkle,
    spokes,
    stroke,
)
from print.lettering import label
from print.palette import BRASS, CREAM, GOLD, NAVY, mix


@cache
def playing_back() -> Picture:
    return patterned_back(NAVY, BRASS, patterns.lattice(), [ornament(*_safe_wheel())])


@cache
def named_back(title: str, colour: str) -> Picture:
    """For the stacks that are told apart face down."""
    plate = ornament(
        Shape(box(8, 36, 47, 16, 1), colour, GOLD, 0.8),
        label(title, CENTRE[0], 46.2, 6, 41, CREAM, bold=True),
    )
    return patterned_back(colour, mix(colour, GOLD, 0.55), patterns.chevrons(), [plate])


def on_screen() -> Picture:
    frame = stroke(box(4, 4, WIDTH - 8, HEIGHT - 8, 2), BRASS, 1)
    stars = both_ways(Shape(sparkle(CENTRE[0], 16, 6), BRASS))
    return screen_card(frame, stars, *_safe_wheel(), paper=NAVY)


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
