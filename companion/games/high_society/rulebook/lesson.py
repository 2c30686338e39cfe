"""The lesson's turns and its last count. The reader is seat 0, and the engine says what follows."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, reduce

from companion.errors import Illegal
from companion.games.high_society.rulebook.example import MOVES, NAMES, START, ExampleStep
from companion.games.high_society.rules import play
from companion.games.high_society.rules.cards import MISFORTUNES
from companion.games.high_society.rules.events import Bid, Event, Holding, Pass, Tally
from companion.games.high_society.rules.state import State
from companion.games.high_society.rules.view import HighSocietyView, open_view
from companion.words import say

# How far into the worked example each turn lies.
RAISING, DODGING = 4, 11
_COUNT = (
    Holding(cards=("item-3", "item-6", "prestige-1"), money=21),
    Holding(cards=("item-9", "item-10", "prestige-2"), money=4),
    Holding(cards=("item-4", "item-8", "damage"), money=37),
)


@dataclass(frozen=True)
class Turn:
    before: ExampleStep
    outcomes: dict[int | None, ExampleStep]  # by the card that is added; None is a pass


def names(lang: str) -> list[str]:
    return [say("learn.you", lang), *NAMES[1:]]


@cache
def turn(moves: int, lang: str) -> Turn:
    state = _after(START, MOVES[:moves])
    me = state.seats[0]
    kind = "dodge" if state.lot in MISFORTUNES else "raise"
    asked = say(f"hs.learn.{kind}", lang, laid=sum(me.bid), high=state.high_bid)
    choices = [*(card for card in me.hand if card not in me.bid), None]
    return Turn(_step(asked, state), {card: _outcome(state, card, lang) for card in choices})


def ending() -> HighSocietyView:
    return open_view(play.apply(START, Tally(players=_COUNT)))


def _outcome(state: State, card: int | None, lang: str) -> ExampleStep:
    laid = sum(state.seats[0].bid)
    total = laid + (card or 0)
    try:
        after = play.apply(state, Pass(seat=0) if card is None else Bid(seat=0, cards=(card,)))
    except Illegal:
        # The card is shown where it would lie, though the bid is refused.
        tried = replace(state.seats[0], bid=(*state.seats[0].bid, card or 0))
        said = say("hs.learn.too-low", lang, total=total, high=state.high_bid)
        return _step(said, replace(state, seats=(tried, *state.seats[1:])))
    if after.lot:
        after = _after(after, play.closing_passes(after))
    sale = after.auctions[-1]
    kind = ("passed" if card is None else "bid") + "-misfortune" * (sale.card in MISFORTUNES)
    values = {"laid": laid, "total": total, "name": NAMES[sale.taker], "card": sale.card}
    return _step(say(f"hs.learn.{kind}", lang, **values), after)


def _after(state: State, moves: Iterable[Event]) -> State:
    return reduce(play.apply, moves, state)


def _step(caption: str, state: State) -> ExampleStep:
    return ExampleStep(caption, 0, state)
