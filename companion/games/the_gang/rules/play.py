"""The one place that verifies a move of The Gang."""

from dataclasses import replace

from companion.engine.rules import check_seat
from companion.errors import Illegal, Invalid
from companion.games.the_gang.rules import draws, tools
from companion.games.the_gang.rules.cards import SUITLESS_JACK
from companion.games.the_gang.rules.deal import Deal, Shown, check, check_chips
from companion.games.the_gang.rules.events import (
    Chips,
    DealTools,
    Draw,
    Event,
    Guess,
    KeepTool,
    Outcome,
    Payout,
    RefuseDealer,
    RevealTools,
    Show,
    UseTool,
)
from companion.games.the_gang.rules.mix import JACK, MUSCLE, named
from companion.games.the_gang.rules.schemas import Guesses
from companion.games.the_gang.rules.state import SCANS, State, close_heist
from companion.games.the_gang.rules.verdict import judge


def apply(state: State, event: Event) -> State:
    try:
        return _apply(state, event)
    except Invalid as impossible:  # in a game, impossible cards are an illegal move
        raise Illegal(impossible.code, **impossible.values) from None


def _apply(state: State, event: Event) -> State:
    # These may follow the end. A payout may take back the bar or the alarm that brought it.
    if not isinstance(event, Payout | RevealTools):
        if state.over:
            raise Illegal("game-over")
        state = state.with_heist(replace(state.heist, begun=True))
    if state.heist.due and isinstance(event, Chips | Outcome):
        raise Illegal("cards-due")
    match event:
        case Draw():
            return draws.turn(state, event)
        case DealTools():
            return tools.deal(state, event)
        case UseTool():
            check_seat(event.seat, state.mix.players)
            return tools.use(state, event)
        case KeepTool():
            check_seat(event.seat, state.mix.players)
            return tools.keep(state, event.seat)
        case RevealTools():
            return tools.reveal(state)
        case RefuseDealer():
            return _refuse_dealer(state)
        case Chips():
            return _take_chips(state, event.stars)
        case Guess():
            if not (event.retina_scan or event.fingerprint_scan):
                raise Illegal("nothing-guessed")
            return state.with_heist(replace(state.heist, deal=_guessed(state, event)))
        case Show():
            return _show(state, event)
        case Outcome():
            return close_heist(state, event.success)
        case Payout():
            return _pay(state, event)


def _refuse_dealer(state: State) -> State:
    heist = state.heist
    if state.mix.dealer != "full-dealer":
        raise Illegal("module-not-in-play", module=named("full-dealer"))
    if heist.deal:
        raise Illegal("heist-under-way")
    return state.with_heist(replace(heist, dealer=(heist.dealer + 1) % state.mix.players))


def _take_chips(state: State, stars: tuple[int, ...]) -> State:
    if state.heist.showing:
        raise Illegal("chips-fixed")
    if len(stars) != state.mix.players:
        raise Illegal("one-chip-each", players=state.mix.players)
    check_chips(stars)
    return state.with_heist(replace(state.heist, deal=Deal(state.mix.variant, stars)))


def _guessed(state: State, event: Guesses) -> Deal:
    deal = state.heist.deal
    if deal is None:
        raise Illegal("chips-first")
    guesses = {scan: guess for scan in SCANS if (guess := getattr(event, scan))}
    for scan, guess in guesses.items():
        if scan not in state.heist.scans:
            raise Illegal("challenge-not-in-play", card=named(SCANS[scan]))
        if getattr(deal, scan) not in (None, guess):
            raise Illegal("guess-made", card=named(SCANS[scan]))
    return replace(deal, **guesses)


def _show(state: State, event: Show) -> State:
    deal = _guessed(state, event)
    for hand in event.hands:
        check_seat(hand.seat, state.mix.players)
    seats = sorted(hand.seat for hand in event.hands)
    if not seats or seats != sorted(deal.waiting[: len(seats)]):
        raise Illegal("show-in-chip-order", chip=deal.chips[deal.waiting[0]])
    hands = {hand.seat: hand.shown() for hand in event.hands}
    for seat, shown in hands.items():
        state = _play_effects(state, seat, shown)
    board, gaps = event.board or deal.board, event.gaps or deal.gaps
    deal = replace(deal, board=board, gaps=gaps, hands={**deal.hands, **hands})
    check(deal)
    if "jokers" not in state.mix.modules and any(len(place) > 1 for place in deal.face_up()):
        raise Illegal("module-not-in-play", module=named("jokers"))
    state = state.with_heist(replace(state.heist, deal=deal))
    if deal.waiting:
        return state
    for scan in state.heist.scans:
        if getattr(deal, scan) is None:
            raise Illegal("guess-first", card=named(SCANS[scan]))
    verdict = judge(deal)
    return close_heist(state, verdict.success, verdict)


def _play_effects(state: State, seat: int, shown: Shown) -> State:
    """Checks a hand against the cards in play, and spends the tool that it uses."""
    heist = state.heist
    for specialist, played in ((JACK, SUITLESS_JACK in shown.pocket), (MUSCLE, shown.muscle)):
        if played and specialist not in heist.specialists:
            raise Illegal("specialist-not-in-play", card=named(specialist))
    if shown.extra_card or shown.left_out:
        tools.require_tools(state)
    wanted = heist.pocket(state.mix) + shown.extra_card
    if len(shown.pocket) != wanted:
        raise Illegal("pocket-size", player=seat + 1, wanted=wanted, found=len(shown.pocket))
    return tools.play_with_hand(state, seat, shown)


def _pay(state: State, event: Payout) -> State:
    tools.require_tools(state)
    if not state.past:
        raise Illegal("no-heist-yet")
    if state.heist.deal:
        raise Illegal("heist-under-way")
    last = replace(state.past[-1], gold=event.gold, alarms=event.alarms)
    return replace(state, past=(*state.past[:-1], last))
