"""Names a card from the faces that were laid over it, with a probability for each."""

from collections.abc import Sequence

import numpy as np

from vision.playing.views import Array
from vision.shapes import as_quad, middle
from vision.sighting import UNNAMED, Sighting
from vision.taught import BACK
from vision.taught.matching import Match

SURE, WORTH_ASKING = 0.85, 0.2
# The logit of "none of these". It is 0 in training, where far more cards are untaught than in use.
UNTAUGHT = -1.0
SAME_FACE = 2.0  # logits between two pictures of one face
RUNNERS_UP = 4


def verdict(tried: Sequence[Match], edge: Array, copies: Sequence[str]) -> Sighting:
    """`edge` is the outline of a card that no face fits."""
    best: dict[str, Match] = {}
    for match in sorted(tried, key=lambda match: -match.logit):
        best.setdefault(match.card, match)
    # Copies are worth the same, so they do not compete, and those with one face go in order.
    counted = [match for match in best.values() if match.card in copies]
    alike = [match.card for match in counted if match.logit > counted[0].logit - SAME_FACE]
    rivals = [match for match in best.values() if all(match is not c for c in counted[1:])]
    names = [min(alike, key=copies.index) if m.card in alike else m.card for m in rivals]

    logits = np.array([UNTAUGHT, *(match.logit for match in rivals)])
    odds = np.exp(logits - logits.max())
    untaught, *scores = (odds / odds.sum()).tolist()
    ranked = list(zip(names, scores, strict=True))
    if untaught > 1 - WORTH_ASKING:
        ranked = [(UNNAMED, untaught), *(each for each in ranked if each[1] > 0.02)]
    card, score = ranked[0]
    corners = as_quad(rivals[0].corners if card else edge)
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
