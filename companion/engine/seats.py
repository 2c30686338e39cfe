"""What a game's seats are called, and who has held them: a look at a secret must leave a mark."""

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from companion import limits
from companion.engine.log import Log
from companion.engine.rules import Seats, Setup
from companion.words import messages

# "lose" is the other half of a "take-over", and "free" is the host's doing.
Kind = Literal["take", "take-over", "let-go", "lose", "free"]
Tokens = Mapping[int, str]  # by claimed seat


@dataclass(frozen=True, slots=True)
class SeatChange:
    """One phone gained or lost one seat."""

    kind: Kind
    seat: int
    token: str = field(repr=False)
    secret: bool  # the seat showed that phone something that others cannot see
    moves: int  # events in force at the time
    time: float


Trace = tuple[SeatChange, ...]


def shown_names(setup: Setup, lang: str) -> list[str]:
    """What the pages call each player. A game may give nameless ones the words `alias.ID.SEAT`."""
    typed = {player.name.casefold() for player in setup.players}
    aliases: list[str] = []
    while entry := messages().get(f"alias.{setup.game}.{len(aliases)}"):
        aliases.append(entry[lang])
    nameless = [seat for seat, each in enumerate(setup.players) if not (each.name or each.colour)]
    free = {seat: alias for seat, alias in enumerate(aliases) if alias.casefold() not in typed}
    # A seat whose alias someone has typed takes one that no other seat needs.
    spare = (alias for seat, alias in free.items() if seat not in nameless)
    given = {seat: free.get(seat) or next(spare, "") for seat in nameless}
    return [given.get(seat) or each.label(seat, lang) for seat, each in enumerate(setup.players)]


def guard_a_secret(log: Log, seats: Seats) -> bool:
    """Whether these seats see more than a phone with none, now or before moves were undone."""
    view = log.rules.view
    return any(
        view(step.state, seats) != view(step.state, frozenset())
        for step in (log.head, *log.undone[:1])
    )


def traced(trace: Trace, log: Log, old: Tokens, new: Tokens, release: Kind = "let-go") -> Trace:
    """The trace after the seats have gone from `old` to `new`."""
    now = time.time()
    for kind, seat, token in _differences(old, new, release):
        earlier = (past for past in trace if (past.seat, past.token) == (seat, token))
        secret = any(past.secret for past in earlier) or guard_a_secret(log, frozenset([seat]))
        trace += (SeatChange(kind, seat, token, secret, log.head.number, now),)
    return trace[-limits.SEAT_CHANGES :]


def _differences(old: Tokens, new: Tokens, release: Kind) -> Iterator[tuple[Kind, int, str]]:
    for seat in sorted({*old, *new}):
        if old.get(seat) == new.get(seat):
            continue
        if seat in old:
            yield "lose" if seat in new else release, seat, old[seat]
        if seat in new:
            yield "take-over" if seat in old else "take", seat, new[seat]
