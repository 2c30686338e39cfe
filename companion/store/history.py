"""Past and present games as one line each, read without replaying a move."""

import json
import math
import sqlite3
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

from companion import catalog
from companion.definition import GameDefinition
from companion.engine.record import read_stored_setup
from companion.engine.rules import Json, Player, Setup
from companion.engine.seats import shown_names
from companion.errors import NotFound, Refusal
from companion.store.database import Database
from companion.store.tables import Table, delete_games

_BATCH = 200
# No group sits longer, rematches included.
_SITTING = 12 * 60 * 60
_PLAYS = """
SELECT games.id, game, setup, created, updated, result, tables.name AS table_name
FROM games LEFT JOIN tables ON tables.id = table_id
"""


@dataclass(frozen=True, slots=True)
class Play:
    id: str
    setup: Setup
    started: float
    updated: float
    table: str  # its name, or empty
    result: Json | None  # what `referee` gives, once the game is over

    @property
    def definition(self) -> GameDefinition:
        return catalog.get(self.setup.game)

    def title(self, lang: str) -> str:
        return self.definition.title(self.setup, lang)

    @property
    def minutes(self) -> int:
        return max(0, round((self.updated - self.started) / 60))

    @property
    def winners(self) -> list[int]:
        return self.result["winners"] if self.result else []

    def outcome_of(self, seat: int) -> Json:
        return self.result["players"][seat] if self.result else {}

    def names(self, lang: str) -> list[str]:
        return shown_names(self.setup, lang)

    def labels(self, lang: str) -> list[str]:
        """For exports, where a nameless player must not seem to have a name."""
        return [player.label(seat, lang) for seat, player in enumerate(self.setup.players)]

    @property
    def players(self) -> tuple[Player, ...]:
        return self.setup.players


@dataclass(frozen=True, slots=True)
class Span:
    """Games whose last move came at `start` or later, and before `end`."""

    start: float = -math.inf
    end: float = math.inf
    # For the next page: games at exactly `end` count too, if their id is below this one.
    end_id: str = ""

    def after(self, play: Play) -> "Span":
        """What remains below this game, newest first."""
        return replace(self, end=play.updated, end_id=play.id)


ALWAYS = Span()


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, game_id: str) -> Play:
        sql = f"{_PLAYS} WHERE games.id=?"
        if not (game_id.isascii() and (rows := self._database.read(sql, [game_id]))):
            raise NotFound("no-such-game")
        return _play(rows[0])

    def newest(self, span: Span, most: int) -> list[Play]:
        """It starts from a place in the index, so that the thousandth page costs as the first."""
        sql = f"""{_PLAYS} WHERE updated BETWEEN ?1 AND ?2 AND (updated < ?2 OR games.id < ?3)
            ORDER BY updated DESC, games.id DESC LIMIT ?4"""
        rows = self._database.read(sql, [span.start, span.end, span.end_id, most])
        return [_play(row) for row in rows]

    def every(self, span: Span) -> Iterator[Play]:
        """In small batches, so that an export neither fills the memory nor holds up a tap."""
        while batch := self.newest(span, _BATCH):
            yield from batch
            span = span.after(batch[-1])

    def count(self, span: Span = ALWAYS) -> int:
        sql = "SELECT count(*) FROM games WHERE updated >= ? AND updated < ?"
        return int(self._database.read(sql, [span.start, span.end])[0][0])

    def make_past(self, table: Table, started: float) -> bool:
        """Keeps the table's tent from leading to games begun up to then, such as an imported one.

        Does nothing, and gives False, if that could hide the game of guests who sit there.
        """
        sql = """UPDATE tables SET cleared = max(cleared, ?2) WHERE id = ?1 AND NOT EXISTS (
            SELECT 1 FROM games
            WHERE table_id = ?1 AND created > cleared AND created <= ?2 AND updated > ?3)"""
        now = time.time()
        if started > now:
            return False
        if self._database.read(
            "SELECT 1 FROM tables WHERE id=? AND cleared>=?", [table.id, started]
        ):
            return True
        with self._database.write() as connection:
            return bool(connection.execute(sql, [table.id, started, now - _SITTING]).rowcount)

    def delete(self, span: Span) -> None:
        with self._database.write() as connection:
            delete_games(connection, "updated >= ? AND updated < ?", (span.start, span.end))


def _play(row: sqlite3.Row) -> Play:
    try:
        setup = read_stored_setup(row["setup"])
        result = json.loads(row["result"] or "null")
    except (Refusal, ValueError):
        # One damaged game must not close the list from which the host can delete it.
        setup, result = Setup(game=row["game"], players=()), None
    return Play(row["id"], setup, row["created"], row["updated"], row["table_name"] or "", result)
