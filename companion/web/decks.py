"""The host teaches a boxed deck in the browser. `?deck=` names it, for a name is any text."""

from base64 import b64encode

from flask import Blueprint, Response, redirect, render_template, request, url_for
from werkzeug.wrappers import Response as BaseResponse

from companion.errors import Invalid
from companion.games.base import Json
from companion.games.high_society.cards import LOTS
from companion.scanning.decks import SETS, TEACHABLE, card_named, face_from
from companion.scanning.readers import taught_decks
from companion.store.decks import DeckStore
from companion.web.context import cafe, lang, words
from companion.web.scan import uploaded_photo
from companion.words import card_name
from vision.taught import BACK

blueprint = Blueprint("decks", __name__, url_prefix="/host/decks")


def _store() -> DeckStore:
    return cafe().service(taught_decks).store


def _asked_name() -> str:
    return request.args.get("deck", "")


def _names() -> dict[str, str]:
    """Unlike in play, each prestige card has its number."""
    return {
        card: words("decks.back")
        if card == BACK
        else card_name(card, lang()) + f" {card[-1]}" * card.startswith("prestige")
        for card in TEACHABLE
    }


@blueprint.get("")
def index() -> str:
    return render_template("decks/index.html", decks=_store().all(), lots=LOTS, back=BACK)


@blueprint.get("/teach")
def teach() -> str:
    name = _store().name_for(_asked_name())
    deck = _store().find(name)
    known = [card for card in TEACHABLE if deck and card in deck.cards]
    start = {"sets": SETS, "names": _names(), "known": known}
    return render_template("decks/teach.html", name=name, deck=deck, start=start, **start)


@blueprint.post("/cut")
def cut() -> Json:
    """The cards in a photo, straightened, for the host to name. Nothing is kept yet."""

    def cut_cards(data: bytes) -> list[Json]:
        from vision.photo import jpeg, open_photo
        from vision.shapes import middle
        from vision.taught.cutout import cut_out, find_cards

        photo = open_photo(data)
        cards = []
        for place in find_cards(photo.pixels):
            outline = [(x * photo.scale, y * photo.scale) for x, y in place]
            picture = b64encode(jpeg(cut_out(photo.pixels, place), 95)).decode("ascii")
            x, y = middle(outline)
            cards.append({"x": x, "y": y, "outline": outline, "marks": [], "jpeg": picture})
        return cards

    return {"cards": cafe().pictures.run(cut_cards, uploaded_photo())}


@blueprint.post("/teach")
def keep() -> Json:
    """A form with one straightened picture under each card's name."""
    from vision.photo import MAX_BYTES

    request.max_content_length = MAX_BYTES
    faces: dict[str, bytes] = {}
    for name, file in request.files.items(multi=True):
        if (card := card_named(name)) in faces:
            raise Invalid("card-pictured-twice", card=card)
        faces[card] = cafe().pictures.run(face_from, file.read(), already_cut=True)
    deck = _store().teach(_asked_name(), faces)
    return {"deck": deck.name, "taught": list(faces)}


@blueprint.get("/cards/<card>.jpg")
def picture(card: str) -> Response:
    return Response(_store().picture(_store().get(_asked_name()), card), mimetype="image/jpeg")


@blueprint.post("/cards/<card>/forget")
def forget(card: str) -> BaseResponse:
    deck = _store().get(_asked_name())
    _store().forget(deck, card)
    return redirect(url_for(".teach", deck=deck.name, _anchor="taught"), 303)


@blueprint.post("/remove")
def remove() -> BaseResponse:
    _store().remove(_store().get(_asked_name()))
    return redirect(url_for(".index"), 303)
