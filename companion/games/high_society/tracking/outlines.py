"""What a preview draws over the picture."""

from companion.engine.rules import Json
from companion.games.high_society.tracking.table import Table
from companion.words import card_name


def outlines(table: Table, lang: str) -> list[Json]:
    """Squares, and a name or a value, for each card that lies. Cards in a hand get none."""
    drawn = []
    for stay in table.showing:
        if not stay.doubtful:
            pose = stay.pose
            steps = ((-1, -1), (1, -1), (1, 1), (-1, 1))
            reach = [(x * pose.across + y * pose.down) * 0.62 for x, y in steps]
            drawn.append(
                {
                    "name": str(stay.value) if stay.money else card_name(stay.card, lang),
                    "squares": [
                        [[round((mark + step).real), round((mark + step).imag)] for step in reach]
                        for mark in pose.marks
                    ],
                }
            )
    return drawn
