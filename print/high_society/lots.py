"""The sixteen lots: a poster each, with the value in the strip that shows in a fan."""

from collections.abc import Callable, Sequence

from print.card import MARGIN, STRIP, Caption, card, corner_markers, screen_card, upside_down
from print.drawing import (
    Group,
    Part,
    Picture,
    Shape,
    box,
    disc,
    ornament,
    place,
    spokes,
    star,
    stroke,
)
from print.high_society import fortunes, luxuries
from print.lettering import label, paragraph
from print.numerals import numeral, value
from print.palette import BRASS, CREAM, GOLD, GREEN, INK, RED, WHITE

VALUES = {
    **{f"item-{n}": str(n) for n in range(1, 11)},
    **{f"prestige-{n}": "×2" for n in range(1, 4)},
    "fake": "−5",
    "damage": "½",
    "theft": "⊘",
}
POSTERS = {
    **{f"item-{n}": draw for n, draw in enumerate(luxuries.POSTERS, 1)},
    "prestige-1": fortunes.medal,
    "prestige-2": fortunes.crown,
    "prestige-3": fortunes.trophy,
    "fake": fortunes.fake,
    "damage": fortunes.damage,
    "theft": fortunes.theft,
}
RED_CARDS = ("prestige-1", "prestige-2", "prestige-3", "damage")
MISFORTUNES = ("fake", "damage", "theft")


def poster(lot: str, x: float, y: float, width: float) -> Group:
    scene = ornament(*POSTERS[lot](), window=(100, 144))
    return place(scene, x=x, y=y, scale=width / 100)


def ink_of(lot: str) -> str:
    return RED if lot in RED_CARDS else INK


def red_mark(x: float, y: float, radius: float) -> Group:
    """A seal with an hourglass, for the four cards that count down the game."""
    hourglass = Shape("M-4 -5.5H4L.8 0L4 5.5H-4L-.8 0z", WHITE)
    return place(Shape(star(0, 0, 10, 12, 0.86), RED), hourglass, x=x, y=y, scale=radius / 10)


def warning_mark(x: float, y: float, radius: float) -> Group:
    """A misfortune: the bidding is to avoid it."""
    sign = Shape("M0 -8.5L9.5 8H-9.5z", INK, INK, 1.5)
    return place(sign, stroke("M0 -3V2M0 5.5h.01", GOLD, 2.2), x=x, y=y, scale=radius / 10)


def signs_of(lot: str) -> Sequence[Callable[[float, float, float], Group]]:
    return [red_mark] * (lot in RED_CARDS) + [warning_mark] * (lot in MISFORTUNES)


def printed(lot: str, caption: Caption) -> Picture:
    signs = signs_of(lot)
    places = [(12, 49.5, 5.5)] if len(signs) == 1 else [(7.4, 49.5, 4.4), (16.8, 49.5, 4.4)]
    parts: list[Part] = [
        poster(lot, STRIP, MARGIN, 36),
        stroke(box(STRIP, MARGIN, 36, 51.84), BRASS, 0.55),
        value(VALUES[lot], 12, 33, 15, ink_of(lot), room=18),
        upside_down(value(VALUES[lot], 12, 28.4, 6.6, ink_of(lot))),
        *(sign(*spot) for sign, spot in zip(signs, places, strict=False)),
        _plaque(lot, caption),
    ]
    return card(*parts, corner_markers(lot))


def _plaque(lot: str, caption: Caption) -> Group:
    """The name in a frame with stepped corners, under a fan where the words leave room."""
    colour = RED if lot in RED_CARDS else INK if lot in MISFORTUNES else GREEN
    frame = Shape("M5 57.5H37V59.5H39V83H37V85H5V83H3V59.5H5z", colour)
    fan = stroke("M16 67A5 5 0 0 1 26 67M8 67H34" + spokes(21, 67, 0, 5, (-45, 0, 45)), GOLD, 0.3)
    roomy = lot.startswith("item-") or not caption.text
    top = 73.6 if roomy else 64.8
    return ornament(
        frame,
        stroke(box(4.4, 58.9, 33.2, 24.7), GOLD, 0.25),
        *([fan] if roomy else []),
        label(caption.title, 21, top, 4.6, 30, WHITE, bold=True),
        paragraph(caption.text, (5.6, top + 1.3, 30.8, 81.8 - top), 3, WHITE),
    )


def on_screen(lot: str) -> Picture:
    red = lot in RED_CARDS
    paper = WHITE if red else INK if lot in MISFORTUNES else CREAM
    ink = RED if red else WHITE if lot in MISFORTUNES else INK
    badge = star(15.5, 15.5, 14.5, 12, 0.87) if red else disc(15.5, 15.5, 13)
    return screen_card(
        poster(lot, 3, 3, 57),
        Shape(badge, paper, RED if red else BRASS, 1),
        numeral(VALUES[lot], 15.5, 15.5, 16, ink, room=19),
    )
