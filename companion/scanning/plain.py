"""Our plain cards in a photo. They are read as a box is, from a picture of each."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import product

import cv2

from companion import catalog
from companion.definition import GameDefinition
from companion.lazy import Lazy
from companion.scanning.prints import backs, plain_faces
from vision.markers import card_around
from vision.photo import Pixels, grey
from vision.pixels import Array
from vision.shapes import covers, mirrored
from vision.sighting import Sighting
from vision.taught import BACK
from vision.taught.gallery import Gallery
from vision.taught.reader import TaughtReader
from vision.taught.verdict import SURE

OURS = "plain:"  # before a name, so that it competes with the same card of a taught box
LIKELY = 0.5
_STYLES = tuple(product((False, True), repeat=2))


def read_plain(
    pixels: Pixels,
    games: Sequence[GameDefinition],
    marked: Sequence[Sighting],
    boxes: TaughtReader | None,
) -> list[Sighting]:
    """Plain cards and their backs, and in the same search the cards of any taught `boxes`."""
    kinds = [(game, *style) for game in games for style in _STYLES]
    # Each is drawn when it is first needed: a photo with only marked cards needs none.
    ours = Lazy(len(kinds), lambda n: _gallery(*kinds[n]))
    known = [card_around(mark) for seen in marked for mark in seen.marks]
    reader = replace(boxes, galleries=[*boxes.galleries, *ours]) if boxes else TaughtReader(ours)
    # A marked card's poster looks like a small plain card.
    found = [
        seen
        for seen in map(_named, reader.read(pixels, () if boxes else known))
        if not (seen.printed and any(covers(card, (seen.x, seen.y)) for card in known))
    ]
    if not marked and any(seen.printed for seen in found) and _sure(found) < len(found) / 2:
        turned = list(map(_named, reader.read(cv2.flip(pixels, 1))))
        if _sure(turned) > max(_sure(found), len(turned) / 2):
            found = [mirrored(seen, pixels.shape[1]) for seen in turned]
    if any(seen.printed and seen.sure and seen.card != BACK for seen in found):
        return found
    # Most photos hold no plain card, so a faint likeness to one is not worth a question.
    return [seen for seen in found if (seen.confidence > LIKELY if seen.printed else boxes)]


def _sure(found: Sequence[Sighting]) -> int:
    return sum(seen.sure for seen in found)


def _named(seen: Sighting) -> Sighting:
    """With the cards' own names. A host may have taught our prints too: their scores add up."""
    scores = defaultdict[str, float](float)
    names, shares = (seen.card, *seen.alternatives), (seen.confidence, *seen.alternative_scores)
    for name, share in zip(map(_card, names), shares, strict=True):
        scores[name] += share
    confidence = scores.pop(card := _card(seen.card))
    scores.pop(BACK, None)
    return replace(
        seen,
        card=card,
        confidence=confidence,
        sure=seen.sure or bool(card and seen.confidence < SURE <= confidence),
        printed=seen.card.startswith(OURS),
        alternatives=tuple(scores),
        alternative_scores=tuple(scores.values()),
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
