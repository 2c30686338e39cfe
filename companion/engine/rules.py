"""What every game is: a set-up, events, and rules that fold the events into a state."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType, UnionType
from typing import Annotated, Any, Generic, TypeVar, get_args

from pydantic import BeforeValidator, Field

from companion.colours import PALETTE, colour_id, parse_colour
from companion.errors import Illegal, Invalid, Refusal
from companion.validation import Model, Name, Number, excerpt, look_up, validate
from companion.words import say

Json = dict[str, Any]
Seats = frozenset[int]

StateT = TypeVar("StateT")
EventT = TypeVar("EventT", bound=Model)


class Player(Model):
    name: Name = ""
    colour: Annotated[str, BeforeValidator(colour_id)] | None = None

    def label(self, seat: int, lang: str) -> str:
        """What to call this player: their name, else their colour, else their number."""
        if self.name or not self.colour:
            return self.name or say("app.seat", lang, number=seat + 1)
        return say(f"colour.{self.colour}", lang)


class Setup(Model):
    """A record without its events. Seats count from 0, clockwise."""

    game: str
    players: tuple[Player, ...] = Field(max_length=20)
    first: Number = 0
    options: Json = Field(default_factory=dict)


def check_seat(seat: int, players: int, error: type[Refusal] = Illegal) -> None:
    if seat not in range(players):
        raise error("no-such-seat", seat=excerpt(seat), last=players - 1)


def by_type(events: UnionType | type[Model]) -> Mapping[str, type[Any]]:
    """One event's model, or each of a union, by the `type` that a record gives it."""
    models: Sequence[Any] = get_args(events) or [events]
    return MappingProxyType({model.model_fields["type"].default: model for model in models})


class Rules(ABC, Generic[StateT, EventT]):
    """A game's rules as pure functions. States are immutable, so undo only needs an earlier one."""

    name: str
    seats: range
    colours: Sequence[str] = PALETTE  # that a seat may have
    # Each event's model, by its `type`.
    events: Mapping[str, type[EventT]]

    def complete(self, setup: Setup) -> Setup:
        """The set-up as it is stored: checked, with its defaults filled in."""
        if len(setup.players) not in self.seats:
            least, most = self.seats[0], self.seats[-1]
            raise Invalid("player-count", least=least, most=most, count=len(setup.players))
        check_seat(setup.first, len(setup.players), Invalid)
        colours = self.colours_of(setup)
        if twice := next((colour for colour in colours if colours.count(colour) > 1), None):
            raise Invalid("colour-twice", colour=twice)
        return setup

    def colours_of(self, setup: Setup) -> list[str]:
        """The colours that players have. Raises Invalid for one that this game lacks."""
        given = (player.colour for player in setup.players if player.colour is not None)
        return [parse_colour(colour, self.colours) for colour in given]

    def parse(self, raw: object) -> EventT:
        if not isinstance(raw, dict):
            raise Invalid("not-an-object")
        if "type" not in raw:
            raise Invalid("missing-field", field="type")
        kind = look_up(raw["type"], {name: name for name in self.events}, "unknown-event")
        return validate(self.events[kind], {**raw, "type": kind})

    @abstractmethod
    def start(self, setup: Setup) -> StateT: ...

    @abstractmethod
    def apply(self, state: StateT, event: EventT) -> StateT:
        """The state after a move. Raises Illegal if the rules forbid it."""

    @abstractmethod
    def over(self, state: StateT) -> bool: ...

    @abstractmethod
    def result(self, state: StateT) -> Json:
        """What `referee` gives. It has `over`, `winners` (seats) and `players` at least."""

    @abstractmethod
    def view(self, state: StateT, seats: Seats) -> Any:
        """All that a phone holding these seats may see. Pages are built from nothing else."""

    def opening(self, state: StateT, secret: str) -> list[EventT]:
        """The draws that a new live game begins with. They cannot be undone."""
        return []

    def admit(self, state: StateT, event: EventT, seats: Seats, secret: str) -> EventT:
        """A live move as it is stored, with its random draws written in. May raise Forbidden.

        Seed each draw with `secret` and the draw's purpose, so that undo does not reroll it.
        """
        return event

    def mask(self, state: StateT, event: EventT, seats: Seats) -> Json:
        """An event as these seats may read it, while the game stands at `state`."""
        return dump(event)

    def rematch(self, state: StateT, setup: Setup) -> Setup:
        return setup.model_copy(update={"first": (setup.first + 1) % len(setup.players)})


def dump(model: Model) -> Json:
    return model.model_dump(mode="json", exclude_none=True)
