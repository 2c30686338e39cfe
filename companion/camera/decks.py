"""The faces that a camera may meet: a game's printed cards, and its taught boxes."""

from functools import cache

import numpy as np

from companion.definition import GameDefinition
from companion.scanning.readers import TaughtDecks
from print.pdf import to_images
from vision.pixels import Array
from vision.tabletop.faces import Faces

DPI = 48  # a little finer than faces are compared at


@cache
def printed(game: GameDefinition) -> Faces:
    """For a card whose markers are covered."""
    cards = game.cards()
    assert cards

    def drawn() -> dict[str, Array]:
        images = to_images(map(cards.printed_face, cards.ids), DPI)
        return {c: np.asarray(image)[..., ::-1] for c, image in zip(cards.ids, images, strict=True)}

    return Faces(cards.ids, drawn, marked=True)


def every_deck(game: GameDefinition, taught: TaughtDecks) -> list[Faces]:
    return [*map(taught.faces, taught.store.all()), printed(game)]
