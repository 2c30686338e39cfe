"""Tells which records of an import are in the history already."""

import hashlib
import json
from collections import Counter, defaultdict

from companion.engine.record import Record, replay
from companion.engine.rules import Json, Setup, dump
from companion.errors import Refusal
from companion.store.database import Database
from companion.store.games import GameStore
from companion.store.history import ALWAYS, History, Span

_Moment = float | None  # to the millisecond, or None for a record with no time
_TOLERANCE = 0.0015


class Duplicates:
    """A record is here if the same players made the same moves, at its time if it has one.

    The stored games of a moment are read once, however many records share it.
    """

    def __init__(self, database: Database) -> None:
        self._history, self._store = History(database), GameStore(database)
        self._unread: dict[_Moment, dict[bytes, list[str]]] = {}  # games' ids, by their outline
        self._games: Counter[bytes] = Counter()

    def is_here(self, record: Record) -> bool:
        moment = _moment(record)
        if moment not in self._unread:
            self._unread[moment] = self._outlines(moment)
        try:
            key = _key(record)
            result = None if record.played else _result(record)
        except Refusal:
            return False  # adding it names the move
        for game_id in self._unread[moment].pop(_digest(record.setup, result), []):
            self._read(moment, game_id)
        if not self._games[key]:
            return False
        if not record.played:
            # With no time to tell them apart, two alike in one file are two games.
            self._games[key] -= 1
        return True

    def add(self, record: Record) -> None:
        if record.played:
            self._games[_key(record)] += 1

    def _outlines(self, moment: _Moment) -> dict[bytes, list[str]]:
        """With no time to go by, the result spares us replaying every game of unnamed players."""
        span = ALWAYS if moment is None else Span(moment - _TOLERANCE, moment + _TOLERANCE)
        outlines = defaultdict(list)
        for play in self._history.every(span):
            outlines[_digest(play.setup, play.result if moment is None else None)].append(play.id)
        return outlines

    def _read(self, moment: _Moment, game_id: str) -> None:
        try:
            game = self._store.load(game_id)
        except Refusal as refusal:
            # A sound copy of a damaged game is welcome.
            if refusal.code not in ("no-such-game", "damaged-game"):
                raise
            return
        events = [dump(step.event) for step in game.log.steps()]
        self._games[_digest(game.setup, moment, events)] += 1


def _moment(record: Record) -> _Moment:
    return round(record.played.timestamp(), 3) if record.played else None


def _key(record: Record) -> bytes:
    events = [dump(record.rules.parse(raw)) for raw in record.events]
    return _digest(record.setup, _moment(record), events)


def _result(record: Record) -> Json | None:
    state = replay(record)
    return record.rules.result(state) if record.rules.over(state) else None


def _digest(setup: Setup, *more: object) -> bytes:
    return hashlib.sha256(json.dumps([dump(setup), *more], sort_keys=True).encode()).digest()
