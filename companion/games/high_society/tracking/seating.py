"""Who sits where: from one money card laid down by each player, or else from their arms."""

import cmath
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from companion.errors import Invalid
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import CARDS, LOTS, money_card
from vision.look import Look
from vision.tracks.table import Table

SHOWN = 2.0  # seconds since the last card was laid
REACH = 0.14  # of the picture's longer side: an arm that comes so far in is playing
APART = 0.2  # radians between two players' arms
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
            min(range(len(sides)), key=lambda n: -cmath.rect(1, sides[n] - self._angle(at)).real)
            for at in (arm, first)
        )
        if ours != openers and len(sides) < self.players:
            return None  # somebody between them has not reached in yet
        return (self.opener + ours - openers) % self.players

    def _angle(self, at: complex) -> float:
        return cmath.phase(at - complex(*self.table.size) / 2)

    def _found(self) -> list[float]:
        """The direction of each player, clockwise."""
        if len(self.table.reaches) > self._counted + FEWEST_REACHES:
            far = REACH * max(self.table.size)
            angles = sorted(
                self._angle(at) for _, at, hand in self.table.reaches if abs(hand - at) > far
            )
            groups = [angles[:1]]
            for before, angle in pairwise(angles):
                groups += [[]] * (angle - before > APART)
                groups[-1] = [*groups[-1], angle]
            if groups[1:] and angles[0] + cmath.tau - angles[-1] <= APART:
                groups[0] = groups.pop() + groups[0]
            largest = sorted(groups, key=len, reverse=True)[: self.players]
            sides = sorted(g[len(g) // 2] for g in largest if len(g) >= FEWEST_REACHES)
            self._sides, self._counted = sides, len(self.table.reaches)
        return self._sides
