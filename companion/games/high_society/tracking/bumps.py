"""Tells a bumped camera from moved cards: after a bump, they all moved as one."""

from collections.abc import Sequence
from statistics import median

from companion.games.high_society.tracking.stays import Pose

MOVED = 0.15  # marker widths
RIGID = 1.5


def bump(pairs: Sequence[tuple[Pose, Pose]]) -> tuple[complex, complex] | None:
    """The turn and the step that carry each first pose to its second, if the camera moved."""
    stayed = sum(old.shift(new) < MOVED for old, new in pairs)
    if len(pairs) < 2 or stayed > len(pairs) / 4:
        return None
    alike = [(old, new) for old, new in pairs if len(old.marks) == len(new.marks)]
    pairs = alike if len(alike) >= 2 else pairs
    turn, step = _fitted(pairs)
    if len(pairs) > 3:  # once more without the cards that somebody moved meanwhile
        by_error = sorted(pairs, key=lambda pair: abs(pair[0].at * turn + step - pair[1].at))
        turn, step = _fitted(by_error[: len(pairs) * 3 // 4])
    error = median(abs(old.at * turn + step - new.at) / new.size for old, new in pairs)
    growth = median(new.size / old.size for old, new in pairs)
    return (turn, step) if error < RIGID and abs(abs(turn) / growth - 1) < 0.15 else None


def _fitted(pairs: Sequence[tuple[Pose, Pose]]) -> tuple[complex, complex]:
    before = sum(old.at for old, _ in pairs) / len(pairs)
    after = sum(new.at for _, new in pairs) / len(pairs)
    spread = sum(abs(old.at - before) ** 2 for old, _ in pairs)
    agreement = sum((new.at - after) * (old.at - before).conjugate() for old, new in pairs)
    turn = agreement / spread if spread else 1
    return turn, after - before * turn
