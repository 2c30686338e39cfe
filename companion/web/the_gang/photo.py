"""A photo of a showdown, whole or in part, as rows of cards for static/the_gang/sheet.js."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from flask import request
from pydantic import Field

from companion.errors import Invalid
from companion.games.base import Json
from companion.games.the_gang.cards import DECK
from companion.games.the_gang.deal import VARIANTS
from companion.games.the_gang.typed import Cards, VariantId
from companion.typed import Model, Number, validate
from companion.web.context import cafe
from companion.web.scan import scan_upload
from vision.sighting import Sighting

if TYPE_CHECKING:
    from companion.web.the_gang.layout import Row


class _Query(Model):
    variant: VariantId
    pocket: Annotated[Number, Field(ge=2, le=5)]
    seats: Annotated[Number, Field(ge=1, le=6)]  # the most that the photo can show
    known: Cards = ()  # cards that were entered earlier, and may still lie in view


def read_table() -> Json:
    from companion.web.the_gang.layout import lay_out

    query = validate(_Query, request.args.to_dict())
    scan = scan_upload(game="the-gang")
    cards = [seen for seen in each_once(scan.sightings) if seen.card not in query.known]
    if not cards:
        raise Invalid("no-new-cards" if query.known else "no-playing-cards")
    variant = replace(VARIANTS[query.variant], pocket=query.pocket)
    layout = cafe().pictures.run(lay_out, cards, variant, query.seats, not query.known)
    return {
        "cards": [scan.placed(seen) | {"sure": seen.sure} for seen in cards],
        "board": _names(layout.board),
        "seats": [
            {"pocket": _names(seat.pocket), "open": _names(seat.open), "gap": _names(seat.gap)}
            for seat in layout.seats
        ],
    }


def each_once(sightings: Iterable[Sighting]) -> list[Sighting]:
    """A deck has each card once. Where two were read alike, both are asked about."""
    cards: dict[str, Sighting] = {}
    playing = [seen for seen in sightings if seen.card in DECK]
    unread = set(DECK) - {seen.card for seen in playing}
    for seen in sorted(playing, key=lambda seen: -seen.confidence):
        if twin := cards.get(seen.card):
            cards[seen.card] = replace(twin, sure=twin.sure and not seen.sure)
            if other := next((card for card in seen.alternatives if card in unread), None):
                unread.remove(other)
                cards[other] = replace(seen, card=other, sure=False)
        else:
            cards[seen.card] = seen
    return list(cards.values())


def _names(row: "Row") -> list[list[str]]:
    return [[seen.card for seen in place] for place in row]
