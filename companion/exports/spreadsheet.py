"""Games as CSV for Excel, a row a player."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import datetime

from companion import catalog
from companion.store.history import Play
from companion.store.tables import table_label
from companion.words import say

_RESULT_COLUMNS = tuple(
    dict.fromkeys(["score", *(column for game in catalog.GAMES for column in game.export_columns)])
)
COLUMNS = (
    *("number", "time", "minutes", "table", "game", "seat", "player", "colour", "result"),
    *_RESULT_COLUMNS,
)
# Without it Excel reads the file in the system's code page, and garbles Korean.
_BYTE_ORDER_MARK = "\ufeff"


def csv_lines(plays: Iterable[Play], lang: str) -> Iterator[str]:
    yield _BYTE_ORDER_MARK + _line(say(f"export.{column}", lang) for column in COLUMNS)
    for number, play in enumerate(plays, 1):
        result = play.result or {}
        shared = (
            number,
            f"{datetime.fromtimestamp(play.updated):%Y-%m-%d %H:%M}",
            play.minutes,
            as_text(table_label(play.table, lang)),
            as_text(play.title(lang)),
        )
        for seat, (player, name) in enumerate(zip(play.players, play.names(lang), strict=True)):
            outcome = play.outcome_of(seat)
            colour = say(f"colour.{player.colour}", lang) if player.colour else ""
            who = (seat + 1, as_text(name), colour, say(f"export.{_fate(play, seat)}", lang))
            figures = (outcome.get(column, result.get(column)) for column in _RESULT_COLUMNS)
            yield _line((*shared, *who, *figures))


def _fate(play: Play, seat: int) -> str:
    if not play.result:
        return "unfinished"
    if seat in play.winners:
        return "won"
    return "out" if play.outcome_of(seat).get("eliminated") else "lost"


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    risky = re.match(r"[=+\-@]|[\d\s.,:/%eE+-]*\d%?$", unicodedata.normalize("NFKC", name))
    return f"'{name}" if risky else name


def _line(cells: Iterable[object]) -> str:
    text = io.StringIO()
    # Quoted, for Excel splits at semicolons where the comma is the decimal mark.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return text.getvalue()
