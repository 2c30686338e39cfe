"""High Society's player aid: the turn, who pays, the end and the score, as pictures."""

from collections.abc import Callable

from print.aids import FOOT, MARGIN, AidWords, arrow, heading, note, player_aid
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
    sparkle,
    stroke,
)
from print.high_society.lots import red_mark, warning_mark
from print.lettering import label
from print.palette import (
    BRONZE,
    GOLD,
    GREEN,
    GREY,
    INK,
    JADE,
    RED,
    SAND,
    WHITE,
    mix,
)

Say = Callable[[str], str]
LEFT, RIGHT, ROOM = 24.4, 63.6, 37
BILL = mix(JADE, WHITE, 0.78)
# Each step's words and sign, and the score after it for items 3 and 9.
STEPS = (("items", "3+9", 12), ("fake", "−5", 7), ("prestige", "×2", 14), ("damage", "½", 7))


def auction_aid(words: AidWords, say: Say) -> Picture:
    rows = (
        ("turn", 15.9, 11.4, _raise(), "raise", _withdraw(say), "withdraw"),
        ("pays", 35.6, 23.4, _good_lot(say), "good", _misfortune(say), "bad"),
        ("end", 70.8, 13.6, _red_cards(), "red", _poorest(), "poorest"),
    )
    body: list[Part] = []
    for title, y, height, left, under_left, right, under_right in rows:
        body += [
            heading(say(title), y, GREEN),
            stroke(f"M44 {y + 2}v{height + 0.5}", SAND, 0.25),
            place(*left, note(say(under_left), 0, height, ROOM, 2), x=LEFT, y=y),
            place(*right, note(say(under_right), 0, height, ROOM, 2), x=RIGHT, y=y),
        ]
    return player_aid(words, GREEN, body, [place(*_score(say), y=FOOT)])


def _bill(amount: str, x: float, y: float, turn: float = 0, ink: str = GREEN) -> Group:
    outline = box(-4.2, -2.4, 8.4, 4.8, 0.4)
    return place(
        Shape(outline, WHITE),
        backdrop(Shape(outline, BILL if ink == GREEN else mix(ink, WHITE, 0.86))),
        stroke(outline, ink, 0.25),
        stroke(box(-3.5, -1.7, 7, 3.4, 1.2), ink, 0.1),
        label(amount, 0, 1.1, 3.1, 6, ink, bold=True),
        x=x,
        y=y,
        turn=turn,
    )


def _bidder(x: float, y: float, colour: str = GREEN) -> Group:
    """A guest in a top hat, 9 high, who stands on the point."""
    return place(
        ornament(
            Shape("M-3.2 0C-3.2 -2.6 -1.8 -3.3 0 -3.3S3.2 -2.6 3.2 0z", colour),
            Shape("M-.9 -3.2L0 -.8L.9 -3.2z", WHITE),
            Shape(disc(0, -4.9, 1.7), WHITE, colour, 0.3),
            Shape("M-2.5 -6.4H-1.5L-1.7 -9H1.7L1.5 -6.4H2.5V-5.7H-2.5z", colour),
        ),
        x=x,
        y=y,
    )


def _passes(say: Say, x: float, y: float) -> Group:
    bubble = "M-2.6 -2H2.6a1.8 1.8 0 0 1 0 3.6H1L0 2.8L-1 1.6H-2.6a1.8 1.8 0 0 1 0 -3.6z"
    return place(
        Shape(bubble, WHITE, GREY, 0.2), label(say("pass"), 0, 0.7, 2.5, 7, bold=True), x=x, y=y
    )


def _raise() -> list[Part]:
    return [
        _bill("4", -14.2, 7),
        label("+", -8, 8.2, 4, 4, bold=True),
        _bill("3", -1.6, 5.8, -10),
        label(">", 5.6, 8.6, 5.4, 5, bold=True),
        _bill("6", 13, 7, ink=GREY),
    ]


def _withdraw(say: Say) -> list[Part]:
    return [_passes(say, -12.6, 4), _bidder(-4.6, 11), arrow(3, 7.4, 6, 180), _bill("4", 12, 7.4)]


def _table(pays: tuple[str, str, str]) -> list[Part]:
    """Three bidders, and under each what it costs them."""
    parts: list[Part] = []
    for x, amount in zip((-12, 0, 12), pays, strict=True):
        parts.append(_bidder(x, 17.2))
        parts.append(
            _bill(amount, x, 20.4, ink=RED)
            if amount
            else label("0", x, 21.5, 3.1, 6, GREY, bold=True)
        )
    return parts


def _good_lot(say: Say) -> list[Part]:
    prize = ornament(
        Shape(disc(12, 4.8, 2.7), GOLD, BRONZE, 0.25), Shape(sparkle(12, 4.8, 2.1), WHITE)
    )
    return [*_table(("", "", "−7")), _passes(say, -12, 4.8), _passes(say, 0, 4.8), prize]


def _misfortune(say: Say) -> list[Part]:
    return [*_table(("", "−6", "−7")), _passes(say, -12, 4.8), warning_mark(-15.6, 14.8, 2.8)]


def _red_cards() -> list[Part]:
    parts: list[Part] = []
    for n, x in enumerate((-14, -6.6, 0.8), 1):
        parts += [red_mark(x, 6, 3.1), label(str(n), x, 12.4, 2.6, 4, GREY)]
    return [*parts, red_mark(11.4, 5.8, 4.2), label("4", 11.4, 13, 3.2, 4, RED, bold=True)]


def _poorest() -> list[Part]:
    parts: list[Part] = []
    for x, bills in ((-14, 6), (-1.6, 1), (10.8, 4)):
        parts += [
            _bidder(x, 12.4, GREEN if bills > 1 else GREY),
            *(Shape(box(x + 3.6, 11.2 - 1.3 * n, 4, 1.1), BILL, GREEN, 0.2) for n in range(bills)),
        ]
    return [*parts, stroke("M-5.4 3.8L2.2 12M2.2 3.8L-5.4 12", RED, 0.8)]


def _score(say: Say) -> list[Part]:
    parts: list[Part] = [heading(say("score"), 2.6, GREEN, 57)]
    for n, (key, sign, total) in enumerate(STEPS):
        x, ink = MARGIN + 5.2 + 13.6 * n, RED if n > 1 else GREEN if n == 0 else INK
        parts += [
            ornament(
                Shape(disc(x, 9.2, 4.7), ink), label(sign, x, 10.8, 4.4, 7.6, WHITE, bold=True)
            ),
            label(say(key), x, 16.7, 2.5, 13.4, bold=True),
            label(f"= {total}", x, 19.9, 2.8, 12, GREY),
            *([arrow(x + 6.8, 9.2, 2.4)] if n < len(STEPS) - 1 else []),
        ]
    return [*parts, note(say("small-print"), 31.2, 21.6, 52, 2)]
