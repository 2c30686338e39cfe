"""Photos from phones and scripts: the API, the photo button, and scoring the end of a game."""

from base64 import b64encode
from dataclasses import asdict
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, url_for

from companion.games.base import Json
from companion.games.high_society.cards import ITEMS, LOTS, MONEY, PRESTIGE, RED, item_value
from companion.games.high_society.rules import HighSociety
from companion.scanning.decks import TEACHABLE
from companion.scanning.links import own_path
from companion.scanning.piles import piles_of, runs_off_the_edge
from companion.scanning.readers import taught_decks
from companion.scanning.sample import sample_photo
from companion.scanning.scan import Scan, scan_photo, wanted
from companion.typed import COLOURS
from companion.web.context import cafe, lang, my_seats, seat_names, words
from companion.web.high_society.pictures import shown_pictures
from companion.words import card_name

blueprint = Blueprint("scan", __name__)

SHOWN_SIDE = 2560  # as photo.js shrinks


def uploaded_photo() -> bytes:
    """The request's body, or the file in it if a form sent one."""
    from vision.photo import MAX_BYTES

    request.max_content_length = MAX_BYTES
    if request.mimetype == "multipart/form-data":
        return next((file.read() for file in request.files.values()), b"")
    return request.get_data(cache=False)


def scan_upload(deck: str | None = None, game: str | None = None) -> Scan:
    """Reads the request's photo, in turn with all other pictures."""
    data, decks = uploaded_photo(), cafe().service(taught_decks)
    return cafe().pictures.run(scan_photo, data, wanted(decks.store, deck, game), decks)


@blueprint.post("/api/scan")
def scan() -> Json:
    return scan_upload(request.args.get("deck"), request.args.get("game")).answer()


@blueprint.post("/ui/photo")
def as_jpeg() -> Json:
    """For a photo that the browser cannot open, as most cannot open HEIC."""

    def convert(data: bytes) -> bytes:
        from vision.photo import jpeg, open_photo, shrunk

        return jpeg(shrunk(open_photo(data).pixels, SHOWN_SIDE))

    return {"jpeg": b64encode(cafe().pictures.run(convert, uploaded_photo())).decode("ascii")}


@blueprint.post("/ui/photo/what")
def what() -> Json:
    """What the photo button shows: each card explained, and where each QR code leads."""
    found, ours = scan_upload(), cafe()
    addresses = [
        ours.public_url,
        ours.secure_url,
        ours.rules_url,
        ours.settings.current.printed_url,
    ]
    bases = [*filter(None, addresses), request.url_root.rstrip("/")]
    links = [(text, own_path(text, bases)) for text in found.links]
    return {
        "cards": [
            {**found.placed(seen), **_explained(seen.card), "sure": seen.sure}
            for seen in found.sightings
        ],
        "unnamed": [found.placed(seen) for seen in found.unnamed],
        "links": [
            {"text": text, "url": path and request.script_root + path} for text, path in links
        ],
    }


def _explained(card: str) -> Json:
    if card in TEACHABLE:
        game, anchor, kind = "high-society", f"card-{card}", card.split("-")[0]
    elif card == "JK":
        game, anchor, kind = "the-gang", "jokers", "joker"
    else:
        game, anchor, kind = "the-gang", "hands", "playing"
    key = f"print.effect.{kind}" if card in LOTS else f"photo.about.{kind}"
    boxed = shown_pictures().get(card)
    return {
        "name": card_name(card, lang()),
        "text": words(key, points=card in ITEMS and item_value(card)),
        "picture": boxed.src if boxed else url_for("printing.card", card=card),
        "rules": url_for("rules.page", game=game, _anchor=anchor),
    }


@blueprint.post("/ui/photo/piles")
def piles() -> Json:
    found = scan_upload(game="high-society")
    grouped = piles_of(found.sightings, found.unnamed)
    height, width = found.photo.pixels.shape[:2]
    return {
        "piles": [
            {
                "owner": pile.owner,
                "cards": [{**found.placed(seen), "sure": seen.sure} for seen in pile.cards],
            }
            for pile in grouped
        ],
        "cut_off": runs_off_the_edge(grouped, width, height),
    }


@blueprint.get("/g/<game_id>/score")
def tally(game_id: str) -> str:
    """Starts from what the table has tracked, as far as this phone may see it."""
    game = cafe().games.get(game_id)
    if game.setup.game != "high-society":
        abort(404)
    view = game.log.rules.view(game.log.head.state, my_seats(game))
    players = [
        {"name": name, "colour": player.colour, "cards": seat.cards, "money": seat.money}
        for name, player, seat in zip(seat_names(game), game.setup.players, view.seats, strict=True)
    ]
    if not (view.auctions or game.over):  # a table that tracked nothing has not kept all its money
        players = [{**player, "money": None} for player in players]
    return _tally_page(game_id=game_id, version=game.log.version, players=players)


@blueprint.get("/score")
def quick_tally() -> str:
    return _tally_page()


@blueprint.get("/try/photo")
def try_it() -> str:
    return _tally_page(sample=url_for(".sample"))


@blueprint.get("/try/photo.jpg")
def sample() -> Response:
    photo = cafe().pictures.run(sample_photo)
    return Response(photo, mimetype="image/jpeg", headers={"Cache-Control": "max-age=3600"})


def _tally_page(**given: Any) -> str:
    pictures = {} if "sample" in given else shown_pictures()  # the sample shows our own cards
    game = {
        "lots": LOTS,
        "items": ITEMS,
        "prestige": PRESTIGE,
        "red": sorted(RED),
        "money": MONEY,
        "colours": COLOURS,
        "fewest": HighSociety.seats[0],
        "names": {card: card_name(card, lang()) for card in TEACHABLE[:-1]},
        "pictures": {card: asdict(picture) for card, picture in pictures.items()},
    }
    taught = bool(cafe().service(taught_decks).store.all())
    return render_template("scan/tally.html", start={"game": game, **given}, taught=taught, **given)
