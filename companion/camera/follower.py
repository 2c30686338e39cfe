"""What a game provides so that a camera can follow it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from companion.engine.log import Change, Log
from companion.engine.rules import Json, Setup
from companion.words import say
from vision.look import Look
from vision.sighting import Point


@dataclass(frozen=True, slots=True)
class Phrase:
    """The words at `camera.CODE`. The value `seat` gives `{name}`, and `colours` `{order}`."""

    code: str
    values: Mapping[str, object] = field(default_factory=dict)

    def said(self, lang: str, setup: Setup) -> str:
        seat = self.values.get("seat")
        name = setup.players[seat].label(seat, lang) if isinstance(seat, int) else ""
        colours = str(self.values.get("colours", "")).split()
        order = " → ".join(say(f"colour.{colour}", lang) for colour in colours)
        return say(f"camera.{self.code}", lang, name=name, order=order, **self.values)


@dataclass(frozen=True, slots=True)
class Question:
    key: str
    asks: Phrase
    choices: Mapping[str, Phrase]  # by answer, the likeliest first


@dataclass(frozen=True, slots=True)
class Filming:
    readable: frozenset[str] | None = None  # a taught box's cards; None for our own prints
    photo: bool = False  # one picture stands in for a camera
    after_a_game: bool = False  # the camera has come from the last game at this table


class Follower(Protocol):
    """Turns what the camera sees into proposed moves. It stores nothing itself."""

    notices: list[Phrase]
    question: Question | None

    @property
    def state(self) -> str:
        """How well it is following: the words are at `camera.state.STATE`."""

    @property
    def discards(self) -> Sequence[Point]:
        """Where cards lie that are out of play."""

    def follow(self, look: Look, now: float, log: Log) -> Change | None:
        """Takes in one frame, and gives the change that brings the log up to date."""

    def propose(self, log: Log) -> Change | None:
        """The same with no new frame, after a tap or an answer."""

    def entered(self) -> None:
        """Called once the last proposal is stored."""

    def answer(self, key: str, choice: str) -> bool: ...

    def seating(self) -> Sequence[str] | None:
        """The players' colours clockwise, if the table shows them."""

    def preview(self, lang: str) -> Json:
        """The picture's `size`, and the `cards` to outline on it."""

    def moves(self, log: Log, last: int) -> list[Phrase]:
        """The last few moves in words."""
