"""Reads taught decks in a photo or a frame, and says how sure it is of each card."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from vision.photo import Pixels
from vision.playing.views import Pyramid
from vision.shapes import as_quad, middle
from vision.sighting import UNNAMED, Sighting
from vision.taught import BACK
from vision.taught.claims import Claims
from vision.taught.finder import Guess
from vision.taught.gallery import Gallery
from vision.taught.matching import Match, matches
from vision.taught.outlines import Outline, find_outlines, outlined, outlined_like

SURE, WORTH_ASKING = 0.85, 0.2
PLAINLY_A_CARD, PLAINLY_SHOWN = 0.75, 0.25
LEAST_SHOWN, WHOLE = 0.12, 0.8
OTHER_SIZE = 1.35
NEARLY = -7.0  # a logit
UNTAUGHT = -1.0  # the logit of "none of these"
SAME_FACE = 2.0  # logits between two pictures of one face
RUNNERS_UP = 4


@dataclass(frozen=True)
class TaughtReader:
    """Several decks are read as one, for finding the cards is most of the work."""

    galleries: Sequence[Gallery]
    copies: Sequence[str] = ()  # cards that may share one face, and are then counted

    def read(self, pixels: Pixels) -> list[Sighting]:
        """A card that is there but like no taught one is `UNNAMED`. A taught back is left out."""
        pyramid, claims = Pyramid(pixels), Claims(pixels.shape)
        sure: list[tuple[Outline, Sighting]] = []
        doubtful: list[tuple[Outline, Sighting]] = []
        # Only a card that is named for sure silences the outlines that contradict it.
        for first in find_outlines(pyramid):
            if first.shown > LEAST_SHOWN and claims.is_free(first):
                outline, seen = self._named(pyramid, first)
                if seen.sure and claims.claim(outline):
                    sure.append((outline, seen))
                elif not seen.sure:
                    doubtful.append((outline, seen))
        whole = [seen for outline, seen in sure if outline.shown > WHOLE]
        for first, _ in doubtful if whole else ():
            if claims.is_free(first):
                model = min(whole, key=lambda seen: math.dist((seen.x, seen.y), first.seed))
                for again in outlined_like(pyramid, first, np.array(model.outline)):
                    if claims.is_free(again):
                        outline, seen = self._named(pyramid, again)
                        if seen.sure and claims.claim(outline):
                            sure.append((outline, seen))
        doubtful = [each for each in doubtful if _is_worth_asking(*each, [o for o, _ in sure])]
        doubtful.sort(key=lambda each: (each[1].card == UNNAMED, -each[0].score * each[0].size))
        kept = sure + [(outline, seen) for outline, seen in doubtful if claims.claim(outline)]
        return self._each_once([seen for _, seen in kept if seen.card != BACK])

    def _named(self, pyramid: Pyramid, outline: Outline) -> tuple[Outline, Sighting]:
        """A face that nearly fits tells where the card really lies, so it is read again there."""
        tried = matches(pyramid, outline, self.galleries)
        seen = self._judged(outline, tried)
        best = max(tried, key=lambda match: match.logit, default=None)
        if not seen.sure and best and best.logit > NEARLY and not outline.lies_at(best.corners):
            for again in outlined(pyramid, [Guess(best.corners, outline.seed, 1)], settled=np.inf):
                again = replace(again, corners=best.corners)
                second = self._judged(again, matches(pyramid, again, self.galleries))
                if second.card and (not seen.card or second.confidence > seen.confidence):
                    return again, second
        return outline, seen

    def _judged(self, outline: Outline, tried: list[Match]) -> Sighting:
        if not tried:
            edge = as_quad(outline.corners)
            return Sighting(UNNAMED, *middle(edge), sure=False, outline=edge)
        best: dict[str, Match] = {}
        for match in sorted(tried, key=lambda match: -match.logit):
            best.setdefault(match.card, match)
        leader = next(iter(best.values()))
        # Copies are worth the same, so they do not compete, and those with one face go in order.
        copies = [match for match in best.values() if match.card in self.copies]
        alike = [m.card for m in copies if m.logit > copies[0].logit - SAME_FACE]
        rivals = [match for match in best.values() if all(match is not c for c in copies[1:])]
        names = [min(alike, key=self.copies.index) if m.card in alike else m.card for m in rivals]

        odds = np.exp([match.logit - leader.logit for match in rivals])
        scores = odds / (odds.sum() + np.exp(UNTAUGHT - leader.logit))
        ranked = list(zip(names, scores.tolist(), strict=True))
        if scores.sum() < WORTH_ASKING:
            ranked = [(UNNAMED, 1 - float(scores.sum())), *(r for r in ranked if r[1] > 0.01)]
        card, score = ranked[0]
        corners = as_quad(leader.corners if card else outline.corners)
        others = [(name, share) for name, share in ranked[1:] if name != BACK][:RUNNERS_UP]
        return Sighting(
            card,
            *middle(corners),
            confidence=score,
            sure=card != UNNAMED and score >= SURE,
            outline=corners,
            alternatives=tuple(name for name, _ in others),
            alternative_scores=tuple(share for _, share in others),
        )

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


def _is_worth_asking(outline: Outline, seen: Sighting, named: list[Outline]) -> bool:
    """Something unnamed must look like a card, and be about as large as the nearest named one."""
    if seen.card != UNNAMED:
        return True
    nearest = min(
        named, key=lambda other: np.linalg.norm(other.seed - outline.seed), default=outline
    )
    alike = 1 / OTHER_SIZE < outline.size / nearest.size < OTHER_SIZE
    return alike and outline.score > PLAINLY_A_CARD and outline.shown > PLAINLY_SHOWN
