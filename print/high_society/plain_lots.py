"""Lots with no markers: the poster over the whole face, the value at two corners, and a name."""

from collections.abc import Iterator

from print.card import FACE, HEIGHT, MARGIN, WIDTH, Caption, card, upside_down, within_face
from print.drawing import Group, Part, Picture, Shape, box, disc, ornament, place, stroke
from print.high_society.lots import (
    MISFORTUNES,
    RED_CARDS,
    VALUES,
    ink_of,
    poster,
    signs_of,
    warning_mark,
)
from print.lettering import label, paragraph
from print.numerals import value
from print.palette import BRASS, CREAM, GREEN, INK, WHITE, WINE

INNER = WIDTH - 2 * MARGIN
FOOT = HEIGHT - MARGIN
PENNANT = f"M{MARGIN} {MARGIN}H21V18.6L12 22.4L{MARGIN} 18.6z"
# The height of the name's plate, and how far the poster is raised so that only its floor is hidden.
PLATES = {
    "item": (11, 6),
    "item-3": (11, 9),
    "item-9": (11, 1.5),
    "item-10": (11, 4.5),
    "prestige": (15, 10),
    "fake": (16, 10.1),
    "damage": (18.4, 10.5),
    "theft": (18.4, 10.5),
}


def lot_card(lot: str, caption: Caption) -> Picture:
    plate, raised = PLATES.get(lot) or PLATES[lot.partition("-")[0]]
    return card(
        within_face(poster(lot, MARGIN, MARGIN - raised, INNER)),
        _plate(lot, caption, plate),
        _pennant(lot),
        *_seals(lot),
        stroke(FACE, BRASS, 0.6),
    )


def _pennant(lot: str) -> Group:
    """It hangs in the strip that shows in a fan."""
    return place(
        ornament(Shape(PENNANT, CREAM)),
        stroke(PENNANT, BRASS, 0.6),
        value(VALUES[lot], 12, 11.6, 12.5, ink_of(lot), room=14.6),
    )


def _seals(lot: str) -> Iterator[Part]:
    for row, sign in enumerate(signs_of(lot)):
        x, y = WIDTH - 9.2, 9.2 + 10.6 * row
        yield ornament(Shape(disc(x, y, 4.8), CREAM, BRASS, 0.5))
        yield sign(x, y - 0.6 * (sign is warning_mark), 3.2 if sign is warning_mark else 3.9)


def _plate(lot: str, caption: Caption, height: float) -> Group:
    """The name, and the value again for those across the table."""
    colour = WINE if lot in RED_CARDS else INK if lot in MISFORTUNES else GREEN
    top, room = FOOT - height, INNER - 13
    middle = MARGIN + room / 2
    words = " ".join(caption.text.split()).replace(". ", ".\n")
    tab = box(MARGIN, MARGIN, 13, height)
    parts: list[Part] = [
        ornament(
            Shape(box(MARGIN, top, room, height), colour),
            label(caption.title, middle, top + 5.3, 4.2, room - 4, WHITE, bold=True),
            paragraph(words, (MARGIN + 2.5, top + 6, room - 5, height - 7), 2.6, CREAM),
        ),
        upside_down(
            ornament(Shape(tab, CREAM)),
            value(VALUES[lot], MARGIN + 6.5, MARGIN + height / 2, 7.4, ink_of(lot), room=10),
        ),
        stroke(f"M{MARGIN} {top}h{INNER}M{MARGIN + room} {top}V{FOOT}", BRASS, 0.6),
    ]
    return place(*parts)
