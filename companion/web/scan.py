"""Photos from phones and scripts: the API and the photo button."""

from base64 import b64encode

from flask import Blueprint, request, url_for

from companion import catalog, limits
from companion.engine.rules import Json
from companion.scanning.links import own_path
from companion.scanning.scan import Scan, scan_photo, wanted
from companion.web.box_pictures import shown_pictures
from companion.web.context import cafe, lang
from companion.web.uploads import accepts

blueprint = Blueprint("scan", __name__)

SHOWN_SIDE = 2560  # as photo.js shrinks


def uploaded_photo() -> bytes:
    """The request's body, or the file in it if a form sent one."""
    if request.mimetype == "multipart/form-data":
        return next((file.read() for file in request.files.values()), b"")
    return request.get_data(cache=False)


def scan_upload(deck: str | None = None, game: str | None = None) -> Scan:
    """Reads the request's photo, in turn with all other pictures."""
    data, decks = uploaded_photo(), cafe().taught_decks
    return cafe().pictures.run(scan_photo, data, wanted(decks.store, deck, game), decks)


@blueprint.post("/api/scan")
@accepts(limits.PHOTO_BYTES)
def scan() -> Json:
    return scan_upload(request.args.get("deck"), request.args.get("game")).answer()


@blueprint.post("/ui/photo")
@accepts(limits.PHOTO_BYTES)
def as_jpeg() -> Json:
    """For a photo that the browser cannot open, as most cannot open HEIC."""

    def convert(data: bytes) -> bytes:
        from vision.photo import jpeg, open_photo, shrunk

        return jpeg(shrunk(open_photo(data).pixels, SHOWN_SIDE))

    return {"jpeg": b64encode(cafe().pictures.run(convert, uploaded_photo())).decode("ascii")}


@blueprint.post("/ui/photo/what")
@accepts(limits.PHOTO_BYTES)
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
    game, cards = catalog.find_card(card)
    boxed = shown_pictures().get(card)
    return {
        "name": cards.name(card, lang()),
        "text": cards.description(card, lang()),
        "picture": boxed.src if boxed else url_for("printing.card", card=card),
        "rules": url_for("rules.page", game=game.id, _anchor=cards.anchor(card)),
    }
