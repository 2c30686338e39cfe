"""Looks go in; moves, notices and one question come out. The camera proposes, the rules decide."""

from collections.abc import Sequence

from companion.camera.follower import Phrase, Question
from companion.engine.log import Change, Log
from companion.engine.rules import Setup
from companion.games.high_society.rules import RULES
from companion.games.high_society.rules.cards import LOTS
from companion.games.high_society.rules.events import Bid, Event, Reveal
from companion.games.high_society.tracking.copies import with_prestige_named
from companion.games.high_society.tracking.draft import Draft
from companion.games.high_society.tracking.evidence import Evidence
from companion.games.high_society.tracking.layout import Layout
from companion.games.high_society.tracking.reading import Reading
from companion.games.high_society.tracking.table import Table
from vision.look import Look

# Seconds
REREAD = 1.0  # some things become plain only by time passing
SETTLED = 12.0  # but none later than this after the last change


class Tracker:
    def __init__(self, setup: Setup, lots_only: bool = False, photo: bool = False) -> None:
        """With `lots_only` the money cannot be read, as with a boxed deck that has no stickers."""
        self.table = Table()
        self.notices: list[Phrase] = []
        self.question: Question | None = None
        self.halted = False  # no move will come before the question is answered
        self._colours = [str(player.colour) for player in setup.players]
        seats = {colour: seat for seat, colour in enumerate(self._colours)}
        self._evidence = Evidence(self.table, Layout(self.table), seats, lots_only, photo)
        self._certain = Draft((RULES.start(setup),))  # what the camera will not revise
        self._stored = self._proposed = self._certain
        self._version: int | None = None
        self._outdated = False  # the game has gone on from what a photo shows
        self._revision, self._changed_at, self._read_at = -1, 0.0, 0.0

    def follow(self, look: Look, now: float, log: Log) -> Change | None:
        """The change that brings the log up to date. Call `entered` once it is stored."""
        joins_late = self._version is None and (log.head.number or self._evidence.photo)
        if joins_late or (not self.table.stays and _under_way(look)):
            self.table.blink()
        look = with_prestige_named(look, self._evidence.layout, log.head.state)
        self.table.see(look, now)
        return self.propose(log)

    def propose(self, log: Log) -> Change | None:
        now = self.table.now
        if log.version != self._version:
            self._version = log.version
            self._heed(log)
        if self._outdated:
            return None
        if self._revision != self.table.revision:
            self._revision, self._changed_at = self.table.revision, now
        elif self._proposed is self._stored and not (
            now - self._read_at >= REREAD and self._read_at - self._changed_at < SETTLED
        ):
            return None
        self._read_at = now
        reading = Reading(self._certain, self._evidence)
        self.notices, self.question = reading.prompts.notices, reading.prompts.question
        self.halted = reading.halted
        stored, read = self._stored.events, reading.draft.events
        self._proposed = self._stored if read == stored else reading.draft
        same = _in_common(stored, read)
        if same == len(stored):
            return Change("add", read[same:], "camera") if read[same:] else None
        return Change("replace", read[same:], "camera", same, len(stored) - same)

    def entered(self) -> None:
        """The latest proposal stands. All but its last two auctions become certain."""
        self._stored = draft = self._proposed
        settled = draft.before(draft.opening).opening
        if settled > len(self._certain.events) and not self._evidence.photo:
            self._certain = draft.before(settled)
        if draft.state.lot in self._evidence.opened:
            self.table.close_before(self._evidence.opened[draft.state.lot] + 1)

    def answer(self, key: str, choice: str) -> bool:
        """False if that is no longer the question."""
        if not (self.question and self.question.key == key and choice in self.question.choices):
            return False
        self._evidence.answers[key] = choice
        self._revision = -1
        return True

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
        if evidence.photo and self.table.stays and (moved_on or not self.halted):
            self._put_photo_aside(is_used=not (removed or self.halted))
        if removed:
            cards = self._cards_in(removed)
            evidence.undone |= {stay for stay in self.table.stays if stay.card in cards}
            evidence.corrected = now
            evidence.answers.clear()
        states = (log.before(0).state, *(step.state for step in steps))
        self._certain = self._stored = self._proposed = Draft(states, events)
        self._revision = -1
        for lot in set(evidence.opened) - set(states[-1].seen):
            del evidence.opened[lot]
            evidence.layout.stages.pop(lot, None)
        if (lot := states[-1].lot) and lot not in evidence.opened:
            turned = [stay.since for stay in self.table.showing if stay.card == lot]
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


def _under_way(look: Look) -> bool:
    """Several lots at first sight. Those that only line the edge may be another table's."""
    lots = [seen for seen in look.cards if seen.card in LOTS]
    offsets = (max(abs(s.x / look.width - 0.5), abs(s.y / look.height - 0.5)) for s in lots)
    return len(lots) > 1 and min(offsets) < 0.25


def _in_common(one: Sequence[Event], other: Sequence[Event]) -> int:
    differences = (i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
