"""Money and score by auction, as points for an SVG."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from companion.engine.log import Log
from companion.games.high_society.rules.corrections import steps_by_lot
from companion.games.high_society.rules.scoring import score
from companion.games.high_society.rules.state import State

# The plot's box within the drawing of chart.html.
_LEFT, _RIGHT, _TOP, _BOTTOM = 30, 310, 10, 150


@dataclass(frozen=True, slots=True)
class Chart:
    values: Sequence[Sequence[float | None]]  # by seat, then by moment; None where unknown
    points: list[list[tuple[float, float]]]  # by seat
    levels: dict[int, float]  # each grid line's value, and its y
    moments: list[float]  # the x of the start, of each auction, and of any tally


def charts(log: Log) -> dict[str, Chart]:
    """Empty for a game that was only scored at the end."""
    end: State = log.head.state
    if not end.auctions:
        return {}
    closed = [steps[-1].state for steps in steps_by_lot(log)[: len(end.auctions)]]
    states: list[State] = [log.before(0).state, *closed, *([end] if end.tallied else [])]
    seats = list(zip(*(state.seats for state in states), strict=True))
    return {
        "score": _chart([[score(seat.cards).total for seat in line] for line in seats]),
        "money": _chart([[seat.money for seat in line] for line in seats]),
    }


def _chart(values: Sequence[Sequence[float | None]]) -> Chart:
    known = [0, 1, *(value for line in values for value in line if value is not None)]
    gap = next(gap for gap in (1, 2, 5, 10, 20, 50, 100) if max(known) - min(known) <= 6 * gap)
    low, high = gap * math.floor(min(known) / gap), gap * math.ceil(max(known) / gap)
    count = len(values[0])
    xs = [round(_LEFT + (_RIGHT - _LEFT) * i / (count - 1), 1) for i in range(count)]

    def y(value: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low), 1)

    points = [
        [(x, y(v)) for x, v in zip(xs, line, strict=True) if v is not None] for line in values
    ]
    return Chart(values, points, {level: y(level) for level in range(low, high + 1, gap)}, xs)
