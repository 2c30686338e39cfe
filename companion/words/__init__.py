"""Every message in Korean and English, from the TOML files here and in each game's `words/`.

A placeholder may name formats, applied from left to right:

    {n:card|cards}   the word alone, singular or plural by the number
    {name:이/가}      the value and the particle that suits its last sound
    {n:nth}          a Korean ordinal: 첫 번째, 두 번째
    {card:@card}     the words at `card.VALUE`; of a tuple, each one's, with commas between
"""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from companion.words import korean

LANGUAGES = ("en", "ko")

_PLACEHOLDER = re.compile(r"\{(\w+)((?::[^:{}]+)*)\}")
_SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}


def flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, dict[str, str]]]:
    for name, entry in table.items():
        if any(isinstance(value, str) for value in entry.values()):
            yield prefix + name, entry
        else:
            yield from flatten(entry, f"{prefix}{name}.")


def entries() -> Iterator[tuple[str, dict[str, str]]]:
    here = Path(__file__).parent
    for path in sorted([*here.glob("*.toml"), *here.parent.glob("games/*/words/*.toml")]):
        yield from flatten(tomllib.loads(path.read_text(encoding="utf-8")))


@cache
def messages() -> dict[str, dict[str, str]]:
    return dict(entries())


def say(key: str, lang: str, /, **values: object) -> str:
    def fill(found: re.Match[str]) -> str:
        value = values[found[1]]
        for style in found[2].split(":")[1:]:
            value = _format(value, style, lang)
        return str(value)

    text = _PLACEHOLDER.sub(fill, messages()[key][lang])
    # A value may be a user's broken text, and no page can carry half a surrogate pair.
    return text.encode("utf-8", "replace").decode("utf-8")


def under(lang: str, *prefixes: str) -> dict[str, str]:
    """Unformatted words for a page's scripts."""
    starts = tuple(f"{prefix}." for prefix in prefixes)
    return {key: entry[lang] for key, entry in messages().items() if key.startswith(starts)}


def other_language(lang: str) -> str:
    return next(other for other in LANGUAGES if other != lang)


def card_name(card: str, lang: str) -> str:
    """A playing card by its rank and suit, and any other card by the words at `card.ID`."""
    if found := re.fullmatch(r"([2-9TJQKA])([shdc])", card):
        return found[1].replace("T", "10") + _SUITS[found[2]]
    return say(f"card.{card}", lang)


def _format(value: Any, style: str, lang: str) -> str:
    if isinstance(value, tuple):
        return ", ".join(_format(each, style, lang) for each in value)
    if style == "nth":
        return korean.ordinal(int(value))
    if style == "@card":
        return card_name(value, lang)
    if style.startswith("@"):
        return say(f"{style[1:]}.{value}", lang)
    if "|" in style:
        return style.split("|")[0 if value == 1 else 1]
    return korean.with_particle(str(value), *style.split("/"))
