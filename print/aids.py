"""Player aids, and the card with the rules' QR code that stays in the box."""

from collections.abc import Sequence
from dataclasses import dataclass

from print.card import HEIGHT, WIDTH, Caption, card
from print.codes import qr_code
from print.drawing import Group, Part, Picture, Shape, box, place, stroke
from print.frames import framed
from print.lettering import label, paragraph
from print.numerals import numeral
from print.palette import CREAM, GREEN, GREY, NAVY, SAND, SILVER, WHITE, mix
from print.the_gang.playing import index_of
from print.the_gang.suits import ink_of, pip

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


def auction_aid(words: AidWords, rules: Sequence[Caption]) -> Picture:
    """High Society in a few short rules."""
    step = (_foot_top(words) - TOP) / len(rules)
    parts: list[Part] = []
    for row, rule in enumerate(rules):
        y = TOP + row * step
        parts += [
            paragraph(rule.title, (6, y + 0.6, 17, step), 3, GREEN, bold=True, anchor="start"),
            paragraph(rule.text, (24, y + 0.6, 58.5, step - 1.2), 2.8, anchor="start"),
            stroke(f"M6 {y + step:.2f}H82", SAND, 0.25),
        ]
    return _aid(words, GREEN, parts)


def ranking_aid(words: AidWords, hands: Sequence[tuple[str, Sequence[str], int]]) -> Picture:
    """Each hand, strongest first: its name, an example, and how many of those cards make it."""
    step = (_foot_top(words) - TOP) / len(hands)
    parts: list[Part] = []
    for row, (name, example, making) in enumerate(hands):
        y = TOP + (row + 0.5) * step
        if row % 2 == 0:
            parts.append(Shape(box(3.4, y - step / 2, 81.2, step), mix(CREAM, WHITE, 0.4)))
        parts.append(label(name, 6, y + 1.1, 3.2, 28, NAVY, bold=True, anchor="start"))
        parts += [_tile(face, 40 + 9.5 * n, y, n < making) for n, face in enumerate(example)]
    return _aid(words, NAVY, parts)


def _tile(name: str, x: float, y: float, counts: bool) -> Group:
    rank, suit = name[0], name[1]
    ink = ink_of(suit) if counts else mix(SILVER, GREY, 0.3)
    return place(
        Shape(box(-4.4, -3, 8.8, 6, 0.8), WHITE, GREY if counts else SILVER, 0.2),
        numeral(index_of(rank), -1.8, 0, 3.6, ink, room=3.8),
        pip(suit, 2.2, 0, 3.3, ink),
        x=x,
        y=y,
    )


def _foot_top(words: AidWords) -> float:
    return SIZE[1] - 4 - (CODE if words.url else 8)


def _aid(words: AidWords, colour: str, body: list[Part]) -> Picture:
    top = _foot_top(words)
    if words.url:
        foot: list[Part] = [
            qr_code(words.url, SIZE[0] - 4 - CODE, top + 0.3, CODE),
            paragraph(words.scan, (6, top + 5, 46, 14), 4, colour, bold=True, anchor="start"),
            paragraph(words.credit, (6, top + 20, 46, 10), 2.1, GREY, anchor="start"),
        ]
    else:
        foot = [paragraph(words.credit, (6, top + 2, 76, 6), 2.1, GREY)]
    return Picture(*SIZE, (*body, *foot, *framed(*SIZE, words.title, colour, 12)))
