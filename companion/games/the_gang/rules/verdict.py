"""Judging a showdown: each hand's place, whether the order held, and exactly why not."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from companion.games.the_gang.rules.cards import RANKS
from companion.games.the_gang.rules.deal import OMAHA, Deal
from companion.games.the_gang.rules.hands import Category, Hand, best_hand

Strength = tuple[Category, bool, tuple[int, ...]]

# What each of a hand's five ranks is called, in the order that they are compared.
_DECIDERS = {
    Category.HIGH_CARD: ("top", "next", "next", "next", "next"),
    Category.PAIR: ("pair", "pair", "kicker", "kicker", "kicker"),
    Category.TWO_PAIR: ("top-pair", "top-pair", "low-pair", "low-pair", "kicker"),
    Category.THREE_OF_A_KIND: ("three", "three", "three", "kicker", "kicker"),
    Category.STRAIGHT: ("top",),
    Category.FLUSH: ("top", "next", "next", "next", "next"),
    Category.FULL_HOUSE: ("three", "three", "three", "full-pair", "full-pair"),
    Category.FOUR_OF_A_KIND: ("four", "four", "four", "four", "kicker"),
    Category.STRAIGHT_FLUSH: ("top",),
}


@dataclass(frozen=True, slots=True)
class Fault:
    """A hand that is weaker than one shown before it."""

    seat: int
    beaten_by: int
    decider: str  # "category", "muscle", or a name from _DECIDERS
    position: int = 0  # of the first rank that differs


@dataclass(frozen=True, slots=True)
class ScanGuess:
    """The crew's guess about the top hand."""

    kind: str
    guess: str
    right: bool


@dataclass(frozen=True, slots=True)
class Verdict:
    deal: Deal
    hands: Mapping[int, Hand]
    places: Mapping[int, int]  # 1 plus the number of strictly weaker hands
    faults: tuple[Fault, ...]
    scans: tuple[ScanGuess, ...]

    @property
    def success(self) -> bool:
        return not self.faults and all(scan.right for scan in self.scans)

    def deciding_ranks(self, fault: Fault) -> tuple[str, str]:
        """The rank that won, and the rank that lost."""
        at = fault.position
        won, lost = (RANKS[self.hands[seat].ranks[at]] for seat in (fault.beaten_by, fault.seat))
        return won, lost

    def as_json(self) -> dict[str, Any]:
        return {
            "success": self.success,
            "players": [
                {"category": hand.category.id, "place": self.places[seat], "best": list(hand.cards)}
                for seat, hand in sorted(self.hands.items())
            ],
            "faults": [
                {"seat": fault.seat, "beaten_by": fault.beaten_by, "decider": fault.decider}
                for fault in self.faults
            ],
            "scans": [
                {"scan": scan.kind, "guess": scan.guess, "right": scan.right} for scan in self.scans
            ],
        }


def judge(deal: Deal) -> Verdict:
    """Judges the hands shown so far, in a deal that has passed `check`."""
    hands = {
        seat: best_hand(shown.after_tools, deal.places(seat), omaha=deal.variant is OMAHA)
        for seat, shown in deal.hands.items()
    }
    strengths = strengths_of(deal, hands)
    faults = tuple(_faults(deal, strengths))
    return Verdict(deal, hands, places_of(strengths), faults, tuple(_scans(deal, hands)))


def strengths_of(deal: Deal, hands: Mapping[int, Hand]) -> dict[int, Strength]:
    return {
        seat: (hand.category, deal.hands[seat].muscle, hand.ranks) for seat, hand in hands.items()
    }


def places_of(strengths: Mapping[int, Strength]) -> dict[int, int]:
    return {
        seat: 1 + sum(other < own for other in strengths.values())
        for seat, own in strengths.items()
    }


def _faults(deal: Deal, strengths: Mapping[int, Strength]) -> Iterator[Fault]:
    counted = [seat for seat in deal.order if seat in strengths and not deal.hands[seat].left_out]
    for at, seat in enumerate(counted[1:], 1):
        strongest = max(reversed(counted[:at]), key=strengths.__getitem__)
        if strengths[seat] < strengths[strongest]:
            yield Fault(seat, strongest, *_decider(strengths[strongest], strengths[seat]))


def ladder(verdict: Verdict) -> tuple[Fault, ...]:
    """Why each hand loses to the next stronger one, ignoring the chips."""
    strengths = strengths_of(verdict.deal, verdict.hands)
    return tuple(
        Fault(lower, higher, *_decider(strengths[higher], strengths[lower]))
        for lower, higher in pairwise(sorted(strengths, key=strengths.__getitem__))
        if strengths[lower] < strengths[higher]
    )


def _decider(winner: Strength, loser: Strength) -> tuple[str, int]:
    category, muscle, ranks = winner
    if category != loser[0]:
        return "category", 0
    if muscle:
        return "muscle", 0
    at = next(at for at, rank in enumerate(ranks) if rank != loser[2][at])
    return _DECIDERS[category][at], at


def _scans(deal: Deal, hands: Mapping[int, Hand]) -> Iterator[ScanGuess]:
    top = deal.order[-1]
    if top not in hands:
        return
    if deal.retina_scan is not None:
        printed = {card[0] for card in deal.hands[top].pocket}
        yield ScanGuess("retina_scan", deal.retina_scan, deal.retina_scan in printed)
    if deal.fingerprint_scan is not None:
        right = deal.fingerprint_scan == hands[top].category.id
        yield ScanGuess("fingerprint_scan", deal.fingerprint_scan, right)
