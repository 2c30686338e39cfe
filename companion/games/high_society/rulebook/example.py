"""High Society's worked example. The moves are given here, and the engine says what they do."""

from dataclasses import dataclass

from companion.games.high_society.rules import play
from companion.games.high_society.rules.cards import MISFORTUNES
from companion.games.high_society.rules.events import Bid, Options, Pass, Reveal
from companion.games.high_society.rules.state import Seat, State
from companion.words import say

NAMES = "ABC"
START = State(Options(), (Seat(),) * len(NAMES), turn=0)
MOVES = (
    Reveal(card="item-5"),
    Bid(seat=0, cards=(4,)),
    Bid(seat=1, cards=(8,)),
    Bid(seat=2, cards=(10,)),
    Bid(seat=0, cards=(8,)),
    Pass(seat=1),
    Pass(seat=2),
    Reveal(card="fake"),
    Bid(seat=0, cards=(1,)),
    Bid(seat=1, cards=(3,)),
    Bid(seat=2, cards=(2, 4)),
    Bid(seat=0, cards=(6,)),
    Pass(seat=1),
)


@dataclass(frozen=True)
class ExampleStep:
    caption: str
    actor: int
    state: State

    @property
    def paid(self) -> tuple[int, ...]:
        return _paid(self.state)


def steps(lang: str) -> list[ExampleStep]:
    state, told = START, []
    for move in MOVES:
        before, state = state, play.apply(state, move)
        caption = _caption(move, before, state, lang)
        if state.lot is None:
            caption += " " + _ending(state, lang)
        told.append(ExampleStep(caption, before.turn, state))
    return told


def _paid(state: State) -> tuple[int, ...]:
    """By each seat, in an auction that has just closed."""
    if state.lot:
        return (0,) * len(NAMES)
    return tuple(sum(cards or ()) for cards in state.auctions[-1].paid)


def _caption(move: Reveal | Bid | Pass, before: State, after: State, lang: str) -> str:
    name, earlier = NAMES[before.turn], sum(before.seats[before.turn].bid)
    if isinstance(move, Reveal):
        kind = "misfortune" if move.card in MISFORTUNES else "reveal"
        return say(f"rules.auction.{kind}", lang, name=name, card=move.card)
    if isinstance(move, Pass):
        return say("rules.auction.pass", lang, name=name, earlier=earlier)
    added = " + ".join(map(str, move.cards))
    kind = "raise" if earlier else "bid-several" if len(move.cards) > 1 else "bid"
    values = {"name": name, "earlier": earlier, "added": added, "total": after.high_bid}
    return say(f"rules.auction.{kind}", lang, **values)


def _ending(state: State, lang: str) -> str:
    auction, paid = state.auctions[-1], _paid(state)
    kind = "suffers" if auction.card in MISFORTUNES else "wins"
    payments = ", ".join(
        say("rules.auction.pays", lang, name=name, amount=amount)
        for name, amount in zip(NAMES, paid, strict=True)
        if amount
    )
    values = {"name": NAMES[auction.taker], "card": auction.card, "payments": payments}
    return say(f"rules.auction.{kind}", lang, amount=paid[auction.taker], **values)
