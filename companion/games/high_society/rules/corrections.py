"""Puts an earlier lot right. Later lots and the count are kept, and what is unsure is asked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import Field

from companion.engine.log import Change, Log, Step
from companion.errors import Illegal, NotFound
from companion.games.high_society.rules.cards import MISFORTUNES, items_in
from companion.games.high_society.rules.events import (
    Bid,
    Discard,
    Event,
    Lot,
    MoneyCards,
    Reveal,
    Settle,
    Tally,
)
from companion.games.high_society.rules.play import apply, pays
from companion.games.high_society.rules.questions import ask
from companion.games.high_society.rules.recount import carried
from companion.games.high_society.rules.state import Auction, State
from companion.validation import Model, Number


class NewBid(Model):
    move: Number  # its place among the open auction's bids and passes
    cards: MoneyCards = ()


class Correction(Model):
    """The fields of a lot to change. The others keep their values where possible."""

    remove: bool = False
    swap: Number | None = None  # the lot that it trades places with
    card: Lot | None = None  # if that is another lot's, the two trade cards
    taker: Number | None = None
    paid: tuple[MoneyCards | None, ...] = ()
    stolen: Lot | None = None
    bid: NewBid | None = None
    answers: dict[str, str] = Field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Theft:
    seat: int
    at_risk: frozenset[str]
    stolen: str | None  # None while its owner is choosing


@dataclass(frozen=True, slots=True)
class _Entry:
    """One lot of the record."""

    number: int  # before the correction
    card: str
    moves: tuple[Event, ...]  # without its reveal and any discard
    auction: Auction | None  # None while it is up, and for the card that ended the game


def steps_by_lot(log: Log) -> list[list[Step]]:
    """The steps of each lot, from its reveal on."""
    lots: list[list[Step]] = []
    for step in log.steps():
        if isinstance(step.event, Reveal):
            lots.append([step])
        elif not isinstance(step.event, Tally):
            lots[-1].append(step)
    return lots


def theft_in(log: Log) -> Theft | None:
    """Whom theft struck, if it has."""
    for steps in steps_by_lot(log):
        if theft := _theft(steps[0].state, steps[-1].state):
            return theft
    return None


def correct(log: Log, number: int, fix: Correction) -> Change:
    """The replacement that corrects lot `number`, counted from 0. May raise Question."""
    retelling = _Retelling(log, number, fix)
    retelling.tell(_edited(_entries(log), number, fix))
    events, old = retelling.events, [step.event for step in log.steps()]
    if tallies := [event for event in old if isinstance(event, Tally)]:
        tracked = log.before(len(old) - len(tallies)).state
        if tally := carried(tallies[-1], tracked, retelling.state, fix.answers):
            events += [*tallies[:-1], tally]
    same = 0
    while same < min(len(old), len(events)) and old[same] == events[same]:
        same += 1
    return Change("replace", tuple(events[same:]), index=same, count=len(old) - same)


def _entries(log: Log) -> list[_Entry]:
    auctions = dict(enumerate(log.head.state.auctions))
    return [
        _Entry(
            number,
            steps[0].event.card,
            tuple(step.event for step in steps[1:] if not isinstance(step.event, Discard)),
            auctions.get(number),
        )
        for number, steps in enumerate(steps_by_lot(log))
    ]


def _edited(lots: list[_Entry], number: int, fix: Correction) -> list[_Entry]:
    if number not in range(len(lots)):
        raise NotFound("no-such-auction")
    old = lots[number]
    if fix.remove:
        del lots[number]
    elif fix.swap is not None:
        if not (fix.swap in range(len(lots)) and old.auction and lots[fix.swap].auction):
            raise NotFound("no-such-auction")
        lots[number], lots[fix.swap] = lots[fix.swap], old
    else:
        traded = Correction(card=old.card)
        lots = [_corrected(lot, traded) if lot.card == fix.card else lot for lot in lots]
        lots[number] = _corrected(old, fix)
    return lots


def _corrected(lot: _Entry, fix: Correction) -> _Entry:
    card, old = fix.card or lot.card, lot.auction
    if fix.bid:
        bid = dict(enumerate(lot.moves)).get(fix.bid.move)
        if old or not isinstance(bid, Bid):
            raise NotFound("no-such-auction")
        moves = list(lot.moves)
        moves[fix.bid.move] = Bid(seat=bid.seat, cards=fix.bid.cards)
        return replace(lot, moves=tuple(moves))
    if not old:
        return replace(lot, card=card)
    taker = old.taker if fix.taker is None else fix.taker
    same_payers = taker == old.taker and (card in MISFORTUNES) == (old.card in MISFORTUNES)
    unknown = [None if pays(card, taker, seat) else () for seat in range(len(old.paid))]
    paid = list(old.paid if same_payers else unknown)
    for seat, cards in enumerate(fix.paid[: len(paid)]):
        if cards is not None:
            paid[seat] = cards
    return replace(lot, card=card, auction=Auction(card, taker, tuple(paid)))


class _Retelling:
    """Plays the lots again from the start, with their own bids wherever those still fit."""

    def __init__(self, log: Log, number: int, fix: Correction) -> None:
        self.events: list[Event] = []
        self.state: State = log.before(0).state
        self._number, self._fix, self._theft = number, fix, theft_in(log)

    def tell(self, lots: Sequence[_Entry]) -> None:
        for place, lot in enumerate(lots):
            self._play(Reveal(card=lot.card))
            turned, later = self.state, len(lots) - place - 1
            if turned.phase != "bid":
                if lot.moves or later:
                    code = "ends-early" if later else "ends"
                    self._agree(code, lot, count=later)
                return
            if lot.auction:
                self._close(lot, lot.auction)
            else:
                self._reopen(lot)
            if theft := _theft(turned, self.state):
                self._steal(theft, is_last=not later)

    def _play(self, *events: Event) -> None:
        self.state = _after(self.state, events)
        self.events += events

    def _agree(self, code: str, lot: _Entry, **values: object) -> None:
        ask(self._fix.answers, code, ("yes",), number=lot.number + 1, card=lot.card, **values)

    def _close(self, lot: _Entry, wanted: Auction) -> None:
        paid = list(wanted.paid)
        for seat, player in enumerate(self.state.seats):
            if lot.number != self._number and set(paid[seat] or ()) - set(player.hand):
                self._agree("paid-twice", lot, seat=seat)
                paid[seat] = None
        if _gives(self.state, lot.moves, Auction(lot.card, wanted.taker, tuple(paid))):
            self._play(*lot.moves)
        else:
            self._play(Settle(seat=wanted.taker, paid=tuple(paid)))

    def _reopen(self, lot: _Entry) -> None:
        for place, move in enumerate(lot.moves):
            try:
                self._play(move)
            except Illegal:
                if self._fix.bid and place == self._fix.bid.move:
                    raise
                self._agree("bids", lot, count=len(lot.moves) - place)
                return

    def _steal(self, theft: Theft, is_last: bool) -> None:
        old, lost = self._theft, self._fix.stolen
        # The item stays as it was if the choice is the same, or if the rules now force it.
        if old and old.seat == theft.seat and not lost:
            if old.at_risk == theft.at_risk and not old.stolen and is_last:
                return  # the table is still choosing
            if old.at_risk == theft.at_risk or theft.stolen:
                lost = old.stolen
        if not lost or lost not in theft.at_risk:
            items = items_in(card for card in self.state.seen if card in theft.at_risk)
            code = "theft-takes" if theft.stolen else "theft"
            lost = ask(self._fix.answers, code, items, seat=theft.seat)
        if not theft.stolen:
            self._play(Discard(seat=theft.seat, card=lost))


def _theft(turned: State, closed: State) -> Theft | None:
    """The theft that one auction set off, from the states at its two ends."""
    if len(closed.auctions) == len(turned.auctions):
        return None
    auction = closed.auctions[-1]
    if not (auction.stolen or closed.phase == "discard"):
        return None
    owned = (*turned.seats[auction.taker].cards, auction.card)
    return Theft(auction.taker, frozenset(items_in(owned)), auction.stolen)


def _gives(state: State, events: Sequence[Event], wanted: Auction) -> bool:
    try:
        closed = _after(state, events).auctions[len(state.auctions) :]
    except Illegal:
        return False
    return [replace(auction, stolen=None) for auction in closed] == [wanted]


def _after(state: State, events: Sequence[Event]) -> State:
    for event in events:
        state = apply(state, event)
    return state
