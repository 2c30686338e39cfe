"""Games, their logs and their seats, as rows."""

import json
import sqlite3
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, field

from companion import catalog
from companion.definition import GameDefinition
from companion.engine.log import Change, Log
from companion.engine.record import read_stored_setup
from companion.engine.rules import Json, Seats, Setup, dump
from companion.engine.seats import SeatChange, Trace
from companion.errors import NotFound, Refusal, ServerError
from companion.store.database import Database
from companion.store.tables import delete_games


@dataclass(frozen=True, slots=True)
class Game:
    """A game at one version."""

    id: str
    setup: Setup
    log: Log
    secret: str = field(repr=False)
    table_id: int | None = None
    rematch: str | None = None
    tokens: Mapping[int, str] = field(default_factory=dict, repr=False)  # by claimed seat
    trace: Trace = ()

    @property
    def definition(self) -> GameDefinition:
        return catalog.get(self.setup.game)

    @property
    def over(self) -> bool:
        return self.log.rules.over(self.log.head.state)

    def seats_of(self, token: str | None) -> Seats:
        return frozenset(seat for seat, holder in self.tokens.items() if holder == token)


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, game_id: str) -> Game:
        read = self._database.read
        if not (game_id.isascii() and (rows := read("SELECT * FROM games WHERE id=?", [game_id]))):
            raise NotFound("no-such-game")
        row = rows[0]
        changes = read("SELECT * FROM changes WHERE game_id=? ORDER BY version", [game_id])
        try:
            setup = read_stored_setup(row["setup"])
            start = max((i for i, old in enumerate(changes) if old["op"] == "open"), default=0)
            log = Log.begin(catalog.get(setup.game).rules, setup, start)
            for old in changes[start:]:
                events = tuple(map(log.rules.parse, json.loads(old["events"])))
                change = Change(old["op"], events, old["source"], old["position"], old["count"])
                log = log.after(change)
        except (Refusal, ValueError) as error:
            raise ServerError("damaged-game") from error
        seats = read("SELECT seat, token FROM seats WHERE game_id=?", [game_id])
        tokens = {seat["seat"]: seat["token"] for seat in seats}
        return Game(
            game_id,
            setup,
            log,
            row["secret"],
            row["table_id"],
            row["rematch"],
            tokens,
            self._trace(game_id),
        )

    def _trace(self, game_id: str) -> Trace:
        sql = "SELECT * FROM seat_changes WHERE game_id=? ORDER BY number"
        return tuple(
            SeatChange(r["kind"], r["seat"], r["token"], bool(r["secret"]), r["moves"], r["time"])
            for r in self._database.read(sql, [game_id])
        )

    def insert(
        self,
        game: Game,
        changes: Sequence[Change],
        when: float | None,
        minutes: int,
        follows: str | None,
    ) -> None:
        when = time.time() if when is None else when
        setup = _json(dump(game.setup))
        with self._database.write() as connection:
            connection.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, NULL, ?)",
                (
                    game.id,
                    game.setup.game,
                    setup,
                    game.secret,
                    when - 60 * minutes,
                    when,
                    game.table_id,
                    _result(game),
                ),
            )
            for version, change in enumerate(changes, 1):
                _insert_change(connection, game.id, version, when, None, change)
            _write_seats(connection, game)
            if follows:
                connection.execute("UPDATE games SET rematch=? WHERE id=?", (game.id, follows))

    def append(self, game: Game, change: Change, key: str | None) -> None:
        """Stores the change that brought the game to its present version."""
        now = time.time()
        with self._database.write() as connection:
            updated = connection.execute(
                "UPDATE games SET updated=?, result=? WHERE id=?", (now, _result(game), game.id)
            )
            if not updated.rowcount:
                raise NotFound("no-such-game")
            _insert_change(connection, game.id, game.log.version, now, key, change)
            if change.op == "open":
                setup = _json(dump(game.setup))
                connection.execute("UPDATE games SET setup=? WHERE id=?", (setup, game.id))
                _write_seats(connection, game)

    def version_of_key(self, game_id: str, key: str) -> int | None:
        sql = "SELECT version FROM changes WHERE game_id=? AND key=?"
        return next((row["version"] for row in self._database.read(sql, [game_id, key])), None)

    def versions(self, game_ids: Iterable[str]) -> dict[str, int]:
        sql = """SELECT id, (SELECT count(*) FROM changes WHERE game_id = id) AS version
            FROM games WHERE id IN (SELECT value FROM json_each(?))"""
        rows = self._database.read(sql, [json.dumps(list(game_ids))])
        return {row["id"]: row["version"] for row in rows}

    def save_seats(self, game: Game) -> None:
        with self._database.write() as connection:
            _write_seats(connection, game)

    def delete(self, game_id: str) -> None:
        with self._database.write() as connection:
            delete_games(connection, "id=?", [game_id])


def _json(value: Json | list[Json]) -> str:
    return json.dumps(value, separators=(",", ":"))


def _result(game: Game) -> str | None:
    return _json(game.log.rules.result(game.log.head.state)) if game.over else None


def _insert_change(
    connection: sqlite3.Connection,
    game_id: str,
    version: int,
    when: float,
    key: str | None,
    change: Change,
) -> None:
    events = _json([dump(event) for event in change.events])
    connection.execute(
        "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (game_id, version, when, change.source, key, change.op, change.index, change.count, events),
    )


def _write_seats(connection: sqlite3.Connection, game: Game) -> None:
    connection.execute("DELETE FROM seats WHERE game_id=?", [game.id])
    rows = [(game.id, seat, token) for seat, token in game.tokens.items()]
    connection.executemany("INSERT INTO seats VALUES (?, ?, ?)", rows)
    connection.execute("DELETE FROM seat_changes WHERE game_id=?", [game.id])
    trace = [(game.id, number, *astuple(change)) for number, change in enumerate(game.trace)]
    connection.executemany("INSERT INTO seat_changes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", trace)
