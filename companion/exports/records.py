"""Games as records, which `tableside referee` and the import read back."""

import json
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from companion.engine.record import write_record
from companion.engine.rules import Json, dump
from companion.errors import NotFound, ServerError, explain
from companion.store.games import GameStore
from companion.store.history import Play


def record_of_play(store: GameStore, play: Play) -> Json:
    """With nothing masked: a record that hides a secret deal could not be played on."""
    game = store.load(play.id)
    played = datetime.fromtimestamp(play.updated, UTC).isoformat()
    facts = {"played": played, "minutes": play.minutes, "table": play.table}
    record = write_record(game.setup, (dump(step.event) for step in game.log.steps()))
    return {"format": record["format"]} | {k: v for k, v in facts.items() if v} | record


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
