"""Records of the score sheet."""

PLAYERS = ({"name": "지우", "colour": "red"}, {"name": "Tom"})
FINISH = {"type": "finish"}


def sheet(*events, players=PLAYERS, **options):
    head = {"format": 1, "game": "score-sheet", "players": list(players)}
    return head | {"options": options, "events": list(events)}


def score(category, seat, points):
    return {"type": "score", "seat": seat, "category": category, "points": points}


def filled(*rows):
    """The events that write each row, with None for a cell that stays empty."""
    cells = ((c, seat, points) for c, row in enumerate(rows) for seat, points in enumerate(row))
    return [score(*cell) for cell in cells if cell[2] is not None]
