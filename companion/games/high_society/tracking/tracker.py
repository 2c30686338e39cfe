"""Looks go in; moves, notices and one question come out. The camera proposes, the rules decide."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from companion.camera.follower import Phrase, Question
from companion.engine.log import Change, Log
from companion.engine.rules import Setup
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import CARDS, LOTS
from companion.games.high_society.rules.events import Bid, Event, Reveal
from companion.games.high_society.tracking.copies import number_prestige
from companion.games.high_society.tracking.draft import Draft
from companion.games.high_society.tracking.evidence import Evidence
from companion.games.high_society.tracking.histories import History, before, without_sums
from companion.games.high_society.tracking.layout import Layout
from companion.games.high_society.tracking.prompts import Unsure
from companion.games.high_society.tracking.reading import Reading
from companion.games.high_society.tracking.seating import Chairs
from vision.look import Look
from vision.sighting import Point
from vision.tracks.table import Table

# Seconds
REREAD = 1.0  # some things become plain only by time passing
SETTLED = 12.0  # but none later than this after the last change
CLEARED = 2.0  # since the last game's lots were last touched

OPEN_LOTS = 2  # the auctions before these are read no more
MOST_SUMS = 2  # that are asked about; further ones stay unknown, and are counted at the end
LAST_GAME = "last-game"  # the answer that the cards on the table are left over


class Tracker:
    def __init__(
        self,
        setup: Setup,
        lots_only: bool = False,
        photo: bool = False,
        *,
        counts_money: bool = False,
        unattended: bool = False,
        after_a_game: bool = False,
    ) -> None:
        """With `lots_only` the money cannot be read, as with a box whose money was not taught.

        With `counts_money` the last card waits until the money is spread. An `unattended` game goes
        on by the likeliest reading, and lists its `doubts`.
        """
        self.table = Table(CARDS)
        self.notices: list[Phrase] = []
        self.question: Question | None = None
        self.doubts: list[Question] = []
        self.halted = False  # no move will come before the question is answered
        self._colours = [str(player.colour) for player in setup.players]
        seats = {colour: seat for seat, colour in enumerate(self._colours)}
        self._evidence = Evidence(self.table, Layout(self.table), seats, lots_only, photo)
        if unattended and lots_only:
            self._evidence.chairs = Chairs(self.table, len(seats), setup.first)
        self._counts_money, self._unattended = counts_money, unattended
        self._stored = self._proposed = Draft((RULES.start(setup),))
        self._settled = [History(0, self._stored)]  # from which each reading starts
        self._reading: Reading | None = None
        self._version: int | None = None
        self._outdated = False  # the game has gone on from what a photo shows
        self._clearing = after_a_game  # its cards are still on the table
        self._began = 0.0
        self._revision, self._changed_at, self._read_at = -1, 0.0, 0.0

    @property
    def discards(self) -> list[Point]:
        return [(paid.pose.at.real, paid.pose.at.imag) for paid in self._evidence.layout.bank]

    def follow(self, look: Look, now: float, log: Log) -> Change | None:
        """The change that brings the log up to date. Call `entered` once it is stored."""
        joins_late = self._version is None and (log.head.number or self._evidence.photo)
        if joins_late or (not self.table.tracks and _under_way(look)):
            self.table.blink()
        self._began = self._began or now
        self.table.see(look, now)
        if self._revision != self.table.revision:
            number_prestige(self._evidence.layout, log.head.state)
        return self.propose(log)

    def propose(self, log: Log) -> Change | None:
        now = self.table.now
        if log.version != self._version:
            self._version = log.version
            self._heed(log)
        if self._outdated or self._is_being_cleared():
            return None
        if self._revision != self.table.revision:
            self._revision, self._changed_at = self.table.revision, now
        elif self._proposed is self._stored and not (
            now - self._read_at >= REREAD and self._read_at - self._changed_at < SETTLED
        ):
            return None
        self._read_at, self._reading = now, Reading(self._settled, self._evidence)
        draft = self._agreed(self._reading)
        stored, read = self._stored.events, draft.events
        self._proposed = self._stored if read == stored else draft
        same = _in_common(stored, read)
        if same == len(stored):
            return Change("add", read[same:], "camera") if read[same:] else None
        return Change("replace", read[same:], "camera", same, len(stored) - same)

    def entered(self) -> None:
        """The latest proposal stands."""
        evidence, self._stored = self._evidence, self._proposed
        if (lot := self._stored.state.lot) in evidence.opened:
            self.table.close_before(evidence.opened[lot] + 1)
        if self._reading and not (self.halted or evidence.photo or evidence.lots_only):
            # A question about a taker needs its auction read again.
            first = min((d.number for d in self._reading.disputes if d.seat is None), default=99)
            for histories in self._reading.at_each_lot[:-OPEN_LOTS]:
                if len(histories[0].draft.state.auctions) <= first:
                    self._settled = histories
                    evidence.endings.clear()

    def answer(self, key: str, choice: str) -> bool:
        """False if that is no longer the question."""
        if not (self.question and self.question.key == key and choice in self.question.choices):
            return False
        evidence = self._evidence
        if choice == LAST_GAME:
            self._clearing, self.question, self.halted = True, None, False
        elif self.question.asks.code == "ask.undone" and choice == "yes":
            evidence.undone.clear()
        else:
            evidence.answers[key] = choice
        self._revision = -1
        return True

    def _agreed(self, reading: Reading) -> Draft:
        """What the leading histories agree on. Sets the question about the first thing else."""
        prompts, draft = reading.prompts, reading.histories[0].draft
        self.notices, self.question, self.halted = prompts.notices, prompts.question, reading.halted
        self.doubts = list({d.number: d.question for d in reversed(reading.disputes)}.values())[
            ::-1
        ]
        if not self._unattended:
            halting = next((dispute for dispute in reading.disputes if dispute.seat is None), None)
            sums: dict[int, set[int]] = defaultdict(set)
            may_ask = sum(key.startswith("paid ") for key in prompts.answers) < MOST_SUMS
            for dispute in reading.disputes[: reading.disputes.index(halting) if halting else None]:
                sums[dispute.number] |= {dispute.seat or 0}
                if may_ask and dispute.question.key not in prompts.answers:
                    self.question = self.question or dispute.question
            for number, seats in sums.items():
                draft = without_sums(draft, number, seats)
            if halting:
                self.question, self.halted, draft = halting.question, True, before(draft, halting)
        if reading.count and self._counts_money and not self.halted:
            try:
                draft = draft.then(reading.count.checked(draft.state, prompts))
            except Unsure as unsure:
                self.question, self.halted = self.question or unsure.question, True
                draft = draft.before(len(draft.events) - 1)
        begun = self._stored.events or self._evidence.photo
        if self.question and not begun and any(lot.unwatched for lot in self._evidence.lots):
            choices = {**self.question.choices, LAST_GAME: Phrase("choice.last-game")}
            self.question = replace(self.question, choices=choices)
        return draft

    def _is_being_cleared(self) -> bool:
        """The last game's cards mean nothing, nor does gathering them, until its lots are gone."""
        if self._clearing and not self._stored.events:
            lots, now = self._evidence.lots, self.table.now
            self._evidence.undone |= set(self.table.tracks)
            lying = [lot for lot in lots if lot.left is None and not lot.under]
            self.notices = [Phrase("notice.clear")] if lying[1:] else []
            stirred = max([self._began or now, *(lot.left or lot.since for lot in lots)])
            if lying[1:] or now - stirred < CLEARED:
                return True
        self._clearing = False
        return False

    def _heed(self, log: Log) -> None:
        """What a person entered is certain, and what they took out stays out."""
        steps = log.steps()
        events = tuple(step.event for step in steps)
        if events == self._stored.events:
            return
        evidence, now = self._evidence, self.table.now
        same = _in_common(self._stored.events, events)
        removed = self._stored.events[same:]
        moved_on = bool(removed) or any(isinstance(event, Reveal) for event in events[same:])
        if evidence.photo and self.table.tracks and (moved_on or not self.halted):
            self._put_photo_aside(is_used=not (removed or self.halted))
        if removed:
            cards = self._cards_in(removed)
            evidence.undone |= {track for track in self.table.tracks if track.card in cards}
            evidence.corrected = now
        evidence.answers = {} if removed else _without_outcomes(evidence.answers, log)
        states = (log.before(0).state, *(step.state for step in steps))
        self._stored = self._proposed = Draft(states, events)
        self._settled, self._reading, self._revision = [History(0, self._stored)], None, -1
        for lot in set(evidence.opened) - set(states[-1].seen):
            del evidence.opened[lot]
            evidence.layout.stages.pop(lot, None)
        if (lot := states[-1].lot) and lot not in evidence.opened:
            turned = [track.since for track in self.table.showing if track.card == lot]
            evidence.opened[lot] = min([now, *turned])
            self.table.close_before(evidence.opened[lot])

    def _put_photo_aside(self, is_used: bool) -> None:
        """A photo says nothing of what came after it, so it must not answer for later moves."""
        if not self._outdated:
            is_used &= self._proposed is self._stored
            self.notices = [] if is_used else [Phrase("notice.photo-outdated")]
        self._outdated, self.question, self.halted = True, None, False

    def _cards_in(self, events: Sequence[Event]) -> set[str]:
        lots = {event.card for event in events if isinstance(event, Reveal)}
        bids = [event for event in events if isinstance(event, Bid)]
        return lots | {f"money-{self._colours[b.seat]}-{c}" for b in bids for c in b.cards}


def _without_outcomes(answers: dict[str, str], log: Log) -> dict[str, str]:
    """Those about auctions that are over are in the log now, which a person may have changed."""
    over = {auction.card for auction in log.head.state.auctions}
    return {key: answer for key, answer in answers.items() if over.isdisjoint(key.split())}


def _under_way(look: Look) -> bool:
    """Several lots at first sight. Those that only line the edge may be another table's."""
    lots = [seen for seen in look.cards if seen.card in LOTS]
    offsets = (max(abs(s.x / look.width - 0.5), abs(s.y / look.height - 0.5)) for s in lots)
    return len(lots) > 1 and min(offsets) < 0.25


def _in_common(one: Sequence[Event], other: Sequence[Event]) -> int:
    differences = (i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
