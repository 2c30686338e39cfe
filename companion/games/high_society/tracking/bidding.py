"""Money that was laid becomes bids. Bids go in seat order, so each shows who passed before it."""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, count
from typing import NamedTuple

from companion.games.high_society.rules.cards import MISFORTUNES
from companion.games.high_society.rules.events import Bid
from companion.games.high_society.rules.play import passes_before
from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking import costs
from companion.games.high_society.tracking.draft import Draft
from companion.games.high_society.tracking.money import ONE_REACH, Stake
from vision.tracks.table import TOGETHER

MOST_CHOICES = 10  # of which cards to count, and by which names
MOST_KEPT = 6
MOST_STEPS = 80  # in ordering one such choice
WIDEST = 6  # of the costs of the orders that are kept
MOST_SPLIT = 5  # cards that showed at once, and may have been several bids

Stakes = tuple[Stake, ...]
Bids = tuple[tuple[int, tuple[int, ...]], ...]  # each a seat and its cards


@dataclass(frozen=True, slots=True)
class Bidding:
    """One reading of the money that showed."""

    cost: float
    draft: Draft
    counted: Stakes
    unplaced: Stakes  # counted too, but part of no legal bid


@lru_cache(maxsize=512)
def biddings(draft: Draft, stakes: Stakes, slack: float) -> list[Bidding]:
    """The likeliest, and those within `slack` of it. `draft` may hold bids that were tapped in."""
    found: list[tuple[float, Draft, Bids, Stakes, Stakes]] = []
    withdrawn = {
        (b.seat, card)
        for _, b in draft.bids
        if draft.state.seats[b.seat].passed
        for card in b.cards
    }
    stakes = tuple(stake for stake in stakes if (stake.seat, stake.value) not in withdrawn)
    for cost, chosen in _choices(draft.state, stakes):
        if found and cost > min(each[0] for each in found) + slack:
            break
        for start in _starts(draft, chosen):
            state = start.state
            seats = tuple((seat.bid, seat.passed) for seat in state.seats)
            spare = min((each[0] for each in found), default=cost) + slack - cost
            width = min(math.ceil(spare), WIDEST)
            orders = _orders(seats, state.turn, state.lot in MISFORTUNES, chosen, width)
            found += [(cost + more, start, bids, chosen, left) for more, bids, left in orders]
    found.sort(key=lambda each: each[0])
    # Those that end with the same bids on the table come to the same.
    kept: dict[object, Bidding] = {}
    for cost, start, bids, chosen, left in found:
        if cost > found[0][0] + slack or len(kept) == MOST_KEPT:
            break
        payers = {bids[-1][0]} if bids and draft.state.lot not in MISFORTUNES else range(len(seats))
        paid = frozenset((seat, card) for seat, cards in bids for card in cards if seat in payers)
        if (key := (start, bids[-1:] and bids[-1][0], paid)) not in kept:
            kept[key] = Bidding(cost, _played(start, bids), chosen, left)
    return list(kept.values())


def _played(draft: Draft, bids: Bids) -> Draft:
    for seat, cards in bids:
        draft = draft.then([*passes_before(draft.state, seat), Bid(seat=seat, cards=cards)])
    return draft


def _choices(state: State, stakes: Sequence[Stake]) -> Iterator[tuple[float, Stakes]]:
    """Which cards to count, and by which names: the cheapest first."""

    def options(stake: Stake) -> list[tuple[float, Stake | None]]:
        named = [
            (cost + stake.keeping, Stake(seat, value, stake.laid, stake.lifted, track=stake.track))
            for cost, seat, value in ((0, stake.seat, stake.value), *stake.others)
            if value in state.seats[seat].hand
            and not (cost and _lies_too(seat, value, stake, stakes))
        ]
        is_spent = stake.value not in state.seats[stake.seat].hand
        leaving = min(stake.leaving, costs.SPENT_AGAIN) if is_spent else stake.leaving
        return sorted([*named, (leaving, None)], key=lambda option: option[0])

    each = [options(stake) for stake in stakes]
    waiting = [(sum(own[0][0] for own in each), (0,) * len(each), 0)]
    for _ in range(MOST_CHOICES):
        if not waiting:
            return
        cost, picks, first = heapq.heappop(waiting)
        chosen: dict[tuple[int, int], Stake] = {}
        for stake in filter(None, (own[pick][1] for own, pick in zip(each, picks, strict=True))):
            earlier = chosen.get((stake.seat, stake.value))
            chosen[stake.seat, stake.value] = (
                earlier._replace(lifted=stake.lifted) if earlier else stake
            )
        yield cost, tuple(chosen.values())
        for index in range(first, len(each)):
            if (pick := picks[index] + 1) < len(each[index]):
                more = each[index][pick][0] - each[index][pick - 1][0]
                heapq.heappush(
                    waiting, (cost + more, (*picks[:index], pick, *picks[index + 1 :]), index)
                )


def _lies_too(seat: int, value: int, beside: Stake, stakes: Sequence[Stake]) -> bool:
    """Whether that card plainly lay there as another one, so that this cannot be it."""
    ours, own = beside.track, (s for s in stakes if (s.seat, s.value) == (seat, value))
    return any(
        ours and s.track and min(ours.seen, s.track.seen) - max(ours.since, s.laid) > ONE_REACH
        for s in own
        if s is not beside and not s.others
    )


