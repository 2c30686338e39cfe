"""A card that was found on a watched table, and what the readings so far make of its name."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vision.markers import Marker
from vision.photo import Pixels
from vision.pixels import Array
from vision.shapes import as_quad, middle
from vision.sighting import Sighting
from vision.tabletop.faces import Family
from vision.tabletop.plane import Sample
from vision.taught import BACK

MARKER = 18 / 63  # card widths
UNMOVED = 0.03  # card widths
SURE = 0.97
RUNNERS_UP = 3


@dataclass(eq=False, slots=True)
class Card:
    corners: Array  # clockwise from its top left
    names: Sequence[str]
    logits: Array  # for each name
    cells: Pixels  # where its print shows
    body: Pixels  # all that it takes up, blank paper too
    family: Family | None = None  # None: it is known by a marker alone
    markers: tuple[Marker, ...] = ()
    shown: Array | None = None  # the part of its face that showed, at half size
    share: float = 0  # of its face that showed
    extent: int = 0  # of its cells, when it was last read
    level: bool = True  # it has a card's size and shape on the table's plane
    held: bool = True  # nothing has shown yet that it lies on the table
    crowded: bool = False  # an arm was near when it was read
    hides: bool = False  # something sticks out from under it that could not be read
    found: float = 0  # since when it has been just there
    read: float = 0
    readings: int = 1
    _sighting: Sighting | None = None

    @property
    def face(self) -> int:
        return int(self.logits.argmax())

    @property
    def sample(self) -> Sample:
        if not self.family:
            return sample_of(self.markers[0])
        return Sample(self.corners, 1, self.family.size[1] / self.family.size[0])

    @property
    def is_one_of_a_kind(self) -> bool:
        """Whether its name is sure, and tells it from every other card of its deck."""
        copies = self.family.copies if self.family and not self.markers else ()
        return self.sighting.sure and self.sighting.card not in (BACK, *copies)

    def shows(self, stale: Pixels) -> bool:
        return bool(2 * np.count_nonzero(self.cells > stale) > self.extent)

    def lose(self, cells: Pixels) -> None:
        """These show something else. What is left of it may be too little to go by."""
        self.cells = self.cells > cells
        if 2 * np.count_nonzero(self.cells) <= self.extent:
            self.cells[:] = False

    def is_found_again(self, old: "Card") -> bool:
        """A marker alone places its card only roughly."""
        if not old.family:
            return old.names[0] == self.names[self.face] and self.lies_as(old, 4)
        return old.family is self.family and self.lies_as(old)

    def lies_as(self, other: "Card", slack: float = 1) -> bool:
        """A card looks much the same from either end."""
        reach = slack * UNMOVED * np.hypot(*(self.corners[1] - self.corners[0]))
        ways = (other.corners, other.corners[[2, 3, 0, 1]])
        return any(np.abs(self.corners - way).mean() < reach for way in ways)

    @property
    def sighting(self) -> Sighting:
        """Copies of one face are all called by the first's name, unless a marker says which."""
        if not self._sighting:
            copies = self.family.copies if self.family and not self.markers else []
            odds: dict[str, float] = {}
            for name, logit in zip(self.names, self.logits - self.logits.max(), strict=True):
                name = copies[0] if name in copies else name
                odds[name] = odds.get(name, 0) + float(np.exp(logit))
            ranked = sorted(odds, key=odds.__getitem__, reverse=True)[: RUNNERS_UP + 1]
            share = {name: odds[name] / sum(odds.values()) for name in ranked}
            others = [name for name in ranked[1:] if share[name] > 0.002]
            outline = as_quad(self.corners)
            self._sighting = Sighting(
                ranked[0],
                *middle(outline),
                confidence=share[ranked[0]],
                sure=share[ranked[0]] >= SURE,
                outline=outline,
                marks=tuple(marker.corners for marker in self.markers),
                alternatives=tuple(others),
                alternative_scores=tuple(share[name] for name in others),
                printed=bool(self.family and self.family.kind != "taught"),
            )
        return self._sighting


def sample_of(marker: Marker) -> Sample:
    return Sample(np.array(marker.corners), MARKER, MARKER, 0.05)
