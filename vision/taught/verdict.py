"""Names a card from the faces that were laid over it, with a probability for each."""

from collections.abc import Sequence

import numpy as np

from vision.shapes import as_quad, middle
from vision.sighting import UNNAMED, Sighting
from vision.taught import BACK
from vision.taught.matching import Match
from vision.taught.outlines import Outline

SURE, WORTH_ASKING = 0.85, 0.2
# The logit of "none of these", by the share of the card that shows. It is 0 in training, where far
# more cards are untaught than in use. A strip is tried in many ways, and may fit by chance in one.
SHOWN, UNTAUGHT = (0.2, 0.6), (0.0, -1.0)
SAME_FACE = 2.0  # logits between two pictures of one face
RUNNERS_UP = 4


def verdict(tried: Sequence[Match], outline: Outline, copies: Sequence[str]) -> Sighting:
    best: dict[str, Match] = {}
    for match in sorted(tried, key=lambda match: -match.logit):
        best.setdefault(match.card, match)
    # Copies are worth the same, so they do not compete, and those with one face go in order.
    counted = [match for match in best.values() if match.card in copies]
    alike = [match.card for match in counted if match.logit > counted[0].logit - SAME_FACE]
    rivals = [match for match in best.values() if all(match is not c for c in counted[1:])]
    names = [min(alike, key=copies.index) if m.card in alike else m.card for m in rivals]

    logits = np.array(
        [np.interp(outline.shown, SHOWN, UNTAUGHT), *(match.logit for match in rivals)]
    )
    odds = np.exp(logits - logits.max())
    untaught, *scores = (odds / odds.sum()).tolist()
    ranked = list(zip(names, scores, strict=True))
    if untaught > 1 - WORTH_ASKING:
        ranked = [(UNNAMED, untaught), *(each for each in ranked if each[1] > 0.02)]
    card, score = ranked[0]
    corners = as_quad(rivals[0].corners if card else outline.corners)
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
