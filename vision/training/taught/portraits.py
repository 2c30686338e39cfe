"""The pictures that a host would teach: scans of another copy, or cuts from a photo."""

import cv2
import numpy as np

from vision.pixels import Array
from vision.taught.views import FACE_SIZE, SQUARE, pose_of, to_pixels
from vision.training.art import Art
from vision.training.chance import Chance
from vision.training.faces import Face
from vision.training.scenes import Tabletop
from vision.training.taught.scenes import SIDE, Box, photographed
from vision.training.taught.stock import Stock, inside
from vision.training.taught.things import surface


def portraits(art: Art, chance: Chance, box: Box) -> list[Array]:
    top, scanned = surface(art, chance, SIDE, box.faces[0]), chance.odds(0.25)
    # No two copies of a game, and no scan of one, have quite the same colours.
    vivid = chance.uniform(0.8, 1.25)
    printing = np.eye(3) * vivid + (1 - vivid) / 3 + chance.arrays.normal(0, 0.025, (3, 3))
    faces = (cv2.transform(face, printing) for face in box.faces)
    return [_portrait(face, top, box.stock, scanned, chance) for face in faces]


def _portrait(picture: Array, top: Array, stock: Stock, scanned: bool, chance: Chance) -> Array:
    """It is cut a little off the card's edge."""
    height = round(chance.uniform(200, 300) if scanned else chance.spread(105, 300))
    size = round(height * 0.7), height
    margin = chance.choice((0, chance.gauss(0, 0.025), chance.uniform(-0.04, 0.11)))
    slip = chance.spread(0.002, 0.01) if scanned else chance.spread(0.004, 0.03)
    corners = SQUARE * (1 - margin) + chance.arrays.normal(0, slip, (4, 2))
    pose = pose_of(corners)
    face = stock.card(picture, chance)
    if scanned:
        face = Face(picture, mask=np.full(picture.shape[:2], 255, np.uint8))
    camera = to_pixels(size) @ pose @ np.linalg.inv(inside(face, 0 if scanned else stock.rim))
    table = Tabletop(top[: size[1], : size[0]].copy(), camera, chance)
    middle = face.picture.shape[1] / 2, face.picture.shape[0] / 2
    table.lay(face, (*middle, 0))
    seen = table.picture if scanned else photographed(table.picture, height / 15, chance, 0.15)
    return cv2.resize(seen, FACE_SIZE, interpolation=cv2.INTER_AREA)
