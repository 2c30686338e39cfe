"""Which of the decks that a camera knows is on its table."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from vision.pixels import Array
from vision.tabletop.faces import Faces
from vision.tabletop.patch import halved
from vision.tabletop.search import PICTURE, WHOLE

PALE, INKED = 0.8, 0.85  # of the card's brightest, and of its paper
_SIZE = 84, 116
_CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32) * np.array(_SIZE, np.float32)


class Decks:
    """It keeps to those that the cards turn out to be from, since each costs a search."""

    def __init__(self, known: Sequence[Faces]) -> None:
        self.likely, self._known = list(known), known
        self.has_faces = False  # a whole one has been read, with no marker
        self._has_plain = self._mixed = False

    @property
    def by_markers(self) -> bool:
        return all(deck.marked for deck in self.likely)

    @property
    def set_aside(self) -> list[Faces]:
        """A lost card may be printed again in another style, and a marker be the next table's."""
        if not all(deck.printed for deck in self.likely):
            return []
        return [deck for deck in self._known if deck.plain and deck not in self.likely]

    def may_include(self, picture: Array, corners: Array) -> bool:
        """Ours have ink on pale paper in two opposite corners, unlike a back or the box's lid.

        Drawing our faces takes seconds, which this spares a table of marked cards.
        """
        if not all(deck.printed for deck in self.likely):
            return True
        view = cv2.getPerspectiveTransform(corners.astype(np.float32), _CORNERS)
        card = halved(cv2.warpPerspective(picture, view, _SIZE))
        ends = np.s_[3:13], np.s_[-13:-3]
        ink, paper = np.array([[np.percentile(card[y, x], (3, 85)) for x in ends] for y in ends]).T
        inked, paper = ink < INKED * paper, (paper + np.flip(paper)) / 2
        return bool((inked & np.flip(inked) & (paper > PALE * np.percentile(card, 98))).any())

    def saw_a_marker(self) -> None:
        if not self._has_plain:
            self.likely = [deck for deck in self.likely if not deck.plain]

    def best(self, worth: Mapping[Faces, float]) -> Faces:
        """Given how many cards' worth of each deck's print was found in one place."""
        most = max(worth.values())
        ranked = sorted(worth, key=lambda deck: -len(deck.cards)) if most > WHOLE else worth
        alike = [deck for deck in ranked if worth[deck] > most - PICTURE]
        if most > WHOLE:
            if alike[0] not in self.likely:
                self.likely, self._mixed = [*self.likely, alike[0]], True
            elif not self._mixed:
                self.likely = alike
            self._has_plain = any(deck.plain for deck in self.likely)
        return alike[0]
