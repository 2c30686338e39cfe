"""Arms that reach over the table, and where they come from."""

from typing import NamedTuple

from vision.look import Look

# Of the picture's longer side
SHORTEST = 0.06  # less of an arm does not show which way it points
OUT_OF_VIEW = 0.2  # from the picture's edge to a shoulder


class Reach(NamedTuple):
    time: float
    shoulder: complex
    hand: complex


def reaches_in(look: Look, now: float) -> list[Reach]:
    """An arm enters the picture in many places, but always points back to its shoulder."""
    side = max(look.width, look.height)
    arms = ((complex(*entry), complex(*hand)) for entry, hand in look.arms)
    return [
        Reach(now, entry + (entry - hand) / length * OUT_OF_VIEW * side, hand)
        for entry, hand in arms
        if (length := abs(entry - hand)) > SHORTEST * side
    ]
