"""Which pieces of a print were asked for."""

import contextlib
import re
from collections.abc import Iterable

from companion.errors import Invalid
from companion.games.high_society.cards import lot
from companion.games.the_gang.cards import parse_card
from companion.typed import COLOURS, colour, fold, shown
from print.faces import LOTS, MONEY, PLAYING
from print.the_gang import emblems

SECOND_JOKER = "JK-2"

_HIGH_SOCIETY = {
    "lots": LOTS,
    **{f"money-{c}": tuple(card for card in MONEY if f"-{c}-" in card) for c in COLOURS},
}
# The groups of each kind of print, and the cards in those that can be reprinted one by one.
GROUPS: dict[str, dict[str, tuple[str, ...]]] = {
    "high-society": {**_HIGH_SOCIETY, "aids": ()},
    "the-gang": {
        "playing": PLAYING,
        "challenges": tuple(f"challenge-{n}" for n in emblems.CHALLENGES),
        "specialists": tuple(f"specialist-{n}" for n in emblems.SPECIALISTS),
        "tools": tuple(f"tool-{name}" for name in (*emblems.TOOLS, *range(5, 11))),
        "vaults": tuple(f"vault-{n}" for n in range(1, 6)),
        "tokens": (),
        "aids": (),
    },
    "stickers": {**_HIGH_SOCIETY, "guide": ()},
    "signs": {"shelf": (), "tents": ()},
    "calibration": {},
}


class Choice:
    """Answers whether a piece is wanted, and afterwards objects to any name that met nothing."""

    def __init__(self, kind: str, typed: Iterable[str]) -> None:
        words = (word.strip() for entry in typed for word in entry.split(","))
        self._groups = GROUPS[kind]
        self._asked = {_canonical(word): word for word in words if word}
        self._met: set[str] = set()

    def wants(self, group: str, name: str = "") -> bool:
        """`money` names every colour's group, `prestige` its three cards, `JK` both jokers."""
        name = name.casefold()
        names = {group, name, name.rpartition("-")[0], group.partition("-")[0]} - {""}
        self._met |= names
        return not self._asked or not names.isdisjoint(self._asked)

    def check(self) -> None:
        for name, word in self._asked.items():
            if name not in self._met:
                groups = ", ".join(self._groups) or "–"
                raise Invalid("no-such-piece", value=shown(word), groups=groups)


def _canonical(word: str) -> str:
    for parse in (parse_card, lot, _money):
        with contextlib.suppress(Invalid):
            return parse(word).casefold()
    return fold(word)


def _money(word: str) -> str:
    """`money-mint-25`, `mint 25` and `민트 25` are one card, and `mint` is all eleven."""
    found = re.fullmatch(r"(?:money-)?(.*?)-?(\d{0,2})", fold(word))
    name, amount = found.groups() if found else (word, "")
    return f"money-{colour(name)}-{amount}".rstrip("-")
