"""The Gang's player aid: the ranking of the hands."""

from collections.abc import Sequence

from print.aids import TOP, AidWords, foot_top, player_aid
from print.drawing import Group, Part, Picture, Shape, box, place
from print.lettering import label
from print.numerals import numeral
from print.palette import CREAM, GREY, NAVY, SILVER, WHITE, mix
from print.the_gang.playing import index_of
from print.the_gang.suits import ink_of, pip


def ranking_aid(words: AidWords, hands: Sequence[tuple[str, Sequence[str], int]]) -> Picture:
    """Each hand, strongest first: its name, an example, and how many of those cards make it."""
    step = (foot_top(words) - TOP) / len(hands)
    parts: list[Part] = []
    for row, (name, example, making) in enumerate(hands):
        y = TOP + (row + 0.5) * step
        if row % 2 == 0:
            parts.append(Shape(box(3.4, y - step / 2, 81.2, step), mix(CREAM, WHITE, 0.4)))
        parts.append(label(name, 6, y + 1.1, 3.2, 28, NAVY, bold=True, anchor="start"))
        parts += [_tile(face, 40 + 9.5 * n, y, n < making) for n, face in enumerate(example)]
    return player_aid(words, NAVY, parts)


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
