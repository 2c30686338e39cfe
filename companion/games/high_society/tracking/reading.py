"""Reads the game on from where it is certain, one lot after another.

The reading is made afresh whenever the table changes. So a card that an arm only hid, or a bid that
was not finished, mends itself: nothing is decided that later evidence could not overturn.
"""

from companion.camera.follower import Phrase, Question
from companion.games.high_society.rules.events import Reveal, Settle
from companion.games.high_society.tracking.auction import LEAD, Auction
from companion.games.high_society.tracking.bidding import BRIEF
from companion.games.high_society.tracking.draft import Draft
from companion.games.high_society.tracking.evidence import Evidence
from companion.games.high_society.tracking.layout import PILE
from companion.games.high_society.tracking.missed import (
    CatchUp,
    asked_taker,
    plain_taker,
    taker_key,
)
from companion.games.high_society.tracking.prompts import Prompts, Unsure
from companion.games.high_society.tracking.stays import Stay
from companion.games.high_society.tracking.table import TOGETHER
from companion.games.high_society.tracking.theft import discard


class Reading:
    def __init__(self, certain: Draft, evidence: Evidence) -> None:
        self.draft, self._evidence, self._layout = certain, evidence, evidence.layout
        self.prompts = Prompts(evidence.answers)
        self.halted = False  # by its question
        self._bids_from = float("inf")  # if money was laid for a lot that had not shown
        self._catch_up = CatchUp(evidence, self.prompts) if evidence.photo else None
        try:
            while self.draft.state.phase in ("reveal", "bid", "discard") and self._one_lot():
                pass
        except Unsure as unsure:
            self.prompts.question, self.halted = unsure.question, True

    def _one_lot(self) -> bool:
        """Finishes the open auction and turns the next lot. False if there is none."""
        evidence = self._evidence
        self._find_stage()
        won, up = self._new_lots()
        following = won[0] if won else up
        if self._catch_up and self.draft.state.phase == "bid" and not following:
            self.draft = self._catch_up.closed_if_gone(self.draft)
        if self.draft.state.phase == "bid":
            auction = Auction(self.draft, evidence, self.prompts, following)
            self.draft = auction.bidding.draft  # these stand even if the taker must be asked for
            self.draft, self._bids_from = auction.read(), auction.end
        state = self.draft.state
        if state.phase == "discard" and (lost := discard(state, evidence, self.prompts, following)):
            self.draft = self.draft.then([lost])
        if self._catch_up and self.draft.state.phase == "reveal":
            self.draft = self._catch_up.entered(self.draft, won, up)
            self._catch_up, won, following = None, [], up
        if not following:
            return False
        if won:
            self._enter_missed(following)
        elif not self._put_back(following):
            self._layout.stages[following.card] = following
            evidence.opened[following.card] = min(following.since - LEAD, self._bids_from)
            self.draft = self.draft.then([Reveal(card=following.card)])
        return True

    def _find_stage(self) -> None:
        """For a lot that was tapped in: the first place it shows, unless that is with a player."""
        state, stages = self.draft.state, self._layout.stages
        if state.phase != "bid" or state.lot is None or state.lot in stages:
            return
        for stay in self._evidence.table.stays:
            if stay.card == state.lot and self._may_be_up(stay):
                stages[state.lot] = stay
                return

    def _may_be_up(self, stay: Stay) -> bool:
        layout = self._layout
        if layout.on_stage(stay):
            return True
        if stay.unwatched and layout.stages:
            return False
        neighbours = (
            other
            for other in self._evidence.table.stays
            if not other.money and other.card != stay.card and other.lay_at(stay.since + TOGETHER)
        )
        alone = all(stay.distance(other) > PILE for other in neighbours)
        return alone and not layout.on_the_outskirts(stay)

    def _new_lots(self) -> tuple[list[Stay], Stay | None]:
        """The lots whose whole auction went by unseen, and the one that was turned after them."""
        state, answers = self.draft.state, self._evidence.answers
        lots = self._evidence.new_lots(state, self.prompts)
        if not lots or not lots[0].unwatched:
            return [], next(iter(lots), None)
        together = [lot for lot in lots if lot.unwatched and lot.since - lots[0].since < 2]
        up = [lot for lot in together if self._may_be_up(lot)]
        stage = self._layout.stages.get(state.lot or "")
        if self._catch_up and (last := self._catch_up.fourth_red(state, together, up)):
            up = [last]
        elif said := [lot for lot in together if answers.get(taker_key(lot)) == "up"]:
            up = said
        elif len(up) > 1 or (up and stage and stage.unwatched and stage.left is None):
            up = self._asked_which_is_up(up)
        won = [lot for lot in together if lot not in up]
        # Those in a known pile first: each one tells more of where the others lie.
        won.sort(key=lambda lot: not self._layout.in_a_pile(lot, state))
        return won, next(iter(up), None)

    def _asked_which_is_up(self, lots: list[Stay]) -> list[Stay]:
        key = f"up {min(lot.since for lot in lots)}"
        if key not in self._evidence.answers:
            lots = sorted(lots, key=self._layout.margin, reverse=True)
            choices = {lot.card: Phrase("choice.card", {"card": lot.card}) for lot in lots}
            choices["none"] = Phrase("choice.none")
            raise Unsure(Question(key, Phrase("ask.which-lot"), choices))
        return [lot for lot in lots if lot.card == self._evidence.answers[key]]

    def _enter_missed(self, lot: Stay) -> None:
        state = self.draft.state
        taker = plain_taker(lot, state, self._layout)
        if taker is None:
            taker = asked_taker(lot, state, self._layout, self.prompts)
        if taker is None:
            return
        if "theft" not in (*state.seen, *(stay.card for stay in self._evidence.table.stays)):
            self.prompts.tell("missed")
        self.draft = self.draft.then([Reveal(card=lot.card)])
        if self.draft.state.phase == "bid":
            self.draft = self.draft.then([Settle(seat=taker)])

    def _put_back(self, lot: Stay) -> bool:
        """A lot that showed briefly, drew no bid and is nowhere now was perhaps turned in error."""
        stays, state = self._evidence.table.stays, self.draft.state
        if lot.left is None or lot.left - lot.since > BRIEF or lot.left_unwatched:
            return False
        later = [stay for stay in stays if stay.since > lot.since]
        turned = next((s for s in later if not s.money and s.card not in state.seen), None)
        if not turned or turned.card == lot.card:
            return False
        if any(s.money and not s.came_from and s.since < turned.since - LEAD for s in later):
            return False
        # Theft takes cards out of the game at once, so their vanishing says nothing.
        if lot.card == "theft" or any("theft" in seat.cards for seat in state.seats):
            return False
        choices = {"yes": Phrase("choice.auctioned"), "nobody": Phrase("choice.put-back")}
        asks = Phrase("ask.auctioned", {"card": lot.card})
        return self.prompts.need(Question(taker_key(lot), asks, choices)) == "nobody"
