"""Tableside. The names in `__all__` are promised to keep working; every module below is private.

Each function imports what it needs, so that importing the package is quick.
"""

from pathlib import Path
from typing import Any

from companion.errors import Refusal

__all__ = ["Refusal", "referee", "scan", "showdown"]


def referee(record: dict[str, Any]) -> dict[str, Any]:
    """Replays a game record, and gives what `tableside referee --json` does."""
    from companion.engine.record import referee

    return referee(record)


def showdown(table: dict[str, Any]) -> dict[str, Any]:
    """Judges a showdown of The Gang, and gives what `tableside showdown --json` does."""
    from companion.games.the_gang.rules.schemas import read_showdown
    from companion.games.the_gang.rules.verdict import judge

    return judge(read_showdown(table).deal()).as_json()


def scan(
    photo: bytes, *, deck: str | None = None, data: str | Path | None = None
) -> dict[str, Any]:
    """Reads a photo as `tableside scan` does, with the taught decks of a `data` folder."""
    from companion.errors import as_refusal
    from companion.scanning.readers import TaughtDecks
    from companion.scanning.scan import scan_photo, wanted
    from companion.store.database import Database
    from companion.store.decks import DeckStore
    from vision.errors import Unreadable

    with Database(None) if data is None else Database.if_kept(Path(data)) as database:
        store = DeckStore(database)
        try:
            return scan_photo(photo, wanted(store, deck), TaughtDecks(store)).answer()
        except Unreadable as error:
            raise as_refusal(error) from None
