"""Who may see what. Remembering the others' money is part of the game."""

from dataclasses import dataclass, replace

from companion.games.base import Seats
from companion.games.high_society.cards import MONEY
from companion.games.high_society.events import Options
from companion.games.high_society.scoring import Outcome, Score, outcome, score
from companion.games.high_society.state import Auction, Phase, State


@dataclass(frozen=True, slots=True)
class SeatView:
    cards: tuple[str, ...]
    score: Score
    bid: tuple[int, ...]
    passed: bool
    money: int | None  # None where it is secret or unknown
    may_bid: tuple[int, ...]  # where the hand is secret, spent cards are offered too


@dataclass(frozen=True, slots=True)
class View:
    options: Options
    phase: Phase
    lot: str | None
    turn: int
    high_bid: int
    seats: tuple[SeatView, ...]
    reds: tuple[str, ...]
    to_come: tuple[str, ...]
    auctions: tuple[Auction, ...]  # a payment is None where it is secret or unknown
    outcome: Outcome | None


def view(state: State, seats: Seats) -> View:
    if state.options.open_money or state.phase == "over":
        known = frozenset(range(len(state.seats)))
    else:
        # A phone that holds several seats is a shared screen.
        known = seats if len(seats) == 1 else frozenset()
    players = tuple(
        SeatView(
            seat.cards,
            score(seat.cards),
            seat.bid,
            seat.passed,
            seat.money if index in known else None,
            tuple(c for c in (seat.hand if index in known else MONEY) if c not in seat.bid),
        )
        for index, seat in enumerate(state.seats)
    )
    auctions = tuple(
        replace(past, paid=tuple(p if s in known else None for s, p in enumerate(past.paid)))
        for past in state.auctions
    )
    return View(
        state.options,
        state.phase,
        state.lot,
        state.turn,
        state.high_bid,
        players,
        state.reds,
        state.to_come,
        auctions,
        outcome(state),
    )
