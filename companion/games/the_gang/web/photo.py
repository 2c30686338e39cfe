"""A photo of a showdown, whole or in part, as rows of cards for static/sheet.js."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from flask import Blueprint, request
from pydantic import Field

from companion.engine.rules import Json
from companion.errors import Invalid
from companion.games.the_gang.rules.deal import VARIANTS
from companion.games.the_gang.rules.schemas import Cards, VariantId
from companion.validation import Model, Number, validate
from companion.web.context import cafe
from companion.web.scan import scan_upload

if TYPE_CHECKING:
    from companion.games.the_gang.grouping.seats import Row

blueprint = Blueprint("showdown_photo", __name__)


class _Query(Model):
    variant: VariantId
    pocket: Annotated[Number, Field(ge=2, le=5)]
    seats: Annotated[Number, Field(ge=1, le=6)]  # the most that the photo can show
    known: Cards = ()  # cards that were entered earlier, and may still lie in view


@blueprint.post("/ui/the-gang/photo")
def read_table() -> Json:
    from companion.games.the_gang.grouping.seats import each_once, group_showdown

    query = validate(_Query, request.args.to_dict())
    scan = scan_upload(game="the-gang")
    cards = [seen for seen in each_once(scan.sightings) if seen.card not in query.known]
    if not cards:
        raise Invalid("no-new-cards" if query.known else "no-playing-cards")
    variant = replace(VARIANTS[query.variant], pocket=query.pocket)
    grouping = cafe().pictures.run(group_showdown, cards, variant, query.seats, not query.known)
    return {
        "cards": [scan.placed(seen) | {"sure": seen.sure} for seen in cards],
        "board": _names(grouping.board),
        "seats": [
            {"pocket": _names(seat.pocket), "open": _names(seat.open), "gap": _names(seat.gap)}
            for seat in grouping.seats
        ],
    }


def _names(row: "Row") -> list[list[str]]:
    return [[seen.card for seen in place] for place in row]
