"""A player aid's frame and signs, and the card with the rules' QR code that stays in the box."""

from dataclasses import dataclass

from print.card import HEIGHT, WIDTH, card
from print.codes import qr_code
from print.drawing import Group, Part, Picture, line, place, short, stroke
from print.frames import framed
from print.lettering import LEADING, label, paragraph, width_of
from print.palette import BRASS, GREY

SIZE = 88, 126
MARGIN = 5.5
CODE = 27
FOOT = 90.6


@dataclass(frozen=True)
class AidWords:
    title: str
    scan: str
    credit: str
    url: str | None


def rules_card(words: AidWords, url: str, colour: str) -> Picture:
    return card(
        *framed(WIDTH, HEIGHT, words.title, colour, 11),
        qr_code(url, 7.5, 16, 48),
        paragraph(words.scan, (6, 63.5, 51, 11), 3.8, colour, bold=True),
        paragraph(words.credit, (6, 76, 51, 8), 2.1, GREY),
    )


def player_aid(words: AidWords, colour: str, body: list[Part], last: list[Part]) -> Picture:
    """The body lies above FOOT. The last picture is drawn at the left, to stand beside the code."""
    width, height = SIZE
    left = width - 3.5 - CODE
    code: list[Part] = []
    if words.url:
        code = [
            qr_code(words.url, left, FOOT + 0.2, CODE),
            label(words.scan, left + CODE / 2, FOOT + CODE + 1.2, 2.3, CODE - 3, colour, bold=True),
        ]
    credit = label(words.credit, width / 2, height - 4.1, 1.9, width - 10, GREY)
    beside = place(*last, x=0 if code else CODE / 2)
    return Picture(*SIZE, (*body, *code, beside, credit, *framed(*SIZE, words.title, colour, 9)))


def heading(words: str, y: float, colour: str, right: float = SIZE[0] - MARGIN) -> Group:
    """A few words on the baseline y, and a rule from them to the right."""
    text = label(words, MARGIN, y, 2.9, right - MARGIN, colour, bold=True, anchor="start")
    start = min(MARGIN + width_of(text.words, text.size, bold=True) + 1.5, right)
    return place(text, stroke(line((start, y - 1), (right, y - 1)), BRASS, 0.25))


def note(words: str, x: float, y: float, room: float, lines: int = 1) -> Group:
    """Small words under a picture, centred on x."""
    return paragraph(words, (x - room / 2, y, room, lines * 2.5 * LEADING + 0.01), 2.5)


def arrow(x: float, y: float, length: float, turn: float = 0, colour: str = GREY) -> Group:
    """Centred on a point. It points to the right until it is turned."""
    half = short(length / 2)
    return place(stroke(f"M-{half} 0H{half}m-1 -1l1 1l-1 1", colour, 0.4), x=x, y=y, turn=turn)
