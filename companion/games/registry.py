"""The games that Tableside knows."""

from importlib import import_module
from typing import Any

from companion.games.base import Rules
from companion.typed import choose

GAMES = ("high-society", "the-gang")


def rules_of(game: object) -> Rules[Any, Any]:
    name = choose(game, {name: name for name in GAMES}, "unknown-game")
    rules: Rules[Any, Any] = import_module(f"companion.games.{name.replace('-', '_')}").RULES
    return rules
