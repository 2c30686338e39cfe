"""Chips, gold bars, alarms and the dealer chip. Each has two sides that matter.

A square one fills its whole place on the sheet, so that straight cuts part it from its neighbours.
"""

from print.drawing import (
    Group,
    Part,
    Picture,
    Shape,
    backdrop,
    box,
    disc,
    ornament,
    place,
    polar,
    sparkle,
    spokes,
    star,
    stroke,
)
from print.lettering import label
from print.numerals import numeral
from print.palette import BRASS, BRONZE, CREAM, GOLD, INK, NAVY, RED, SILVER, SLATE, WHITE, mix
from print.the_gang.emblems import HAT, SAFE

SIZE = 31
RADIUS = 14.5
CHIPS = {"white": WHITE, "yellow": "#f6d743", "orange": "#ee8a2a", "red": RED}
MOST_STARS = 6


def chip(colour: str, stars: int, name: str, dark: bool = False, square: bool = False) -> Picture:
    """The colour is also named in words, and a dark side shows a padlock."""
    hue = CHIPS[colour]
    paper = INK if dark else hue
    ink = WHITE if dark or colour == "red" else INK
    spread = [(n - (stars - 1) / 2) * 31 for n in range(stars)]
    trim = hue if dark else ink
    notches = stroke(spokes(0, 0, 12.9, 13.6, range(15, 360, 30)), trim, 1)
    rating = "".join(star(*polar(0, 0, 8.6, angle), 2.1) for angle in spread)
    parts: list[Part] = [
        # The ink-saving style uncovers these: without the ring, its rounds would look alike.
        stroke(disc(0, 0, 12.9), hue, 2.2),
        Shape(rating, INK),
        backdrop(Shape(_blank(square), paper), Shape(rating, ink)),
        _corners(trim) if square else stroke(_blank(square), INK, 0.3),
        ornament(notches, stroke(disc(0, 0, 11.7), trim, 0.9 if dark else 0.25)),
        ornament(label(name, 0, 9, 2.7, 13, ink, bold=True)),
    ]
    # Under the printed numeral lies one in ink, which the ink-saving style uncovers.
    x = -2.6 * dark
    parts += [
        numeral(str(stars), x, 0.6, 8.6, INK) if ink == INK else _inverted(str(stars), x, paper),
        *([_padlock(4, 1)] if dark else []),
    ]
    return _token(paper, square, *parts)


def _inverted(signs: str, x: float, paper: str) -> Group:
    return place(numeral(signs, x, 0.6, 8.6, paper), backdrop(numeral(signs, x, 0.6, 8.6, WHITE)))


def _padlock(x: float, y: float) -> Group:
    shackle = stroke("M-1.3 -1V-2.2A1.3 1.3 0 0 1 1.3 -2.2V-1", BRASS, 0.6)
    return place(shackle, Shape(box(-2.2, -1, 4.4, 3.8, 0.5) + disc(0, 0.8, 0.6), BRASS), x=x, y=y)


def gold(name: str, square: bool = False) -> Picture:
    """One bar, since on the player aid three of them are the win."""
    top = Shape("M-5.4 -5H5.4L7 -2.6H-7z", mix(GOLD, WHITE, 0.45), BRONZE, 0.3)
    side = Shape("M-7 -2.6H7L9.4 3.8H-9.4z", GOLD, BRONZE, 0.3)
    glint = Shape(sparkle(5.6, -8, 2.2), WHITE)
    return _badge(NAVY, name, square, top, side, stroke("M-5.6 -.9H1", WHITE, 0.5), glint)


def locked_vault(name: str, square: bool = False) -> Picture:
    return _badge(SLATE, name, square, place(stroke(SAFE, SILVER, 4), y=-2, scale=0.17))


def alarm(name: str, ringing: bool, square: bool = False) -> Picture:
    bell = Shape(
        "M-6 2.5C-3.4 0 -5.4 -7.5 0 -7.5C5.4 -7.5 3.4 0 6 2.5z" + disc(0, 4, 1.3),
        GOLD if ringing else SILVER,
    )
    noise = stroke(spokes(0, -1.5, 7.4, 10, (-85, -60, -35, 35, 60, 85)), WHITE, 0.8)
    return _badge(RED, name, square, bell, noise) if ringing else _badge(SLATE, name, square, bell)


def dealer(name: str, square: bool = False) -> Picture:
    return _badge(
        NAVY,
        name,
        square,
        place(stroke(HAT + "M-19 -17C-8 -13 8 -13 19 -17", GOLD, 3.4), y=3.4, scale=0.26),
    )


def _badge(colour: str, name: str, square: bool, *picture: Part) -> Picture:
    blank = Shape(_blank(square), colour)
    return _token(
        colour,
        square,
        place(backdrop(blank), _corners(GOLD)) if square else ornament(blank),
        ornament(
            stroke(disc(0, 0, 13.2), GOLD, 0.35),
            *picture,
            label(name, 0, 9.4, 3, 15, CREAM, bold=True),
        ),
    )


def _blank(square: bool) -> str:
    return box(-SIZE / 2, -SIZE / 2, SIZE, SIZE) if square else disc(0, 0, RADIUS)


def _corners(colour: str) -> Group:
    """Well inside the cut, so that a crooked one does not show against them."""
    glints = (sparkle(x, y, 1.5) for x in (-12, 12) for y in (-12, 12))
    return ornament(Shape("".join(glints), colour))


def _token(colour: str, square: bool, *parts: Part) -> Picture:
    centred = place(*parts, x=SIZE / 2, y=SIZE / 2)
    return Picture(SIZE, SIZE, (centred,), colour if square else WHITE)
