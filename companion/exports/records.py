"""Games as records, which `tableside referee` and the import read back."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from companion import json_input
from companion.cafe import Cafe
from companion.engine.record import Record, read_record, replay, write_record
from companion.engine.rules import Json, dump
from companion.errors import Invalid, NotFound, Refusal, ServerError, TooLarge, explain
from companion.store.games import GameStore
from companion.store.history import History, Play, Span

MOST_RECORDS = 20_000  # in one import


def record_of_play(store: GameStore, play: Play) -> Json:
    """With nothing masked: a record that hides a secret deal could not be played on."""
    game = store.load(play.id)
    played = datetime.fromtimestamp(play.updated, UTC).isoformat()
    record = write_record(game.setup, (dump(step.event) for step in game.log.steps()))
    return {"format": record["format"], "played": played} | record


def json_lines(store: GameStore, plays: Iterable[Play], lang: str) -> Iterator[str]:
    """A game that cannot be read stands as its error, so that it does not go missing unseen."""
    for play in plays:
        try:
            line = record_of_play(store, play)
        except NotFound:
            continue  # deleted meanwhile
        except ServerError as error:
            line = explain(error, lang)
        yield json.dumps(line, ensure_ascii=False) + "\n"


@dataclass
class Imported:
    added: int = 0
    known: int = 0
    refused: list[tuple[int, Refusal]] = field(default_factory=list)  # records count from 1


def import_records(cafe: Cafe, data: bytes, file_name: str) -> Imported:
    """A refused record does not stop the others, and one that is here already is left out."""
    if data.startswith((b"PK\3\4", b"SQLite format")):
        raise Invalid("backup-not-records")
    if file_name.lower().endswith(".csv"):
        raise Invalid("csv-not-records")
    one_a_line = file_name.lower().endswith((".jsonl", ".ndjson"))
    if sum(1 for _ in islice(_documents(data, one_a_line), MOST_RECORDS + 1)) > MOST_RECORDS:
        raise TooLarge("too-many-records", most=MOST_RECORDS)
    imported = Imported()
    for number, raw in enumerate(_documents(data, one_a_line), 1):
        try:
            if isinstance(raw, Refusal):
                raise raw
            record = read_record(raw)
            if _is_kept(cafe, record):
                imported.known += 1
            else:
                cafe.games.create(record)
                imported.added += 1
        except ServerError:
            raise
        except Refusal as refusal:
            imported.refused.append((number, refusal.with_traceback(None)))
    if imported == Imported():
        raise Invalid("empty")
    return imported


def _documents(data: bytes, one_a_line: bool) -> Iterator[Any]:
    for document in json_input.documents(data, one_a_line):
        yield from document if isinstance(document, list) else [document]


def _is_kept(cafe: Cafe, record: Record) -> bool:
    """The same players made the same moves at the same moment."""
    if not record.played:
        return False
    moment, store = record.played.timestamp(), GameStore(cafe.database)
    plays = History(cafe.database).every(Span(moment - 0.001, moment + 0.001))
    if not (alike := [play for play in plays if dump(play.setup) == dump(record.setup)]):
        return False
    replay(record)  # so that an illegal move is refused by its number
    events = [dump(record.rules.parse(raw)) for raw in record.events]
    return any(record_of_play(store, play)["events"] == events for play in alike)
