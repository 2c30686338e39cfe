"""Simulates players moving cards on a table, as keyframes. Lengths are in millimetres."""

import cmath
import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from companion.engine.rules import Setup
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.events import Bid, Event, Reveal

DECK = "deck"
FRAME = 0.2  # seconds
FAN_STEP = 27
BID_DEPTH, WINNINGS_DEPTH = 168, 64


@dataclass(frozen=True, slots=True)
class Placement:
    """Where a card is, and how it is turned."""

    at: complex
    turn: float = 0  # degrees, clockwise
    size: float = 1  # above 1, it is held nearer to the camera


@dataclass(frozen=True, slots=True)
class Keyframe:
    """What the camera sees for a while. Later cards lie on earlier ones."""

    cards: tuple[tuple[str, Placement], ...]
    seconds: float
    arm: tuple[complex, complex] | None = None  # shoulder and hand
    held: tuple[tuple[str, Placement], ...] = ()
    idle_arms: tuple[tuple[complex, complex], ...] = ()

    @property
    def frames(self) -> int:
        return round(self.seconds / FRAME)


class TableSimulator:
    """Collects the keyframes of a film as its methods move the cards."""

    def __init__(self, setup: Setup, size: complex = 1000 + 562j, seed: int = 0) -> None:
        self.keyframes: list[Keyframe] = []
        self.size, self.state = size, RULES.start(setup)
        self.colours = [str(player.colour) for player in setup.players]
        self.lying = {DECK: Placement(size / 2 - 95)}
        self._rng = random.Random(seed)
        # Clockwise: along the far edge from the left, then back along the near one.
        count, far = len(self.colours), len(self.colours) // 2
        self.chairs = [complex(size.real * (seat + 0.5) / far, 0) for seat in range(far)] + [
            complex(size.real * (1 - (seat + 0.5) / (count - far)), size.imag)
            for seat in range(count - far)
        ]

    def wait(self, seconds: float, hand: tuple[int, complex] | None = None) -> None:
        arm = hand and (self.chairs[hand[0]], hand[1])
        self.keyframes.append(Keyframe(tuple(self.lying.items()), seconds, arm))

    def reach(self, seat: int, moves: Mapping[str, Placement | None], rest: float = 1.4) -> None:
        """One arm lays these cards down, or takes away those that have no placement."""
        card, placement = next(iter(moves.items()))
        chair, target = self.chairs[seat], (placement or self.lying[card]).at
        for part in (0.55, 1):
            self.wait(FRAME, (seat, chair + part * (target - chair)))
        self.lying = {
            card: placement for card, placement in self.lying.items() if card not in moves
        }
        self.lying |= {card: placement for card, placement in moves.items() if placement}
        for part in (1, 0.45):
            self.wait(FRAME, (seat, chair + part * (target - chair)))
        self.wait(rest)

    def before(self, seat: int, depth: float, place: float) -> Placement:
        """The placement in front of a seat, in a row that runs to the player's right."""
        facing = 1 if self.chairs[seat].imag else -1
        offset = complex(FAN_STEP * place - 85, self._rng.uniform(-2, 2) - depth)
        turn = cmath.phase(facing) * 180 / cmath.pi + self._rng.uniform(-1, 1)
        return Placement(self.chairs[seat] + facing * offset, turn)

    def money(self, seat: int, values: Iterable[int]) -> list[str]:
        return [f"money-{self.colours[seat]}-{value}" for value in values]

    def laid_by(self, seat: int) -> list[str]:
        mine = self.money(seat, self.state.seats[seat].hand)
        return [card for card in self.lying if card in mine]

    def turn_lot(self, card: str, rest: float = 1.4) -> None:
        self.reach(
            self.state.turn, {card: Placement(self.size / 2, self._rng.uniform(-12, 12))}, rest
        )

    def lay(self, seat: int, *values: int, rest: float = 1.4) -> None:
        cards = enumerate(self.money(seat, values), len(self.laid_by(seat)))
        self.reach(seat, {card: self.before(seat, BID_DEPTH, at) for at, card in cards}, rest)

    def pick_up(self, seat: int, rest: float = 1.0) -> None:
        if cards := self.laid_by(seat):
            self.reach(seat, dict.fromkeys(cards), rest)

    def pay(self, seat: int) -> None:
        self.pick_up(seat)

    def take(self, seat: int, card: str, rest: float = 1.2) -> None:
        place = sum(auction.taker == seat for auction in self.state.auctions)
        self.reach(seat, {card: self.before(seat, WINNINGS_DEPTH, place)}, rest)

    def lose(self, seat: int, item: str) -> None:
        self.reach(seat, {item: None, "theft": None})

    def perform(self, event: Event) -> None:
        """Moves the cards as players would for this event."""
        before, after = self.state, RULES.apply(self.state, event)
        if isinstance(event, Reveal):
            self.turn_lot(event.card)
        elif isinstance(event, Bid):
            self.lay(event.seat, *event.cards)
        elif event.type == "pass":
            self.pick_up(event.seat)
        if len(after.auctions) > len(before.auctions):
            for payer in range(len(self.chairs)):
                self.pay(payer)
            self.take(after.turn, after.auctions[-1].card)
        if after.auctions and (item := after.auctions[-1].stolen) and item in self.lying:
            self.lose(after.turn, item)
        self.state = after
