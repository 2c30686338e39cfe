"""Works through one patch of the table from its top cards down."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.pixels import Array, project
from vision.tabletop.corners import corner_leads
from vision.tabletop.faces import Faces
from vision.tabletop.fitting import Fit, fitted, numeral_shows, over, own_share, sharpened
from vision.tabletop.patch import HALF, Patch, at_size
from vision.tabletop.spots import Lead

# Shares of a face's print that must show: of a card that was expected there, of a twin that is
# known by its numeral, and of any other.
EXPECTED, NUMERAL, PICTURE = 0.02, 0.015, 0.25
WHOLE = 0.7
CORNER = 0.11  # more than agrees by chance: it is a card, whether or not its numeral shows
LEGIBLE = 0.64  # the correlation of a numeral that shows
# Where a card does not show, something lies on it. So much of it at most may be bare table, and
# so much neither under a card nor under an arm.
OVER_BARE_TABLE, UNEXPLAINED = 0.15, 0.55
SAME_PLACE = 3.0  # pixels
LEAST_LEFT = 15  # pixels at half size, for another search
NEAR = np.ones((45, 45), np.uint8)  # a card's width each way, at half size
ROUNDS = 5
_AROUND = np.ones((3, 3), np.uint8)


@dataclass(frozen=True, slots=True)
class Ground:
    """What is known of a patch: planes from 0 to 1, at half size."""

    wanted: Array  # to be read
    taken: Array  # by cards that need no reading
    bare: Array
    arms: Array


class Search:
    def __init__(self, patch: Patch, faces: Faces, ground: Ground) -> None:
        self._patch, self._faces, self._ground = patch, faces, ground
        self._free = 1 - ground.taken
        self._waiting: dict[Fit, Lead] = {}  # expected, but not plain before those above are
        self._found: dict[Fit, Lead] = {}

    def cards(self, expected: Sequence[Lead]) -> dict[Fit, Lead]:
        """Each card, from the top down, with the lead that it was found by."""
        self._follow(expected, expected=True)
        leads = []
        # Where markers have just been read, a card that shows whole would have shown one too.
        by_markers = any(lead.either_way for lead in expected)
        if not by_markers and (left := self._left(self._ground.wanted, 9)) is not None:
            most = 2 + cv2.countNonZero(left) // 1000
            leads = self._faces.middles.leads(self._patch, left, self._free, most)
        self._follow(leads)
        # A line drawing, or a card in glare, has too faint a middle. Its corners are bold.
        if (
            self._faces.plain
            and (left := self._left(self._ground.wanted, 7)) is not None
            and not self._found
        ):
            most = 3 + cv2.countNonZero(left) // 1000
            self._follow(self._faces.numerals.leads(self._patch, left, self._free, most))
        families = [fit.family for fit in (*self._found, *self._waiting)]
        # The search for corners is slow, so with markers it is only for what is left over.
        if self._faces.marked:
            families = [] if expected else self._faces.families
        money = next((family for family in families if family.numerals), None)
        for _ in range(ROUNDS):
            beside = cv2.dilate((self._free < 0.5).view(np.uint8), NEAR)
            if (left := self._left(self._ground.wanted * beside, 3)) is None:
                break
            before, most = len(self._found), 4 + cv2.countNonZero(left) // 700
            self._follow(self._faces.numerals.leads(self._patch, left, self._free, most))
            if len(self._found) == before and money:
                self._follow(corner_leads(self._patch, money, left, self._free))
            if len(self._found) == before:
                break
        return self._found

    def _left(self, wanted: Array, wide: int) -> Array | None:
        left = cv2.erode(
            (wanted * self._free > 0.5).view(np.uint8), np.ones((wide, wide), np.uint8)
        )
        return left if cv2.countNonZero(left) >= LEAST_LEFT else None

    def _follow(self, leads: Sequence[Lead], expected: bool = False) -> None:
        """The card of which most shows claims that part. The rest are judged by what is left."""
        fits, self._waiting = self._waiting, {}
        known = set(fits.values())
        for lead in leads:
            if not expected and (
                self._is_on_the_table(lead) or any(_on_card(lead, f) for f in fits)
            ):
                continue
            if fit := fitted(self._patch, self._faces, lead, self._free):
                fits[fit] = lead
                known |= {lead} if expected and _is_as_led(fit, lead) else set()
        while fits:
            lead = fits.pop(fit := max(fits, key=lambda fit: fit.share))
            # What shows little may be part of a new card, so new cards get their turn first.
            if not (expected and fit.share < 2 * PICTURE) and self._is_there(fit, lead in known):
                self._found[fit] = lead
                self._claim(fit)
                fits = {other.within(self._free): own for other, own in fits.items()}
            elif lead in known:
                self._waiting[fit] = lead
        self._waiting = {fit.within(self._free): lead for fit, lead in self._waiting.items()}

    def _is_on_the_table(self, lead: Lead) -> bool:
        """Whether so much of it would be where the bare table shows, that it cannot be there."""
        bare = over(self._ground.bare, lead, lead.pose, HALF) * over(
            self._free, lead, lead.pose, HALF
        )
        return cv2.mean(bare)[0] > 2 * OVER_BARE_TABLE

    def _is_there(self, fit: Fit, expected: bool) -> bool:
        if fit.share < (EXPECTED if expected else NUMERAL if fit.family.numerals else PICTURE):
            return False
        if any(np.abs(fit.middle - other.middle).max() < SAME_PLACE for other in self._found):
            return False
        if fit.share > WHOLE:
            return True
        if (
            self._faces.plain
            and not (expected or fit.family.numerals)
            and own_share(fit, self._faces.frame) < PICTURE
        ):
            return False  # the frame of a line drawing is much of its print
        if any(_is_over_and_under(fit, top) for top in self._found if top.share > WHOLE):
            return False
        bare, arms, free = (
            over(plane, fit, fit.pose, HALF)
            for plane in (self._ground.bare, self._ground.arms, self._free)
        )
        missing = free * (1 - shown(fit))
        if cv2.mean(missing * bare)[0] > min(OVER_BARE_TABLE, 0.04 + fit.share):
            return False
        missing *= 1 - fit.family.blank[fit.face]
        if expected or not fit.family.numerals:
            return cv2.mean(missing * (1 - arms))[0] < min(UNEXPLAINED / 2, 0.03 + 1.5 * fit.share)
        if fit.share < PICTURE and cv2.mean(missing)[0] > UNEXPLAINED:
            return False
        if fit.share > CORNER and cv2.mean(missing)[0] < fit.share:
            return True
        return (
            fit.share > 2 * PICTURE
            or numeral_shows(self._patch, sharpened(self._patch, fit), free) > LEGIBLE
        )

    def _claim(self, fit: Fit) -> None:
        shows = cv2.warpAffine(shown(fit), at_size(fit.pose, HALF)[:2], self._free.shape[::-1])
        self._free = self._free * (1 - shows)


def shown(fit: Fit) -> Array:
    """The part of the card that shows, blank paper and all."""
    agrees = np.maximum(fit.agrees, fit.family.blank[fit.face] * (fit.share > WHOLE))
    solid = cv2.morphologyEx((agrees > 0.6).view(np.uint8), cv2.MORPH_OPEN, _AROUND)
    return cv2.morphologyEx(solid, cv2.MORPH_CLOSE, np.ones((9, 9), np.uint8)).astype(np.float32)


def _is_as_led(fit: Fit, lead: Lead) -> bool:
    """A marker says roughly where its card is, and a card that was fitted before, exactly."""
    gaps = np.abs(fit.corners - project(lead.family.corners, lead.pose))
    return fit.family is lead.family and bool(lead.either_way or gaps.mean() < SAME_PLACE / 2)


def _is_over_and_under(fit: Fit, top: Fit) -> bool:
    """Part of one card's picture may look like the corner of another that it would have to hide."""
    inside = np.linalg.inv(top.pose) @ fit.pose
    whole = np.ones_like(top.agrees)
    overlap, shows = over(whole, fit, inside, HALF), shown(fit)
    return bool(overlap.mean() > 0.4 and (shows * overlap).sum() > 0.7 * shows.sum())


def _on_card(lead: Lead, fit: Fit) -> bool:
    middle = lead.pose[:2] @ (*np.divide(lead.family.size, 2), 1)
    return fit.share > WHOLE and bool(np.abs(middle - fit.middle).max() < 4 * SAME_PLACE)
