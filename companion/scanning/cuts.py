"""Cuts: the parts of a table photo that are each to be one card's picture.

Corners are in pixels of the upright photo, clockwise from the card's top left.
"""

import math
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from companion.errors import Invalid, Refusal, as_refusal
from vision.errors import Unreadable
from vision.photo import Photo, Pixels, jpeg, open_photo, shrunk
from vision.shapes import as_quad, overlap
from vision.sighting import Quad
from vision.taught.cutout import card_near, cut_out, find_cards, holds_several
from vision.taught.face import as_face, face_in

PREVIEW_SIDE = 360
LEAST_SIDE = 8
# A card at the photo's edge may have a corner outside it, by up to this part of the photo.
OVERHANG = 0.1
MOST_OVERLAP = 0.3


@dataclass(frozen=True, slots=True)
class Cut:
    corners: Quad
    preview: bytes
    problem: Refusal | None  # why it would not be saved

    def answer(self, lang: str) -> dict[str, Any]:
        return {
            "corners": self.corners,
            "jpeg": b64encode(self.preview).decode("ascii"),
            "problem": self.problem and self.problem.message(lang),
        }


def find_cuts(data: bytes) -> list[Cut]:
    photo = open_photo(data)
    return [_cut(photo, card) for card in find_cards(photo.pixels)]


def place_cut(data: bytes, corners: Quad, snap: bool) -> Cut:
    """The cut where the host put it or, with `snap`, on the edge of the card that lies there."""
    photo = open_photo(data)
    place = _place_in(photo, corners)
    return _cut(photo, card_near(photo.pixels, place) if snap else place)


def faces_in(data: bytes, cuts: Mapping[str, Quad]) -> dict[str, bytes]:
    """Each card's picture as a deck keeps it. A refusal names the `card` whose cut is at fault."""
    photo = open_photo(data)
    faces = {}
    for card, corners in cuts.items():
        try:
            place = _place_in(photo, corners)
            faces[card] = jpeg(_face(photo, place, cut_out(photo.pixels, place)))
        except (Refusal, Unreadable) as error:
            raise as_refusal(error).with_details(card=card) from error
    for one, other in combinations(cuts, 2):
        if overlap(cuts[one], cuts[other]) > MOST_OVERLAP:
            raise Invalid("cuts-overlap").with_details(card=other)
    return faces


def face_from(data: bytes) -> bytes:
    """The picture that a deck keeps, from a scan or a photo of one card."""
    return jpeg(face_in(open_photo(data).pixels))


def _cut(photo: Photo, place: Quad) -> Cut:
    picture, problem = cut_out(photo.pixels, place), None
    try:
        _face(photo, place, picture)
    except (Refusal, Unreadable) as error:
        problem = as_refusal(error)
    preview = jpeg(shrunk(picture, PREVIEW_SIDE), 80)
    return Cut(_scaled(place, photo.scale), preview, problem)


def _face(photo: Photo, place: Quad, picture: Pixels) -> Pixels:
    if holds_several(photo.pixels, place):
        raise Invalid("cut-holds-several")
    return as_face(picture)


def _place_in(photo: Photo, corners: Quad) -> Quad:
    """The corners in `photo.pixels`, if they outline something that can be straightened."""
    for index, (x, y) in enumerate(corners):
        (ax, ay), (bx, by) = corners[index - 2], corners[index - 1]
        inside = all(
            abs(part - 0.5) <= 0.5 + OVERHANG for part in (x / photo.width, y / photo.height)
        )
        clockwise = (bx - ax) * (y - by) > (by - ay) * (x - bx)
        if not (inside and clockwise and math.dist((bx, by), (x, y)) >= LEAST_SIDE * photo.scale):
            raise Invalid("cut-shape")
    return _scaled(corners, 1 / photo.scale)


def _scaled(corners: Quad, factor: float) -> Quad:
    return as_quad([(x * factor, y * factor) for x, y in corners])
