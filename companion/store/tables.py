"""The café's permanent tables, each with the code that its tent holds."""

import re
import secrets
import sqlite3
import time
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, islice

from companion.errors import Invalid, NotFound
from companion.store.database import Database
from companion.validation import parse_name
from companion.words import say

MOST_TABLES = 500
# No 0, o, 1, l or i: a guest whose camera fails may type the code.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_CODE_LENGTH = 10
# The ways to write a numbered table in either language: 01, Table #1, 1번 테이블, 테이블 1.
_NUMBERED = re.compile(r"(?:table|테이블)?[ -]?(?:#|no\.?)? ?(\d+) ?번? ?(?:테이블)?")

# The last game that a group began there, then its rematches. A rematch alone does not take the
# table, for an earlier group may be playing on somewhere else.
_LAST_BEGUN = """
SELECT id, rematch, 0 FROM games AS game
WHERE table_id = ?1 AND created > (SELECT cleared FROM tables WHERE id = ?1)
    AND NOT EXISTS (SELECT 1 FROM games WHERE rematch = game.id)
ORDER BY created DESC LIMIT 1
"""
_CURRENT_GAME = f"""
WITH RECURSIVE played (id, rematch, round) AS (
    SELECT * FROM ({_LAST_BEGUN})
    UNION ALL
    SELECT games.id, games.rematch, round + 1 FROM games JOIN played ON games.id = played.rematch
    LIMIT 1000
)
SELECT id FROM played ORDER BY round DESC LIMIT 1
"""
# A game that has had a move since the table was cleared is plainly still being played.
_LAST_WITH_A_SEAT = """
SELECT id FROM games
WHERE table_id = ?1 AND updated > (SELECT cleared FROM tables WHERE id = ?1)
    AND EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND token = ?2)
ORDER BY created DESC LIMIT 1
"""


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    name: str
    code: str

    def label(self, lang: str) -> str:
        return table_label(self.name, lang)


def table_label(name: str, lang: str) -> str:
    """A bare number reads "Table 3" in the reader's language."""
    return say("tent.numbered", lang, number=name) if name.isdecimal() else name


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Table]:
        """In the order that people count them: 2 before 10."""
        return sorted(self._find("1"), key=_counting_order)

    def get(self, table_id: int) -> Table:
        if not (found := table_id.bit_length() < 63 and self._find("id=?", table_id)):
            raise NotFound("no-such-table")
        return found[0]

    def by_code(self, code: str) -> Table | None:
        return next(iter(self._find("code=?", code.lower())), None) if code.isascii() else None

    def current_game(self, table: Table) -> str | None:
        """The id of the game last played there, however long ago."""
        return next((row["id"] for row in self._database.read(_CURRENT_GAME, [table.id])), None)

    def last_game_of(self, table: Table, token: str) -> str | None:
        """The id of the last game there in which this phone has a seat."""
        rows = self._database.read(_LAST_WITH_A_SEAT, [table.id, token])
        return rows[0]["id"] if rows else None

    def add(self, name: str) -> Table:
        with self._database.write() as connection:
            return _insert(connection, _free_name(connection, name))

    def add_numbered(self, how_many: int) -> list[Table]:
        """Takes the lowest numbers that are free."""
        with self._database.write() as connection:
            taken = _taken_names(connection)
            free = (name for name in map(str, count(1)) if name not in taken)
            return [_insert(connection, name) for name in islice(free, how_many)]

    def rename(self, table: Table, name: str) -> None:
        with self._database.write() as connection:
            name = _free_name(connection, name, table)
            connection.execute("UPDATE tables SET name=? WHERE id=?", (name, table.id))

    def replace_code(self, table: Table) -> None:
        self._change("UPDATE tables SET code=? WHERE id=?", _new_code(), table.id)

    def clear(self, table: Table) -> None:
        """The tent offers a new game from now on. The old one goes on at its own link."""
        self._change("UPDATE tables SET cleared=? WHERE id=?", time.time(), table.id)

    def remove(self, table: Table) -> None:
        self._change("DELETE FROM tables WHERE id=?", table.id)

    def _find(self, where: str, *values: object) -> list[Table]:
        rows = self._database.read(f"SELECT id, name, code FROM tables WHERE {where}", values)
        return [Table(*row) for row in rows]

    def _change(self, sql: str, *values: object) -> None:
        with self._database.write() as connection:
            connection.execute(sql, values)


def delete_games(connection: sqlite3.Connection, where: str, values: Sequence[object]) -> None:
    """Deletes games, and lets no other game take a table's tent because of it."""
    doomed = f"SELECT id FROM games WHERE {where}"
    rows = connection.execute(f"SELECT DISTINCT table_id FROM games WHERE {where}", values)
    before = {table_id: _current(connection, table_id) for (table_id,) in rows.fetchall()}
    for table_id, game_id in before.items():
        sql = f"SELECT created FROM games WHERE ({where}) AND id = ?"
        for (created,) in connection.execute(sql, [*values, game_id]).fetchall():
            connection.execute("UPDATE tables SET cleared=? WHERE id=?", (created, table_id))
    connection.execute(f"UPDATE games SET rematch=NULL WHERE rematch IN ({doomed})", values)
    connection.execute(f"DELETE FROM games WHERE {where}", values)
    for table_id, game_id in before.items():
        # An earlier group's rematch, whose first game is gone, would pass for a new group's game.
        while _current(connection, table_id) not in (game_id, None):
            first = connection.execute(_LAST_BEGUN, [table_id]).fetchone()["id"]
            connection.execute("UPDATE games SET table_id=NULL WHERE id=?", [first])


def _current(connection: sqlite3.Connection, table_id: int | None) -> str | None:
    return next((row["id"] for row in connection.execute(_CURRENT_GAME, [table_id])), None)


def _new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))


def _counting_order(table: Table) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(40), table.name.casefold())


def _name_key(name: str) -> str:
    """The same for names that a guest would take for one table."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    numbered = _NUMBERED.fullmatch(folded)
    return str(int(numbered[1])) if numbered else folded


def _taken_names(connection: sqlite3.Connection, except_id: int = 0) -> dict[str, str]:
    """By their keys."""
    rows = connection.execute("SELECT name FROM tables WHERE id!=?", [except_id])
    return {_name_key(name): name for (name,) in rows}


def _free_name(connection: sqlite3.Connection, typed: str, own: Table | None = None) -> str:
    if not (name := parse_name(typed)):
        raise Invalid("table-unnamed")
    if own and name == own.name:
        return name  # stored tables may share a key, and each keeps its name
    if taken := _taken_names(connection, own.id if own else 0).get(_name_key(name)):
        raise Invalid("table-twice", name=taken)
    return name


def _insert(connection: sqlite3.Connection, name: str) -> Table:
    if connection.execute("SELECT count(*) FROM tables").fetchone()[0] >= MOST_TABLES:
        raise Invalid("too-many-tables", most=MOST_TABLES)
    sql = "INSERT INTO tables (name, code) VALUES (?, ?)"
    code = _new_code()
    return Table(connection.execute(sql, (name, code)).lastrowid or 0, name, code)
