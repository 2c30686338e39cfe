"""Money cards: banknotes that name their owner by colour, by shape and by pattern."""

from print import patterns
from print.card import (
    CENTRE,
    HEIGHT,
    PANEL,
    PANEL_RULE,
    WIDTH,
    Caption,
    both_ways,
    card,
    corner_markers,
    panel_mat,
    screen_card,
    within_card,
)
from print.drawing import (
    Group,
    Part,
    Picture,
    Shape,
    backdrop,
    box,
    disc,
    ornament,
    place,
    polygon,
    star,
    stroke,
)
from print.lettering import label
from print.numerals import numeral, value
from print.palette import BLACK, CREAM, GOLD, INK, WHITE, mix

SEATS = {
    "purple": "#7b4fb5",
    "blue": "#2f6fd0",
    "mint": "#35b597",
    "orange": "#e9822b",
    "khaki": "#b3a56f",
}

SHAPES = {
    "purple": patterns.diamond(0, 0, 4.6, 5.4),
    "blue": disc(0, 0, 4.3),
    "mint": polygon((0, -5.2), (4.8, 3.2), (-4.8, 3.2)),
    "orange": box(-3.8, -3.8, 7.6, 7.6),
    "khaki": star(0, 0, 5.5),
}
PATTERNS = {
    "purple": patterns.lattice,
    "blue": patterns.rings,
    "mint": patterns.chevrons,
    "orange": patterns.squares,
    "khaki": patterns.stars,
}


def deep(colour: str) -> str:
    return mix(SEATS[colour], BLACK, 0.55)


def seat_mark(colour: str, x: float, y: float, size: float, fill: str | None = None) -> Group:
    shape = Shape(SHAPES[colour], fill or SEATS[colour], fill or deep(colour), 0.6)
    return place(shape, x=x, y=y, scale=size / 10)


def printed(colour: str, amount: str, caption: Caption) -> Picture:
    ink, dark = SEATS[colour], deep(colour)
    weave = stroke(PATTERNS[colour](), mix(ink, WHITE, 0.25), 0.3)
    crest: list[Part] = [
        backdrop(Shape(disc(42, 17.5, 11), dark), patterns.rosette(42, 17.5, 10.3, GOLD)),
        ornament(Shape(disc(42, 17.5, 6.4), CREAM)),
        seat_mark(colour, 42, 17.5, 8.6),
        value(amount, 11, 28.6, 9.5, INK, room=16),
        seat_mark(colour, 7.4, 40.5, 7.4),
    ]
    return card(
        backdrop(Shape(PANEL, ink), within_card(weave), panel_mat()),
        stroke(PANEL, ink, 0.5),
        backdrop(stroke(PANEL_RULE, CREAM, 0.35)),
        ornament(Shape(star(*CENTRE, 15, 36, 0.94), dark), Shape(disc(*CENTRE, 12.8), CREAM)),
        stroke(disc(*CENTRE, 11.9), ink, 0.3),
        both_ways(*crest),
        value(amount, CENTRE[0], CENTRE[1] - bool(caption.title), 12.5, dark, room=17),
        *([label(caption.title, 31.5, 52.8, 2.1, 12, dark, bold=True)] if caption.title else []),
        corner_markers(f"money-{colour}-{amount}"),
    )


def on_screen(colour: str, amount: str) -> Picture:
    return screen_card(
        stroke(box(3.5, 3.5, WIDTH - 7, HEIGHT - 7, 2), CREAM, 0.7),
        Shape(disc(*CENTRE, 23), CREAM, deep(colour), 1.5),
        numeral(amount, *CENTRE, 27, INK, room=33),
        seat_mark(colour, 13, 14, 13, WHITE),
        seat_mark(colour, WIDTH - 13, HEIGHT - 13, 13, WHITE),
        paper=SEATS[colour],
    )
