"""Looks for small round parts of a deck's faces, at every place and in every turn."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import TYPE_CHECKING

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vision.pixels import Array
from vision.tabletop.patch import HALF, QUARTER, Patch, from_size

if TYPE_CHECKING:
    from vision.tabletop.faces import Family

NUMERAL, MIDDLE = 7, 9  # the radii of spots: at half size, and at a quarter
AROUND = 15  # the radius that tells a numeral's turn, which its round frame leaves open
COMPONENTS = 32  # in which spots are compared; they hold nearly all that a spot shows
ALIKE = 0.88  # two spots that correlate so well are looked for once
LEAST_LIKENESS, LEAST_AROUND = 0.5, 0.4
RIVAL = 0.8  # of the best turn's likeness
MOST_KINDS = 24  # at one place of a family. More is a code, such as a marker, and no numeral
MOST_PLACES = 4000  # in one product, to bound its memory
_TURNS = np.exp(2j * np.pi * np.arange(36) / 36)


@dataclass(frozen=True, slots=True, eq=False)
class Lead:
    """Roughly where a face may lie: `pose` leads from its pixels to the patch's."""

    family: "Family"
    face: int
    pose: Array
    either_way: bool = True  # it may be upside down
    least: float = 0.008  # of the face that must agree at once, if it is worth following


@dataclass(frozen=True, slots=True)
class _Spot:
    family: "Family"
    face: int
    at: tuple[int, int]


