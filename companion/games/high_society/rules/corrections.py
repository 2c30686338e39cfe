"""Puts an earlier auction right, and keeps what came after it."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.log import Change, Log, Step
from companion.errors import Illegal, NotFound
from companion.games.high_society.rules.cards import MISFORTUNES, items_in
from companion.games.high_society.rules.events import (
    Discard,
    Event,
    Lot,
    MoneyCards,
    Reveal,
    Settle,
    Tally,
)
from companion.games.high_society.rules.play import apply, pays
from companion.games.high_society.rules.state import Auction, State
from companion.validation import Model, Number


class Correction(Model):
    """The fields of an auction to change. The others keep their values where possible."""

    remove: bool = False
    card: Lot | None = None
    taker: Number | None = None
    paid: tuple[MoneyCards | None, ...] = ()
    stolen: Lot | None = None


def steps_by_lot(log: Log) -> list[list[Step]]:
    """The steps of each lot, from its reveal on."""
    lots: list[list[Step]] = []
    for step in log.steps():
        if isinstance(step.event, Reveal):
            lots.append([step])
        elif not isinstance(step.event, Tally):
            lots[-1].append(step)
    return lots


def correct(log: Log, number: int, fix: Correction) -> Change:
    """The replacement that corrects lot `number`, counted from 0."""
    lots = steps_by_lot(log)
    if number not in range(len(lots)):
        raise NotFound("no-such-auction")
    steps, auctions = lots[number], log.head.state.auctions
    index, count = steps[0].number - 1, len(steps)
    state: State = log.before(index).state
    events: list[Event]
    if fix.remove:
        events = []
    elif number >= len(auctions):
        events = [Reveal(card=fix.card or steps[0].event.card), *(s.event for s in steps[1:])]
    else:
        wanted = _corrected(auctions[number], fix)
        events = _restated(state, steps, wanted, is_last=number == len(lots) - 1)
    # Another taker opens the next auction, which puts its bids out of turn.
    if number + 1 < len(auctions):
        following, is_last = lots[number + 1], number + 2 == len(lots)
        events += _restated(_after(state, events), following, auctions[number + 1], is_last)
        count += len(following)
    return Change("replace", tuple(events), index=index, count=count)


def _corrected(old: Auction, fix: Correction) -> Auction:
    card = fix.card or old.card
    taker = old.taker if fix.taker is None else fix.taker
    same_payers = taker == old.taker and (card in MISFORTUNES) == (old.card in MISFORTUNES)
    unknown = [None if pays(card, taker, seat) else () for seat in range(len(old.paid))]
    paid = list(old.paid if same_payers else unknown)
    for seat, cards in enumerate(fix.paid[: len(paid)]):
        if cards is not None:
            paid[seat] = cards
    return Auction(card, taker, tuple(paid), fix.stolen or old.stolen)


def _restated(state: State, steps: list[Step], wanted: Auction, is_last: bool) -> list[Event]:
    """The events that give `wanted`: the original bids if they still do, or else one `settle`."""
    bids = [step.event for step in steps[1:] if not isinstance(step.event, Discard)]
    events: list[Event] = [Reveal(card=wanted.card), *bids]
    if not _gives(state, events, wanted):
        events[1:] = [Settle(seat=wanted.taker, paid=wanted.paid)]
    state = _after(state, events)
    if state.phase == "discard":
        if wanted.stolen and wanted.stolen in items_in(state.seats[wanted.taker].cards):
            events.append(Discard(seat=wanted.taker, card=wanted.stolen))
        elif not is_last:
            raise Illegal("discard-first")
    return events


def _gives(state: State, events: Sequence[Event], wanted: Auction) -> bool:
    try:
        closed = _after(state, events).auctions[len(state.auctions) :]
    except Illegal:
        return False
    return [replace(auction, stolen=wanted.stolen) for auction in closed] == [wanted]


def _after(state: State, events: Sequence[Event]) -> State:
    for event in events:
        state = apply(state, event)
    return state
