"""The Gang's rules, as pure functions."""

from dataclasses import replace

from companion.engine.rules import Json, Rules, Seats, Setup, by_type, dump
from companion.games.the_gang.rules import draws, play, tools
from companion.games.the_gang.rules.events import (
    MOST_SEEN,
    DealTools,
    Draw,
    Event,
    Options,
    Show,
    UseTool,
)
from companion.games.the_gang.rules.mix import MODULES, PLAYERS, Mix, check_mix
from companion.games.the_gang.rules.state import Heist, State, begin
from companion.games.the_gang.rules.view import GangView, view
from companion.validation import validate


class GangRules(Rules[State, Event]):
    name = "the-gang"
    seats = PLAYERS
    events = by_type(Event)

    def complete(self, setup: Setup) -> Setup:
        setup = super().complete(setup)
        options = validate(Options, setup.options)
        mix = mix_of(options, len(setup.players))
        check_mix(mix)
        options = options.model_copy(update={"modules": mix.modules})
        return setup.model_copy(update={"options": dump(options)})

    def start(self, setup: Setup) -> State:
        options = validate(Options, setup.options)
        return begin(mix_of(options, len(setup.players)), options, dealer=setup.first)

    def apply(self, state: State, event: Event) -> State:
        return play.apply(state, event)

    def over(self, state: State) -> bool:
        return state.over

    def result(self, state: State) -> Json:
        seats = range(state.mix.players)
        used = {seat: use.tool for seat, use in state.used.items()}
        return {
            "over": state.over,
            "winners": list(seats) if state.won else [],
            "gold": state.gold,
            "alarms": state.alarms,
            "heists": [_heist_as_json(heist) for heist in state.past],
            "players": [{"tool_used": used.get(seat)} for seat in seats],
        }

    def view(self, state: State, seats: Seats) -> GangView:
        return view(state, seats)

    def admit(self, state: State, event: Event, seats: Seats, secret: str) -> Event:
        match event:
            case Draw(challenges=None, specialist=None, vault=None):
                return draws.draw_for_table(state, secret)
            case DealTools():
                return tools.shuffle(state, secret)
            case UseTool():
                tools.guard(state, event.seat, seats)
            case Show():
                for hand in event.hands:
                    if hand.lock_pick or hand.smoke_grenade:
                        tools.guard(state, hand.seat, seats)
        return event

    def mask(self, state: State, event: Event, seats: Seats) -> Json:
        if isinstance(event, DealTools):
            # A finished game's record is whole, though its pages wait for `reveal-tools`.
            state = replace(state, revealed=True) if state.over else state
            called = tools.visible_specialists(state, seats) or None
            event = event.model_copy(
                update={"tools": tools.visible(state, seats), "burner_phone": called}
            )
        return dump(event)

    def rematch(self, state: State, setup: Setup) -> Setup:
        options = setup.options | {
            "challenges_seen": list(state.challenges_seen[-MOST_SEEN:]),
            "specialists_seen": list(state.specialists_seen[-MOST_SEEN:]),
        }
        return setup.model_copy(update={"options": options, "first": state.heist.dealer})


def mix_of(options: Options, players: int) -> Mix:
    modules = tuple(module for module in MODULES if module in options.modules)
    return Mix(
        players, options.mode, modules, options.specialists_with_tools, options.skip_first_vote
    )


def _heist_as_json(heist: Heist) -> Json:
    return {
        "success": heist.success,
        "gold": heist.gold,
        "alarms": heist.alarms,
        "challenges": sorted(heist.challenges),
        "specialists": sorted(heist.specialists),
        "showdown": heist.verdict.as_json() if heist.verdict else None,
    }


RULES = GangRules()
