"""The shown box's pictures, for guests."""

import zlib

from flask import Blueprint, Response, g, request, url_for

from companion.errors import NotFound
from companion.scanning.box_pictures import BoxPicture, box_pictures, shown_deck, thumbnail
from companion.store.decks import Deck, DeckStore
from companion.web.context import cafe, lang

blueprint = Blueprint("box_pictures", __name__)

A_YEAR = 365 * 24 * 3600


def shown_pictures() -> dict[str, BoxPicture]:
    """The shown box's pictures by card. Empty where the pages show our own art."""
    if "shown_pictures" not in g:
        deck = _deck()
        g.shown_pictures = _addressed(deck) if deck else {}
    pictures: dict[str, BoxPicture] = g.shown_pictures
    return pictures


@blueprint.get("/ui/box/<card>.webp")
def picture(card: str) -> Response:
    if not (deck := _deck()):
        raise NotFound("not-found")
    stored = DeckStore(cafe().database).picture(deck, card)
    response = Response(thumbnail(stored), mimetype="image/webp")
    # A page from before the last change still gets a picture, but must not keep it.
    if request.args.get("v") == _version(deck):
        response.headers["Cache-Control"] = f"private, max-age={A_YEAR}, immutable"
    return response


def _deck() -> Deck | None:
    return shown_deck(DeckStore(cafe().database).all(), cafe().settings.current.shown_deck)


def _addressed(deck: Deck) -> dict[str, BoxPicture]:
    version = _version(deck)
    return box_pictures(
        deck, lang(), lambda card: url_for("box_pictures.picture", card=card, v=version)
    )


def _version(deck: Deck) -> str:
    """A hash that changes when a card is taught again, or another deck is shown."""
    return f"{zlib.crc32(f'{deck.name} {deck.updated}'.encode()):08x}"
