"""Which pieces of a print were asked for."""

import contextlib
from collections.abc import Iterable

from companion.errors import Invalid
from companion.printing.base import PrintKind
from companion.validation import excerpt, fold


class Choice:
    """Says whether each piece was asked for. `check` then refuses any name that matched none."""

    def __init__(self, kind: PrintKind, typed: Iterable[str]) -> None:
        self._typed = tuple(typed)
        words = (word.strip() for entry in self._typed for word in entry.split(","))
        self._kind = kind
        self._asked = {self._piece_id(word): word for word in words if word}
        self._matched: set[str] = set()
        self.groups: set[str] = set()
        """Those of which a piece was wanted."""

    def wants(self, group: str, name: str = "") -> bool:
        """A name also matches without its last part, and a group by its first part."""
        name = name.casefold()
        names = {group, name, name.rpartition("-")[0], group.partition("-")[0]} - {""}
        self._matched |= names
        if wanted := not self._asked or not names.isdisjoint(self._asked):
            self.groups.add(group)
        return wanted

    def take_typed(self) -> tuple[str, ...]:
        """For a kind that reads the names itself, and itself refuses those that match nothing."""
        self._matched |= self._asked.keys()
        return self._typed

    def check(self) -> None:
        for name, word in self._asked.items():
            if name not in self._matched:
                groups = ", ".join(self._kind.groups) or "–"
                raise Invalid("no-such-piece", value=excerpt(word), groups=groups)

    def _piece_id(self, word: str) -> str:
        with contextlib.suppress(Invalid):
            return self._kind.piece_id(word).casefold()
        return fold(word)
