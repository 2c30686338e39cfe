"""Reads the game on from where it is settled, one lot after another, in a beam of histories.

The reading is made afresh whenever the table changes. So a card that an arm only hid, or a bid that
was not finished, mends itself: nothing is decided that later evidence could not overturn.
"""

import math
from collections.abc import Sequence

from companion.games.high_society.rules.events import Discard, Reveal, Settle
from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking import costs
from companion.games.high_society.tracking.auction import LEAD, Auction
from companion.games.high_society.tracking.count import Count
from companion.games.high_society.tracking.evidence import Evidence
from companion.games.high_society.tracking.histories import (
    History,
    Taker,
    disputes,
    leading,
    taker_question,
)
from companion.games.high_society.tracking.lots import Lots
from companion.games.high_society.tracking.missed import CatchUp, asked_taker, plain_taker
from companion.games.high_society.tracking.prompts import Prompts, Unsure
from companion.games.high_society.tracking.theft import losses
from vision.tracks.track import Track


class Reading:
    def __init__(self, start: Sequence[History], evidence: Evidence) -> None:
        self.histories, self._evidence = leading(start, evidence.answers), evidence
        self.prompts = Prompts(evidence.answers)
        self.halted = False  # by its question
        self.count: Count | None = None  # once the last red card is turned
        self.at_each_lot: list[list[History]] = []  # the histories, as each was turned
        self._catch_up = CatchUp(evidence, self.prompts) if evidence.photo else None
        self._lots = Lots(evidence, self.prompts, self._catch_up)
        self._bids_from = math.inf  # where the last auction's money ends
        self._takers: dict[str, Taker] = {}
        try:
            while self.state.phase in ("reveal", "bid", "discard") and self._one_lot():
                pass
        except Unsure as unsure:
            self.prompts.question, self.halted = unsure.question, True
        self.disputes = list(disputes(self.histories, self._takers, evidence.answers))

    @property
    def state(self) -> State:
        return self.histories[0].draft.state

    def _one_lot(self) -> bool:
        """Finishes the open auction and turns the next lot. False if there is none."""
        self._lots.find_stage(self.state)
        won, up = self._lots.next(self.state)
        following = won[0] if won else up
        if self._catch_up and self.state.phase == "bid" and not following:
            self._only(History(0, self._catch_up.closed_if_gone(self.histories[0].draft)))
        if self.state.phase == "bid":
            self._read_auction(following)
        self._read_theft(following)
        if self._catch_up and self.state.phase == "reveal":
            self._wait_for_answers()
            self._only(History(0, self._catch_up.entered(self.histories[0].draft, won, up)))
            self._catch_up = None
            self._lots, won, following = Lots(self._evidence, self.prompts, None), [], up
        if not following:
            if self.state.phase == "reveal":
                self._lots.miss_one(self.state, self._bids_from)
            return False
        if won:
            self._enter_missed(following)
        elif not self._lots.was_put_back(following, self.state):
            self._turn(following)
        return True

    def _only(self, *histories: History) -> None:
        self.histories = leading(histories, self._evidence.answers)

    def _read_auction(self, following: Track | None) -> None:
        auction = Auction(self.state, self._evidence, following)
        endings = {
            History(history.cost + ending.cost, ending.draft): ending
            for history in self.histories
            for ending in auction.endings(
                history.draft, costs.FAR + self.histories[0].cost - history.cost
            )
        }
        self._only(*endings)
        auction.remark(endings[self.histories[0]], self.prompts)
        self._bids_from = auction.end
        if self.state.phase != "bid":
            best = self.histories[0].draft
            ended = (end for end in endings.values() if end.draft.state.phase != "bid")
            by_bids = [end.draft for end in sorted(ended, key=lambda end: end.bidding.cost)]
            question = taker_question(best, by_bids, auction.unwatched)
            last = best.events[-1]
            refused_bid_won = isinstance(last, Settle) and None not in (last.paid or [None])
            self._takers[auction.lot] = Taker(question, auction.unwatched, refused_bid_won)

    def _read_theft(self, following: Track | None) -> None:
        histories = []
        for history in self.histories:
            state = history.draft.state
            items = losses(state, self._evidence, following) if state.phase == "discard" else None
            discards = [
                (Discard(seat=state.turn, card=c), cost) for c, cost in (items or {}).items()
            ]
            histories += [history.then([event], cost) for event, cost in discards] or [history]
        self._only(*histories)

    def _wait_for_answers(self) -> None:
        """What is asked about unseen lots rests on all that came before them."""
        for dispute in disputes(self.histories, self._takers, self._evidence.answers):
            if dispute.seat is None and not self._evidence.chairs:
                raise Unsure(dispute.question)

    def _turn(self, lot: Track) -> None:
        evidence = self._evidence
        evidence.layout.stages[lot.card] = lot
        parted = self._bids_from < math.inf
        evidence.opened[lot.card] = self._bids_from if parted else lot.since - LEAD
        self._bids_from = math.inf
        self._only(*(history.then([Reveal(card=lot.card)]) for history in self.histories))
        self.at_each_lot.append(self.histories)
        if self.state.phase != "bid":
            self.count = count = Count(evidence, self.state, lot.since)
            self._only(*(h.then([], count.cost(h.draft.state)) for h in self.histories))

    def _enter_missed(self, lot: Track) -> None:
        self._wait_for_answers()
        state, layout = self.state, self._evidence.layout
        taker = plain_taker(lot, state, layout)
        if taker is None:
            taker = asked_taker(lot, state, layout, self.prompts)
        if taker is None:
            return
        if "theft" not in (*state.seen, *(track.card for track in self._evidence.lots)):
            self.prompts.tell("missed")
        self._only(*(history.then([Reveal(card=lot.card)]) for history in self.histories))
        if self.state.phase == "bid":
            self._only(*(history.then([Settle(seat=taker)]) for history in self.histories))
