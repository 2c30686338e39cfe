"""Money with no markers: a banknote with its value in every corner.

Whichever corner sticks out of a pile shows a numeral, and under it the owner's shape. All notes
share their bold lines, so that the camera can compare them where they differ.
"""

from print import patterns
from print.card import CENTRE, FACE, MARGIN, WIDTH, Caption, both_ways, card, within_face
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
    polygon,
    star,
    stroke,
    symmetric,
)
from print.high_society.money import PATTERNS, SEATS, deep
from print.lettering import label
from print.numerals import value
from print.palette import CREAM, GOLD, WHITE, mix

AXIS = WIDTH / 2
INDEX_X, INDEX_Y = 11.8, 11.2
MARK_X, MARK_Y = 10.4, 27.2
TAB = f"M{MARGIN} {MARGIN}H21V14.5a5 5 0 0 1 -5 5H{MARGIN}z"
# A stepped tower at each end, between the tabs: its left half, from the tip to the medallion.
TOWER = ((0, 5.2), (3, 8.4), (3, 11), (5.6, 11), (5.6, 16.5), (8.2, 16.5), (8.2, 23), (11.5, 23))
# The seats' shapes, with the blue one hollow and the purple one slim: blurred and in grey, a disc
# and a diamond would pass for a square.
OWNERS = {
    "purple": patterns.diamond(0, 0.6, 3.5, 6.4),
    "blue": disc(0, 0, 4.9) + disc(0, 0, 2.3),
    "mint": polygon((0, -5), (5.2, 4.2), (-5.2, 4.2)),
    "orange": box(-4.3, -4.3, 8.6, 8.6),
    "khaki": star(0, 0.4, 5.7, waist=0.42),
}


def note(colour: str, amount: str, caption: Caption) -> Picture:
    ink, dark = SEATS[colour], deep(colour)
    weave = stroke(PATTERNS[colour](), mix(ink, WHITE, 0.2), 0.3)
    corner = symmetric(
        ornament(Shape(TAB, CREAM)),
        stroke(TAB, dark, 0.5),
        place(*_owner(colour), x=MARK_X, y=MARK_Y),
        axis=AXIS,
    )
    values = (value(amount, x, INDEX_Y, 11, dark, room=14.2) for x in (INDEX_X, WIDTH - INDEX_X))
    return card(
        backdrop(Shape(FACE, ink), within_face(weave)),
        both_ways(_tower(dark), corner, *values),
        stroke(FACE, dark, 0.6),
        *_medallion(dark),
        value(amount, AXIS, CENTRE[1] - 1, 15, dark, room=20),
        label(caption.title, AXIS, 54, 2.3, 14, dark, bold=True),
    )


def _owner(colour: str) -> list[Part]:
    """Pale on the note's colour, and in that colour where ink is saved."""
    shape, ink, dark = OWNERS[colour], SEATS[colour], deep(colour)
    return [Shape(shape, ink, dark, 0.5), backdrop(stroke(shape, dark, 1.3), Shape(shape, CREAM))]


def _tower(dark: str) -> Group:
    left = [(AXIS - x, y) for x, y in (*TOWER, (11.5, 36))]
    outline = polygon(*left, *((WIDTH - x, y) for x, y in reversed(left)))
    flutes = "".join(f"M{AXIS - x} {y}V34" for x, y in ((0, 9.5), (3.2, 14), (6, 19.4), (9, 25.6)))
    return ornament(
        Shape(outline, dark, GOLD, 0.6), symmetric(stroke(flutes, GOLD, 0.4), axis=AXIS)
    )


def _medallion(dark: str) -> list[Part]:
    return [
        ornament(Shape(star(*CENTRE, 17.6, 40, 0.94), GOLD, dark, 0.4)),
        backdrop(patterns.rosette(*CENTRE, 16.2, dark, 20)),
        ornament(Shape(disc(*CENTRE, 13.6), CREAM)),
        stroke(disc(*CENTRE, 13.6), dark, 0.6),
    ]
