"""Reads one auction: its bids, whether it is over, and who took the lot."""

import math
from collections.abc import Sequence
from contextlib import suppress

from companion.camera.follower import Phrase, Question
from companion.errors import Illegal
from companion.games.high_society.rules.cards import MISFORTUNES
from companion.games.high_society.rules.events import Pass, Settle
from companion.games.high_society.rules.play import closing_passes, passes_before
from companion.games.high_society.tracking.bidding import BRIEF, Bidding, Money
from companion.games.high_society.tracking.draft import Draft
from companion.games.high_society.tracking.evidence import Evidence
from companion.games.high_society.tracking.prompts import Prompts
from companion.games.high_society.tracking.stays import Stay

AWAY = 6.0  # marker widths from where the lot was turned
# Seconds
LEAD = 1.0  # a bid may come to rest just before its lot shows
GRACE = 3.5  # to finish laying a bid, before any notice
QUIET = 3.0  # after money was picked up, and nothing else left: that was no payment


class Auction:
    """`following` is the next lot, if one has been turned."""

    def __init__(
        self, draft: Draft, evidence: Evidence, prompts: Prompts, following: Stay | None
    ) -> None:
        assert draft.state.lot
        self.draft, self.lot, self.following = draft, draft.state.lot, following
        self.evidence, self.prompts, self.now = evidence, prompts, evidence.table.now
        self.end = following.since - LEAD if following else math.inf
        self.stage = evidence.layout.stages.get(self.lot)
        self.destination, self.lot_left = self._whereabouts()
        self.money = self._money()
        self.laid = [
            stay
            for stay in self.money.laid
            if not (evidence.is_undone(stay) or self.money.taken_back(stay))
        ]
        self.bidding = self._bidding(self.laid)

    def read(self) -> Draft:
        """The game after this auction, or as far as it has come. May raise Unsure."""
        self._learn_fronts()
        readings = self._readings()
        if not (self.following or self._plainly_over(readings[0])):
            self._notices()
            return self._with_withdrawals(readings[0])
        self.draft = readings[0]
        return self._closed(readings)

    def _whereabouts(self) -> tuple[Stay | None, float | None]:
        """Where the lot was taken to, and when it left the stage."""
        until = self.following.since + GRACE if self.following else math.inf
        start = self.stage.since if self.stage else -math.inf
        stays = [s for s in self.evidence.table.stays if s.card == self.lot]
        stays = [s for s in stays if start <= s.since < until]
        if not self.stage:
            return (stays[-1], stays[-1].since) if stays else (None, None)
        home = [stay for stay in stays if stay.origin.distance(self.stage.origin) < AWAY]
        left = max((math.inf if s.left is None else s.left for s in home), default=math.inf)
        if left == math.inf:
            return None, None
        away = [stay for stay in stays if stay not in home and stay.since >= left]
        return (away[0] if away else None), left

    def _money(self) -> Money:
        evidence = self.evidence
        start = evidence.opened.get(self.lot, self.now)
        laid = evidence.money(self.draft.state, start, self.end, self.prompts)
        if self.destination and self.lot_left is not None:
            # Once lot and money have both gone, more money is for a lot that has not shown yet.
            earlier = [stay for stay in laid if stay.since < self.lot_left]
            later = [s for s in laid if all(s.card != other.card for other in earlier)]
            firsts = [stay for stay in earlier if not stay.came_from]
            if later and firsts and not any(stay.lay_at(later[0].since) for stay in firsts):
                self.end = later[0].since
                laid = [stay for stay in laid if stay.since < self.end]
                if not self.following and self.now - self.end > GRACE and later[0].left is None:
                    self.prompts.tell("no-lot")
        return Money(laid, evidence.seats)

    def _bidding(self, laid: Sequence[Stay]) -> Bidding:
        bidding = Bidding(self.draft, self.money)
        bidding.follow(laid)
        return bidding

    def _learn_fronts(self) -> None:
        for _, bid in reversed(self.bidding.draft.bids):
            if stays := self.money.of(bid.seat, bid.cards):
                self.evidence.layout.fronts[bid.seat] = stays[0]

    def _readings(self) -> list[Draft]:
        """A last bid that vanished was paid, or taken back. The likelier comes first."""
        kept = self.bidding.draft
        last = self.money.of(kept.bids[-1][1].seat, kept.bids[-1][1].cards) if kept.bids else []
        regretted = [stay for stay in last if self.money.regretted(stay)]
        if not regretted:
            return [kept]
        without = self._bidding([stay for stay in self.laid if stay not in regretted]).draft
        if without == kept:
            return [kept]
        laid, lifted = regretted[0].since, max(stay.left or 0 for stay in regretted)
        others = [stay.left for stay in self.laid if stay not in regretted]
        others += [self.lot_left, self.following.since if self.following else None]
        clearing_up = any(laid < time < lifted + QUIET for time in others if time is not None)
        meant = lifted - laid > BRIEF or self.now < lifted + QUIET
        return [kept, without] if meant or clearing_up else [without, kept]

    def _lifted(self, draft: Draft, seat: int) -> bool:
        time = self.money.lifted(seat, draft.state.seats[seat].bid)
        return time is not None and time > self.evidence.corrected

    def _plainly_over(self, draft: Draft) -> bool:
        state, leader = draft.state, draft.leader
        lot_left = self.lot_left is not None and self.lot_left > self.evidence.corrected
        lying = [
            seat
            for seat, player in enumerate(state.seats)
            if self.money.of(seat, player.bid) and not self._lifted(draft, seat)
        ]
        misfortune = self.lot in MISFORTUNES
        if any(seat == state.turn if misfortune else seat != leader for seat in lying):
            return False  # somebody has yet to take their money back
        if lot_left and self.destination:
            went_on = [s for s in self.laid if s.since > self.destination.since and not s.came_from]
            if not went_on:
                return True
        if leader is not None and self._lifted(draft, leader):
            bid = self.money.of(leader, draft.bids[-1][1].cards)
            if lot_left or any((stay.left or 0) - stay.since > BRIEF for stay in bid):
                return True
        return self._with_withdrawals(draft).state.phase != "bid"

    def _with_withdrawals(self, draft: Draft) -> Draft:
        """Money taken back is a pass. It is also one for those before it who had laid none."""
        leader = draft.leader
        for seat in draft.state.bidders_from(draft.state.turn):
            state = draft.state
            if seat == leader or state.phase != "bid":
                break
            if seat in self.bidding.withdrawn or self._lifted(draft, seat):
                if self.lot in MISFORTUNES and seat != state.turn:
                    break
                draft = draft.then([*passes_before(state, seat), Pass(seat=seat)])
            elif state.seats[seat].bid or self._waiting(seat):
                break
        return draft

    def _waiting(self, seat: int) -> list[Stay]:
        return [s for s in self.bidding.waiting if self.money.seat(s) == seat and s.left is None]

    def _notices(self) -> None:
        state = self.bidding.draft.state
        for seat, player in enumerate(state.seats):
            waiting = self._waiting(seat)
            if not waiting or self.now - waiting[-1].since < GRACE:
                continue
            total = sum(player.bid) + sum(stay.value for stay in waiting)
            if player.passed or seat in self.bidding.withdrawn:
                self.prompts.tell("passed", seat=seat)
            elif total <= state.high_bid:
                self.prompts.tell("too-low", seat=seat, total=total, high=state.high_bid)
            elif seat != self.bidding.draft.leader:
                self.prompts.tell("out-of-turn", seat=state.turn)

    def _closed(self, readings: list[Draft]) -> Draft:
        layout, state = self.evidence.layout, self.draft.state
        ends = [draft.then(closing_passes(draft.state)) for draft in readings]
        if self.evidence.lots_only and not self.draft.bids:
            ends = []
        taker = layout.taker(self.destination, state) if self.destination else None
        if self.destination and len(ends) > 1:
            distances = layout.distances(self.destination, state)
            if distances[ends[1].state.turn] < 0.6 * distances[ends[0].state.turn]:
                ends.reverse()
        plain = len(ends) == 1 or self.destination or readings[0] is self.bidding.draft
        if ends and plain and taker in (None, ends[0].state.turn) and not self._unwatched():
            return ends[0]
        if taker is not None and not self.draft.bids and (not ends or self._unwatched()):
            return self._settled(taker)
        return self._asked(ends, taker)

    def _unwatched(self) -> bool:
        """Whether it ended while the camera saw nothing, so that bids may be missing."""
        if self.stage and self.stage.left is not None and not self.stage.left_unwatched:
            return False
        lots = [self.destination, self.following]
        money = [stay for stay in self.laid if stay.left_unwatched]
        return any(lot and lot.unwatched for lot in lots) or bool(money)

    def _settled(self, taker: int) -> Draft:
        """The taker is known and the bids are not. Money that the rules refused was paid, too."""
        draft, seats = self.draft, range(len(self.draft.state.seats))
        stray = [stay.value for stay in self.bidding.waiting if self.money.seat(stay) == taker]
        if stray and self.lot not in MISFORTUNES and not self._unwatched():
            own = () if taker in self.bidding.withdrawn else draft.state.seats[taker].bid
            paid = tuple((*own, *stray) if seat == taker else () for seat in seats)
            with suppress(Illegal):
                return draft.then([Settle(seat=taker, paid=paid)])
        return draft.then([Settle(seat=taker)])

    def _asked(self, ends: list[Draft], taker: int | None) -> Draft:
        outcomes: dict[str, tuple[Phrase, Draft]] = {}
        for end in ends if self.draft.bids or not self._unwatched() else []:
            seat = end.state.turn
            price = sum(end.state.auctions[-1].paid[seat] or ())
            code = "choice.paid" if price else "choice.as-seen"
            outcomes[f"{seat} {price}"] = Phrase(code, {"seat": seat, "amount": price}), end
        for seat in range(len(self.draft.state.seats)):
            twice = any(end.state.turn == seat for _, end in outcomes.values())
            if not twice or self._unwatched():
                code = "choice.other-price" if twice else "choice.seat"
                outcomes[str(seat)] = Phrase(code, {"seat": seat}), self._settled(seat)
        likeliest = sorted(outcomes, key=lambda answer: outcomes[answer][1].state.turn != taker)
        asks = Phrase("ask.taker", {"card": self.lot})
        question = Question(f"taker {self.lot}", asks, {a: outcomes[a][0] for a in likeliest})
        return outcomes[self.prompts.need(question)][1]
