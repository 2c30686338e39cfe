"""Works through a photo from its top cards down.

The edge between two cards of one deck is often too faint to find. So the cards that are settled
are painted over, and the finder looks again for what sticks out from under them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from vision.photo import Pixels
from vision.pixels import Array, Pyramid
from vision.shapes import as_quad, covers, middle
from vision.sighting import UNNAMED, Quad, Sighting
from vision.taught.claims import Claims, Painted
from vision.taught.finder import Guess, guesses, guesses_near
from vision.taught.gallery import Gallery
from vision.taught.matching import matches
from vision.taught.outlines import Outline, outlined, outlined_like
from vision.taught.verdict import verdict

ROUNDS = 4
LEAST_SHOWN, PLAINLY_SHOWN, WHOLE = 0.12, 0.22, 0.8  # shares of a card
PLAINLY_A_CARD = 0.75  # the outliner's score
OTHER_SIZE = 1.3  # times that of the nearest named card
NEARLY = -5.0  # a logit of the comparer
SAME_SHOWN = 0.1


@dataclass(frozen=True, eq=False)
class Reading:
    outline: Outline
    seen: Sighting

    @property
    def corners(self) -> Array:
        return np.array(self.seen.outline)


class Search:
    def __init__(
        self,
        pixels: Pixels,
        galleries: Sequence[Gallery],
        copies: Sequence[str],
        known: Sequence[Quad],
    ) -> None:
        self._known = known
        self._photo, self._galleries, self._copies = Pyramid(pixels), galleries, copies
        self._claims = Claims(pixels.shape)
        self._covered = Claims(pixels.shape, most_shared=1)  # by anything like a card
        self._sure: list[Reading] = []
        self._doubtful: list[Reading] = []

    def sightings(self) -> list[Sighting]:
        self._read_all(self._photo, guesses(self._photo), self._claims)
        searched: list[Reading] = []
        for _ in range(ROUNDS):
            claims = self._claims.copy()
            # A whole card that was not taught hides what lies under it just as well.
            strangers = [each for each in self._worth_asking() if self._is_whole_card(each)]
            tops = self._sure + [each for each in strangers if claims.claim(each.outline)]
            if not (new := [each for each in tops if each not in searched]):
                break
            searched += new
            painted = Painted(self._photo, claims)
            guessed = guesses_near(painted, [each.corners for each in new])
            self._read_all(painted, [g for g in guessed if not claims.holds(g.seed)], claims)
        # Doubtful readings of one card are many, and may share only a part of it.
        others = Claims(self._photo.shape, most_shared=0.25)
        asked = [
            each
            for each in self._worth_asking()
            if self._claims.is_free(each.outline)
            if (rest := self._claims.free_part(each.outline)).shown > LEAST_SHOWN
            if others.claim(rest)
        ]
        return [each.seen for each in self._sure + asked]

    def _read_all(self, picture: Pyramid, guessed: list[Guess], claims: Claims) -> None:
        """Only a card that is named for sure silences the outlines that contradict it."""
        outlines = sorted(outlined(picture, guessed), key=lambda outline: -outline.score)
        first = len(self._doubtful)
        self._read((each for each in outlines if self._is_of_usual_size(each, 1.7)), claims)
        for outline in outlines:
            if outline.score > 0.5 and self._is_of_usual_size(outline, 1.7):
                self._covered.claim(outline)
        for reading in self._doubtful[first:]:
            if (model := self._nearest(reading.outline)) and claims.is_free(reading.outline):
                shaped = outlined_like(picture, reading.outline, model.corners)
                # Where a card is hidden, another must lie.
                possible = (each for each in shaped if self._covered.share_of(each.corners) > 0.75)
                self._read(possible, claims)

    def _read(self, outlines: Iterable[Outline], claims: Claims) -> None:
        for outline in (claims.free_part(each) for each in outlines if claims.is_free(each)):
            if outline.shown < LEAST_SHOWN or self._was_read(outline):
                continue
            if any(covers(card, middle(as_quad(outline.corners))) for card in self._known):
                continue
            reading = self._named(outline, claims)
            if not reading.seen.sure:
                self._doubtful.append(reading)
            elif self._claims.claim(reading.outline):
                claims.claim(reading.outline)
                self._sure.append(reading)

    def _named(self, outline: Outline, claims: Claims) -> Reading:
        """A face that nearly fits tells where the card really lies, so it is read again there."""
        tried = matches(self._photo, outline, self._galleries, self._copies)
        seen = verdict(tried, outline, self._copies)
        best = max(tried, key=lambda match: match.logit, default=None)
        if not seen.sure and best and best.logit > NEARLY and not outline.lies_at(best.corners):
            for found in outlined(self._photo, [Guess(best.corners, outline.seed, 1)], np.inf):
                again = claims.free_part(replace(found, corners=best.corners))
                tried = matches(self._photo, again, self._galleries, self._copies)
                second = verdict(tried, again, self._copies)
                if second.card and (not seen.card or second.confidence > seen.confidence):
                    outline, seen = again, second
        reading = Reading(outline, seen)
        if seen.sure and outline.shown > WHOLE:  # its face knows its edge better than its mask
            return Reading(outline.filled(reading.corners), seen)
        return reading

    def _was_read(self, outline: Outline) -> bool:
        return any(
            abs(other.outline.shown - outline.shown) < SAME_SHOWN
            and outline.lies_at(other.outline.corners)
            for other in self._doubtful
        )

    def _worth_asking(self) -> list[Reading]:
        """Those with a name first. Something with none must plainly be a card."""

        def is_card(outline: Outline) -> bool:
            plain = outline.score > PLAINLY_A_CARD and outline.shown > PLAINLY_SHOWN
            return plain and self._is_of_usual_size(outline, OTHER_SIZE)

        def worth(each: Reading) -> float:
            named = each.seen.card != UNNAMED
            return 1 + each.seen.confidence if named else each.outline.score

        asked = [each for each in self._doubtful if each.seen.card or is_card(each.outline)]
        return sorted(asked, key=worth, reverse=True)

    def _is_whole_card(self, reading: Reading) -> bool:
        return reading.outline.shown > WHOLE and reading.outline.score > PLAINLY_A_CARD

    def _is_of_usual_size(self, outline: Outline, times: float) -> bool:
        model = self._nearest(outline)
        return not model or 1 / times < outline.size / model.outline.size < times

    def _nearest(self, outline: Outline) -> Reading | None:
        """The nearest named card that is wholly in view, and so tells how cards look there."""
        whole = [each for each in self._sure if each.outline.shown > WHOLE]
        return min(
            whole, key=lambda each: np.linalg.norm(each.outline.seed - outline.seed), default=None
        )
