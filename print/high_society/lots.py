"""The sixteen lots: a poster each, with the value in the strip that shows in a fan."""

from print.card import MARGIN, STRIP, Caption, card, corner_markers, screen_card, upside_down
from print.drawing import Group, Part, Picture, Shape, box, disc, ornament, place, rays, star
from print.lettering import label, paragraph
from print.numerals import value
from print.palette import BRASS, CREAM, GREEN, INK, JADE, RED, WHITE

VALUES = {
    **{f"item-{n}": str(n) for n in range(1, 11)},
    **{f"prestige-{n}": "×2" for n in range(1, 4)},
    "fake": "−5",
    "damage": "÷2",
    "theft": "×",
}
RED_CARDS = ("prestige-1", "prestige-2", "prestige-3", "damage")


def poster(lot: str, x: float, y: float, width: float) -> Group:
    scene = ornament(
        Shape(box(0, 0, 100, 144), GREEN), Shape(rays(50, 70, 16), JADE), window=(100, 144)
    )
    return place(scene, x=x, y=y, scale=width / 100)


def red_mark(x: float, y: float, radius: float) -> Group:
    return place(Shape(star(x, y, radius, 12, 0.82), RED))


def printed(lot: str, caption: Caption) -> Picture:
    ink = RED if lot in RED_CARDS else INK
    parts: list[Part] = [
        poster(lot, STRIP, MARGIN, 36),
        value(VALUES[lot], 12, 33, 15, ink, room=18),
        upside_down(value(VALUES[lot], 12, 27.5, 7, ink)),
        label(caption.title, 21, 72, 4.4, 34, bold=True),
        paragraph(caption.text, (4, 74, 34, 11), 2.5),
    ]
    if lot in RED_CARDS:
        parts.append(red_mark(12, 49, 6))
    return card(*parts, corner_markers(lot))


def on_screen(lot: str) -> Picture:
    red = lot in RED_CARDS
    return screen_card(
        poster(lot, 3, 3, 57),
        Shape(disc(16, 16, 13), RED if red else CREAM, BRASS, 1),
        value(VALUES[lot], 16, 16, 16, WHITE if red else INK, room=19),
    )
