"""Which of the cards on the table speak for this game, and for which auction."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.camera.follower import Phrase, Question
from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking.layout import BESIDE, OWN_SPACE, PILE, RIM, Layout
from companion.games.high_society.tracking.prompts import Prompts
from companion.games.high_society.tracking.stays import Stay
from companion.games.high_society.tracking.table import TOGETHER, Table


@dataclass(slots=True)
class Evidence:
    """All that outlasts one reading."""

    table: Table
    layout: Layout
    seats: Mapping[str, int]  # by colour
    lots_only: bool = False  # the money cannot be read
    photo: bool = False  # all came from one picture, framed by hand
    opened: dict[str, float] = field(default_factory=dict)  # when each lot's bidding could begin
    answers: dict[str, str] = field(default_factory=dict)
    undone: set[Stay] = field(default_factory=set)  # a person took out what these stood for
    strangers: set[Stay] = field(default_factory=set)  # said to belong to another table
    corrected: float = float("-inf")  # what left the table before this is no evidence

    def new_lots(self, state: State, prompts: Prompts) -> list[Stay]:
        """The first stay of each lot that the game has not seen, in order."""
        first: dict[str, Stay] = {}
        for stay in self.table.stays:
            new = not (stay.money or stay.card in state.seen or stay.card in first)
            if new and not self.is_undone(stay) and self._our_lot(stay, state, prompts):
                first[stay.card] = stay
        return sorted(first.values(), key=lambda stay: stay.since)

    def money(self, state: State, start: float, end: float, prompts: Prompts) -> list[Stay]:
        """The unspent money that the players laid between two times, in order."""
        laid: list[Stay] = []
        for stay in self.table.stays:
            if start <= stay.since < end and stay.money and stay.money[0] in self.seats:
                seat = self.seats[stay.money[0]]
                unspent = stay.value in state.seats[seat].hand
                if unspent and self._our_money(stay, seat, laid, state, prompts):
                    laid.append(stay)
        return sorted(laid, key=lambda stay: stay.since)

    def is_undone(self, stay: Stay | None) -> bool:
        """Moving a card does not make it count again. Picking it up and laying it anew does."""
        while stay and stay not in self.undone:
            stay = stay.came_from
        return stay is not None

    def _our_lot(self, stay: Stay, state: State, prompts: Prompts) -> bool:
        if self.answers.get(f"taker {stay.card} {stay.since}") == "nobody":
            return False
        layout = self.layout
        if self.photo or layout.on_stage(stay):
            return True
        if not (layout.on_the_outskirts(stay) or stay.doubtful):
            return True
        if self._beside_strangers(stay):
            return False
        if stay.unwatched:
            return True  # it may have been won meanwhile, which is asked later
        if state.phase != "reveal" or layout.stages:
            return False
        asks = Phrase("ask.lot-here", {"card": stay.card})
        return self._confirmed(stay, f"lot {stay.card} {stay.since}", asks, prompts)

    def _our_money(
        self, stay: Stay, seat: int, laid: list[Stay], state: State, prompts: Prompts
    ) -> bool:
        front, unsure = self.layout.fronts.get(seat), stay.doubtful
        at_home = front is not None and stay.distance(front) < OWN_SPACE
        # A long bid runs on from card to card, perhaps far from where it began.
        own = (other for other in laid if other.money and self.seats[other.money[0]] == seat)
        at_home |= not stay.unwatched and any(stay.distance(other) < BESIDE for other in own)
        if self.layout.on_the_outskirts(stay) and not (at_home or self.photo):
            if front or self._beside_strangers(stay):
                return False
            unsure |= self.layout.margin(stay) < RIM
        if stay.unwatched:
            if self._in_the_bank(stay, state):
                return False
            unsure |= state.seats[seat].money is None and not at_home
        if not unsure:
            return True
        if state.seats[seat].passed:
            return False
        # The question names no card: these may be somebody's hand.
        came = min(s.since for s in self.table.stays if abs(s.since - stay.since) < TOGETHER)
        asks = Phrase("ask.bidding", {"seat": seat})
        return self._confirmed(stay, f"bidding {seat} {came}", asks, prompts)

    def _confirmed(self, stay: Stay, key: str, asks: Phrase, prompts: Prompts) -> bool:
        if stay.left is None:
            choices = {answer: Phrase(f"choice.{answer}") for answer in ("no", "yes")}
            prompts.wonder(Question(key, asks, choices))
        if self.answers.get(key) == "no" and not stay.doubtful:
            self.strangers.add(stay)
        return self.answers.get(key) == "yes"

    def _beside_strangers(self, stay: Stay) -> bool:
        """Another table gives itself away by a colour that nobody here plays, or a second copy."""
        for other in self.table.stays:
            if other.card == stay.card and other is not stay:
                together = max(other.since, stay.since) < min(other.seen, stay.seen)
                if together and self.layout.margin(other) > self.layout.margin(stay):
                    return True
            elif other.since <= stay.since and stay.distance(other) < BESIDE:
                unplayed = other.money and other.money[0] not in self.seats
                if unplayed or other in self.strangers:
                    return True
        return False

    def _in_the_bank(self, stay: Stay, state: State) -> bool:
        """Among money of other colours, or money that is known to be spent."""
        assert stay.money
        hand = state.seats[self.seats[stay.money[0]]].hand
        return any(
            other.money[0] != stay.money[0] or other.value not in hand
            for other in self.table.stays
            if other.money and other.lay_at(stay.since + TOGETHER) and stay.distance(other) < PILE
        )
