"""Adds a file of records to the history, on a thread of its own so that the host can watch."""

import hashlib
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from companion import json_input, limits
from companion.engine.live import LiveGames
from companion.engine.record import Record, read_record, replay
from companion.errors import Invalid, Refusal, ServerError, Stale, TooLarge
from companion.exports.duplicates import Duplicates
from companion.store.database import Database
from companion.store.history import History
from companion.store.tables import Table, TableStore, table_label
from companion.words import LANGUAGES

MOST_RECORDS = 20_000  # in one import


class Import:
    """One file. A refused record does not stop the others, and one that is here is left out."""

    def __init__(self, database: Database, games: LiveGames) -> None:
        self._games, self._history = games, History(database)
        self._duplicates, self._tables = Duplicates(database), TableStore(database)
        self._named: dict[str, Table | None] = {}
        self.total = 0  # until the file has been counted
        self.added = self.known = self.new_tables = self.without_table = 0
        self.refused: list[tuple[int, Refusal]] = []  # records count from 1
        self.fault: Refusal | None = None  # what ended it early
        self.stopping, self.ended = threading.Event(), threading.Event()

    @property
    def done(self) -> int:
        return self.added + self.known + len(self.refused)

    def run(self, data: bytes, file_name: str) -> None:
        try:
            self._add_all(data, file_name.lower())
        except Refusal as refusal:
            self.fault = _bare(refusal)
        except Exception:
            logging.getLogger(__name__).exception("An import failed")
            self.fault = ServerError("server-fault")
        finally:
            self.ended.set()

    def _add_all(self, data: bytes, file_name: str) -> None:
        total = sum(1 for _ in islice(self._documents(data, file_name), MOST_RECORDS + 1))
        if total > MOST_RECORDS:
            raise TooLarge("too-many-records", most=MOST_RECORDS)
        if not total:
            raise Invalid("empty")
        self.total = total
        for number, raw in enumerate(self._documents(data, file_name), 1):
            try:
                if isinstance(raw, Refusal):
                    raise raw
                if self._duplicates.is_here(record := read_record(raw)):
                    self.known += 1
                else:
                    self._add(record)
                    self._duplicates.add(record)
            except ServerError:
                raise
            except Refusal as refusal:
                self.refused.append((number, _bare(refusal)))

    def _documents(self, data: bytes, file_name: str) -> Iterator[Any]:
        if file_name.endswith((".csv", ".xlsx")):
            raise Invalid("spreadsheet-not-records")
        if data.startswith((b"PK\3\4", b"SQLite format")):
            raise Invalid("backup-not-records")
        try:
            for document in json_input.documents(data, file_name.endswith((".jsonl", ".ndjson"))):
                if self.stopping.is_set():
                    raise Stale("import-stopped")
                yield from document if isinstance(document, list) else [document]
        except TooLarge:
            raise TooLarge("record-too-large", megabytes=limits.JSON_BYTES // limits.MB) from None

    def _add(self, record: Record) -> None:
        played = record.played or datetime.now(UTC)
        if record.table and record.table not in self._named:
            replay(record)  # so that an illegal record adds no table
            self._named[record.table] = self._table(record.table)
        table = self._named.get(record.table)
        if table and not self._history.make_past(table, played.timestamp() - 60 * record.minutes):
            table = None
        self._games.create(replace(record, played=played), table.id if table else None)
        self.added += 1
        self.without_table += bool(record.table and not table)

    def _table(self, name: str) -> Table | None:
        """The table that reads so, which is added if this café has none and has room for it."""
        for table in sorted(self._tables.all(), key=lambda table: table.name != name):
            if any(table.label(lang) == table_label(name, lang) for lang in LANGUAGES):
                return table
        try:
            table = self._tables.add(name)
        except Invalid:
            return None
        self.new_tables += 1
        return table


def _bare(refusal: Refusal) -> Refusal:
    """Without the frames that it was raised in, which hold the whole file."""
    refusal.__context__ = refusal.__cause__ = None
    return refusal.with_traceback(None)


class Imports:
    """Runs one import at a time, and remembers how the last one went."""

    def __init__(self, database: Database, games: LiveGames) -> None:
        self._database, self._games = database, games
        self._lock = threading.Lock()
        self._digest = b""
        self.latest: Import | None = None

    def start(self, data: bytes, file_name: str) -> Import:
        """Sending a file again while it is being imported gives that same import."""
        digest = hashlib.sha256(data).digest()
        with self._lock:
            if not self.latest or self.latest.ended.is_set():
                job = Import(self._database, self._games)
                threading.Thread(target=job.run, args=(data, file_name), name="import").start()
                self.latest, self._digest = job, digest
            elif digest != self._digest:
                raise Stale("import-running")
            return self.latest

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """Ends any import after its present record, and lets none begin meanwhile."""
        with self._lock:
            if self.latest:
                self.latest.stopping.set()
                self.latest.ended.wait()
            self.latest = None
            yield

    def close(self) -> None:
        with self.stopped():
            pass
