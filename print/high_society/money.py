"""Money cards: banknotes that name their owner by colour, by shape and by pattern."""

from print.card import HEIGHT, WIDTH, Caption, both_ways, card, corner_markers, screen_card
from print.drawing import Group, Picture, Shape, box, disc, ornament, place, polygon, star
from print.lettering import label
from print.numerals import value
from print.palette import BLACK, CREAM, GOLD, INK, SEATS, WHITE, mix

SHAPES = {
    "purple": polygon((0, -5.4), (4.6, 0), (0, 5.4), (-4.6, 0)),
    "blue": disc(0, 0, 4.3),
    "mint": polygon((0, -4.8), (5, 4), (-5, 4)),
    "orange": box(-3.9, -3.9, 7.8, 7.8),
    "khaki": star(0, 0.4, 5.4),
}
# The note winds between the two white corners; each path lies a little inside the one before.
NOTE = "M24 3H60V46H54L39 61V85H3V42H9L24 27z"
RULE = "M25.4 4.4H58.6V44.6H53.4L37.6 60.4V83.6H4.4V43.4H9.6L25.4 27.6z"


def seat_mark(colour: str, x: float, y: float, size: float, fill: str | None = None) -> Group:
    ink = SEATS[colour]
    shape = Shape(SHAPES[colour], fill or ink, fill or mix(ink, BLACK, 0.5), 0.6)
    return place(shape, x=x, y=y, scale=size / 10)


def printed(colour: str, amount: str, caption: Caption) -> Picture:
    ink = SEATS[colour]
    dark = mix(ink, BLACK, 0.55)
    middle = WIDTH / 2, HEIGHT / 2
    return card(
        ornament(
            Shape(NOTE, ink),
            Shape(RULE, None, CREAM, 0.35),
            Shape(disc(*middle, 14), dark),
            Shape(disc(*middle, 12.5), CREAM, GOLD, 0.6),
        ),
        value(amount, *middle, 14, dark, room=17),
        both_ways(
            value(amount, 9.5, 29, 9.5, INK, room=13),
            seat_mark(colour, 42, 17, 14, CREAM),
            *([label(caption.title, 42, 30, 2.6, 22, WHITE, bold=True)] if caption.title else []),
        ),
        corner_markers(f"money-{colour}-{amount}"),
    )


def on_screen(colour: str, amount: str) -> Picture:
    ink = SEATS[colour]
    middle = WIDTH / 2, HEIGHT / 2
    return screen_card(
        Shape(box(3.5, 3.5, WIDTH - 7, HEIGHT - 7, 2), None, CREAM, 0.7),
        Shape(disc(*middle, 23), CREAM, mix(ink, BLACK, 0.4), 1.5),
        value(amount, *middle, 27, INK, room=33),
        seat_mark(colour, 13, 14, 13, WHITE),
        seat_mark(colour, WIDTH - 13, HEIGHT - 14, 13, WHITE),
        paper=ink,
    )
