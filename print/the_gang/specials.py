"""Challenge, specialist, tool and vault cards: an emblem over the card's words."""

from typing import Literal, TypeAlias

from print.card import CENTRE, WIDTH, Caption, card
from print.drawing import (
    Part,
    Picture,
    Shape,
    backdrop,
    box,
    disc,
    ornament,
    place,
    rays,
    sparkle,
    stroke,
)
from print.lettering import label, paragraph
from print.numerals import numeral
from print.palette import BRASS, BRONZE, CREAM, GOLD, GREEN, GREY, PLUM, WHITE, WINE, mix
from print.the_gang import emblems
from print.the_gang.backs import named_back

Stack: TypeAlias = Literal["challenge", "specialist", "tool", "vault"]

COLOURS: dict[Stack, str] = {"challenge": WINE, "specialist": GREEN, "tool": PLUM, "vault": BRONZE}
# Each stack frames its emblem differently, for eyes and printers without colour.
FRAMES: dict[Stack, str] = {
    "challenge": "M-6.4 -15H6.4L15 -6.4V6.4L6.4 15H-6.4L-15 6.4V-6.4z",
    "specialist": disc(0, 0, 15),
    "tool": "M0 -16L15 -8V8L0 16L-15 8V-8z",
    "vault": box(-14, -14, 28, 28, 2),
}


def challenge(number: int, stack_name: str, caption: Caption) -> Picture:
    return _special("challenge", stack_name, emblems.CHALLENGES[number], caption, number)


def specialist(number: int, stack_name: str, caption: Caption) -> Picture:
    return _special("specialist", stack_name, emblems.SPECIALISTS[number], caption, number)


def tool(name: str, stack_name: str, caption: Caption) -> Picture:
    """Words that the caption lacks are left as lines to write on."""
    return _special("tool", stack_name, emblems.TOOLS.get(name, emblems.TOOLBOX), caption)


def vault(stack_name: str, caption: Caption, chip: Picture | None = None) -> Picture:
    """A vault card may show the chip that it darkens."""
    face = _special("vault", stack_name, emblems.SAFE, caption)
    if not chip:
        return face
    cover = Shape(box(CENTRE[0] - 13, 16.5, 26, 26, 1.5), CREAM)
    return card(
        *face.parts, cover, place(*chip.parts, x=CENTRE[0] - 13, y=16.5, scale=26 / chip.width)
    )


def back(stack: Stack, stack_name: str) -> Picture:
    return named_back(stack_name, COLOURS[stack])


def _special(stack: Stack, name: str, emblem: str, caption: Caption, number: int = 0) -> Picture:
    colour = COLOURS[stack]
    glow = Shape(rays(28.5, 26.5, 20), mix(colour, GOLD, 0.14))
    parts: list[Part] = [
        place(backdrop(Shape(box(0, 0, 57, 45), colour), glow, window=(57, 45)), x=3, y=3),
        backdrop(Shape(box(3, 48, 57, 37), mix(CREAM, WHITE, 0.4))),
        stroke(box(3, 3, 57, 82) + "M3 48H60", BRASS, 0.55),
        ornament(
            label(name, CENTRE[0], 10, 3.6, 32, CREAM, bold=True),
            place(Shape(FRAMES[stack], mix(colour, "#000", 0.35), GOLD, 0.7), x=CENTRE[0], y=29.5),
            place(stroke(emblem, GOLD, 3.6), x=CENTRE[0], y=29.5, scale=0.215),
            Shape(sparkle(WIDTH - 9, 9, 2.6), GOLD),
            numeral(str(number), 9.4, 9, 6.4, CREAM, room=8)
            if number
            else Shape(sparkle(9, 9, 2.6), GOLD),
        ),
    ]
    if caption.title:
        parts.append(label(caption.title, CENTRE[0], 55.6, 4.8, 52, colour, bold=True))
    else:
        parts.append(stroke("M14 57H49", GREY, 0.2))
    if caption.text:
        parts.append(paragraph(caption.text, (6, 58.2, 51, 25), 3.6))
    else:
        parts.append(stroke("".join(f"M7 {y}H56" for y in (65, 72, 79)), GREY, 0.15))
    return card(*parts)
