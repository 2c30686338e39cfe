"""Who sits where, from one money card laid down by each player."""

import cmath
from collections import Counter
from collections.abc import Iterable

from companion.errors import Invalid
from companion.games.high_society.rules import RULES
from companion.games.high_society.tracking.table import Table
from vision.look import Look

SHOWN = 2.0  # seconds since the last card was laid


def seating(table: Table) -> tuple[str, ...] | None:
    """The colours clockwise, starting with the card that was laid first."""
    lying = [stay for stay in table.showing if stay.money and not stay.doubtful]
    colours = Counter(stay.money[0] for stay in lying if stay.money)
    if len(colours) not in RULES.seats or max(colours.values()) > 1:
        return None
    if table.now - max(stay.since for stay in lying) < SHOWN:
        return None
    middle = sum(stay.pose.at for stay in lying) / len(lying)
    first = cmath.phase(min(lying, key=lambda stay: stay.since).pose.at - middle)
    # A picture's y runs downwards, so a growing angle goes clockwise.
    lying.sort(key=lambda stay: (cmath.phase(stay.pose.at - middle) - first) % cmath.tau)
    return tuple(stay.money[0] for stay in lying if stay.money)


def wait_for_seating(looks: Iterable[tuple[Look, float]]) -> list[str]:
    """Takes looks until the seats are plain. They must be, before the first lot is turned."""
    table = Table()
    for look, now in looks:
        table.see(look, now)
        if any(not stay.money for stay in table.stays):
            break
        if colours := seating(table):
            return list(colours)
    raise Invalid("no-seats-seen")