def _starts(draft: Draft, stakes: Stakes) -> Iterator[Draft]:
    """More cards from the last bidder may belong to that bid, or stand for one that was spoken."""
    yield draft
    if draft.bids and draft.bids[-1][0] == len(draft.events) - 1:
        index, bid = draft.bids[-1]
        own = [stake.value for stake in stakes if stake.seat == bid.seat]
        spoken = [card for card in bid.cards if card not in own]
        fresh = [card for card in own if card not in draft.state.seats[bid.seat].bid]
        for size in range(1, len(fresh) + 1):
            cards = (*(card for card in bid.cards if card in own), *fresh[:size])
            if sum(fresh[:size]) >= sum(spoken):
                yield draft.amended(index, Bid(seat=bid.seat, cards=cards))


@lru_cache(maxsize=512)
def _orders(
    seats: tuple[tuple[tuple[int, ...], bool], ...],
    turn: int,
    misfortune: bool,
    stakes: Stakes,
    width: int,
) -> list[tuple[float, Bids, Stakes]]:
    """The cheapest legal bids for each set of cards that they leave over: an A* search."""
    fresh = tuple(stake for stake in stakes if stake.value not in seats[stake.seat][0])
    fresh = tuple(sorted(fresh, key=lambda stake: (stake.laid, -stake.value)))
    clockwise = [seat % len(seats) for seat in range(turn, turn + len(seats))]
    bidders = tuple(seat for seat in clockwise if not seats[seat][1])
    totals = tuple(sum(bid) for bid, _ in seats)
    tie, best, ends, done = count(), math.inf, dict[Stakes, tuple[float, Bids]](), set[object]()
    waiting = [(0.0, next(tie), _Order(0, (), bidders, totals, fresh, ()))]
    while waiting and waiting[0][0] <= best + width and len(done) < MOST_STEPS:
        order = heapq.heappop(waiting)[2]
        if (order.bidders, order.left) not in done:
            done.add((order.bidders, order.left))
            end = order.cost + sum(strays(order.left, stakes, order.totals).values()), order.bids
            best, ends[order.left] = min(best, end[0]), min(ends.get(order.left, end), end)
            for after in order.continued(stakes, misfortune):
                if after.cost <= best + width:
                    heapq.heappush(waiting, (after.cost + after.least_to_come(), next(tie), after))
    return [(cost, bids, left) for left, (cost, bids) in ends.items() if cost <= best + width]


class _Order(NamedTuple):
    cost: float
    bids: Bids
    bidders: tuple[int, ...]  # who has not passed, from whose turn it is
    totals: tuple[int, ...]
    left: Stakes
    last: Stakes  # the cards of the last bid

    def continued(self, stakes: Stakes, misfortune: bool) -> Iterator["_Order"]:
        """By one more bid. Those before its bidder have passed."""
        totals, high = self.totals, max(self.totals)
        for place, seat in enumerate(self.bidders[: 1 if misfortune else -1]):
            own = tuple(stake for stake in self.left if stake.seat == seat)
            down = [stake for stake in stakes if stake.seat == seat and stake not in own]
            for cards in _first_cards(own):
                values = tuple(stake.value for stake in cards)
                if totals[seat] + sum(values) > high:
                    yield _Order(
                        self.cost + _cost(cards, self.last, down, alone=sum(values) > high),
                        (*self.bids, (seat, values)),
                        (*self.bidders[place + 1 :], seat),
                        (*totals[:seat], totals[seat] + sum(values), *totals[seat + 1 :]),
                        tuple(s for s in self.left if s.seat != seat or s.value not in values),
                        cards,
                    )

    def least_to_come(self) -> float:
        """Cards of those who passed make no bid, and those that showed before the last are late."""
        passed = {stake.seat for stake in self.left if stake.seat not in self.bidders}
        first = next((stake.laid for stake in self.left if stake.seat not in passed), math.inf)
        late = costs.SEEN_LATE * max(self.last[-1].laid - first - TOGETHER, 0)
        return costs.NO_BID * len(passed) + min(late, costs.NO_BID)


def strays(left: Stakes, stakes: Stakes, totals: Sequence[int]) -> dict[int, float]:
    """By seat, the cost of the cards that are `left` out of all bids."""
    found = {}
    for seat in {stake.seat for stake in left}:
        own = [stake for stake in left if stake.seat == seat]
        leads = totals[seat] + sum(stake.value for stake in own) > max(totals)
        withdrew = any(s.seat == seat and s.lifted and s.lifted < own[-1].laid for s in stakes)
        cost = costs.NO_BID_THOUGH_HIGH if leads and not withdrew else costs.NO_BID
        found[seat] = cost + costs.EACH_STRAY * len(own)
    return found


def _first_cards(own: Stakes) -> Iterator[Stakes]:
    """A player's next bid is of the cards that showed first, or of any that showed together."""
    start = 0
    while start < len(own):
        batch = [s for s in own[start:] if s.laid - own[start].laid <= TOGETHER]
        sizes = range(1, len(batch) + 1) if len(batch) <= MOST_SPLIT else [len(batch)]
        yield from (own[:start] + part for size in sizes for part in combinations(batch, size))
        start += len(batch)


def _cost(cards: Stakes, last: Stakes, down: Sequence[Stake], alone: bool) -> float:
    """Of a bid after the `last`. The player has `down` already, and may not need them."""
    cost, first, latest = costs.EACH_BID, cards[0].laid, cards[-1].laid
    if last:
        cost += costs.SEEN_LATE * max(last[0].laid - first - TOGETHER, 0)
        cost += min(
            costs.SEEN_LATE * max(last[-1].laid - max(first, last[0].laid) - TOGETHER, 0),
            costs.CARD_SEEN_LATE,
        )
    gone = [s for s in (*down, *cards) if s.lifted is not None and s.lifted < latest - TOGETHER]
    if gone:
        laid_again = all(first - (s.lifted or 0) < ONE_REACH for s in gone)
        cost += (costs.LAID_AGAIN if laid_again else costs.LIFTED) if alone else costs.NEEDED
    return cost
