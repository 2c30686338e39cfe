"""Shelf cards and folding table tents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from print.card import Caption
from print.codes import qr_code
from print.drawing import Part, Picture, Shape, box, disc, ornament, place, spokes, stroke
from print.frames import framed
from print.lettering import SMALLEST, label, paragraph, verbatim
from print.palette import BRASS, GREEN, GREY, SAND, WHITE
from print.sheets import PAPERS, Paper

SHELF_CARD = 176, 124
CAMEO_CORNER, CAMEO_SIDE = (5.5, 33.6), 52  # on a card's screen face, under its index
TENT_FACE = 190, 100


@dataclass(frozen=True)
class Code:
    """A QR code, with what it opens."""

    payload: str
    caption: Caption
    typed: Sequence[Caption] = ()
    """What a guest whose camera fails must type, each under its name."""


@dataclass(frozen=True)
class Shelf:
    title: str
    pitch: str
    facts: Sequence[Caption]
    cards: Sequence[Picture]
    """Three cards, whose pictures it shows."""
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
        *_cameos(shelf.cards, 58, 64),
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


def _cameos(cards: Sequence[Picture], x: float, y: float) -> Iterator[Part]:
    """Round cuts with no index in them: a camera would take a whole face for a card in play."""
    spots = [(x - 34.5, 13.5), (x, 19), (x + 34.5, 13.5)]
    (left, top), side = CAMEO_CORNER, CAMEO_SIDE
    for card, (middle, radius) in zip(cards, spots, strict=False):
        cut = ornament(place(*card.parts, x=-left, y=-top), window=(side, side))
        mat = Shape(box(-1, -1, side + 2, side + 2) + disc(side / 2, side / 2, side / 2), WHITE)
        yield place(cut, mat, x=middle - radius, y=y - radius, scale=2 * radius / side)
    for middle, radius in spots[: len(cards)]:
        beams = spokes(middle, y, radius + 2.2, radius + 6.5, range(-36, 37, 9))
        below = spokes(middle, y, radius + 2.2, radius + 6.5, range(144, 217, 9))
        yield stroke(disc(middle, y, radius), BRASS, 0.8)
        yield stroke(disc(middle, y, radius + 1) + beams + below, BRASS, 0.25)


def tent(paper: Paper, words: Tent) -> Picture:
    """A whole sheet: two faces that meet at the ridge, and two flaps that overlap underneath."""
    width, height = PAPERS[paper]
    across, tall = TENT_FACE
    half = place(*_tent_face(words), x=-across / 2, y=2)
    dashes = "".join(f"M{x} 0h2" for x in range(-96, 96, 5))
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
    wifi, table = words.steps
    return [
        *parts,
        place(*_step(1, wifi, 96), *_typed(wifi.typed, 52, 40), x=4),
        stroke("M121 25V87", SAND, 0.4),
        place(*_step(2, table, 44), x=124),
        paragraph(table.caption.text, (129, 82, 54, 8.4), 3, anchor="start"),
    ]


def _step(number: int, step: Code, room: float) -> list[Part]:
    return [
        ornament(
            Shape(disc(9, 28, 4.2), GREEN), label(str(number), 9, 30, 5.6, 6, WHITE, bold=True)
        ),
        label(step.caption.title, 16, 30, 5.6, room, GREEN, bold=True, anchor="start"),
        qr_code(step.payload, 0.6, 32.6, 50),
    ]


def _typed(fields: Sequence[Caption], x: float, y: float) -> Iterator[Part]:
    """A name would rather shrink than break. A long password has no words to keep whole."""
    for row, (field, least) in enumerate(zip(fields, (SMALLEST, 4), strict=False)):
        top = y + 23 * row
        yield label(field.title, x, top, 3.4, 62, GREY, anchor="start")
        yield verbatim(field.text, (x, top + 0.8, 62, 17 + 6 * row), 6.4, least)
