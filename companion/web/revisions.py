"""What a page with no stream polls. A version would not do: seats and notices leave it as it is."""

import itertools
import secrets

# Games share the slots, which bounds the memory. Two in one slot only refresh each other's phones.
_SLOTS = 4096


class Revisions:
    """A game's revision changes whenever its stream would speak, and when the server restarts."""

    def __init__(self) -> None:
        self._run = secrets.token_hex(4)
        self._numbers = itertools.count(1)
        self._slots = [0] * _SLOTS

    def of(self, game_id: str) -> str:
        return f"{self._run}-{self._slots[hash(game_id) % _SLOTS]}"

    def advance(self, game_id: str, _version: int) -> None:
        self._slots[hash(game_id) % _SLOTS] = next(self._numbers)
