"""The comparer's lessons: cards paired with taught pictures just as reading pairs them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import torch
from torch.nn import functional

from vision.pixels import Array, Pyramid, project
from vision.taught.gallery import Gallery
from vision.taught.matching import pairings
from vision.taught.outlines import Outline
from vision.taught.views import SQUARE, half_side, to_pixels
from vision.training.art import Art
from vision.training.chance import Chance
from vision.training.lessons import Batch
from vision.training.taught.portraits import portraits
from vision.training.taught.scenes import SCENES_A_BOX, SIDE, Box, scene

MOST_ASKED = 5  # cards of a scene
LEAST_SHOWN, LEAST_SIZE = 0.2, 28
PAIRS = 128  # of a batch


@dataclass
class Question:
    """One card, and the faces that were laid over it."""

    evidence: Array
    same: Array


def questions(art: Art, chance: Chance, box: Box) -> Iterator[Question]:
    """Some faces are left untaught, so that "none of these" is an answer too."""
    for number in range(SCENES_A_BOX):
        if number % 3 == 0:
            pictures, left_out = portraits(art, chance, box), chance.choice((0, 0.1, 0.35))
            taught = [n for n in range(len(pictures)) if n == 0 or not chance.odds(left_out)]
            chance.shuffle(taught)
            gallery = Gallery({str(n): _tinted(pictures[n], chance) for n in taught})
        table = scene(art, chance, box)
        pyramid = Pyramid(_tinted(table.picture, chance))
        corners = [project(SQUARE, to_pixels((SIDE, SIDE)) @ pose) for pose in table.poses]
        cards = np.flatnonzero(table.shown > LEAST_SHOWN).tolist()
        cards = [card for card in cards if half_side(corners[card]) > LEAST_SIZE]
        for card in chance.sample(cards, min(len(cards), MOST_ASKED)):
            outline = _outline(corners[card], table.owners == card, chance)
            if paired := list(pairings(pyramid, outline, [gallery])):
                evidence = np.stack([pairing.evidence for pairing in paired]).astype(np.float16)
                same = np.array([pairing.card == str(table.labels[card]) for pairing in paired])
                yield Question(evidence, same)


def comparer_batches(bank: list[Question], chance: Chance) -> Iterator[Batch]:
    """A row of wanted answers is the question's number, and whether the face is the card's."""
    while True:
        evidence, wanted = [], list[tuple[int, int]]()
        for number, question in enumerate(chance.choices(bank, k=PAIRS)):
            if len(wanted) + len(question.same) > PAIRS:
                break
            down, across = chance.choices((1, -1), k=2)
            evidence.append(question.evidence[:, ::down, ::across])
            wanted += [(number, int(same)) for same in question.same]
        yield np.concatenate(evidence).astype(np.float32), np.array(wanted)


def comparer_losses(answer: Any, wanted: Any) -> dict[str, Any]:
    """A softmax over each card's faces and "none of these", whose logit is 0."""
    logits, same = answer[:, 0], wanted[:, 1].bool()
    asked = torch.where(functional.one_hot(wanted[:, 0]).T.bool(), logits, -1e4)
    right = torch.where(same, asked, -1e4).logsumexp(1)
    among = functional.softplus(asked.logsumexp(1)) - torch.where(right < -1e3, 0, right)
    return {"among": among.mean(), "alone": 0.3 * (functional.softplus(logits) * ~same).mean()}


def _outline(corners: Array, shows: Array, chance: Chance) -> Outline:
    """About as wrong as the outliner's."""
    size = half_side(corners)
    off = corners + chance.arrays.normal(0, size * chance.spread(0.01, 0.06), (4, 2))
    mask: Array = shows.astype(np.float32)
    if chance.odds(0.3):  # it may miss the edge of a card that lies on top, or see one too many
        whole = cv2.fillConvexPoly(np.zeros_like(mask), corners.astype(np.int32), 1)
        bumps = round(SIDE / size) + 2
        doubt = chance.clouds((SIDE, SIDE), bumps, bumps) + chance.uniform(-1, 0)
        mask += (whole * (mask == 0) - 0.6 * mask) * np.clip(doubt, 0, 1)
    mask = cv2.resize(mask, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    mask = cv2.GaussianBlur(mask, (0, 0), size * chance.uniform(0.01, 0.035))
    to_mask = np.diag([0.5, 0.5, 1])
    to_mask[:2, 2] = chance.arrays.normal(-0.25, size * chance.spread(0.003, 0.02), 2)
    return Outline(off, 1, corners.mean(axis=0), mask, to_mask)


def _tinted(picture: Array, chance: Chance) -> Array:
    return cv2.transform(picture, np.diag(np.exp(chance.arrays.normal(-0.03, 0.05, 3))))
