"""A taught deck: finds its cards in a photo or a frame, and says which it is sure of."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product

import cv2
import numpy as np

from vision.photo import Pixels
from vision.shapes import as_quad, middle
from vision.sighting import Sighting
from vision.taught import BACK
from vision.taught.cutout import find_cards
from vision.taught.features import Scene
from vision.taught.fit import LEAST_SHOWN, Fit, fits_at
from vision.taught.likeness import CORNERS, HEIGHT, UPSIDE_DOWN, WIDTH, outline, share
from vision.taught.looks import looks_of
from vision.taught.places import Ballot, Index
from vision.taught.verdict import judge

PLAINLY_THERE = 0.7  # of a face, agreeing with the photo
# A shared frame votes for every look. The right one has more votes, and is tried early.
TRIES_A_PLACE = 8


class TaughtDeck:
    def __init__(self, pictures: Mapping[str, Pixels], copies: Sequence[str] = ()) -> None:
        """`pictures` are upright faces by card. The cards in `copies` may share one face."""
        self.copies, self._pictures = tuple(copies), pictures
        self.index = Index(looks_of(pictures))

    def read(self, picture: Pixels | Scene) -> list[Sighting]:
        scene = picture if isinstance(picture, Scene) else Scene(picture)
        cards = _physical_cards(self._fits(scene))
        sightings = []
        for fits in cards:
            hidden = _hidden(fits[0], [other[0] for other in cards if other is not fits], scene)
            if (verdict := judge(fits, hidden, self.copies)) and verdict.card != BACK:
                corners = as_quad(fits[0].corners)
                others = tuple(card for card in verdict.alternatives if card != BACK)
                sightings.append(
                    Sighting(
                        verdict.card,
                        *middle(corners),
                        verdict.confidence,
                        verdict.sure,
                        corners,
                        (),
                        others,
                    )
                )
        return self._each_once(sightings)

    def misread(self) -> dict[str, str | None]:
        """The taught pictures that do not read back as themselves, and what each is taken for."""
        wrong = {}
        for card, face in self._pictures.items():
            seen = self.read(cv2.copyMakeBorder(face, 40, 40, 40, 40, cv2.BORDER_CONSTANT))
            same = self.copies if card in self.copies else (card,)
            if card != BACK and not (seen and seen[0].sure and seen[0].card in same):
                wrong[card] = seen[0].card if seen else None
        return wrong

    def _fits(self, scene: Scene) -> list[Fit]:
        ballot = Ballot(self.index, scene.features)
        found: list[Fit] = []
        leaders: list[Fit] = []
        for place in ballot.places():
            corners = outline(place.view)
            if sum(leader.lies_at(corners) for leader in leaders) >= TRIES_A_PLACE:
                continue
            fits = fits_at(scene, place.look, place.view)
            if fits and fits[0].whole >= LEAST_SHOWN:
                found += fits
                leaders.append(fits[0])
                if fits[0].whole >= PLAINLY_THERE:
                    ballot.withdraw(fits[0].view, fits[0].shown)
        return found + self._fits_by_edges(scene, leaders)

    def _fits_by_edges(self, scene: Scene, known: list[Fit]) -> list[Fit]:
        """A numeral on a flat colour has too few features to be found by, but it has an edge."""
        plain = [look for look in self.index.looks if look.is_plain]
        found = []
        for edge in find_cards(scene.pixels) if plain else ():
            corners = np.array(edge, np.float32)
            if not any(fit.whole >= PLAINLY_THERE and fit.lies_at(corners) for fit in known):
                view = cv2.getPerspectiveTransform(CORNERS, corners)
                for look, way in product(plain, (view, view @ UPSIDE_DOWN)):
                    found += fits_at(scene, look, way)
        return found

    def _each_once(self, sightings: list[Sighting]) -> list[Sighting]:
        """Copies of one face are counted. Any other card that shows twice is asked about."""
        named: list[Sighting] = []
        for seen in sorted(sightings, key=lambda seen: (not seen.sure, -seen.confidence)):
            taken = {other.card for other in named}
            if seen.card in taken:
                free = [card for card in self.copies if card not in taken]
                counted = seen.card in self.copies and free
                seen = replace(seen, card=free[0]) if counted else replace(seen, sure=False)
            named.append(seen)
        return named


def _physical_cards(fits: list[Fit]) -> list[list[Fit]]:
    """The fits grouped by the card they lie on, best first, without echoes of a pattern."""
    places: list[list[Fit]] = []
    for fit in sorted(fits, key=lambda fit: -fit.whole):
        place = next(
            (p for p in places if p[0].view is fit.view or p[0].lies_at(fit.corners)), None
        )
        if place is None:
            places.append([fit])
        else:
            place.append(fit)
    cards: list[list[Fit]] = []
    for place in places:
        best, own = place[0], place[0].agrees & place[0].shown
        for better, *_ in cards:
            own &= ~best.borrowed(better, better.shown)
        if share(own, best.face.inked) >= max(LEAST_SHOWN, best.whole / 2):
            cards.append(place)
    return cards


def _hidden(fit: Fit, others: list[Fit], scene: Scene) -> Pixels:
    """Where the card is outside the picture, or under another card."""
    height, width = scene.pixels.shape[:2]
    x, y = np.meshgrid(np.arange(WIDTH, dtype=np.float32), np.arange(HEIGHT, dtype=np.float32))
    at = cv2.perspectiveTransform(np.dstack([x, y]), fit.view)
    hidden = ((at < 0) | (at >= (width, height))).any(axis=2)
    for other in others:
        hidden |= fit.borrowed(other, np.ones((HEIGHT, WIDTH), bool))
    return np.asarray(hidden & ~fit.shown)
