"""A game that nobody taps in, as when a film is watched. Questions get their likeliest answer."""

from collections.abc import Callable, Sequence

from companion.camera.follower import Phrase
from companion.engine.log import Change, Log
from companion.engine.record import write_record
from companion.engine.rules import Json, Player, Setup, dump
from companion.games.high_society.rules import RULES
from companion.games.high_society.tracking.tracker import Tracker
from vision.look import Look

PATIENCE = 20.0  # seconds in which the table may still answer a question itself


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
        self.tracker = Tracker(setup, lots_only)
        self._on_guess = on_guess
        self._flowing = 0.0  # when the reading last was not halted
        self._left_open: set[str] = set()

    @property
    def ended(self) -> bool:
        return self.log.head.state.phase in ("count", "over")

    def see(self, look: Look, now: float) -> None:
        self._enter(self.tracker.follow(look, now, self.log))
        if not self.tracker.halted:
            self._flowing = now
            self._tell_of_doubt()
        elif now - self._flowing > PATIENCE:
            self.guess()

    def guess(self) -> None:
        while self.tracker.halted and (question := self.tracker.question):
            answer, chosen = next(iter(question.choices.items()))
            self._on_guess(question.asks, chosen)
            self.tracker.answer(question.key, answer)
            self._enter(self.tracker.propose(self.log))

    def record(self) -> Json:
        return write_record(self.setup, [dump(step.event) for step in self.log.steps()])

    def _tell_of_doubt(self) -> None:
        """The game goes on as if by the likeliest answer, and the table may yet overturn it."""
        if (question := self.tracker.question) and question.key not in self._left_open:
            self._left_open.add(question.key)
            self._on_guess(question.asks, next(iter(question.choices.values())))

    def _enter(self, change: Change | None) -> None:
        if change:
            self.log = self.log.after(change)
            self.tracker.entered()
