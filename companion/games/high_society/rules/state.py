"""Where a game of High Society stands."""

from dataclasses import dataclass
from typing import Literal

from companion.games.high_society.rules.cards import LOTS, MONEY, RED
from companion.games.high_society.rules.events import Options

# "count": the last red card is up, but some payments went unseen, so only a tally can end it.
Phase = Literal["reveal", "bid", "discard", "count", "over"]


@dataclass(frozen=True, slots=True)
class Seat:
    hand: tuple[int, ...] = MONEY  # not known to be spent; the open bid is part of it
    money: int | None = sum(MONEY)  # None once a payment went unseen
    cards: tuple[str, ...] = ()
    bid: tuple[int, ...] = ()
    passed: bool = False


@dataclass(frozen=True, slots=True)
class Auction:
    card: str
    taker: int
    paid: tuple[tuple[int, ...] | None, ...]
    stolen: str | None = None  # the item that theft took when this auction closed


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    seats: tuple[Seat, ...]
    turn: int  # who bids, discards, or opens the next auction
    phase: Phase = "reveal"
    lot: str | None = None
    seen: tuple[str, ...] = ()
    auctions: tuple[Auction, ...] = ()
    tallied: bool = False

    @property
    def high_bid(self) -> int:
        return max(sum(seat.bid) for seat in self.seats)

    @property
    def reds(self) -> tuple[str, ...]:
        return tuple(card for card in self.seen if card in RED)

    @property
    def to_come(self) -> tuple[str, ...]:
        return tuple(card for card in LOTS if card not in self.seen)

    def bidders_from(self, first: int) -> list[int]:
        """The seats that have not passed, clockwise."""
        order = [(first + step) % len(self.seats) for step in range(len(self.seats))]
        return [seat for seat in order if not self.seats[seat].passed]
