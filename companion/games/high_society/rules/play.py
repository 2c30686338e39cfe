"""High Society's moves: each is verified here, and gives the next state."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.rules import check_seat
from companion.errors import Illegal
from companion.games.high_society.rules.cards import MISFORTUNES, MONEY, RED, items_in
from companion.games.high_society.rules.events import (
    Bid,
    Discard,
    Event,
    Pass,
    Reveal,
    Settle,
    Tally,
)
from companion.games.high_society.rules.state import Auction, Phase, Seat, State
from companion.validation import excerpt

Payment = tuple[int, ...] | None


def apply(state: State, event: Event) -> State:
    match event:
        case Reveal():
            return _reveal(state, event.card)
        case Bid():
            return _bid(state, event.seat, event.cards)
        case Pass():
            return _pass(state, event.seat)
        case Discard():
            return _discard(state, event.seat, event.card)
        case Settle():
            return _settle(state, event.seat, event.paid)
        case Tally():
            return _tally(state, event)


def passes_before(state: State, seat: int) -> list[Pass]:
    """The passes that a bid by `seat` implies, since bids go in seat order."""
    order = state.bidders_from(state.turn)
    return [Pass(seat=other) for other in order[: order.index(seat)]] if seat in order else []


def closing_passes(state: State) -> list[Pass]:
    """The passes that end the auction if nobody bids again."""
    order = state.bidders_from(state.turn)
    return [Pass(seat=seat) for seat in (order[:1] if state.lot in MISFORTUNES else order[:-1])]


def pays(lot: str | None, taker: int, seat: int) -> bool:
    """Whether `seat` pays: the taker does for a good lot, and all the others for a misfortune."""
    return (seat == taker) != (lot in MISFORTUNES)


def _expect(state: State, phase: Phase) -> None:
    if state.phase != phase:
        codes = {"bid": "auction-open", "discard": "discard-first", "reveal": "no-lot"}
        raise Illegal(codes.get(state.phase, "game-over"))


def _seat(state: State, seat: int) -> Seat:
    check_seat(seat, len(state.seats))
    return state.seats[seat]


def _with_seat(state: State, index: int, seat: Seat) -> State:
    return replace(state, seats=(*state.seats[:index], seat, *state.seats[index + 1 :]))


def _bidder(state: State, seat: int) -> Seat:
    _expect(state, "bid")
    player = _seat(state, seat)
    if player.passed:
        raise Illegal("already-passed")
    if seat != state.turn:
        raise Illegal("out-of-turn", seat=state.turn + 1)
    return player


def _check_money(player: Seat, cards: Sequence[int]) -> None:
    for card in cards:
        if card not in MONEY:
            raise Illegal("no-such-money", value=excerpt(card))
        if cards.count(card) > 1:
            raise Illegal("money-twice", value=card)
        if card not in player.hand:
            raise Illegal("money-spent", value=card)


def _reveal(state: State, card: str) -> State:
    _expect(state, "reveal")
    if card in state.seen:
        raise Illegal("lot-seen", card=card)
    state = replace(state, lot=card, seen=(*state.seen, card), phase="bid")
    if len(state.reds) < len(RED):
        return state
    known = all(seat.money is not None for seat in state.seats)
    return replace(state, phase="over" if known else "count")


def _bid(state: State, seat: int, cards: tuple[int, ...]) -> State:
    player = _bidder(state, seat)
    if not cards:
        raise Illegal("empty-bid")
    bid = player.bid + cards
    _check_money(player, bid)
    if sum(bid) <= state.high_bid:
        raise Illegal("bid-too-low", total=sum(bid), high=state.high_bid)
    state = _with_seat(state, seat, replace(player, bid=bid))
    return replace(state, turn=state.bidders_from(seat + 1)[0])


def _pass(state: State, seat: int) -> State:
    state = _with_seat(state, seat, replace(_bidder(state, seat), bid=(), passed=True))
    left = state.bidders_from(seat + 1)
    bids = [player.bid for player in state.seats]
    if state.lot in MISFORTUNES:
        return _close(state, seat, bids)
    return _close(state, left[0], bids) if len(left) == 1 else replace(state, turn=left[0])


def _settle(state: State, taker: int, paid: Sequence[Payment] | None) -> State:
    _expect(state, "bid")
    _seat(state, taker)
    if paid is None:
        paid = [None] * len(state.seats)
    if len(paid) != len(state.seats):
        raise Illegal("one-for-each-seat", field="paid", count=len(state.seats))
    payments: list[Payment] = []
    for seat, cards in enumerate(paid):
        owes = pays(state.lot, taker, seat)
        if cards and not owes:
            raise Illegal("taker-pays-nothing" if seat == taker else "only-taker-pays")
        _check_money(state.seats[seat], cards or ())
        payments.append(cards if owes else ())
    return _close(state, taker, payments)


def _after_paying(seat: Seat, cards: Payment) -> Seat:
    money = None if cards is None or seat.money is None else seat.money - sum(cards)
    hand = tuple(card for card in seat.hand if card not in cards) if cards else seat.hand
    return Seat(hand, money, seat.cards)


def _close(state: State, taker: int, paid: Sequence[Payment]) -> State:
    assert state.lot
    seats = [_after_paying(seat, cards) for seat, cards in zip(state.seats, paid, strict=True)]
    owned = (*seats[taker].cards, state.lot)
    seats[taker] = replace(seats[taker], cards=owned)
    auctions = (*state.auctions, Auction(state.lot, taker, tuple(paid)))
    state = replace(state, seats=tuple(seats), turn=taker, lot=None, auctions=auctions)
    at_risk = items_in(owned) if "theft" in owned else []
    if len(at_risk) == 1:
        return _steal(state, at_risk[0])
    return replace(state, phase="discard" if at_risk else "reveal")


def _discard(state: State, seat: int, card: str) -> State:
    if state.phase in ("reveal", "bid"):
        raise Illegal("nothing-to-discard")
    _expect(state, "discard")
    owner = _seat(state, seat)
    if seat != state.turn:
        raise Illegal("out-of-turn", seat=state.turn + 1)
    if card not in items_in(owner.cards):
        raise Illegal("not-their-item", card=card)
    return _steal(state, card)


def _steal(state: State, item: str) -> State:
    owner = state.seats[state.turn]
    kept = tuple(card for card in owner.cards if card not in (item, "theft"))
    auctions = (*state.auctions[:-1], replace(state.auctions[-1], stolen=item))
    state = _with_seat(state, state.turn, replace(owner, cards=kept))
    return replace(state, phase="reveal", auctions=auctions)


def _tally(state: State, tally: Tally) -> State:
    if len(tally.players) != len(state.seats):
        raise Illegal("one-for-each-seat", field="players", count=len(state.seats))
    held: set[str] = set()
    for holding in tally.players:
        if not 0 <= holding.money <= sum(MONEY):
            raise Illegal("money-out-of-range", value=excerpt(holding.money), most=sum(MONEY))
        for card in holding.cards:
            if card in held:
                raise Illegal("lot-twice", card=card)
            held.add(card)
    if held >= RED:
        raise Illegal("four-reds-held")
    seats = [
        Seat(seat.hand, holding.money, holding.cards)
        for seat, holding in zip(state.seats, tally.players, strict=True)
    ]
    return replace(state, seats=tuple(seats), phase="over", tallied=True)
