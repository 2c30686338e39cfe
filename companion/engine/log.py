"""A game's history: a list of changes, with undo and redo."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from companion import limits
from companion.engine.rules import Rules, Setup
from companion.errors import Illegal, Refusal

# "open" begins the game, afresh if the seats were changed. Undo does not go back past it.
Operation = Literal["open", "add", "replace", "undo", "redo"]
Source = Literal["tap", "camera"]


@dataclass(frozen=True, slots=True)
class Change:
    """One row of the log. Its events apply and undo together."""

    op: Operation
    events: tuple[Any, ...] = ()
    source: Source = "tap"
    # For "replace": the first event to take out, and how many.
    index: int = 0
    count: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """An event and the state after it. Steps link backwards, so that histories share them."""

    state: Any
    event: Any = None
    source: Source = "tap"
    number: int = 0  # of events so far
    before: "Step | None" = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Log:
    """A game's current step, with the steps that undo and redo lead to."""

    rules: Rules[Any, Any]
    head: Step
    version: int = 0
    earlier: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()
    last: Change | None = None

    @classmethod
    def begin(cls, rules: Rules[Any, Any], setup: Setup, version: int = 0) -> Self:
        return cls(rules, Step(rules.start(setup)), version)

    def steps(self) -> list[Step]:
        """One for each event that is in force, oldest first."""
        steps, step = [], self.head
        while step.before:
            steps.append(step)
            step = step.before
        return steps[::-1]

    def before(self, index: int) -> Step:
        """Where the game stood before the event at `index`."""
        step = self.head
        while step.before and step.number > index:
            step = step.before
        return step

    def after(self, change: Change, drop_later: bool = True) -> Self:
        """The log with this change made. Raises Illegal."""
        log = replace(self, version=self.version + 1, last=change)
        if change.op == "undo":
            if not self.earlier:
                raise Illegal("nothing-to-undo")
            undone = (*self.undone, self.head)
            return replace(log, head=self.earlier[-1], earlier=self.earlier[:-1], undone=undone)
        earlier = () if change.op == "open" else (*self.earlier, self.head)
        if change.op == "redo":
            if not self.undone:
                raise Illegal("nothing-to-redo")
            return replace(log, head=self.undone[-1], earlier=earlier, undone=self.undone[:-1])
        if change.op == "replace":
            head = self._replaced(change, drop_later)
        else:
            head = self._extended(self.head, change.events, change.source)
        return replace(log, head=head, earlier=earlier, undone=())

    def _extended(self, step: Step, events: Iterable[Any], source: Source) -> Step:
        for event in events:
            if step.number >= limits.EVENTS:
                raise Illegal("game-too-long", most=limits.EVENTS)
            step = Step(self.rules.apply(step.state, event), event, source, step.number + 1, step)
        return step

    def _replaced(self, change: Change, drop_later: bool) -> Step:
        end = change.index + change.count
        if not 0 <= change.index <= end <= self.head.number:
            raise Illegal("no-such-event", count=self.head.number)
        head = self._extended(self.before(change.index), change.events, change.source)
        for later in self.steps()[end:]:
            try:
                head = self._extended(head, [later.event], later.source)
            except Refusal:
                if drop_later:
                    break
                lost = list(range(later.number - 1, self.head.number))
                refusal = Illegal("breaks-later-events", first=later.number, count=len(lost))
                raise refusal.with_details(events=lost) from None
        return head
