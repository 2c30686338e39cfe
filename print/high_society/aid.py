"""High Society's player aid."""

from collections.abc import Sequence

from print.aids import TOP, AidWords, foot_top, player_aid
from print.card import Caption
from print.drawing import Part, Picture, stroke
from print.lettering import paragraph
from print.palette import GREEN, SAND


def auction_aid(words: AidWords, rules: Sequence[Caption]) -> Picture:
    """High Society in a few short rules."""
    step = (foot_top(words) - TOP) / len(rules)
    parts: list[Part] = []
    for row, rule in enumerate(rules):
        y = TOP + row * step
        parts += [
            paragraph(rule.title, (6, y + 0.6, 17, step), 3, GREEN, bold=True, anchor="start"),
            paragraph(rule.text, (24, y + 0.6, 58.5, step - 1.2), 2.8, anchor="start"),
            stroke(f"M6 {y + step:.2f}H82", SAND, 0.25),
        ]
    return player_aid(words, GREEN, parts)
