"""The game record: the envelope that both games share, read, replayed and written."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from pydantic import Field

from companion import limits
from companion.errors import Invalid, Refusal
from companion.games.base import Json, Rules, Setup, dump
from companion.games.registry import rules_of
from companion.typed import Model, Number, shown, validate

FORMAT = 1


class _Format(Model):
    format: Number


class _Envelope(Setup, _Format):
    events: list[Any] = Field(default_factory=list, max_length=limits.EVENTS)
    played: datetime | None = None


@dataclass(frozen=True)
class Record:
    rules: Rules[Any, Any]
    setup: Setup
    events: list[Any]  # as they came: each is read when its turn comes
    played: datetime | None = None


def read_record(raw: object) -> Record:
    # The format comes first, for a newer record may differ in every other field.
    if isinstance(raw, dict) and "format" in raw:
        number = validate(_Format, {"format": raw["format"]}).format
        if number != FORMAT:
            code = "newer-format" if number > FORMAT else "unknown-format"
            raise Invalid(code, format=shown(number), ours=FORMAT)
    envelope = validate(_Envelope, raw)
    if envelope.played and not _plausible(envelope.played):
        raise Invalid("bad-value", field="played", value=envelope.played.isoformat())
    rules = rules_of(envelope.game)
    setup = Setup(
        game=rules.name, players=envelope.players, first=envelope.first, options=envelope.options
    )
    return Record(rules, rules.complete(setup), envelope.events, envelope.played)


def _plausible(played: datetime) -> bool:
    """A game dated in the future would stay on top of the history."""
    return played.year > 1970 and played.replace(tzinfo=None) < datetime.now() + timedelta(days=2)


def write_record(setup: Setup, events: Iterable[Json]) -> Json:
    head = {key: value for key, value in dump(setup).items() if value != {}}
    return {"format": FORMAT, **head, "events": list(events)}


def replay(record: Record) -> Any:
    """The state after the last event."""
    state = record.rules.start(record.setup)
    for index, raw in enumerate(record.events):
        try:
            state = record.rules.apply(state, record.rules.parse(raw))
        except Refusal as refusal:
            raise refusal.with_details(event=index) from None
    return state


def referee(record: object) -> Json:
    """Replays a game record and gives its result. Raises Refusal."""
    read = read_record(record)
    return read.rules.result(replay(read))
