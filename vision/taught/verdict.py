"""Names one physical card from the faces that were laid over it, or admits doubt."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from vision.photo import Pixels
from vision.taught.fit import Fit
from vision.taught.likeness import share

# Parts of what can be seen of a face that agree with the photo.
WORTH_ASKING, SURE = 0.4, 0.62
# A pixel speaks for one of two faces if it fits that one well, and this much better.
FITS_WELL, BETTER_BY = 0.75, 0.25
LEAST_PIXELS, LEAST_ODDS = 40, 4
# Gaps between colours, in `likeness.colour_gap`'s measure.
OTHER_COLOUR, COLOUR_LEAD, COLOUR_ODDS = 0.3, 0.03, 1.35


@dataclass(frozen=True)
class Verdict:
    card: str
    confidence: float
    sure: bool
    alternatives: tuple[str, ...]


def judge(fits: list[Fit], hidden: Pixels, copies: Sequence[str]) -> Verdict | None:
    """`fits` come best first. None where the card is no card of this deck."""
    best = fits[0]
    for fit in fits[1:]:
        if _lead(fit, best) > 0:
            best = fit
    visible = best.face.inked & (best.borrowed(fits[0], hidden) == 0)
    there = share(best.agrees, visible)
    if there < WORTH_ASKING:
        return None

    rivals = sorted(((_lead(best, fit), fit.card) for fit in fits if fit.card != best.card))
    close = [card for lead, card in rivals if lead < 1]
    card = best.card
    if card in copies:
        card = min([card, *(other for other in close if other in copies)], key=copies.index)
        close = [other for other in close if other not in copies]
    sure = there >= SURE and not close and best.colour_gap(best.shown) < OTHER_COLOUR
    others = dict.fromkeys(other for _, other in rivals if other != card)
    return Verdict(card, there if sure else min(there, 0.5), sure, tuple(others)[:4])


def _lead(one: Fit, other: Fit) -> float:
    """Above 0 if `one` is the likelier face, and 1 or more if there is no doubt of it."""
    ours, theirs = one.agreement, one.borrowed(other, other.agreement)
    inked = one.face.inked | (one.borrowed(other, other.face.inked) > 0)
    pro = int(np.count_nonzero(inked & (ours > FITS_WELL) & (ours > theirs + BETTER_BY)))
    con = int(np.count_nonzero(inked & (theirs > FITS_WELL) & (theirs > ours + BETTER_BY)))
    by_shape = (pro - con) / (LEAST_PIXELS + (LEAST_ODDS - 1) * min(pro, con))
    if one.view is not other.view:
        return by_shape

    where = one.shown & other.shown
    near, far = one.colour_gap(where), other.colour_gap(where)
    by_colour = (far - near) / (COLOUR_LEAD + (COLOUR_ODDS - 1) * min(near, far))
    if abs(by_colour) >= 1 and abs(by_shape) >= 1 and by_shape * by_colour < 0:
        return by_shape / (1 + abs(by_shape))  # they point different ways
    return max(by_shape, by_colour, key=abs)
