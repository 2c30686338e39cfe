"""A photo of a showdown, whole or in part, as rows of cards for static/sheet.js."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, get_args

from flask import Blueprint, request
from pydantic import Field

from companion import limits
from companion.engine.rules import Json
from companion.errors import Invalid
from companion.games.the_gang.rules.deal import VARIANTS
from companion.games.the_gang.rules.schemas import Cards, VariantId
from companion.games.the_gang.web import letter_v
from companion.scanning.scan import Scan
from companion.validation import Model, Number, validate
from companion.web.context import cafe, game_of, json_body
from companion.web.scan import scan_upload
from companion.web.uploads import accepts
from vision.playing.letters import Court, has_open_v, rank_of_v, with_v_as
from vision.sighting import Sighting

if TYPE_CHECKING:
    from companion.games.the_gang.grouping.rows import Row

blueprint = Blueprint("showdown_photo", __name__)


class _Query(Model):
    variant: VariantId
    pocket: Annotated[Number, Field(ge=2, le=5)]
    seats: Annotated[Number, Field(ge=1, le=6)]  # the most that the photo can show
    known: Cards = ()  # cards that were shown earlier, and may still lie in view
    board: Cards = ()  # cards on the sheet's board, which may too
    v: Court | None = None


class _Answer(Model):
    v: Court


@blueprint.post("/ui/the-gang/photo")
@accepts(limits.PHOTO_BYTES)
def read_table() -> Json:
    """One reading, with what the photo tells of V. While V is open, `readings` has one for each."""
    query = validate(_Query, request.args.to_dict())
    scan = scan_upload(game="the-gang")
    seen = scan.sightings
    if not has_open_v(seen):
        return _with_cards(_reading(scan, seen, query), query) | {"v": rank_of_v(seen)}
    if query.v:
        return _with_cards(_reading(scan, with_v_as(query.v, seen), query), query)
    return {"readings": {v: _reading(scan, with_v_as(v, seen), query) for v in get_args(Court)}}


@blueprint.post("/ui/the-gang/games/<game_id>/v")
def settle_v(game_id: str) -> Json:
    """Tells the game's other phones what V is."""
    game, answer = game_of("the-gang", game_id), validate(_Answer, json_body())
    if letter_v.rank_in(game.id) != answer.v:
        letter_v.remember(game.id, answer.v)
        cafe().games.announce(game.id)
    return {}


def _reading(scan: Scan, sightings: Sequence[Sighting], query: _Query) -> Json:
    from companion.games.the_gang.grouping.seats import each_once, group_showdown

    cards = [seen for seen in each_once(sightings) if seen.card not in query.known]
    variant = replace(VARIANTS[query.variant], pocket=query.pocket)
    grouping = cafe().pictures.run(
        group_showdown, cards, variant, query.seats, not query.known, query.board
    )
    return {
        "cards": [scan.placed(seen) | {"sure": seen.sure, "letter": seen.letter} for seen in cards],
        "board": _names(grouping.board),
        "seats": [
            {"pocket": _names(seat.pocket), "open": _names(seat.open), "gap": _names(seat.gap)}
            for seat in grouping.seats
        ],
    }


def _with_cards(reading: Json, query: _Query) -> Json:
    if not reading["cards"]:
        raise Invalid("no-new-cards" if query.known else "no-playing-cards")
    return reading


def _names(row: "Row") -> list[list[str]]:
    return [[seen.card for seen in place] for place in row]
