"""What each seat may see. Others' money is hidden, since remembering it is part of the game."""

from dataclasses import dataclass, replace

from companion.engine.rules import Seats
from companion.games.high_society.rules.cards import MONEY, PRESTIGE
from companion.games.high_society.rules.events import Options
from companion.games.high_society.rules.play import closing_passes
from companion.games.high_society.rules.scoring import Outcome, Score, outcome, score
from companion.games.high_society.rules.state import Auction, Phase, State


@dataclass(frozen=True, slots=True)
class SeatView:
    cards: tuple[str, ...]
    score: Score
    bid: tuple[int, ...]
    passed: bool
    money: int | None  # None where it is secret or unknown
    may_bid: tuple[int, ...]  # where the hand is secret, spent cards are offered too


@dataclass(frozen=True, slots=True)
class HighSocietyView:
    options: Options
    phase: Phase
    lot: str | None
    turn: int
    high_bid: int
    closing: tuple[int, ...]  # the seats whose passes would end the auction
    follows_bids: bool  # whether this table has been entering bids, or only takers
    seats: tuple[SeatView, ...]
    reds: tuple[str, ...]
    to_come: tuple[str, ...]
    auctions: tuple[Auction, ...]  # a payment is None where it is secret or unknown
    outcome: Outcome | None
    counted: bool  # a count ended the game, and overrules the auctions
    overruled: tuple[int, ...]  # the auctions whose taker does not hold the lot in that count


def view(state: State, seats: Seats) -> HighSocietyView:
    if state.options.open_money or state.phase == "over":
        return open_view(state)
    # A phone that holds several seats is a shared screen.
    return _view(state, seats if len(seats) == 1 else frozenset())


def open_view(state: State) -> HighSocietyView:
    """With everyone's money showing, as in the review of a finished game."""
    return _view(state, frozenset(range(len(state.seats))))


def _view(state: State, known: Seats) -> HighSocietyView:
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
    begun = any(seat.bid or seat.passed for seat in state.seats)
    follows_bids = begun or any(None not in past.paid for past in state.auctions[-1:])
    return HighSocietyView(
        state.options,
        state.phase,
        state.lot,
        state.turn,
        state.high_bid,
        tuple(event.seat for event in closing_passes(state)),
        follows_bids,
        players,
        state.reds,
        state.to_come,
        auctions,
        outcome(state),
        state.tallied,
        _overruled(state) if state.tallied else (),
    )


def _overruled(state: State) -> tuple[int, ...]:
    def kind(card: str) -> str:
        return PRESTIGE[0] if card in PRESTIGE else card

    held = [[kind(card) for card in seat.cards] for seat in state.seats]
    gone = {"theft", *(auction.stolen for auction in state.auctions)}
    numbers = []
    for number, auction in enumerate(state.auctions):
        if kind(auction.card) in held[auction.taker]:
            held[auction.taker].remove(kind(auction.card))
        elif auction.card not in gone:
            numbers.append(number)
    return tuple(numbers)
