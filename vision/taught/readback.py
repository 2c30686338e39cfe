"""Tries a deck on its own taught pictures, laid on a drawn table."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.photo import Pixels
from vision.shapes import overlap
from vision.sighting import Quad, Sighting
from vision.taught import BACK
from vision.taught.cutout import holds_several
from vision.taught.gallery import Gallery
from vision.taught.reader import TaughtReader

COLUMNS = 4
WIDTH, HEIGHT, STEP = 140, 200, 250
TABLE = (84, 104, 128)


def misread(gallery: Gallery, copies: Sequence[str] = ()) -> dict[str, str | None]:
    """The cards whose pictures do not read back as themselves, and what each is taken for."""
    reader, wrong = TaughtReader([gallery], copies), dict[str, str | None]()
    faces = [each for each in gallery.pictures.items() if each[0] != BACK]
    for first in range(0, len(faces), COLUMNS**2):
        laid = dict(faces[first : first + COLUMNS**2])
        table, places = _laid_out(list(laid.values()))
        sightings = reader.read(table)
        for card, place in zip(laid, places, strict=True):
            same = copies if card in copies else (card,)
            seen = next(
                (s for s in sightings if s.outline and overlap(s.outline, place) > 0.6), None
            )
            if not (seen and seen.sure and seen.card in same) or holds_several(table, place):
                wrong[card] = _taken_for(seen, same) if seen else None
    return wrong


def _taken_for(seen: Sighting, same: Sequence[str]) -> str | None:
    named = zip(
        (seen.card, *seen.alternatives), (seen.confidence, *seen.alternative_scores), strict=True
    )
    return next((card for card, score in named if card and card not in same and score > 0.1), None)


def _laid_out(faces: list[Pixels]) -> tuple[Pixels, list[Quad]]:
    table, places = np.full((COLUMNS * STEP, COLUMNS * STEP, 3), TABLE, np.uint8), list[Quad]()
    for number, face in enumerate(faces):
        row, column = divmod(number, COLUMNS)
        left, top = column * STEP + (STEP - WIDTH) // 2, row * STEP + (STEP - HEIGHT) // 2
        right, bottom = left + WIDTH, top + HEIGHT
        table[top:bottom, left:right] = cv2.resize(
            face, (WIDTH, HEIGHT), None, 0, 0, cv2.INTER_CUBIC
        )
        places.append(((left, top), (right, top), (right, bottom), (left, bottom)))
    return table, places
