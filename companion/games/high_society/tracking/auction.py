"""Scores the readings of one auction: its bids, whether it is over, and who took the lot."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from companion.camera.follower import Phrase, Question
from companion.errors import Illegal
from companion.games.high_society.rules.cards import MISFORTUNES
from companion.games.high_society.rules.events import Settle
from companion.games.high_society.rules.play import closing_passes
from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking import costs
from companion.games.high_society.tracking.bidding import Bidding, biddings, strays
from companion.games.high_society.tracking.draft import Draft
from companion.games.high_society.tracking.evidence import Evidence
from companion.games.high_society.tracking.layout import STAGE
from companion.games.high_society.tracking.money import BRIEF, QUIET, Stake, hiding, stakes
from companion.games.high_society.tracking.prompts import Prompts, yes_or_no
from vision.tracks.table import TOGETHER
from vision.tracks.track import Track

# Seconds
LEAD = 1.0  # a bid may come to rest just before its lot shows
GRACE = 3.5  # to finish laying a bid, before any notice
UNWATCHED = 0.25  # of the usual weight of where a lot lies, if it did not lie there in a pile

Paid = tuple[tuple[int, ...] | None, ...]


@dataclass(frozen=True, slots=True)
class Ending:
    cost: float
    draft: Draft
    bidding: Bidding


class Auction:
    """What the table showed. `following` is the next lot, if one has been turned."""

    def __init__(self, state: State, evidence: Evidence, following: Track | None) -> None:
        assert state.lot
        self.lot, self.following, self._evidence = state.lot, following, evidence
        self._now, self._stage = evidence.table.now, evidence.layout.stages.get(self.lot)
        self._destination, self._lot_left = self._whereabouts()
        self.end = following.since if following else math.inf
        money = evidence.money(state, evidence.opened.get(self.lot, self._now), self.end)
        self.end = self._parting(self.end, money)
        tracks = self._own([track for track in money if track.since < self.end])
        ends = [time for time in (self._lot_left, following and following.since) if time]
        self._stakes = stakes(evidence, state, tracks, ends)
        self._hiding = hiding(evidence, tracks)
        self.unwatched = self._ended_unwatched(tracks)
        self._away: dict[tuple[int, ...], list[float]] = {}

    def endings(self, draft: Draft, slack: float) -> list[Ending]:
        """The game after this auction, or as far as it has come. `slack` bounds the unlikely."""
        if not self.following or self._evidence.lots_only:
            return list(self._endings(draft, slack))
        # Once it is over, most new sightings are no news of it.
        facts = self._stakes, self._destination, self.following, tuple(self._hiding)
        key, known = (draft, round(slack), *facts), self._evidence.endings
        if key not in known:
            known[key] = list(self._endings(draft, slack))
        return known[key]

    def _endings(self, draft: Draft, slack: float) -> Iterator[Ending]:
        options = biddings(draft, self._stakes, round(slack, 1))
        for bidding in options:
            passes = closing_passes(bidding.draft.state)
            over = self._is_over(bidding)
            unseen = self._evidence.lots_only or self.unwatched
            for count in [len(passes)] if over else range(len(passes) + 1):
                after = bidding.draft.then(passes[:count])
                if after.state.phase == "bid" or bidding.draft.bids or not unseen:
                    yield Ending(bidding.cost + self._ending_cost(bidding, after), after, bidding)
        if self._is_over(options[0]):
            yield from self._settled(options[0])

    def remark(self, best: Ending, prompts: Prompts) -> None:
        """Learns the players' places from the likeliest reading, and says what is amiss in it."""
        state, bidding = best.draft.state, best.bidding
        for stake in reversed(bidding.counted):
            if stake.track and stake not in bidding.unplaced:
                self._evidence.layout.fronts.setdefault(stake.seat, {})[self.lot] = stake.track
        if state.phase != "bid":
            return
        counted = {stake.track for stake in bidding.counted}
        for stake in self._stakes:
            in_time = any(stake.laid < other.laid + LEAD for other in bidding.counted)
            open_to_it = stake.lifted is None and (in_time or not state.seats[stake.seat].passed)
            if stake.doubt and stake.track not in counted and open_to_it:
                # It names no card: these may be somebody's hand.
                asks = Phrase("ask.bidding", {"seat": stake.seat})
                prompts.wonder(Question(stake.doubt, asks, yes_or_no("no")))
        for seat, player in enumerate(state.seats):
            if self._now - self._hiding.get(seat, math.inf) > GRACE and not player.passed:
                prompts.tell("covered", seat=seat)
            waiting = [s for s in bidding.unplaced if s.seat == seat and s.lifted is None]
            if not waiting or self._now - waiting[-1].laid < GRACE:
                continue
            total = sum(player.bid) + sum(stake.value for stake in waiting)
            if player.passed or self._lifted(bidding, seat) is not None:
                prompts.tell("passed", seat=seat)
            elif total <= state.high_bid:
                prompts.tell("too-low", seat=seat, total=total, high=state.high_bid)
            elif seat != bidding.draft.leader:
                prompts.tell("out-of-turn", seat=state.turn)

    def _whereabouts(self) -> tuple[Track | None, float | None]:
        """Where the lot was taken to, and when it left the stage."""
        stage, until = self._stage, self.following.since + GRACE if self.following else math.inf
        start = stage.since if stage else -math.inf
        tracks = [t for t in self._evidence.lots if t.card == self.lot and start <= t.since < until]
        if not stage:
            return (tracks[-1], tracks[-1].since) if tracks else (None, None)
        home = [track for track in tracks if track.origin.distance(stage.origin) < 0.85 * STAGE]
        left = max((math.inf if t.left is None else t.left for t in home), default=math.inf)
        if left == math.inf:
            return None, None
        away = [track for track in tracks if track not in home and track.since >= left - LEAD]
        return (away[0] if away else None), left

    def _parting(self, turned: float, money: list[Track]) -> float:
        """From when money is for the lot that was `turned` next. Arms may hide the last bid."""
        if any(t.since < turned - LEAD and t.lay_at(turned) for t in money if not t.came_from):
            return turned  # this one is not even paid for
        taken = self._destination.since + TOGETHER if self._destination else math.inf
        return max(turned - LEAD, taken if taken < turned else -math.inf)

    def _own(self, tracks: list[Track]) -> list[Track]:
        """Once lot and money have both gone, more money is for a lot that has not shown yet."""
        if not self._destination or self._lot_left is None:
            return tracks
        earlier = {track.card: track for track in tracks[::-1] if track.since < self._lot_left}
        later = [track for track in tracks if track.card not in earlier]
        later = [track for track in later if not self._evidence.layout.in_the_bank(track)]
        since = max(self._lot_left, self._destination.since + TOGETHER)
        if (
            later
            and later[0].since > since
            and not any(t.lay_at(later[0].since) for t in earlier.values())
        ):
            self.end = later[0].since
        return [track for track in tracks if track.since < self.end]

    def _ended_unwatched(self, money: list[Track]) -> bool:
        """Then bids may be missing."""
        if self._stage and self._stage.left is not None and not self._stage.left_unwatched:
            return False
        lots = filter(None, (self._destination, self.following))
        return any(lot.unwatched for lot in lots) or any(track.left_unwatched for track in money)

    def _down(self, bidding: Bidding, seat: int) -> list[Stake]:
        return [s for s in bidding.counted if s.seat == seat and s not in bidding.unplaced]

    def _lifted(self, bidding: Bidding, seat: int) -> float | None:
        """When the last of that player's bid left. Before a correction, that is no evidence."""
        times = [math.inf if s.lifted is None else s.lifted for s in self._down(bidding, seat)]
        time = max(times, default=math.inf)
        return time if self._evidence.corrected < time < math.inf else None

    def _has_money_down(self, bidding: Bidding, seat: int) -> bool:
        if self._down(bidding, seat):
            return self._lifted(bidding, seat) is None
        waiting = any(stake.seat == seat and stake.lifted is None for stake in bidding.unplaced)
        return waiting or bool(bidding.draft.state.seats[seat].bid and not self._is_taken(bidding))

    def _is_taken(self, bidding: Bidding) -> bool:
        """The lot lies with a player, and nobody has bid since."""
        if not self._destination or (self._lot_left or 0) <= self._evidence.corrected:
            return False
        return all(stake.laid <= self._destination.since + LEAD for stake in bidding.counted)

    def _is_over(self, bidding: Bidding) -> bool:
        if self.following or not self._is_taken(bidding):
            return bool(self.following)
        passing = closing_passes(bidding.draft.state)
        return not any(self._has_money_down(bidding, each.seat) for each in passing)

    def _ending_cost(self, bidding: Bidding, after: Draft) -> float:
        state, leader = after.state, bidding.draft.leader
        if self._is_over(bidding):
            return self._where_it_went(bidding.draft.state)[state.turn]
        cost = 0.0
        for each in closing_passes(bidding.draft.state)[
            : len(after.events) - len(bidding.draft.events)
        ]:
            if self._has_money_down(bidding, each.seat):
                cost += costs.PASS_WITH_MONEY_DOWN
            elif self._lifted(bidding, each.seat) is None:
                cost += costs.SILENT_PASS
        # A bid that is gone again at once was paid, or taken back. A moment's wait tells which.
        lifted = None if leader is None else self._lifted(bidding, leader)
        last = max((stake.laid for stake in bidding.counted if stake.seat == leader), default=0)
        hasty = lifted is not None and lifted - last < BRIEF and self._lot_left is None
        undecided = hasty and self._now - (lifted or 0) < QUIET
        if state.phase != "bid":
            return cost + costs.LOT_LEFT_LYING * (hasty and not undecided)
        gone = [s for s in state.bidders_from(0) if self._lifted(bidding, s) is not None]
        cost += costs.STILL_IN * sum(not (seat == leader and undecided) for seat in gone)
        return cost + costs.STILL_UP * self._is_taken(bidding)

    def _where_it_went(self, state: State) -> list[float]:
        """The cost of each seat as the taker."""
        takers, lot = tuple(auction.taker for auction in state.auctions), self._destination
        if takers not in self._away:
            layout = self._evidence.layout
            away = layout.away(lot, state) if lot else [0.0] * len(state.seats)
            weight = UNWATCHED if lot and self.unwatched and not layout.in_a_pile(lot, state) else 1
            arms = self._evidence.seats_of_arms(lot, self.following)
            self._away[takers] = [
                weight * cost + costs.OTHER_ARM * sum(arm != seat for arm in arms)
                for seat, cost in enumerate(away)
            ]
        return self._away[takers]

    def _settled(self, bidding: Bidding) -> Iterator[Ending]:
        """Each seat as the taker, by cards that did not show or by a bid that the rules refuse."""
        draft, state = bidding.draft, bidding.draft.state
        left_out = strays(bidding.unplaced, bidding.counted, [sum(s.bid) for s in state.seats])
        for seat, cost in enumerate(self._where_it_went(state)):
            explained = left_out.values() if self.lot in MISFORTUNES else [left_out.get(seat, 0)]
            more, paid = self._unseen(bidding, seat)
            with suppress(Illegal):
                settled = draft.then([Settle(seat=seat, paid=paid)])
                yield Ending(cost + bidding.cost - sum(explained) + more, settled, bidding)

    def _unseen(self, bidding: Bidding, taker: int) -> tuple[float, Paid | None]:
        """The cost of that seat's taking the lot other than by the bids, and what is known paid."""
        draft, seats = bidding.draft, bidding.draft.state.seats
        if self.unwatched or (self._evidence.lots_only and not draft.bids):
            return costs.EACH_BID, None
        as_seen = draft.then(closing_passes(draft.state)).state.auctions[-1]
        unread = {seat: cost for seat, cost in self._unread(bidding) if as_seen.paid[seat]}
        if as_seen.taker == taker and unread:
            paid = (None if seat in unread else cards for seat, cards in enumerate(as_seen.paid))
            return min(unread.values()), tuple(paid)
        if self.lot in MISFORTUNES:
            return costs.UNSEEN_CARD, None
        stray = [stake for stake in bidding.unplaced if stake.seat == taker]
        if stray and taker not in self._hiding and all(self._lay_for(s) > BRIEF for s in stray):
            withdrawn = (self._lifted(bidding, taker) or math.inf) < stray[0].laid
            cards = (*(() if withdrawn else seats[taker].bid), *(stake.value for stake in stray))
            return costs.UNSEEN_CARD, tuple(cards * (s == taker) for s in range(len(seats)))
        return costs.UNSEEN_CARD + costs.UNSEEN_BIDDER * (not stray and not seats[taker].bid), None

    def _unread(self, bidding: Bidding) -> Iterator[tuple[int, float]]:
        """Whose bid may have a card that was not read, and the cost of that: the least last."""
        counted, seats = {stake.track for stake in bidding.counted}, bidding.draft.state.seats
        for stake in self._stakes:
            rivals = [v in seats[s].hand for cost, s, v in stake.others if cost < costs.CLOSE]
            if stake.track in counted and rivals and not any(rivals):
                yield stake.seat, costs.MISREAD_CARD  # or nothing would stand in for its name
        for stake in self._stakes:
            spent = stake.value not in (*seats[stake.seat].hand, *seats[stake.seat].bid)
            if spent and stake.track not in counted and stake.leaving > costs.SPENT_AGAIN:
                yield stake.seat, costs.UNREAD_CARD
        yield from ((seat, costs.UNREAD_CARD) for seat in self._hiding)

    def _lay_for(self, stake: Stake) -> float:
        return (stake.lifted or self._now) - stake.laid
