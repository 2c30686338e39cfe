"""A game that nobody taps in, as when a film is watched. Questions get their likeliest answer."""

import math
from collections.abc import Callable, Sequence

from companion.camera.follower import Phrase
from companion.engine.log import Change, Log
from companion.engine.record import write_record
from companion.engine.rules import Json, Player, Setup, dump
from companion.games.high_society.rules import RULES
from companion.games.high_society.tracking.tracker import Tracker
from vision.look import Look

# Seconds in which the table may still answer a question itself: one that halts the game, or not.
PATIENCE, LINGERING = 20.0, 3.0


def setup_of(colours: Sequence[str], first: int) -> Setup:
    players = tuple(Player(colour=colour) for colour in colours)
    return RULES.complete(Setup(game=RULES.name, players=players, first=first))


class Unattended:
    def __init__(
        self,
        setup: Setup,
        lots_only: bool = False,
        on_guess: Callable[[Phrase, Phrase], None] = lambda asked, chosen: None,
    ) -> None:
        self.setup, self.log = setup, Log.begin(RULES, setup)
        self.tracker = Tracker(setup, lots_only, unattended=True)
        self._on_guess = on_guess
        self._flowing = 0.0  # when the reading last was not halted
        self._lots_only = lots_only
        self._asked_at: dict[str, float] = {}

    @property
    def ended(self) -> bool:
        return self.log.head.state.phase in ("count", "over")

    def see(self, look: Look, now: float) -> None:
        self._enter(self.tracker.follow(look, now, self.log))
        if not self.tracker.halted:
            self._flowing = now
            self._tell_of_doubt(now)
        elif now - self._flowing > PATIENCE:
            self._guess()

    def finish(self) -> None:
        """Tells of all that the table has not settled by the end."""
        self._guess()
        auctions = self.log.head.state.auctions
        if self._lots_only and auctions:
            self._on_guess(Phrase("ask.places"), Phrase("choice.by-arms"))
        doubts = [q for q in self.tracker.doubts if not (self._lots_only and q.key != "theft")]
        for question in doubts:
            self._on_guess(question.asks, next(iter(question.choices.values())))
        told = {question.asks.values.get("card") for question in doubts}
        for auction in auctions:
            if None in auction.paid and auction.card not in told and not self._lots_only:
                values = {"seat": auction.paid.index(None), "card": auction.card}
                self._on_guess(Phrase("ask.paid", values), Phrase("choice.unknown"))

    def _guess(self) -> None:
        while self.tracker.halted and (question := self.tracker.question):
            answer, chosen = next(iter(question.choices.items()))
            self._on_guess(question.asks, chosen)
            self.tracker.answer(question.key, answer)
            self._enter(self.tracker.propose(self.log))

    def record(self) -> Json:
        return write_record(self.setup, [dump(step.event) for step in self.log.steps()])

    def _tell_of_doubt(self, now: float) -> None:
        """The game goes on as if by the likeliest answer, and the table may yet overturn it."""
        question = self.tracker.question
        if question and now - self._asked_at.setdefault(question.key, now) > LINGERING:
            self._asked_at[question.key] = math.inf
            self._on_guess(question.asks, next(iter(question.choices.values())))

    def _enter(self, change: Change | None) -> None:
        if change:
            self.log = self.log.after(change)
            self.tracker.entered()
