"""High Society's cards."""

from collections.abc import Iterable

from companion.colours import parse_colour
from companion.validation import look_up

COLOURS = ("purple", "blue", "mint", "orange", "khaki")
MONEY = (1, 2, 3, 4, 6, 8, 10, 12, 15, 20, 25)
ITEMS = tuple(f"item-{value}" for value in range(1, 11))
PRESTIGE = ("prestige-1", "prestige-2", "prestige-3")
MISFORTUNES = ("fake", "damage", "theft")
LOTS = ITEMS + PRESTIGE + MISFORTUNES
RED = frozenset({*PRESTIGE, "damage"})

_KOREAN = {"item": "물건", "prestige": "명성", "fake": "모조품", "damage": "파손", "theft": "도난"}
_OSPREY = {"passé": "fake", "passe": "fake", "scandale": "damage", "faux-pas": "theft"}


def _spellings(card: str) -> set[str]:
    kind, _, number = card.partition("-")
    return {
        word + gap + number for word in (kind, _KOREAN[kind]) for gap in ("", "-" * bool(number))
    }


_NAMES = {spelling: card for card in LOTS for spelling in _spellings(card)} | _OSPREY


def lot(value: object) -> str:
    """A lot's id, from however it was typed."""
    return look_up(value, _NAMES, "unknown-lot")


def items_in(cards: Iterable[str]) -> list[str]:
    return [card for card in cards if card in ITEMS]


def item_value(card: str) -> int:
    return ITEMS.index(card) + 1


def seat_colour(value: object) -> str:
    return parse_colour(value, COLOURS)


def money_id(colour: str, value: int) -> str:
    return f"money-{colour}-{value}"


CARDS = (*LOTS, *(money_id(colour, value) for colour in COLOURS for value in MONEY))


def money_card(card: str) -> tuple[str, int] | None:
    """The colour and value of an id such as `money-mint-25`."""
    kind, *rest = card.split("-")
    return (rest[0], int(rest[1])) if kind == "money" else None
