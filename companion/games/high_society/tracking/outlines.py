"""What a preview draws over the picture."""

from companion.engine.rules import Json
from companion.games.high_society.rules.cards import money_card
from companion.words import card_name
from vision.tracks.table import Table


def outlines(table: Table, lang: str) -> list[Json]:
    """Its markers or its edge, and a name or a value, for each card that lies and is not held."""
    return [
        {
            "name": str(money[1])
            if (money := money_card(track.card))
            else card_name(track.card, lang),
            "squares": [[[round(x), round(y)] for x, y in quad] for quad in track.pose.parts],
        }
        for track in table.showing
        if not (track.doubtful or track.faint)
    ]
