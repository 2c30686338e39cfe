"""Our own cards as a camera meets them, drawn afresh so that the readers never lag the art."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from companion import catalog
from companion.definition import GameDefinition
from print.drawing import Picture
from print.ink import spare_ink
from print.pdf import to_images
from vision.pixels import Array

DPI = 48  # a little finer than faces are compared at


def marked_faces(game: GameDefinition) -> dict[str, Array]:
    cards = catalog.card_sets()[game]
    return _drawn({card: cards.printed_face(card) for card in cards.ids})


@cache
def plain_faces(game: GameDefinition, save_ink: bool, lang: str = "en") -> dict[str, Array]:
    """Twins have too few words to be drawn in a second language."""
    cards = catalog.card_sets()[game]
    chosen = (card for card in cards.ids if lang == "en" or card not in cards.twins)
    return _drawn({card: cards.plain_face(card, lang) for card in chosen}, save_ink)


@cache
def backs(game: GameDefinition, save_ink: bool) -> list[Array]:
    pictures = catalog.card_sets()[game].printed_backs()
    return list(_drawn({str(n): back for n, back in enumerate(pictures)}, save_ink).values())


def _drawn(pictures: Mapping[str, Picture], save_ink: bool = False) -> dict[str, Array]:
    images = to_images((spare_ink(each) if save_ink else each for each in pictures.values()), DPI)
    return {
        name: np.asarray(image)[..., ::-1] for name, image in zip(pictures, images, strict=True)
    }
