"""The game as the camera reads it: events that the rules have accepted, but nobody has stored."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from companion.games.high_society.rules import play
from companion.games.high_society.rules.events import Bid, Event, Reveal
from companion.games.high_society.rules.state import State


@dataclass(frozen=True, slots=True, eq=False)
class Draft:
    states: tuple[State, ...]  # before the first event, and after each
    events: tuple[Event, ...] = ()
    # Each reading tries most of the last one's moves again.
    _next: dict[Event, "Draft"] = field(default_factory=dict, init=False, repr=False)

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def opening(self) -> int:
        """The index of the event that turned the latest lot."""
        backwards = reversed(range(len(self.events)))
        return next((index for index in backwards if type(self.events[index]) is Reveal), 0)

    @property
    def bids(self) -> list[tuple[int, Bid]]:
        """The latest auction's bids, each with its index."""
        events = enumerate(self.events[self.opening :], self.opening)
        return [(index, event) for index, event in events if type(event) is Bid]

    @property
    def leader(self) -> int | None:
        bids = self.bids
        return bids[-1][1].seat if bids else None

    def then(self, events: Iterable[Event]) -> "Draft":
        """Raises Illegal."""
        draft = self
        for event in events:
            if not (after := draft._next.get(event)):
                states = (*draft.states, play.apply(draft.state, event))
                after = draft._next[event] = Draft(states, (*draft.events, event))
            draft = after
        return draft

    def before(self, index: int) -> "Draft":
        return Draft(self.states[: index + 1], self.events[:index])

    def amended(self, index: int, event: Event) -> "Draft":
        return self.before(index).then([event, *self.events[index + 1 :]])
