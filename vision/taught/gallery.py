"""A deck's taught pictures, in families of near twins, and a quick search of them.

The twins of a family, such as money cards, are laid exactly over each other once. A card is then
registered with the family, and its members are told apart only where they differ.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import product

import cv2
import numpy as np

from vision.pixels import Array
from vision.taught.flat import CELLS, COARSE, FINE, MEDIUM, Flat
from vision.taught.registration import Registration
from vision.taught.views import FACE_SIZE, grid, to_pixels

TWINS = 0.78  # the correlation of two faces in register
FAMILIES_TRIED = 3
BLURS = 0.5, 1.2, 2.0  # pixels. A blurred card would fit the twin with the least ink best
DIFFERING = 0.15  # a variance of details
# How a taught picture may be cut, against the outline of a card: larger, smaller or to one side.
_CUTS = [
    np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]])
    for scale, x, y in product((0.9, 0.97, 1.04), (-0.06, 0, 0.06), (-0.045, 0, 0.045))
]
_REVERSED_CUTS = [np.diag([-1, -1, 1]) @ cut for cut in _CUTS]


@dataclass(eq=False)
class Family:
    art: Flat  # stands for all of its faces until one is chosen
    exact: bool = False  # its pictures are the drawings that the cards were printed from
    cards: list[str] = field(default_factory=list)
    faces: list[Flat] = field(default_factory=list)

    @cached_property
    def details(self) -> Array:
        return np.stack([face.detail(MEDIUM).ravel() for face in self.faces])

    @cached_property
    def differences(self) -> tuple[Array, Array]:
        """The pixels in which the twins differ, and by blur and by twin, the fine detail there."""
        details = np.array(
            [
                [
                    Flat(cv2.GaussianBlur(face.pixels, (0, 0), blur)).detail(FINE)
                    for face in self.faces
                ]
                for blur in BLURS
            ]
        )
        points = np.flatnonzero(cv2.blur(details[0].var(axis=0), (3, 3)) > DIFFERING)
        return points, details.reshape(*details.shape[:2], -1)[..., points]

    @cached_property
    def telling(self) -> Array:
        """Weights that are large where the twins differ."""
        spread = cv2.blur(self.details.var(axis=0).reshape(-1, FACE_SIZE[0] // 2), (3, 3)).ravel()
        return np.asarray(spread**2 + 1e-4)


@dataclass(frozen=True, slots=True)
class Lead:
    """A family that a card may belong to, and roughly how its faces would lie over the card."""

    family: Family
    overlay: Array
    likeness: float


class Gallery:
    def __init__(self, pictures: Mapping[str, Array], twins: float = TWINS) -> None:
        self._twins = twins
        self.pictures = {card: _fitted(picture) for card, picture in pictures.items()}
        self.families: list[Family] = []
        self._sketches = np.empty((0, CELLS[0] * CELLS[1]), np.float32)
        self._squares = self._sketches
        for card, picture in self.pictures.items():
            family, face = self._family_of(Flat(picture))
            family.cards.append(card)
            family.faces.append(face)

    @classmethod
    def of_drawings(cls, families: Iterable[Mapping[str, Array]]) -> "Gallery":
        """Those who drew a deck know its twins, which lie exactly over each other already."""
        gallery = cls({})
        for twins in families:
            faces = list(map(_fitted, twins.values()))
            art = Flat(np.mean(faces, axis=0).astype(np.uint8))
            gallery._add(Family(art, True, list(twins), list(map(Flat, faces))))
        return gallery

    def leads(self, sketches: tuple[Array, Array]) -> list[tuple[Lead, Lead]]:
        """Every family, upright and upside down, for a card's `sketches_of`."""
        details, masks = sketches
        energies = np.einsum("ij,ij->i", details, details)[:, None] * _times(masks, self._squares)
        likeness = _times(details, self._sketches) / np.sqrt(energies + 25)
        cuts, best = likeness.argmax(axis=0).tolist(), likeness.max(axis=0).tolist()
        return [
            (
                Lead(family, _CUTS[cuts[2 * n]], best[2 * n]),
                Lead(family, _REVERSED_CUTS[cuts[2 * n + 1]], best[2 * n + 1]),
            )
            for n, family in enumerate(self.families)
        ]

    def _family_of(self, face: Flat) -> tuple[Family, Flat]:
        """The face's family, and the face as it lies over that family's first."""
        leads = [lead for ways in self.leads(sketches_of(face)) for lead in ways]
        leads = sorted(leads, key=lambda lead: -lead.likeness)[:FAMILIES_TRIED]
        best, found, registration = self._twins, None, Registration(face)
        for lead in (lead for lead in leads if lead.likeness > self._twins - 0.2):
            first, overlay = lead.family.art, lead.overlay
            for halvings in (COARSE, MEDIUM, FINE):
                overlay, likeness = registration.refined(first, overlay, halvings)
            # That counted this face's lines only, and the first may have many more.
            if likeness > best and _alike(laid := _laid_over(face, overlay), first) > self._twins:
                best, found = likeness, (lead.family, laid)
        return found or (self._add(Family(face)), face)

    def _add(self, family: Family) -> Family:
        self.families.append(family)
        sketch = family.art.detail(COARSE).ravel()
        self._sketches = np.vstack([self._sketches, sketch, sketch[::-1]])
        self._squares = self._sketches**2
        return family


def _fitted(picture: Array) -> Array:
    return cv2.resize(picture, FACE_SIZE, interpolation=cv2.INTER_AREA)


def _laid_over(face: Flat, overlay: Array) -> Flat:
    pixels = to_pixels(FACE_SIZE)
    matrix = pixels @ overlay @ np.linalg.inv(pixels)
    how = cv2.INTER_CUBIC
    return Flat(
        cv2.warpPerspective(face.pixels, matrix, FACE_SIZE, None, how, cv2.BORDER_REPLICATE)
    )


def _alike(one: Flat, other: Flat) -> float:
    ours, theirs = (each.detail(MEDIUM)[3:-3, 3:-3].ravel() for each in (one, other))
    return float(np.corrcoef(ours, theirs)[0, 1])


def sketches_of(card: Flat) -> tuple[Array, Array]:
    """Its coarse detail and its mask, in each way that a taught picture may be cut."""
    both = cv2.merge([card.detail(COARSE) * card.masks[COARSE], card.masks[COARSE]])
    cuts = cv2.remap(both, _cut_points(), None, cv2.INTER_LINEAR).reshape(len(_CUTS), -1, 2)
    return np.ascontiguousarray(cuts[..., 0]), np.ascontiguousarray(cuts[..., 1])


@cache
def _cut_points() -> Array:
    matrices = (to_pixels(CELLS) @ np.linalg.inv(cut) for cut in _CUTS)
    return np.vstack([cv2.perspectiveTransform(grid(*CELLS)[None], each) for each in matrices])


def _times(rows: Array, others: Array) -> Array:
    # Not `@`, whose threads would spin on every core long after so small a product.
    return np.asarray(np.einsum("ik,jk->ij", rows, others))
