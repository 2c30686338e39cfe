"""A card's back. A dense pattern keeps the black markers from showing through office paper."""

from print.card import HEIGHT, WIDTH, within_card
from print.drawing import (
    Part,
    Picture,
    Shape,
    backdrop,
    box,
    ornament,
    stroke,
)
from print.palette import GOLD, WHITE

BORDER = 2.6


def patterned_back(colour: str, thread: str, pattern: str, emblem: list[Part]) -> Picture:
    whole = box(0, 0, WIDTH, HEIGHT)
    inner = box(BORDER, BORDER, WIDTH - 2 * BORDER, HEIGHT - 2 * BORDER, 1.5)
    parts = (
        backdrop(Shape(whole, colour)),
        ornament(within_card(stroke(pattern, thread, 0.5))),
        Shape(box(0.5, 0.5, WIDTH - 1, HEIGHT - 1) + inner, WHITE),
        backdrop(Shape(whole + inner, colour)),
        ornament(stroke(inner, GOLD, 0.6)),
        *emblem,
    )
    return Picture(WIDTH, HEIGHT, parts, edge=colour)
