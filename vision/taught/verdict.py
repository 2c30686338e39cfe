"""Names one physical card from the faces that were laid over it, or admits doubt."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.photo import Pixels
from vision.taught.fit import Fit
from vision.taught.likeness import share

# Parts of what can be seen of a face that agree with the photo.
WORTH_ASKING, SURE = 0.5, 0.62
PIECE, SOLID = 0.28, 0.8
# Steps of `Flat.evened`: where two faces differ at all, and where one plainly lacks a stroke.
OTHER_STROKE, MISSING_STROKE = 30, 48
MOST_MISSING = 0.03  # of the strokes that tell a face from its look's others
# Pixels speak for a face only where it fits well. To be sure takes this many, at these odds.
FITS_WELL, LEAST_PIXELS, LEAST_ODDS = 0.75, 6, 5
# Gaps between colours, in `likeness.colour_gap`'s measure.
OTHER_COLOUR, COLOUR_LEAD, COLOUR_ODDS = 0.24, 0.03, 1.35


@dataclass(frozen=True)
class Verdict:
    card: str
    confidence: float
    sure: bool
    alternatives: tuple[str, ...]


def judge(fits: list[Fit], hidden: Pixels, copies: Sequence[str]) -> Verdict | None:
    """`fits` come best first. None where the card is no card of this deck."""
    # A face of another look, or the other way up, is a rival only if it fits about as well.
    best = fits[0]
    fits = [fit for fit in fits if fit.view is best.view or fit.whole > 0.88 * best.whole]
    for fit in fits[1:]:
        if _lead(fit, best) > 0:
            best = fit
    visible = best.face.inked & ~best.borrowed(fits[0], hidden)
    there = share(best.agrees, visible)
    half_covered = best.whole > PIECE and best.solid > SOLID  # by a hand, or an untaught card
    if there < WORTH_ASKING and not half_covered:
        return None

    rivals = sorted((_lead(best, fit), fit.card) for fit in fits if fit.card != best.card)
    close = [card for lead, card in rivals if lead < 1]
    card = best.card
    if card in copies:
        card = min([card, *(other for other in close if other in copies)], key=copies.index)
        close = [other for other in close if other not in copies]
    kin = [fit for fit in fits if fit.view is best.view and fit is not best]
    kin = [fit for fit in kin if not (card in copies and fit.card in copies)]
    sure = there >= SURE and not close and not _is_untaught(best, kin)
    others = dict.fromkeys(other for _, other in rivals if other != card)
    return Verdict(card, there if sure else min(there, 0.5), sure, tuple(others)[:4])


def _is_untaught(best: Fit, kin: list[Fit]) -> bool:
    """Whether it is merely the nearest face, to a colour or a numeral that was never taught."""
    if best.colour_gap > (OTHER_COLOUR if kin else 2 * OTHER_COLOUR):
        return True
    telling = np.zeros_like(best.shown)
    for fit in kin:
        telling |= _strokes(best, fit)
    telling &= best.shown
    return share(best.misfit > MISSING_STROKE, telling) > MOST_MISSING


def _lead(one: Fit, other: Fit) -> float:
    """Above 0 if `one` is the likelier face, and 1 or more if there is no doubt of it."""
    strokes = _strokes(one, other)
    ours, theirs = one.misfit[strokes], one.borrowed(other, other.misfit)[strokes]
    gain = (theirs.astype(float) ** 2 - ours.astype(float) ** 2) / MISSING_STROKE**2
    pro = gain[(gain > 0) & (one.agreement[strokes] > FITS_WELL)].sum()
    con = -gain[(gain < 0) & (one.borrowed(other, other.agreement)[strokes] > FITS_WELL)].sum()
    by_shape = float(pro - con) / (LEAST_PIXELS + (LEAST_ODDS - 1) * min(pro, con))

    near, far = one.colour_gap, other.colour_gap
    by_colour = (far - near) / (COLOUR_LEAD + (COLOUR_ODDS - 1) * min(near, far))
    # Two colours of one design differ a little in every line, so a clear colour settles it.
    if abs(one.whole - other.whole) < 0.1 and abs(by_colour) >= min(abs(by_shape), 1):
        return by_colour
    return float(by_shape)


def _strokes(one: Fit, other: Fit) -> Pixels:
    """Where the two faces differ. The rest of the card cannot tell them apart."""
    return np.asarray(
        cv2.absdiff(one.face.evened, one.borrowed(other, other.face.evened)) > OTHER_STROKE
    )
