"""Our plain cards in a photo. They are read as a box is, from a picture of each."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import product

import cv2

from companion import catalog
from companion.definition import GameDefinition
from companion.printing.lazy import Lazy
from companion.scanning.prints import backs, plain_faces
from vision.photo import grey
from vision.pixels import Array
from vision.sighting import Sighting
from vision.taught import BACK
from vision.taught.gallery import Gallery

OURS = "plain:"  # before a name, so that it competes with the same card of a taught box
_STYLES = tuple(product((False, True), repeat=2))


def galleries(games: Sequence[GameDefinition]) -> Sequence[Gallery]:
    """Each is drawn when it is first needed: a photo with only marked cards needs none."""
    kinds = [(game, *style) for game in games for style in _STYLES]
    return Lazy(len(kinds), lambda n: _gallery(*kinds[n]))


def named(seen: Sighting) -> Sighting:
    """With the cards' own names. Every back is `BACK`, and is no runner-up."""
    card, others = _card(seen.card), dict[str, float]()
    for name, score in zip(map(_card, seen.alternatives), seen.alternative_scores, strict=True):
        if name not in (BACK, card):
            others.setdefault(name, score)
    return replace(
        seen,
        card=card,
        printed=seen.card.startswith(OURS),
        alternatives=tuple(others),
        alternative_scores=tuple(others.values()),
    )


def _card(name: str) -> str:
    return BACK if name.startswith(OURS + BACK) else name.removeprefix(OURS)


@cache
def _gallery(game: GameDefinition, save_ink: bool, greyscale: bool) -> Gallery:
    faces, twins = plain_faces(game, save_ink), catalog.card_sets()[game].twins
    singles = [
        *((card, face) for card, face in faces.items() if card not in twins),
        *plain_faces(game, save_ink, "ko").items(),
        *((f"{BACK}-{n}", back) for n, back in enumerate(backs(game, save_ink))),
    ]
    families = [[(card, faces[card]) for card in twins], *([single] for single in singles)]
    return Gallery.of_drawings(
        {OURS + name: _greyed(face) if greyscale else face for name, face in family}
        for family in families
        if family
    )


def _greyed(picture: Array) -> Array:
    return cv2.cvtColor(grey(picture), cv2.COLOR_GRAY2BGR)
