"""The promised routes for games. The stream beside them is in companion.server.streams."""

import secrets
from typing import Annotated, Any

from flask import Blueprint, Response, current_app, jsonify, request
from flask.blueprints import BlueprintSetupState
from pydantic import BeforeValidator, Field

from companion import limits
from companion.engine.live import record_of
from companion.engine.log import Change, Operation
from companion.engine.record import read_record
from companion.engine.rules import Json
from companion.errors import Invalid
from companion.store.games import Game
from companion.store.tables import TableStore
from companion.validation import Model, Number, validate
from companion.web.context import (
    SEAT_COOKIE,
    cafe,
    json_body,
    my_seats,
    public_url_for,
    seat_token,
)
from companion.web.guards import remember
from companion.web.revisions import Revisions
from companion.web.tents import start_if_free

blueprint = Blueprint("api", __name__, url_prefix="/api/games")

Key = Annotated[
    str,
    Field(max_length=limits.KEY_LENGTH),
    BeforeValidator(lambda key: str(key) if type(key) is int else key),
]


class Versioned(Model):
    version: Number
    key: Key | None = None


class _Move(Versioned):
    event: Any = None
    events: Annotated[list[Any], Field(max_length=limits.EVENTS)] | None = None

    def given(self) -> tuple[Any, ...]:
        if (self.event is None) == (self.events is None):
            raise Invalid("event-or-events")
        return (self.event,) if self.events is None else tuple(self.events)


class _Replacement(_Move):
    index: Number
    count: Number = 1
    drop_later: bool = False


class _Claim(Model):
    seats: Annotated[list[Number], Field(max_length=20)]
    take_over: list[Number] = Field(default_factory=list, max_length=20)


@blueprint.record_once
def _keep_revisions(state: BlueprintSetupState) -> None:
    revisions = state.app.extensions["revisions"] = Revisions()
    state.app.extensions["cafe"].games.listeners.append(revisions.advance)


def start_game(raw_record: object) -> Game:
    """`?table=CODE` on the request seats the game at a permanent table.

    With `if_free=true` it is refused while another game is in play there.
    """
    cafe().new_games.spend()
    record = read_record(raw_record)
    table = TableStore(cafe().database).by_code(request.args.get("table", ""))
    if table and request.args.get("if_free") == "true":
        return start_if_free(record, table)
    return cafe().games.create(record, table.id if table else None)


def _summary(game: Game) -> Json:
    url = public_url_for("table.page", game_id=game.id)
    return {"id": game.id, "version": game.log.version, "url": url}


def submit(game_id: str, body: Versioned, change: Change, drop_later: bool = False) -> Json:
    version = cafe().games.change(
        game_id, body.version, change, key=body.key, token=seat_token(), drop_later=drop_later
    )
    return {"version": version}


@blueprint.post("")
def create() -> tuple[Json, int]:
    return _summary(start_game(json_body())), 201


@blueprint.get("/<game_id>")
def status(game_id: str) -> Json:
    game = cafe().games.get(game_id)
    return {**_summary(game), "game": game.setup.game, "over": game.over}


@blueprint.get("/<game_id>/revision")
def revision(game_id: str) -> Json:
    """What stream.js polls. `status` would ask the system for its network adapters each time."""
    return {"revision": current_app.extensions["revisions"].of(cafe().games.get(game_id).id)}


@blueprint.get("/<game_id>/record")
def record(game_id: str) -> Json:
    game = cafe().games.get(game_id)
    return record_of(game, my_seats(game))


@blueprint.post("/<game_id>/events")
def events(game_id: str) -> Json:
    move = validate(_Move, json_body())
    if not move.given():
        raise Invalid("event-or-events")
    return submit(game_id, move, Change("add", move.given()))


@blueprint.post("/<game_id>/<any(undo, redo):op>")
def step(game_id: str, op: Operation) -> Json:
    return submit(game_id, validate(Versioned, json_body()), Change(op))


@blueprint.post("/<game_id>/replace")
def replace(game_id: str) -> Json:
    body = validate(_Replacement, json_body())
    change = Change("replace", body.given(), index=body.index, count=body.count)
    return submit(game_id, body, change, body.drop_later)


@blueprint.post("/<game_id>/seats")
def seats(game_id: str) -> Response:
    token = seat_token() or secrets.token_urlsafe(24)
    claim = validate(_Claim, json_body())
    game = cafe().games.claim(game_id, token, claim.seats, claim.take_over)
    response = jsonify(token=token, seats=sorted(game.seats_of(token)))
    remember(response, SEAT_COOKIE, token)
    return response


@blueprint.post("/<game_id>/rematch")
def rematch(game_id: str) -> tuple[Json, int]:
    cafe().new_games.spend()
    return _summary(cafe().games.rematch(game_id)), 201
