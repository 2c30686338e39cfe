"""Text in Pretendard: measuring it, fitting it, and finding what the font cannot print."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from print.drawing import Anchor, Group, Part, Picture, Shape, Text, place
from print.palette import INK

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

FONTS = Path(__file__).with_name("fonts")
LEADING = 1.38
SMALLEST = 1.7
# Pretendard keeps an I with serifs, an l with a tail and a slashed zero at private code points.
DISTINCT = str.maketrans("Il0 ", "\ue00c\ue050\ue06b␣")
AS_TYPED = {distinct: usual for usual, distinct in DISTINCT.items()}
COMFORTABLE = 3.6  # one line of this size is better than two larger ones


@cache
def font(bold: bool) -> "TTFont":
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    name = "Pretendard-Bold" if bold else "Pretendard-Regular"
    loaded = TTFont(name, str(FONTS / f"{name}.ttf"))
    pdfmetrics.registerFont(loaded)
    return loaded


def printable(words: str) -> str:
    """The words without the characters that would silently print as empty boxes."""
    known = font(False).face.charToGlyph
    return "".join(letter for letter in words if known.get(ord(letter)))


def legible(words: str) -> str:
    """What shows of the words in print, which may be nothing."""
    shown = (c for c in printable(words) if unicodedata.category(c) not in ("Cf", "Me"))
    return " ".join("".join(shown).split())


def lacking(words: str) -> set[str]:
    """The characters that `printable` leaves out."""
    return set(words) - set(printable(words))


def unprintable(drawings: Iterable[Picture | Part]) -> set[str]:
    letters: set[str] = set()
    for drawing in drawings:
        if isinstance(drawing, Text):
            letters |= lacking(drawing.words)
        elif not isinstance(drawing, Shape):
            letters |= unprintable(drawing.parts)
    return letters


def width_of(words: str, size: float, bold: bool = False) -> float:
    return font(bold).stringWidth(words, size)


def label(
    words: str,
    x: float,
    y: float,
    size: float,
    room: float,
    colour: str = INK,
    *,
    bold: bool = False,
    anchor: Anchor = "middle",
) -> Text:
    """One line on the baseline y, made smaller until it fits the room, and cut short at last."""
    words = " ".join(words.split())
    size = max(min(size, SMALLEST), min(size, room / (width_of(words, 1, bold) or 1)))
    if width_of(words, size, bold) > room + 0.01:
        words = shortened(words, size, room, bold)
    return Text(words, x, y, size, colour, bold, anchor)


def paragraph(
    words: str,
    area: tuple[float, float, float, float],
    size: float,
    colour: str = INK,
    *,
    bold: bool = False,
    anchor: Anchor = "middle",
) -> Group:
    """Lines wrapped into an area (x, y, width, height), at the largest size that fits it."""
    x, y, width, height = area
    lines = wrap(words, size, width, bold)
    while len(lines) * size * LEADING > height and size > SMALLEST:
        size = max(SMALLEST, size - 0.1)
        lines = wrap(words, size, width, bold)
    most = max(1, int(height / (size * LEADING) + 1e-6))
    if len(lines) > most:
        lines[most - 1 :] = [shortened(lines[most - 1], size, width, bold)]
    at = x + {"start": 0, "middle": width / 2, "end": width}[anchor]
    return place(
        *(
            Text(text, at, y + size * (1 + LEADING * row), size, colour, bold, anchor)
            for row, text in enumerate(lines)
        )
    )


def verbatim(
    words: str, area: tuple[float, float, float, float], size: float, least: float
) -> Group:
    """Words to be typed exactly: no two signs look alike, and a box stands for one that is lacking.

    A line breaks before - _ . or a space, where it cannot pass for a hyphen, and inside a word only
    if that would be smaller than `least`.
    """
    x, y, width, height = area
    signs = "".join(printable(letter) or "□" for letter in words).translate(DISTINCT)
    pieces = [piece for piece in re.split(r"(?=[-_.␣])", signs) if piece]

    def fitting(text: str) -> float:
        return min(size, width / (width_of(text, 1, bold=True) or 1))

    if fitting(signs) >= COMFORTABLE:
        pieces = [signs]
    size = max(least, min(map(fitting, pieces)))
    while len(lines := _packed(pieces, size, width)) * size * LEADING > height and size > SMALLEST:
        size -= 0.1
    return place(
        *(
            Text(text, x, y + size * (1 + LEADING * row), size, INK, True, "start")
            for row, text in enumerate(lines)
        )
    )


def _packed(pieces: Iterable[str], size: float, room: float) -> list[str]:
    def fits(text: str) -> bool:
        return width_of(text, size, bold=True) <= room + 0.01

    lines = [""]
    for piece in pieces:
        for part in [piece] if fits(piece) else piece:
            if not fits(lines[-1] + part):
                lines.append("")
            lines[-1] += part
    return lines


def wrap(words: str, size: float, room: float, bold: bool = False) -> list[str]:
    """Breaks at spaces, as Korean print does too, and inside a word only if it fills a line."""
    lines = []
    for block in words.splitlines():
        current = ""
        for word in block.split():
            if current and width_of(f"{current} {word}", size, bold) > room:
                lines.append(current)
                current = ""
            for letter in f" {word}" if current else word:
                if current and width_of(current + letter, size, bold) > room:
                    lines.append(current)
                    current = ""
                current += letter
        lines.append(current)
    return lines


def shortened(words: str, size: float, room: float, bold: bool) -> str:
    while words and width_of(words + "…", size, bold) > room:
        words = words[:-1]
    return words + "…"