class Spots:
    def __init__(self, places: Sequence[Sequence[_Spot]], halvings: int, radius: int) -> None:
        """Each of the `places` is one point on the faces of a family."""
        self._halvings, self._radius = halvings, radius
        self._window = np.clip((radius + 0.5 - np.abs(_offsets(radius))) / 3, 0, 1)
        self._spots: list[_Spot] = []
        self._around: dict[_Spot, Array] = {}
        rows = np.zeros((1, len(self._window)), np.float32)
        for place in places:
            kept, more = list[_Spot](), rows
            for spot in place:
                turned = self._turned(spot, radius) * self._window
                turned /= np.linalg.norm(turned, axis=1, keepdims=True) + 1e-3
                if (more @ turned[0]).max() < ALIKE:
                    kept, more = [*kept, spot], np.vstack([more, turned])
            if len(kept) <= MOST_KINDS:
                self._spots, rows = self._spots + kept, more
        self._basis = np.ascontiguousarray(np.linalg.eigh(rows.T @ rows)[1][:, -COMPONENTS:])
        self._rows = np.ascontiguousarray((rows[1:] @ self._basis).T)

    @classmethod
    def of_middles(cls, families: Sequence["Family"]) -> "Spots":
        places = []
        for family in families:
            count, height, width = family.details[QUARTER].shape
            for y in (height // 2, MIDDLE + 1, height - MIDDLE - 2):
                faces = range(0, count, count // 12 + 1)
                places.append([_Spot(family, face, (width // 2, y)) for face in faces])
        return cls(places, QUARTER, MIDDLE)

    @classmethod
    def of_differences(cls, families: Sequence["Family"], indexed: bool) -> "Spots":
        """With `indexed`, the cards that have no twins have a value in two corners too."""
        places = [
            [_Spot(family, face, at) for face in range(len(family.cards))]
            for family in families
            for at in family.numerals
        ]
        for family in (family for family in families if family.numerals):
            _, height, width = family.details[HALF].shape
            # A card that lies under another sticks out by a corner.
            for x, y in product((NUMERAL - 1, width - NUMERAL), (NUMERAL - 1, height - NUMERAL)):
                if all(abs(x - at[0]) + abs(y - at[1]) > NUMERAL for at in family.numerals):
                    places.append([_Spot(family, 0, (x, y))])
        for family in (family for family in families if indexed and not family.numerals):
            _, height, width = family.details[HALF].shape
            for at in ((NUMERAL + 1,) * 2, (width - NUMERAL, height - NUMERAL)):
                places.append([_Spot(family, face, at) for face in range(len(family.cards))])
        return cls(places, HALF, NUMERAL)

    def leads(self, patch: Patch, where: Array, free: Array, most: int) -> list[Lead]:
        """The likeliest first. `where` to look, and the part that is `free`, are at half size."""
        detail, radius = patch.details[self._halvings], self._radius
        where = cv2.resize(where, detail.shape[::-1], interpolation=cv2.INTER_NEAREST)
        ys, xs = np.nonzero(where[radius:-radius, radius:-radius])
        if not (len(ys) and self._spots):
            return []
        detail = detail * cv2.resize(free, detail.shape[::-1])
        views = sliding_window_view(detail, (2 * radius + 1,) * 2)
        likeness, best = np.zeros(views.shape[:2], np.float32), np.zeros(views.shape[:2], int)
        for start in range(0, len(ys), MOST_PLACES):
            at = ys[start : start + MOST_PLACES], xs[start : start + MOST_PLACES]
            seen = views[at].reshape(len(at[0]), -1) * self._window
            norms = np.sqrt(np.einsum("ij,ij->i", seen, seen) + 0.1 * self._window.sum())
            products = (seen @ self._basis) @ self._rows
            best[at] = products.argmax(axis=1)
            likeness[at] = products[np.arange(len(seen)), best[at]] / norms
        peaks = (likeness == cv2.dilate(likeness, np.ones((5, 5)))) & (likeness > LEAST_LIKENESS)
        ys, xs = np.nonzero(peaks)
        leads = []
        for n in np.argsort(-likeness[ys, xs])[:most]:
            number, turn = divmod(int(best[ys[n], xs[n]]), len(_TURNS))
            spot, place = self._spots[number], complex(xs[n] + radius, ys[n] + radius)
            turns = self._turns(spot, detail, free, place) if self._halvings == HALF else [turn]
            leads += [self._lead(spot, place, _TURNS[turn]) for turn in turns]
        return leads

    def _turns(self, spot: _Spot, detail: Array, free: Array, at: complex) -> Iterator[int]:
        """The one or two in which all that shows round a spot fits best."""
        if spot not in self._around:
            self._around[spot] = self._turned(spot, AROUND) * (np.abs(_offsets(AROUND)) < AROUND)
        faces, size = self._around[spot], (2 * AROUND + 1,) * 2
        seen, shows = (
            cv2.getRectSubPix(p, size, (at.real, at.imag)).ravel() for p in (detail, free)
        )
        inked = faces * faces
        likeness = faces @ seen / np.sqrt((inked @ shows + 1) * ((inked > 0) @ (seen * seen) + 1))
        least = max(RIVAL * likeness.max(), LEAST_AROUND)
        for _ in range(2):
            if likeness[turn := int(likeness.argmax())] > least:
                yield turn
                likeness[np.abs(_TURNS - _TURNS[turn]) < 0.4] = -1

    def _lead(self, spot: _Spot, at: complex, turn: complex) -> Lead:
        shift = at - turn * complex(*spot.at)
        pose = [[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag], [0, 0, 1]]
        least = 0.008 if self._halvings == HALF else 0.08
        return Lead(spot.family, spot.face, from_size(np.array(pose), self._halvings), least=least)

    def _turned(self, spot: _Spot, radius: int) -> Array:
        """A row for each turn."""
        points = (_offsets(radius) / _TURNS[:, None] + complex(*spot.at)).astype(np.complex64)
        detail = spot.family.details[self._halvings][spot.face]
        places = points.view(np.float32).reshape(len(_TURNS), -1, 2)
        return cv2.remap(detail, places, None, cv2.INTER_LINEAR)


@cache
def _offsets(radius: int) -> Array:
    y, x = np.indices((2 * radius + 1,) * 2) - radius
    return np.asarray(x + 1j * y, np.complex64).ravel()
