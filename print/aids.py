"""A player aid's frame, and the card with the rules' QR code that stays in the box."""

from dataclasses import dataclass

from print.card import HEIGHT, WIDTH, card
from print.codes import qr_code
from print.drawing import Part, Picture
from print.frames import framed
from print.lettering import paragraph
from print.palette import GREY

SIZE = 88, 126
CODE = 31
TOP = 16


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


def foot_top(words: AidWords) -> float:
    return SIZE[1] - 4 - (CODE if words.url else 8)


def player_aid(words: AidWords, colour: str, body: list[Part]) -> Picture:
    top = foot_top(words)
    if words.url:
        foot: list[Part] = [
            qr_code(words.url, SIZE[0] - 4 - CODE, top + 0.3, CODE),
            paragraph(words.scan, (6, top + 5, 46, 14), 4, colour, bold=True, anchor="start"),
            paragraph(words.credit, (6, top + 20, 46, 10), 2.1, GREY, anchor="start"),
        ]
    else:
        foot = [paragraph(words.credit, (6, top + 2, 76, 6), 2.1, GREY)]
    return Picture(*SIZE, (*body, *foot, *framed(*SIZE, words.title, colour, 12)))
