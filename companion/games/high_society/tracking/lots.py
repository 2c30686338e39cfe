"""Which lot was turned next, and which ones went by unseen."""

from companion.camera.follower import Phrase, Question
from companion.games.high_society.rules.cards import LOTS
from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking.auction import GRACE, LEAD
from companion.games.high_society.tracking.evidence import Evidence
from companion.games.high_society.tracking.layout import PILE
from companion.games.high_society.tracking.missed import CatchUp, taker_key
from companion.games.high_society.tracking.money import BRIEF
from companion.games.high_society.tracking.prompts import Prompts, yes_or_no
from vision.tracks.table import TOGETHER
from vision.tracks.track import Track


class Lots:
    """Its methods may raise Unsure."""

    def __init__(self, evidence: Evidence, prompts: Prompts, catch_up: CatchUp | None) -> None:
        self._evidence, self._layout = evidence, evidence.layout
        self._prompts, self._catch_up = prompts, catch_up

    def find_stage(self, state: State) -> None:
        """For a lot that was tapped in: the first place it shows, unless that is with a player."""
        stages = self._layout.stages
        if state.phase == "bid" and state.lot and state.lot not in stages:
            tracks = (track for track in self._evidence.lots if track.card == state.lot)
            if stage := next(filter(self._may_be_up, tracks), None):
                stages[state.lot] = stage

    def next(self, state: State) -> tuple[list[Track], Track | None]:
        """The lots whose whole auction went by unseen, and the one that was turned after them."""
        lots, answers = self._evidence.new_lots(state, self._prompts), self._evidence.answers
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

    def was_put_back(self, lot: Track, state: State) -> bool:
        """A lot that showed briefly, drew no bid and is nowhere now was perhaps turned in error."""
        if lot.left is None or lot.left - lot.since > BRIEF or lot.left_unwatched:
            return False
        later = [track for track in self._evidence.table.tracks if track.since > lot.since]
        turned = next((t for t in later if t.card in LOTS and t.card not in state.seen), None)
        if not turned or any(track.card == lot.card for track in later):
            return False
        if any(
            t.card not in LOTS and not t.came_from and t.since < turned.since - LEAD for t in later
        ):
            return False
        # Theft takes cards out of the game at once, so their vanishing says nothing.
        if lot.card == "theft" or any("theft" in seat.cards for seat in state.seats):
            return False
        choices = {"yes": Phrase("choice.auctioned"), "nobody": Phrase("choice.put-back")}
        asks = Phrase("ask.auctioned", {"card": lot.card})
        return self._prompts.need(Question(taker_key(lot), asks, choices)) == "nobody"

    def miss_one(self, state: State, since: float) -> None:
        """If there are bids and no lot is up: says so, or asks about one that was undone."""
        evidence, now = self._evidence, self._evidence.table.now
        since = min(since, evidence.corrected if evidence.corrected > 0 else since)
        bids = [track for track in evidence.money(state, since, now - GRACE) if track.left is None]
        if not bids:
            return
        for lot in evidence.table.showing:
            if lot.card in state.to_come and evidence.is_out(lot):
                asks = Phrase("ask.undone", {"card": lot.card})
                self._prompts.wonder(
                    Question(f"undone {lot.card} {lot.since}", asks, yes_or_no("yes"))
                )
        if not self._prompts.question:
            self._prompts.tell("no-lot")

    def _may_be_up(self, lot: Track) -> bool:
        layout = self._layout
        if layout.on_stage(lot):
            return True
        if lot.unwatched and layout.stages:
            return False
        others = (
            t for t in self._evidence.lots if t.card != lot.card and t.lay_at(lot.since + TOGETHER)
        )
        return all(lot.distance(other) > PILE for other in others) and not layout.on_the_outskirts(
            lot
        )

    def _asked_which_is_up(self, lots: list[Track]) -> list[Track]:
        lots = sorted(lots, key=self._layout.margin, reverse=True)
        choices = {lot.card: Phrase("choice.card", {"card": lot.card}) for lot in lots}
        choices["none"] = Phrase("choice.none")
        key = f"up {min(lot.since for lot in lots)}"
        answer = self._evidence.answers.get(key) or self._prompts.need(
            Question(key, Phrase("ask.which-lot"), choices)
        )
        return [lot for lot in lots if lot.card == answer]
