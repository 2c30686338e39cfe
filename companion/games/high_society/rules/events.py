"""What can happen in High Society, and a game's options."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from companion.games.high_society.rules.cards import lot
from companion.validation import Model, Number, fold

Lot = Annotated[str, BeforeValidator(lot)]
MoneyCards = Annotated[tuple[Number, ...], Field(max_length=55)]


def _edition(value: Any) -> Any:
    name = fold(str(value))
    return {"old": "classic", "2018": "osprey", "osprey-2018": "osprey"}.get(name, name)


class Options(Model):
    open_money: bool = False
    edition: Annotated[Literal["classic", "osprey"], BeforeValidator(_edition)] = "classic"


class Reveal(Model):
    type: Literal["reveal"] = "reveal"
    card: Lot


class Bid(Model):
    """Adds `cards` to the seat's bid."""

    type: Literal["bid"] = "bid"
    seat: Number
    cards: MoneyCards


class Pass(Model):
    type: Literal["pass"] = "pass"
    seat: Number


class Discard(Model):
    type: Literal["discard"] = "discard"
    seat: Number
    card: Lot


class Settle(Model):
    """`seat` took the lot. `paid` has each seat's cards, with null where nobody noted them."""

    type: Literal["settle"] = "settle"
    seat: Number
    paid: tuple[MoneyCards | None, ...] | None = None


class Holding(Model):
    cards: tuple[Lot, ...] = ()
    money: Number


class Tally(Model):
    """What each player holds at the end, whatever was tracked before."""

    type: Literal["tally"] = "tally"
    players: tuple[Holding, ...]


Event = Reveal | Bid | Pass | Discard | Settle | Tally
