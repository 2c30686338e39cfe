"""Makes the picture that a deck keeps of a card, or says why it would be of no use."""

import cv2
import numpy as np

from vision.errors import Unreadable
from vision.photo import Pixels, grey, shrunk
from vision.sighting import Quad
from vision.taught.cutout import FACE_HEIGHT, cut_out, find_cards
from vision.taught.views import half_side

LEAST_HEIGHT = 100
CAMERA_SHAPES = (3 / 4, 9 / 16)
CARD_SHAPES = (0.55, 0.85)  # width over height, seen from a little aside


def face_in(pixels: Pixels) -> Pixels:
    """The one card in a picture, which may be a scan of it or a photo of it on a table."""
    if pixels.shape[1] > pixels.shape[0]:
        pixels = cv2.rotate(pixels, cv2.ROTATE_90_CLOCKWISE)
    cards = find_cards(pixels)
    if len(cards) == 1 and not _is_whole_picture(cards[0], pixels):
        pixels = cut_out(pixels, cards[0])
    return as_face(pixels)


def as_face(card: Pixels) -> Pixels:
    """A straightened card at the size that is kept, if it could ever be known by this picture."""
    face = shrunk(card, FACE_HEIGHT)
    height, width = face.shape[:2]
    if height < LEAST_HEIGHT:
        raise Unreadable("face-too-small", limit=LEAST_HEIGHT)
    if not 0.4 < width / height <= 1:
        raise Unreadable("face-shape")
    if not _has_print(face):
        raise Unreadable("face-blank")
    return face


def _has_print(face: Pixels) -> bool:
    """Not so for the table between two cards, a napkin, or a face lost in glare."""
    middle_part = cv2.resize(grey(face), (80, 120), interpolation=cv2.INTER_AREA)[8:-8, 8:-8]
    edges = cv2.morphologyEx(middle_part, cv2.MORPH_GRADIENT, np.ones((3, 3)))
    return bool(np.percentile(edges, 99) > 0.22 * middle_part.mean())


def _is_whole_picture(found: Quad, pixels: Pixels) -> bool:
    """Whether the picture is the card, so that what was found is its edge or a panel of its art."""
    height, width = pixels.shape[:2]
    corners, shape = np.array(found), width / height
    share = 4 * half_side(corners) ** 2 / (width * height)
    if np.ptp(corners[:, 0]) > 0.95 * width:
        return True
    from_camera = height > 700 and any(abs(shape - usual) < 0.003 for usual in CAMERA_SHAPES)
    if from_camera or not CARD_SHAPES[0] < shape < CARD_SHAPES[1]:
        return bool(share > 0.9)
    if _is_busy_around(corners, pixels):
        return True
    # A printed panel lies midway between the card's sides, and is large or square to them.
    steps = np.abs(np.roll(corners, -1, axis=0) - corners)
    square = (steps.min(axis=1) / steps.max(axis=1)).mean() < 0.04
    midway = abs(corners[:, 0].mean() / width - 0.5) < 0.08
    return bool(share > 0.6 or (midway and (square or share > 0.35)) or steps.max() < LEAST_HEIGHT)


def _is_busy_around(corners: Pixels, pixels: Pixels) -> bool:
    """A table is much plainer than the card on it. The rest of a card's art is not."""
    small = shrunk(grey(pixels), 200)
    edges = cv2.morphologyEx(small, cv2.MORPH_GRADIENT, np.ones((3, 3)))
    points = (corners * len(small) / len(pixels)).astype(np.int32)
    inside = cv2.fillConvexPoly(np.zeros_like(small), points, 1)
    around = cv2.dilate(inside, np.ones((9, 9), np.uint8)) == 0
    return bool(cv2.mean(edges, around.view(np.uint8))[0] > 0.45 * cv2.mean(edges, inside)[0])
