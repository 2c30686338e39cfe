"""Money that was laid becomes bids. Bids go in seat order, so each shows who passed before it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import combinations

from companion.errors import Illegal
from companion.games.high_society.rules.cards import MISFORTUNES
from companion.games.high_society.rules.events import Bid, Pass
from companion.games.high_society.tracking.draft import Draft
from companion.games.high_society.tracking.stays import Stay
from companion.games.high_society.tracking.table import TOGETHER

BRIEF = 6.0  # seconds: a card that lay for longer was meant
SEEN_LATE = 4.0  # a bid may show this long after the next one, from under its owner's hand
ONE_PLACE = 8.0  # marker widths
UNTOUCHED = 2.5  # its middle jumps by two when one of its markers is covered
MOST_TRIES = 400

Cards = Mapping[int, tuple[int, ...]]  # by seat


@dataclass(slots=True)
class Money:
    """All that was laid during one auction, in order."""

    laid: Sequence[Stay]
    seats: Mapping[str, int]  # by colour

    def seat(self, stay: Stay) -> int:
        assert stay.money
        return self.seats[stay.money[0]]

    def of(self, seat: int, values: Collection[int]) -> list[Stay]:
        return [stay for stay in self.laid if self.seat(stay) == seat and stay.value in values]

    def lifted(self, seat: int, values: Collection[int]) -> float | None:
        """When the last of these cards left. Laying them down again more neatly is no leaving."""
        times = []
        for stays in filter(None, (self.of(seat, [value]) for value in values)):
            last = [stay for stay in stays if stay.distance(stays[0]) < ONE_PLACE][-1]
            if last.left is None:
                return None
            times.append(last.left)
        return max(times, default=None)

    def regretted(self, stay: Stay) -> bool:
        """Whether it was picked up again before any rival had laid or lifted money."""
        if stay.left is None or stay.went_to or stay.came_from or stay.left_unwatched:
            return False
        rivals = (other for other in self.laid if self.seat(other) != self.seat(stay))
        times = (time for rival in rivals for time in (rival.since, rival.left) if time is not None)
        return not any(stay.since < time < stay.left for time in times)

    def taken_back(self, stay: Stay) -> bool:
        """Regretted, and the auction went on. Otherwise it may as well have been paid."""
        if stay.left is None or not self.regretted(stay):
            return False
        earlier = [other for other in self.laid if other.since < stay.left and other is not stay]
        known = {other.card for other in [*earlier, stay]}
        if any(other.card not in known for other in self.laid):
            return True
        own = [other for other in earlier if self.seat(other) == self.seat(stay)]
        rest = [other for other in own if other.lay_at(stay.since)]
        # The rest of the bid still lies where it lay, and was seen there afterwards.
        return any(s.seen > stay.left + 1 for s in rest) and all(
            s.left is None and s.pose.distance(s.origin) < UNTOUCHED for s in rest
        )


@dataclass(slots=True)
class Bidding:
    draft: Draft
    money: Money
    waiting: list[Stay] = field(default_factory=list)  # laid, but part of no legal bid
    withdrawn: set[int] = field(default_factory=set)
    _certain: int = 0  # events that were there before

    def follow(self, laid: Sequence[Stay]) -> None:
        self._certain = len(self.draft.events)
        entered = float("-inf")
        for batch in _batches(laid):
            time, before = batch[0].since, self.draft
            known = {(bid.seat, card) for _, bid in before.bids for card in bid.cards}
            fresh = [s for s in batch if (self.money.seat(s), s.value) not in known]
            lying = {s.card: s for s in self.waiting if s.lay_at(time)}
            self.waiting = list((lying | {stay.card: stay for stay in fresh}).values())
            if fresh:
                self._note_withdrawals(time)
                self._enter()
                if self.draft is not before:
                    entered = time
                elif time - entered < SEEN_LATE:
                    self._enter_late()

    def _cards(self, stays: Sequence[Stay]) -> dict[int, tuple[int, ...]]:
        cards: dict[int, tuple[int, ...]] = {}
        for stay in sorted(stays, key=lambda stay: (stay.since, -stay.value)):
            cards[self.money.seat(stay)] = (*cards.get(self.money.seat(stay), ()), stay.value)
        return cards

    def _note_withdrawals(self, time: float) -> None:
        """Whoever took their bid back has passed, unless their new cards only make sense on top."""
        state = self.draft.state
        for seat, cards in self._cards(self.waiting).items():
            lifted = self.money.lifted(seat, state.seats[seat].bid)
            gone = lifted is not None and lifted < time and seat != self.draft.leader
            if gone and sum(cards) > state.high_bid:
                self.withdrawn.add(seat)

    def _enter(self) -> None:
        cards = self._cards(self.waiting)
        cards = {seat: own for seat, own in cards.items() if seat not in self.withdrawn}
        order = self.draft.state.bidders_from(self.draft.state.turn)
        tries = [{seat: cards[seat]} for seat in order if seat in cards]
        for some in [cards, *tries] if len(cards) > 1 else [cards]:
            if some and (draft := self._extended(some) or in_some_order(self.draft, some)):
                self.draft = draft
                self.waiting = [stay for stay in self.waiting if self.money.seat(stay) not in some]
                self._enter()
                return

    def _enter_late(self) -> None:
        """A player whom the last bid seemed to skip had bid after all, if their cards fit there."""
        last = self.draft.bids[-1][0]
        for seat, cards in self._cards(self.waiting).items():
            for index in range(last - 1, max(self._certain - 1, self.draft.opening), -1):
                event = self.draft.events[index]
                if not isinstance(event, Pass):
                    break
                if event.seat == seat and seat not in self.withdrawn:
                    with suppress(Illegal):
                        self.draft = self.draft.amended(index, Bid(seat=seat, cards=cards))
                        self.waiting = [s for s in self.waiting if self.money.seat(s) != seat]

    def _extended(self, cards: Cards) -> Draft | None:
        """More cards from the last bidder belong to that bid."""
        if self.draft.leader not in cards:
            return None
        index, bid = self.draft.bids[-1]
        more, spoken = cards[bid.seat], [c for c in bid.cards if not self.money.of(bid.seat, [c])]
        # A bid that was spoken and tapped in may be laid with other cards.
        if sum(more) < sum(spoken) or (len(cards) > 1 and in_some_order(self.draft, cards)):
            return None
        kept = tuple(card for card in bid.cards if card not in spoken)
        with suppress(Illegal):
            draft = self.draft.amended(index, Bid(seat=bid.seat, cards=kept + more))
            return in_some_order(draft, {s: own for s, own in cards.items() if s != bid.seat})
        return None


def in_some_order(draft: Draft, cards: Cards) -> Draft | None:
    """Legal bids and passes that lay exactly these cards, in as few bids as it can find."""
    tries = iter(range(MOST_TRIES))

    def search(draft: Draft, cards: Cards) -> Draft | None:
        state = draft.state
        if not any(cards.values()):
            return draft
        if state.phase != "bid" or next(tries, None) is None:
            return None
        seat, own = state.turn, cards.get(state.turn, ())
        if not own:
            hopeless = state.lot in MISFORTUNES
            return None if hopeless else search(draft.then([Pass(seat=seat)]), cards)
        short = state.high_bid - sum(state.seats[seat].bid)
        alone = not any(others for other, others in cards.items() if other != seat)
        for part in [own] if alone else _parts(own):
            if sum(part) > short:
                rest = {**cards, seat: tuple(card for card in own if card not in part)}
                if found := search(draft.then([Bid(seat=seat, cards=part)]), rest):
                    return found
        return None

    passed = any(own and draft.state.seats[seat].passed for seat, own in cards.items())
    return None if passed else search(draft, cards)


def _parts(cards: tuple[int, ...]) -> list[tuple[int, ...]]:
    smaller = [part for count in range(1, len(cards)) for part in combinations(cards, count)]
    return [cards, *sorted(smaller, key=sum)]


def _batches(stays: Sequence[Stay]) -> Iterator[list[Stay]]:
    batch: list[Stay] = []
    for stay in stays:
        if batch and stay.since - batch[0].since > TOGETHER:
            yield batch
            batch = []
        batch.append(stay)
    if batch:
        yield batch
