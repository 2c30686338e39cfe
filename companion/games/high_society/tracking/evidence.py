"""Which of the cards on the table speak for this game, and for which auction."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from companion.camera.follower import Phrase, Question
from companion.engine.rules import Setup
from companion.games.high_society.rules.cards import LOTS, MONEY, money_card, money_id
from companion.games.high_society.rules.state import State
from companion.games.high_society.tracking.layout import BESIDE, PILE, Layout, was_carried_off
from companion.games.high_society.tracking.prompts import Prompts, yes_or_no
from companion.games.high_society.tracking.seating import Chairs
from vision.tracks.table import TOGETHER, Table
from vision.tracks.track import Track

if TYPE_CHECKING:
    from companion.games.high_society.tracking.auction import Ending

ASTRAY = 2.0  # seconds for which a new lot must lie, if not where the others were turned
PAYING = 6.0  # seconds into the next auction, by when a winning bid has been put away


def lacks_money(readable: frozenset[str] | None, setup: Setup) -> bool:
    """Whether a box was taught without all of these players' money."""
    needed = {money_id(str(player.colour), value) for player in setup.players for value in MONEY}
    return readable is not None and not needed <= readable


@dataclass(slots=True)
class Evidence:
    """All that outlasts one reading."""

    table: Table
    layout: Layout
    seats: Mapping[str, int]  # by colour
    lots_only: bool = False  # the money cannot be read
    photo: bool = False  # all came from one picture, framed by hand
    chairs: Chairs | None = None  # only where nobody can be asked who sits where
    opened: dict[str, float] = field(default_factory=dict)  # when each lot's bidding could begin
    answers: dict[str, str] = field(default_factory=dict)
    undone: set[Track] = field(default_factory=set)  # a person took out what these stood for
    strangers: set[Track] = field(default_factory=set)  # of another table, or of the last game
    endings: dict[object, list["Ending"]] = field(default_factory=dict)  # of auctions that are over
    corrected: float = float("-inf")  # what left the table before this is no evidence

    @property
    def lots(self) -> list[Track]:
        return [track for track in self.table.tracks if track.card in LOTS]

    def owner(self, card: str) -> tuple[int, int] | None:
        """The seat and value of money that a player here has."""
        money = None if self.lots_only else money_card(card)
        return (self.seats[money[0]], money[1]) if money and money[0] in self.seats else None

    def seats_of_arms(self, *tracks: Track | None) -> list[int]:
        arms = (track.arm for track in tracks if track and track.arm is not None)
        seats = (self.chairs.seat(arm) for arm in arms if self.chairs)
        return [seat for seat in seats if seat is not None]

    def new_lots(self, state: State, prompts: Prompts) -> list[Track]:
        """The first track of each lot that the game has not seen, in order."""
        first: dict[str, Track] = {}
        for track in self.lots:
            new = not (track.card in state.seen or track.card in first)
            if new and not self.is_out(track) and self._our_lot(track, state, prompts):
                first[track.card] = track
        return sorted(first.values(), key=lambda track: track.since)

    def money(self, state: State, start: float, end: float) -> list[Track]:
        """The players' money that was laid between two times, in order, but for what was paid."""
        laid = [t for t in self.table.tracks if start <= t.since < end and self.owner(t.card)]
        paid = {track for track in laid if self._is_spent(track, state)}
        moved = {t for t in paid if t.came_from and t.first.distance(t) > PILE}
        if self.table.now > (later := start + PAYING):
            stayed = (t for t in self.table.tracks if t.since < start and t.lay_at(later))
            moved |= {t for t in stayed if was_carried_off(t) and self._is_spent(t, state)}
        self.layout.bank |= {track for track in moved if not self.layout.in_the_bank(track)}
        kept = (
            track
            for track in laid
            if not (self.is_out(track) or (track in paid and track.first.since < start))
            if not (self.layout.in_the_bank(track) or self._in_a_heap(track, state))
        )
        return sorted(kept, key=lambda track: track.since)

    def is_out(self, track: Track | None) -> bool:
        """Moving a card does not make it count again. Picking it up and laying it anew does."""
        while track and track not in self.undone:
            track = track.came_from
        return track is not None

    def beside_strangers(self, track: Track) -> bool:
        """Another table gives itself away by a colour that nobody here plays, or a second copy."""
        for other in self.table.tracks:
            if other.card == track.card and other is not track:
                together = max(other.since, track.since) < min(other.seen, track.seen)
                if together and self.layout.margin(other) > self.layout.margin(track):
                    return True
            elif other.since <= track.since and track.distance(other) < BESIDE:
                unplayed = (money := money_card(other.card)) and money[0] not in self.seats
                if unplayed or other in self.strangers:
                    return True
        return False

    def _is_spent(self, track: Track, state: State) -> bool:
        owner = self.owner(track.card)
        return bool(owner and owner[1] not in state.seats[owner[0]].hand)

    def _our_lot(self, track: Track, state: State, prompts: Prompts) -> bool:
        if self.answers.get(f"taker {track.card} {track.since}") == "nobody":
            return False
        layout = self.layout
        if self.photo or layout.on_stage(track):
            return True
        if track.faint and layout.stages:
            return False
        if not (layout.on_the_outskirts(track) or track.doubtful):
            # Among the winnings, it is more likely one of those, misread for a moment.
            return not layout.stages or track.unwatched or track.seen - track.since > ASTRAY
        if self.beside_strangers(track):
            return False
        if track.unwatched:
            return True  # it may have been won meanwhile, which is asked later
        if state.phase != "reveal" or layout.stages:
            return False
        key, asks = f"lot {track.card} {track.since}", Phrase("ask.lot-here", {"card": track.card})
        if track.left is None:
            prompts.wonder(Question(key, asks, yes_or_no("no")))
        if self.answers.get(key) == "no" and not track.doubtful:
            self.strangers.add(track)
        return self.answers.get(key) == "yes"

    def _in_a_heap(self, track: Track, state: State) -> bool:
        """It came unseen, among money of other colours or money that is known to be spent."""
        colour = track.card.rpartition("-")[0]
        return track.unwatched and any(
            not other.card.startswith(colour) or self._is_spent(other, state)
            for other in self.table.tracks
            if money_card(other.card) and other.lay_at(track.since + TOGETHER)
            if track.distance(other) < PILE
        )
