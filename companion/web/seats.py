"""What a page may know of who holds, and has held, the seats. No token reaches a page."""

import time
from dataclasses import dataclass
from typing import Any

from companion.engine.seats import Kind, SeatChange, guard_a_secret
from companion.store.games import Game

# How long a change stays at the top of the page. After that it is kept with the seats.
FRESH = 3 * 60


@dataclass(frozen=True, slots=True)
class SeatNote:
    """A `SeatChange` whose phone is known by its other seats."""

    kind: Kind
    seat: int
    beside: tuple[int, ...]  # that phone's other seats then; if none, any that it has ever had
    by_me: bool
    still_held: bool  # that phone holds the seat at present
    secret: bool
    moves: int
    time: float

    @property
    def fresh(self) -> bool:
        return time.time() - self.time < FRESH


def seat_values(game: Game, token: str | None) -> dict[str, Any]:
    """The values of table/seats.html, which a game's own templates may use too.

    seat_trace    every `SeatNote`, oldest first
    seat_looks    those by which a secret changed hands: a seat let go, or taken over
    seats_lost    those that tell this phone that another has taken its seat
    seats_shared  the seats of each other phone that sees several players' secrets
    """
    trace = [_note(game, change, token) for change in game.trace]
    looks = {
        (note.kind, note.seat, note.beside): note
        for note in trace
        if note.secret and (note.kind == "take-over" or _is_given_up(note))
    }
    mine = game.seats_of(token)
    latest = {note.seat: note for note in trace if note.by_me}
    # A phone with no seat left may have been asleep, so it is told however late.
    lost = [note for note in latest.values() if note.kind == "lose" and (note.fresh or not mine)]
    others = (game.seats_of(other) for other in set(game.tokens.values()) - {token})
    shared = [sorted(held) for held in others if len(held) > 1 and guard_a_secret(game.log, held)]
    return {
        "seat_trace": trace,
        "seat_looks": sorted(looks.values(), key=lambda note: note.time),
        "seats_lost": [] if game.over else lost,
        "seats_shared": sorted(shared),
    }


def _is_given_up(note: SeatNote) -> bool:
    return note.kind == "let-go" and not note.still_held


def _note(game: Game, change: SeatChange, token: str | None) -> SeatNote:
    held = game.seats_of(change.token)
    own = [each for each in game.trace if each.token == change.token]
    # Seats taken since then are left out, or their players would be blamed.
    then = set(held)
    for each in own:
        if each.time > change.time:
            then ^= {each.seat}
    once = {each.seat for each in own}
    beside = tuple(sorted(then - {change.seat} or once - {change.seat}))
    return SeatNote(
        change.kind,
        change.seat,
        beside,
        change.token == token,
        change.seat in held,
        change.secret,
        change.moves,
        change.time,
    )
