"""Scores, who is out, and who wins."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from companion.games.high_society.rules.cards import PRESTIGE, item_value, items_in
from companion.games.high_society.rules.state import State

FAKE_PENALTY = 5

Reason = Literal["score", "money", "best-item", "shared", "all-out"]


@dataclass(frozen=True, slots=True)
class Score:
    items: tuple[int, ...]
    fake: bool
    doublings: int
    damage: bool

    @property
    def total(self) -> float:
        points = (sum(self.items) - FAKE_PENALTY * self.fake) << self.doublings
        if not self.damage:
            return points
        return points / 2 if points % 2 else points // 2

    @property
    def arithmetic(self) -> str:
        """As it is worked on paper: (3 + 9 − 5) × 2 × 2 ÷ 2."""
        base = (" + ".join(map(str, self.items)) or "0") + f" − {FAKE_PENALTY}" * self.fake
        factors = " × 2" * self.doublings + " ÷ 2" * self.damage
        return f"({base}){factors}" if factors and " " in base else base + factors


@dataclass(frozen=True, slots=True)
class Outcome:
    eliminated: tuple[int, ...]
    winners: tuple[int, ...]
    reason: Reason


def score(cards: Collection[str]) -> Score:
    items = tuple(sorted(item_value(card) for card in items_in(cards)))
    return Score(items, "fake" in cards, sum(c in PRESTIGE for c in cards), "damage" in cards)


def outcome(state: State) -> Outcome | None:
    if state.phase != "over":
        return None
    money = [seat.money or 0 for seat in state.seats]
    scores = [score(seat.cards) for seat in state.seats]
    out = tuple(seat for seat, left in enumerate(money) if left == min(money))
    best = tuple(seat for seat in range(len(money)) if seat not in out)
    if not best:
        return Outcome(out, (), "all-out")
    tests: list[tuple[Reason, list[float]]] = [
        ("score", [each.total for each in scores]),
        ("money", list(money)),
    ]
    if state.options.edition == "osprey":
        tests.append(("best-item", [max(each.items, default=0) for each in scores]))
    for reason, values in tests:
        top = max(values[seat] for seat in best)
        best = tuple(seat for seat in best if values[seat] == top)
        if len(best) == 1:
            return Outcome(out, best, reason)
    return Outcome(out, best, "shared")
