"""Lays the likeliest taught pictures over a card, in register, and asks which is its face."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.pixels import Array, Pyramid, project
from vision.taught.evidence import Candidate, colour_gap, evidence
from vision.taught.exact import exact_twins
from vision.taught.flat import COARSE, FINE, MEDIUM, Flat
from vision.taught.gallery import Family, Gallery, Lead, sketches_of
from vision.taught.models import answers
from vision.taught.outlines import Outline
from vision.taught.registration import Registration
from vision.taught.views import (
    FACE_SIZE,
    SQUARE,
    pose_of,
    side_lengths,
    straightened,
    to_pixels,
    warped,
)

SQUARISH = 0.82  # at a slant, a card's short side can be this much of its long side, or more
# At each size, so many go on, if their correlation is no further than this behind the best.
ROUNDS = ((COARSE, 12, 0.25), (MEDIUM, 8, 0.15), (FINE, 6, 0.15))
MOSTLY_SHOWN = 0.4
LEAST_LIKENESS, ALIKE_DECKS = 0.4, 0.1
# The comparer forgives much coloured light. So many twins are money, whose colour is its owner.
MONEY_LIKE, USUAL_GAP, GAP_LOGITS = 5, 0.25, 20
TWINS_COMPARED, TWINS_SLACK = 4, 0.08


@dataclass(frozen=True, slots=True)
class Match:
    card: str
    corners: Array  # where the face lies, from its top left
    logit: float  # the comparer's, that this is the card's face


@dataclass(frozen=True, slots=True)
class Pairing:
    card: str
    corners: Array
    evidence: Array
    penalty: float  # in logits, for what the comparer forgives


class _Seen:
    """The card, straightened with one of its corners first."""

    def __init__(self, pyramid: Pyramid, outline: Outline, corners: Array) -> None:
        pose = pose_of(corners)
        shows = cv2.erode(outline.shows(pose, FACE_SIZE), np.ones((3, 3), np.uint8))
        self.pose = pose
        self.flat = Flat(straightened(pyramid, pose, FACE_SIZE), np.clip(shows * 2 - 0.7, 0, 1))
        self.registration = Registration(self.flat)

    def followed(self, lead: Lead, halvings: int) -> Lead:
        face = lead.family.art
        return Lead(lead.family, *self.registration.refined(face, lead.overlay, halvings))


def matches(
    pyramid: Pyramid, outline: Outline, galleries: Sequence[Gallery], copies: Sequence[str]
) -> list[Match]:
    paired = list(pairings(pyramid, outline, galleries, copies))
    logits = answers("comparer", (pairing.evidence for pairing in paired))
    return [
        Match(pairing.card, pairing.corners, float(logit[0]) - pairing.penalty)
        for pairing, logit in zip(paired, logits, strict=True)
    ]


def pairings(
    pyramid: Pyramid, outline: Outline, galleries: Sequence[Gallery], copies: Sequence[str] = ()
) -> Iterator[Pairing]:
    leads = _shortlist(pyramid, outline, galleries)
    for seen in dict.fromkeys(seen for seen, _ in leads):
        named, candidates = [], []
        for lead in (lead for of, lead in leads if of is seen):
            family, laid = lead.family, lead.overlay
            kinds = [copies[0] if card in copies else card for card in family.cards]
            corners = project(SQUARE, seen.pose @ cv2.invert(laid)[1])
            if family.exact:  # the comparer need only say that it is one of them
                twins, laid = exact_twins(
                    seen.flat, seen.registration, family, laid, TWINS_COMPARED
                )
                kinds = kinds[:1] * len(kinds)
            else:
                twins = dict.fromkeys(_likeliest_twins(seen.flat, family, laid), 0.0)
            for twin, behind in twins.items():
                face, overlay = family.faces[twin], laid
                if twin and not family.exact:
                    overlay, _ = seen.registration.refined(face, overlay, FINE)
                gap = colour_gap(seen.flat, face, overlay) if len(kinds) >= MONEY_LIKE else 0
                penalty = max(gap - USUAL_GAP, 0) * GAP_LOGITS + behind
                named.append((family.cards[twin], corners, penalty))
                candidates.append(Candidate(face, overlay, kinds[twin], len(set(kinds)) > 1))
        stacks = evidence(seen.flat, candidates)
        for (card, corners, penalty), planes in zip(named, stacks, strict=True):
            yield Pairing(card, corners, planes, penalty)


def _shortlist(
    pyramid: Pyramid, outline: Outline, galleries: Sequence[Gallery]
) -> list[tuple[_Seen, Lead]]:
    """The families that fit best, in register."""
    leads: list[tuple[_Seen, Lead]] = []
    sides = side_lengths(outline.corners)
    for first in (0, 1):
        if sides[1 - first :: 2].sum() > SQUARISH * sides[first::2].sum():
            seen = _Seen(pyramid, outline, np.roll(outline.corners, -first, 0))
            leads += [(seen, lead) for lead in _best_of_each(galleries, seen.flat)]
    # The less shows, the more faces fit it at first.
    wider = 2 if outline.shown < MOSTLY_SHOWN else 1
    for halvings, most, behind in ROUNDS:
        leads = _leading(leads, most * wider, behind)
        leads = [(seen, seen.followed(lead, halvings)) for seen, lead in leads]
        leads = [(seen, lead) for seen, lead in leads if lead.likeness > LEAST_LIKENESS]
    return _leading(leads, most, behind)


def _best_of_each(galleries: Sequence[Gallery], card: Flat) -> list[Lead]:
    """Where several decks have the same cards, only the likeliest deck's are followed."""
    sketches, decks = sketches_of(card), defaultdict[tuple[str, ...], list[list[Lead]]](list)
    for ways in (ways for gallery in galleries for ways in gallery.leads(sketches)):
        decks[tuple(ways[0].family.cards)].append(sorted(ways, key=lambda way: -way.likeness))
    best = max(ways[0].likeness for rivals in decks.values() for ways in rivals)

    def fit(ways: list[Lead]) -> float:
        """A sketch has no colours, and two editions may differ in nothing else."""
        lead, faces = ways[0], ways[0].family.faces
        if lead.likeness < best - ALIKE_DECKS:
            return lead.likeness - 1
        some = faces[:: len(faces) // 10 + 1]
        return lead.likeness - min(colour_gap(card, face, lead.overlay) for face in some)

    chosen = (max(rivals, key=fit) if rivals[1:] else rivals[0] for rivals in decks.values())
    return [lead for ways in chosen for lead in ways]


def _leading(leads: list[tuple[_Seen, Lead]], most: int, behind: float) -> list[tuple[_Seen, Lead]]:
    """A family's first face stands for twins that may fit better, so it is given some slack."""
    best = max((lead.likeness for _, lead in leads), default=0)
    near = [
        (seen, lead)
        for seen, lead in leads
        if lead.likeness + TWINS_SLACK * (len(lead.family.faces) > 1) > best - behind
    ]
    return sorted(near, key=lambda each: -each[1].likeness)[:most]


def _likeliest_twins(card: Flat, family: Family, overlay: Array) -> list[int]:
    if len(family.faces) <= 2:
        return list(range(len(family.faces)))
    both = cv2.merge([card.detail(MEDIUM), card.masks[MEDIUM]])
    size = both.shape[1], both.shape[0]
    detail, mask = (
        warped(both, to_pixels(size) @ cv2.invert(overlay)[1], size, (0,)).reshape(-1, 2).T
    )
    weights = family.telling * mask
    misfit = np.einsum("ij,j->i", (family.details - detail) ** 2, weights) / (weights.sum() + 1e-6)
    close = np.argsort(misfit)[: 3 * TWINS_COMPARED].tolist()
    cost = {
        n: np.log(misfit[n] + 0.02) + 2 * colour_gap(card, family.faces[n], overlay) for n in close
    }
    return sorted(close, key=cost.__getitem__)[:TWINS_COMPARED]
