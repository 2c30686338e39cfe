"""Reads every ordinary playing card in a photograph. docs/playing-cards.md gives the method."""

from collections import Counter
from dataclasses import replace

import cv2
import numpy as np

from vision.models import Models
from vision.pixels import Array, Pyramid, project
from vision.playing.corners import Corner, look, read_corners
from vision.playing.deck import JOKER, SURE
from vision.playing.finder import find_indices, find_tiny_indices
from vision.playing.letters import rank_of_v, with_v_as
from vision.playing.models import MODELS
from vision.playing.naming import Name, name_cards
from vision.playing.pairing import outline_of, pair_corners
from vision.playing.views import FACE, INDEX, PRESENT
from vision.shapes import as_quad, mirrored, overlap
from vision.sighting import Sighting

WORTH_ASKING = 0.3
WORD_DOUBT = 3.0  # in logits: any word, such as POKER on a chip, looks somewhat like JOKER
GUESS = 0.5  # the most confidence that a card has when its index cannot be trusted
# A, 8, H and V look alike either way round, and lean to one side by less than this.
PLAINLY_MIRRORED = 4.0
_INDEX_BOX = np.array([(6, 4), (25, 4), (25, 42), (6, 42)])  # in the index view's pixels


def read_playing(image: Array, models: Models = MODELS) -> list[Sighting]:
    """The cards in an upright BGR picture, each once, the surest first. Safe in threads."""
    pyramid = Pyramid(image)
    cards = _find_cards(pyramid, models)
    if _mirroring(cards) > 0:
        flipped = Pyramid(cv2.flip(image, 1))
        turned = _find_cards(flipped, models)
        if _mirroring(cards) - _mirroring(turned) > PLAINLY_MIRRORED:
            return [mirrored(seen, image.shape[1]) for seen in _read(flipped, turned, models)]
    return _read(pyramid, cards, models)


def _find_cards(pyramid: Pyramid, models: Models) -> list[list[Corner]]:
    corners = read_corners(pyramid, find_indices(pyramid, models), models)
    known = [corner.index for corner in corners]
    if tiny := find_tiny_indices(pyramid, known, models):
        corners = read_corners(pyramid, known + tiny, models)
    return pair_corners(corners)


def _mirroring(cards: list[list[Corner]]) -> float:
    """Above 0 if the indices, taken together, look more mirrored than not."""
    return sum(corner.mirrored for card in cards for corner in card if corner.present > 0)


def _read(pyramid: Pyramid, cards: list[list[Corner]], models: Models) -> list[Sighting]:
    outlines = [outline_of(card) for card in cards]
    faces, refined = look(FACE, pyramid, outlines, models)
    evidence, places = [], []
    for card, face, rough, fine in zip(cards, faces, outlines, refined, strict=True):
        is_open = face[PRESENT] > 0 and (len(card) > 1 or _lies_alone(rough, outlines))
        evidence.append(([corner.scores for corner in card], face if is_open else None))
        places.append(fine if is_open else rough)
    sightings = [_sighting(*each) for each in zip(cards, places, name_cards(evidence), strict=True)]
    sightings = [_open_v(each) for each in sightings if each.confidence >= WORTH_ASKING]
    if rank := rank_of_v(sightings):
        sightings = with_v_as(rank, sightings)
    return _doubt_twins(sorted(sightings, key=lambda sighting: -sighting.confidence))


def _lies_alone(outline: Array, outlines: list[Array]) -> bool:
    """In a fan, the face within a card's outline is mostly that of the card above it."""
    others = (as_quad(other) for other in outlines if other is not outline)
    return all(overlap(as_quad(outline), other) < 0.25 for other in others)


def _sighting(corners: list[Corner], outline: Array, name: Name) -> Sighting:
    present = corners[0].present + sum(max(corner.present, 0) + 2 for corner in corners[1:])
    present -= WORD_DOUBT if name.card == JOKER else 0
    confidence = float(name.chance / (1 + np.exp(-present)))
    if not name.trusted:
        confidence = min(confidence, GUESS)
    x, y = outline.mean(axis=0).tolist()
    return Sighting(
        name.card,
        x,
        y,
        confidence,
        confidence >= SURE,
        as_quad(outline),
        marks=tuple(as_quad(project(_INDEX_BOX, INDEX.placed(each.index))) for each in corners),
        alternatives=name.alternatives,
        letter=name.letter,
    )


def _open_v(seen: Sighting) -> Sighting:
    """By itself, a V is as likely a queen as a jack."""
    if seen.letter != "V":
        return seen
    queen = "Q" + seen.card[1]
    others = (card for card in seen.alternatives if card != queen)
    return replace(seen, confidence=seen.confidence / 2, sure=False, alternatives=(queen, *others))


def _doubt_twins(sightings: list[Sighting]) -> list[Sighting]:
    """A deck has one of each card, so one that is plainly read in two places is sure in neither."""
    places = Counter(each.card for each in sightings if each.sure and each.card != JOKER)
    return [
        replace(each, sure=False, confidence=each.confidence / places[each.card])
        if places[each.card] > 1
        else each
        for each in sightings
    ]
