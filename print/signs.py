"""Shelf cards and folding table tents."""

from collections.abc import Sequence
from dataclasses import dataclass

from print.card import Caption
from print.codes import qr_code
from print.drawing import Group, Part, Picture, Shape, disc, ornament, place, stroke
from print.frames import framed
from print.lettering import label, paragraph
from print.numerals import numeral
from print.palette import BRASS, GREEN, GREY, SAND, WHITE
from print.sheets import PAPERS, Paper

SHELF_CARD = 176, 124
TENT_FACE = 190, 100


@dataclass(frozen=True)
class Code:
    """A QR code, with what it opens."""

    payload: str
    caption: Caption


@dataclass(frozen=True)
class Shelf:
    title: str
    pitch: str
    facts: Sequence[Caption]
    cards: Sequence[Picture]
    """Three cards to fan out as its picture."""
    colour: str
    rules: Code
    credit: str


@dataclass(frozen=True)
class Tent:
    title: str
    small_print: str
    steps: Sequence[Code]
    """The table's code, after the Wi-Fi's where there is one."""
    folding: str


def shelf_card(shelf: Shelf) -> Picture:
    width, height = SHELF_CARD
    parts: list[Part] = [
        *framed(width, height, shelf.title, shelf.colour, 22),
        paragraph(shelf.pitch, (10, 28, 156, 8), 4.6, shelf.colour, bold=True),
        _fan(shelf.cards, 58, 86),
        qr_code(shelf.rules.payload, 112, 38, 58),
        label(shelf.rules.caption.title, 141, 99.5, 4.6, 56, shelf.colour, bold=True),
        paragraph(shelf.rules.caption.text, (113, 101.5, 56, 10), 2.8, GREY),
        label(shelf.credit, width / 2, 117.5, 2.5, 160, GREY),
        stroke("M9 93H107", BRASS, 0.3),
    ]
    step = 98 / len(shelf.facts)
    for column, fact in enumerate(shelf.facts):
        x = 9 + (column + 0.5) * step
        parts.append(label(fact.title, x, 99.5, 3.2, step - 2, GREY))
        parts.append(paragraph(fact.text, (x - step / 2 + 1, 101, step - 2, 11), 5.4, bold=True))
    return Picture(width, height, tuple(parts))


def _fan(cards: Sequence[Picture], x: float, y: float) -> Group:
    def held(card: Picture, n: int) -> Group:
        face = place(ornament(*card.parts), x=-31.5, y=-88)
        return place(face, x=x + 21 * n, y=y + 2.4 * abs(n), scale=0.5, turn=11 * n)

    return place(*(held(card, n) for n, card in enumerate(cards, -1)))


def tent(paper: Paper, words: Tent) -> Picture:
    """A whole sheet: two faces that meet at the ridge, and two flaps that overlap underneath."""
    width, height = PAPERS[paper]
    across, tall = TENT_FACE
    half = place(*_tent_face(words), x=-across / 2, y=2)
    dashes = "".join(f"M{x} 0h2" for x in range(-100, 100, 5))
    flap = paragraph(words.folding, (-80, tall + 10, 160, 12), 3.2, GREY)
    side = (half, place(stroke(dashes, GREY, 0.15), y=tall + 4), flap)
    whole = (*side, place(*side, turn=180), stroke(dashes, GREY, 0.15))
    return Picture(width, height, (place(*whole, x=width / 2, y=height / 2),))


def _tent_face(words: Tent) -> list[Part]:
    parts = framed(*TENT_FACE, words.title, GREEN, 17)
    parts.append(label(words.small_print, 95, 94, 3.2, 170, GREY))
    if len(words.steps) == 1:
        [step] = words.steps
        return [
            *parts,
            qr_code(step.payload, 14, 23, 66),
            paragraph(step.caption.title, (86, 36, 92, 13), 8, GREEN, bold=True, anchor="start"),
            paragraph(step.caption.text, (86, 51, 92, 34), 4.6, anchor="start"),
        ]
    for number, step in enumerate(words.steps, 1):
        column = (
            ornament(Shape(disc(9, 28, 4.2), GREEN), numeral(str(number), 9, 28, 5, WHITE)),
            label(step.caption.title, 16, 30, 5.6, 72, GREEN, bold=True, anchor="start"),
            qr_code(step.payload, 1, 34, 54),
            paragraph(step.caption.text, (55, 38, 34, 48), 4.1, anchor="start"),
        )
        parts.append(place(*column, x=4 + 91 * (number - 1)))
    return [*parts, stroke("M95 25V87", SAND, 0.4)]
