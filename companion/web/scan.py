"""Photos from phones and scripts."""

from base64 import b64encode
from typing import Any

from flask import Blueprint, request

from companion.scanning.decks import taught_decks
from companion.scanning.scan import Scan, scan_photo, wanted
from companion.web.context import cafe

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
def scan() -> dict[str, Any]:
    return scan_upload(request.args.get("deck"), request.args.get("game")).answer()


@blueprint.post("/ui/photo")
def as_jpeg() -> dict[str, str]:
    """For a photo that the browser cannot open, as most cannot open HEIC."""

    def convert(data: bytes) -> bytes:
        from vision.photo import jpeg, open_photo, shrunk

        return jpeg(shrunk(open_photo(data).pixels, SHOWN_SIDE))

    return {"jpeg": b64encode(cafe().pictures.run(convert, uploaded_photo())).decode("ascii")}
