"""Reads every ordinary playing card in a photograph. docs/playing-cards.md gives the method."""

from collections import Counter
from dataclasses import replace

import numpy as np

from vision.models import Models
from vision.pixels import Array, Pyramid, project
from vision.playing.corners import Corner, card_scores, look, normalised, read_corners
from vision.playing.deck import CARDS, JOKER
from vision.playing.finder import find_indices, find_tiny_indices
from vision.playing.models import MODELS
from vision.playing.pairing import outline_of, pair_corners
from vision.playing.views import FACE, INDEX, PRESENT
from vision.shapes import as_quad, overlap
from vision.sighting import Sighting

SURE, WORTH_ASKING = 0.9, 0.3
RUNNER_UP = 0.01
# No one witness may rule a card out by more than this, in log probability.
INDEX_VETO, FACE_VETO = -9.0, -5.0
_INDEX_BOX = np.array([(6, 4), (25, 4), (25, 42), (6, 42)])  # in the index view's pixels


def read_playing(image: Array, models: Models = MODELS) -> list[Sighting]:
    """The cards in an upright BGR picture, each once, the surest first. Safe in threads."""
    pyramid = Pyramid(image)
    corners = read_corners(pyramid, find_indices(pyramid, models), models)
    known = [corner.index for corner in corners]
    if tiny := find_tiny_indices(pyramid, known, models):
        corners = read_corners(pyramid, known + tiny, models)
    cards = pair_corners(corners)
    outlines = [outline_of(card) for card in cards]
    faces, refined = look(FACE, pyramid, outlines, models)
    sightings = []
    for card, face, rough, fine in zip(cards, faces, outlines, refined, strict=True):
        if face[PRESENT] > 0 and (len(card) > 1 or _lies_alone(rough, outlines)):
            sightings.append(_sighting(card, fine, card_scores(face)))
        else:
            sightings.append(_sighting(card, rough, None))
    sightings.sort(key=lambda sighting: -sighting.confidence)
    return _doubt_twins([each for each in sightings if each.confidence >= WORTH_ASKING])


def _lies_alone(outline: Array, outlines: list[Array]) -> bool:
    """In a fan, the face within a card's outline is mostly that of the card above it."""
    others = (as_quad(other) for other in outlines if other is not outline)
    return all(overlap(as_quad(outline), other) < 0.25 for other in others)


def _sighting(corners: list[Corner], outline: Array, face: Array | None) -> Sighting:
    """Weighs a card's corners and, if it lies open, its pips against each other."""
    scores = np.sum([np.logaddexp(corner.scores, INDEX_VETO) for corner in corners], axis=0)
    present = corners[0].present + sum(max(corner.present, 0) + 2 for corner in corners[1:])
    if face is not None:
        scores += np.logaddexp(face, FACE_VETO)
    chances = np.exp(normalised(scores))
    best, *others = np.argsort(-chances)[:4].tolist()
    confidence = float(chances[best] / (1 + np.exp(-present)))
    sure = confidence >= SURE
    x, y = outline.mean(axis=0).tolist()
    return Sighting(
        CARDS[best],
        x,
        y,
        confidence,
        sure,
        as_quad(outline),
        marks=tuple(as_quad(project(_INDEX_BOX, INDEX.placed(each.index))) for each in corners),
        alternatives=tuple(CARDS[n] for n in others if n == others[0] or chances[n] > RUNNER_UP),
    )


def _doubt_twins(sightings: list[Sighting]) -> list[Sighting]:
    """A deck has one of each card, so one that is plainly read in two places is sure in neither."""
    places = Counter(each.card for each in sightings if each.sure and each.card != JOKER)
    return [
        replace(each, sure=False, confidence=each.confidence / places[each.card])
        if places[each.card] > 1
        else each
        for each in sightings
    ]
