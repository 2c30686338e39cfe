"""Who sits where: from one money card laid down by each player, or else from their arms."""

import cmath
import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from companion.errors import Invalid
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import CARDS, LOTS, money_card
from vision.look import Look
from vision.tracks.reaches import Reach
from vision.tracks.table import Table

SHOWN = 2.0  # seconds since the last card was laid
# Radians
STRAIGHT = 0.35
APART = 0.4  # between two players' arms
FEWEST_REACHES = 3


def seating(table: Table) -> tuple[str, ...] | None:
    """The colours clockwise, starting with the card that was laid first."""
    lying = {t: money[0] for t in table.showing if (money := money_card(t.card)) and not t.doubtful}
    colours = Counter(lying.values())
    if len(colours) not in RULES.seats or max(colours.values()) > 1:
        return None
    if table.now - max(track.since for track in lying) < SHOWN:
        return None
    middle = sum(track.pose.at for track in lying) / len(lying)
    first = cmath.phase(min(lying, key=lambda track: track.since).pose.at - middle)
    # A picture's y runs downwards, so a growing angle goes clockwise.
    order = sorted(lying, key=lambda t: (cmath.phase(t.pose.at - middle) - first) % cmath.tau)
    return tuple(lying[track] for track in order)


def wait_for_seating(looks: Iterable[tuple[Look, float]]) -> list[str]:
    """Takes looks until the seats are plain. They must be, before the first lot is turned."""
    table = Table(CARDS)
    for look, now in looks:
        table.see(look, now)
        if any(track.card in LOTS for track in table.tracks):
            break
        if colours := seating(table):
            return list(colours)
    raise Invalid("no-seats-seen")


@dataclass(slots=True)
class Chairs:
    """Arms come in from as many sides as there are players, and the opener turns the first lot."""

    table: Table
    players: int
    opener: int
    _sides: list[float] = field(default_factory=list)
    _counted: int = 0  # reaches, when the sides were last worked out

    def seat(self, arm: complex) -> int | None:
        first = next((t.arm for t in self.table.tracks if t.card in LOTS), None)
        if first is None or not (sides := self._found()):
            return None
        ours, openers = (
            min(range(len(sides)), key=lambda n: _gap(sides[n], self._angle(at)))
            for at in (arm, first)
        )
        if ours != openers and len(sides) < self.players:
            return None  # somebody between them has not reached in yet
        return (self.opener + ours - openers) % self.players

    def _angle(self, at: complex) -> float:
        return cmath.phase(self._from_middle(at))

    def _from_middle(self, at: complex) -> complex:
        return at - complex(*self.table.size) / 2

    def _found(self) -> list[float]:
        """The direction of each player, clockwise: those from which most arms came."""
        if len(self.table.reaches) > self._counted + FEWEST_REACHES:
            ways = Counter(
                round(self._angle(reach.shoulder), 2)
                for reach in self.table.reaches
                if self._points_at_the_middle(reach)
            )
            sides: list[float] = []
            while ways and len(sides) < self.players:
                near = {a: sum(n for b, n in ways.items() if _gap(a, b) < APART / 4) for a in ways}
                side = max(near, key=near.__getitem__)
                sides += [side] * (near[side] >= FEWEST_REACHES)
                ways = Counter({a: n for a, n in ways.items() if _gap(a, side) > APART})
            self._sides, self._counted = sorted(sides), len(self.table.reaches)
        return self._sides

    def _points_at_the_middle(self, reach: Reach) -> bool:
        """Then it comes straight from its player."""
        turn = self._from_middle(reach.shoulder) / (reach.shoulder - reach.hand)
        return abs(cmath.phase(turn)) < STRAIGHT


def _gap(angle: float, other: float) -> float:
    return abs(math.remainder(angle - other, math.tau))
