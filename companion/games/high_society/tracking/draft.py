"""The game as the camera reads it: events that the rules have accepted, but nobody has stored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from companion.games.high_society.rules import play
from companion.games.high_society.rules.events import Bid, Event, Reveal
from companion.games.high_society.rules.state import State


@dataclass(frozen=True, slots=True)
class Draft:
    states: tuple[State, ...]  # before the first event, and after each
    events: tuple[Event, ...] = ()

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def opening(self) -> int:
        """The index of the event that turned the latest lot."""
        turned = (i for i, event in enumerate(self.events) if isinstance(event, Reveal))
        return max(turned, default=0)

    @property
    def bids(self) -> list[tuple[int, Bid]]:
        """The latest auction's bids, each with its index."""
        events = list(enumerate(self.events))[self.opening :]
        return [(index, event) for index, event in events if isinstance(event, Bid)]

    @property
    def leader(self) -> int | None:
        bids = self.bids
        return bids[-1][1].seat if bids else None

    def then(self, events: Iterable[Event]) -> Self:
        """Raises Illegal."""
        draft = self
        for event in events:
            states = (*draft.states, play.apply(draft.state, event))
            draft = replace(draft, states=states, events=(*draft.events, event))
        return draft

    def before(self, index: int) -> Self:
        return replace(self, states=self.states[: index + 1], events=self.events[:index])

    def amended(self, index: int, event: Event) -> Self:
        return self.before(index).then([event, *self.events[index + 1 :]])
