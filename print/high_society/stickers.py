"""Stickers that give a boxed High Society its markers, and a page that shows where they go."""

from dataclasses import dataclass

from print.card import HEIGHT, WIDTH, Caption
from print.codes import marker
from print.drawing import Part, Picture, Shape, box, disc, place, stroke
from print.high_society import backs, lots, money
from print.high_society.money import SEATS
from print.lettering import label, paragraph
from print.numerals import numeral, value
from print.palette import BLACK, CREAM, GREEN, GREY, INK, RED, SAND, SILVER, WHITE
from print.sheets import PAPERS, Paper

# All 71 fit one sheet of A4 or Letter, and each fits the strip that shows in a fan.
SIZE = 21, 31
MARKER = 16.5


@dataclass(frozen=True)
class GuideWords:
    steps: Caption
    face: str
    back: str


def sticker(card: str) -> Picture:
    inset = (SIZE[0] - MARKER) / 2
    return Picture(*SIZE, (marker(card, inset, inset, MARKER), *_index(card)))


def _index(card: str) -> list[Part]:
    """What the sticker hides: the value, with the owner's colour or the red mark."""
    if card.startswith("money-"):
        _, colour, amount = card.split("-")
        bar = Shape(box(1.5, 28.6, 18, 1.4), SEATS[colour])
        return [value(amount, 7.4, 24.4, 6.8, INK, 10), money.seat_mark(colour, 16.2, 24.5, 6), bar]
    signs, ink = lots.VALUES[card], lots.ink_of(card)
    if card in lots.RED_CARDS:
        return [value(signs, 7, 25.2, 7.6, ink, 9.6), lots.red_mark(16.2, 25.2, 3.5)]
    if card in lots.MISFORTUNES:
        return [value(signs, 7, 25.2, 7.6, ink, 9.6), lots.warning_mark(16.2, 25.2, 3.2)]
    return [value(signs, 10.5, 25.2, 8, ink)]


def guide(paper: Paper, words: GuideWords) -> Picture:
    width, height = PAPERS[paper]
    x = width / 2
    sleeve = Shape(box(-1.5, -1.5, WIDTH + 3, HEIGHT + 3, 1), "#eef3f4", SILVER, 0.4)
    boxed: list[Part] = [
        Shape(box(0, 0, WIDTH, HEIGHT, 3), CREAM, GREY, 0.3),
        Shape(disc(WIDTH / 2, HEIGHT / 2, 17, 24), SAND),
        numeral("7", WIDTH - 9, HEIGHT - 11, 10, GREY),
    ]
    tick = stroke("M-5 0L-1.5 4L6 -5", GREEN, 2)
    cross = stroke("M-4.5 -4.5L4.5 4.5M4.5 -4.5L-4.5 4.5", RED, 2)
    parts = (
        label(words.steps.title, x, 28, 7, 170, GREEN, bold=True),
        place(sleeve, *boxed, place(*_sample(), x=1, y=1), x=x - 78, y=42),
        place(sleeve, place(*backs.lot_back().parts), place(*_sample(), x=1, y=1), x=x + 15, y=42),
        place(tick, x=x - 46.5, y=141),
        place(cross, x=x + 46.5, y=141),
        paragraph(words.face, (x - 82, 148, 71, 18), 4.2, GREEN, bold=True),
        paragraph(words.back, (x + 11, 148, 71, 18), 4.2, RED, bold=True),
        paragraph(words.steps.text, (x - 80, 174, 160, 85), 4.2, anchor="start"),
    )
    return Picture(width, height, parts)


def _sample() -> list[Part]:
    """A sticker's likeness with no real marker, so that the guide is never read as a card."""
    likeness = box(2.25, 2.25, MARKER, MARKER) + box(6, 6, 4.5, 4.5) + box(10.5, 10.5, 4.5, 4.5)
    return [Shape(box(0, 0, *SIZE), WHITE, INK, 0.3), Shape(likeness, BLACK), *_index("item-7")]
