"""The game record: reading, replaying and writing the format that every game shares."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, Any

from pydantic import Field

from companion import catalog, limits
from companion.engine.rules import Json, Rules, Setup, dump
from companion.errors import Invalid, Refusal
from companion.validation import Model, Name, Number, excerpt, validate

FORMAT = 1
_MOST_MINUTES = 100 * 366 * 24 * 60


class _Format(Model):
    format: Number


class _Envelope(Setup, _Format):
    events: list[Any] = Field(default_factory=list, max_length=limits.EVENTS)
    played: datetime | None = None
    minutes: Annotated[Number, Field(ge=0, le=_MOST_MINUTES)] | None = None
    table: Name = ""


@dataclass(frozen=True)
class Record:
    rules: Rules[Any, Any]
    setup: Setup
    events: list[Any]  # not yet parsed, so that an error can name its index
    played: datetime | None = None  # when the last move was made
    minutes: int = 0  # from the start until then
    table: str = ""  # Only the host's import heeds this name: a guest needs the table's code.


def read_record(raw: object) -> Record:
    # The format comes first, for a newer record may differ in every other field.
    if isinstance(raw, dict) and "format" in raw:
        number = validate(_Format, {"format": raw["format"]}).format
        if number != FORMAT:
            code = "newer-format" if number > FORMAT else "unknown-format"
            raise Invalid(code, format=excerpt(number), ours=FORMAT)
    envelope = validate(_Envelope, raw)
    if envelope.played and not _plausible(envelope.played):
        raise Invalid("bad-value", field="played", value=envelope.played.isoformat())
    rules = catalog.get(envelope.game).rules
    setup = Setup(
        game=rules.name, players=envelope.players, first=envelope.first, options=envelope.options
    )
    facts = (envelope.played, envelope.minutes or 0, envelope.table)
    return Record(rules, rules.complete(setup), envelope.events, *facts)


def read_stored_setup(text: str) -> Setup:
    """A set-up from the database. Raises Refusal or ValueError if it is damaged."""
    setup = validate(Setup, json.loads(text))
    catalog.get(setup.game).rules.colours_of(setup)
    return setup


def _plausible(played: datetime) -> bool:
    """Whether the date is past. A game dated in the future would stay on top of the history."""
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
