"""The SQLite file: connections, transactions, migrations, and its faults in plain words."""

import errno
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from companion.errors import ServerError

FILE_NAME = "tableside.db"
MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
FORMAT = len(MIGRATIONS)

_ERROR_CODES = {
    sqlite3.SQLITE_FULL: "disk-full",
    sqlite3.SQLITE_IOERR: "disk-fault",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_CANTOPEN: "read-only",
    sqlite3.SQLITE_PERM: "read-only",
    sqlite3.SQLITE_BUSY: "database-busy",
    sqlite3.SQLITE_LOCKED: "database-busy",
    sqlite3.SQLITE_CORRUPT: "damaged-database",
    sqlite3.SQLITE_NOTADB: "damaged-database",
}


def fault_code(error: Exception) -> str:
    """The refusal's code for a fault of the disk or the database, or else empty."""
    return _ERROR_CODES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "")


@contextmanager
def plain_faults() -> Iterator[None]:
    """Turns the faults of the disk and the database into ServerError."""
    try:
        yield
    except sqlite3.Error as error:
        if code := fault_code(error):
            raise ServerError(code) from error
        raise


@contextmanager
def folder_faults() -> Iterator[None]:
    """The same for other files in the data folder."""
    try:
        yield
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        raise ServerError("disk-full" if full else "read-only") from error


def migrate(connection: sqlite3.Connection) -> None:
    """Brings a database up to this release's format. A newer one is refused, untouched."""
    found = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise ServerError("newer-database", format=found, ours=FORMAT)
    if found < FORMAT:
        steps = "".join(path.read_text(encoding="utf-8") for path in MIGRATIONS[found:])
        connection.executescript(f"BEGIN IMMEDIATE; {steps} PRAGMA user_version={FORMAT}; COMMIT")


class Database:
    """One connection writes and one reads, so that a page never waits for the disk to sync."""

    def __init__(self, folder: Path | None) -> None:
        """With no folder, it is empty and lives in memory."""
        self.path = folder / FILE_NAME if folder else None
        if folder:
            with folder_faults():
                folder.mkdir(parents=True, exist_ok=True)
        with plain_faults():
            self._writer, self._writing = self._connect(), threading.RLock()
            try:
                migrate(self._writer)
                self._writer.execute("PRAGMA journal_mode=WAL")
            except BaseException:
                self._writer.close()
                raise
            self._reader = self._connect() if folder else self._writer
            self._reading = threading.RLock() if folder else self._writing

    @classmethod
    def if_kept(cls, folder: Path) -> Self:
        """For commands that only read: they leave no data folder behind."""
        with folder_faults():
            kept = (folder / FILE_NAME).exists()
        return cls(folder if kept else None)

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path or ":memory:", isolation_level=None, check_same_thread=False
        )
        connection.row_factory = sqlite3.Row
        connection.executescript("PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON")
        return connection

    def read(self, sql: str, values: Sequence[object] = ()) -> list[sqlite3.Row]:
        with self._reading, plain_faults():
            return self._reader.execute(sql, values).fetchall()

    @contextmanager
    def write(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on disk when the block ends."""
        with self.alone() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def alone(self) -> Iterator[sqlite3.Connection]:
        """The writing connection outside any transaction, as a restore needs it."""
        with self._writing, plain_faults():
            yield self._writer

    def check(self) -> None:
        if self.read("PRAGMA quick_check(1)")[0][0] != "ok":
            raise ServerError("damaged-database")

    def close(self) -> None:
        with self._writing, self._reading:
            self._reader.close()
            self._writer.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
