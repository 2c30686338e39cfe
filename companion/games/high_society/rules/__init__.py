"""High Society's rules, as pure functions."""

from companion.engine.rules import Json, Rules, Seats, Setup, by_type
from companion.games.high_society.rules import play
from companion.games.high_society.rules.cards import COLOURS
from companion.games.high_society.rules.events import Event, Options
from companion.games.high_society.rules.scoring import outcome, score
from companion.games.high_society.rules.state import Seat, State
from companion.games.high_society.rules.view import HighSocietyView, view
from companion.validation import validate


class HighSocietyRules(Rules[State, Event]):
    name = "high-society"
    seats = range(3, 6)
    colours = COLOURS
    events = by_type(Event)

    def complete(self, setup: Setup) -> Setup:
        super().complete(setup)
        free = (c for c in COLOURS if all(player.colour != c for player in setup.players))
        players = [p.model_copy(update={"colour": p.colour or next(free)}) for p in setup.players]
        options = validate(Options, setup.options).model_dump(exclude_unset=True)
        return setup.model_copy(update={"players": tuple(players), "options": options})

    def start(self, setup: Setup) -> State:
        return State(validate(Options, setup.options), (Seat(),) * len(setup.players), setup.first)

    def apply(self, state: State, event: Event) -> State:
        return play.apply(state, event)

    def over(self, state: State) -> bool:
        return state.phase == "over"

    def view(self, state: State, seats: Seats) -> HighSocietyView:
        return view(state, seats)

    def result(self, state: State) -> Json:
        end = outcome(state)
        return {
            "over": end is not None,
            "auctions": [
                {
                    "card": auction.card,
                    "taker": auction.taker,
                    "paid": [None if cards is None else sum(cards) for cards in auction.paid],
                }
                for auction in state.auctions
            ],
            "winners": list(end.winners) if end else [],
            "players": [
                {
                    "money": seat.money,
                    "score": score(seat.cards).total,
                    "eliminated": end is not None and index in end.eliminated,
                }
                for index, seat in enumerate(state.seats)
            ],
        }


RULES = HighSocietyRules()
