"""The faces that a camera may meet: a game's printed cards, and its taught boxes."""

from functools import cache, partial

from companion import catalog
from companion.definition import GameDefinition
from companion.scanning.prints import marked_faces, plain_faces
from companion.scanning.readers import TaughtDecks
from vision.tabletop.faces import Faces


@cache
def printed(game: GameDefinition) -> tuple[Faces, ...]:
    """Plain cards in full and in saved ink, and marked ones for when a marker is covered."""
    cards = catalog.card_sets()[game].ids
    return (
        *(Faces(cards, partial(plain_faces, game, ink), kind="plain") for ink in (False, True)),
        Faces(cards, partial(marked_faces, game), kind="marked"),
    )


def every_deck(game: GameDefinition, taught: TaughtDecks) -> list[Faces]:
    return [*map(taught.faces, taught.store.all()), *printed(game)]
