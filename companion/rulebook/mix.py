"""Which modes and modules a reader asked for with `?with=`.

A condition is terms that must all hold: `a|b` wants either, `!a` wants a absent, and `picked`
holds when the reader chose anything at all. static/rules/mix.js does the same on a static site.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from companion.validation import excerpt, fold

PICKED = "picked"


@dataclass(frozen=True)
class RuleFilter:
    """With nothing chosen, it allows the whole rulebook."""

    chosen: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    modes: tuple[str, ...] = ()  # of which a game is played in exactly one
    left_to_script: ClassVar[bool] = False

    @classmethod
    def parse(
        cls, values: Iterable[str], modes: tuple[str, ...], modules: tuple[str, ...]
    ) -> "RuleFilter":
        if not (names := modes + modules):
            return cls()
        asked = [fold(name) for value in values for name in value.split(",")]
        unknown = dict.fromkeys(excerpt(name) for name in asked if name and name not in names)
        return cls(tuple(name for name in names if name in asked), tuple(unknown)[:5], modes)

    @property
    def query(self) -> str:
        return ",".join(self.chosen)

    def allows(self, condition: str) -> bool:
        terms = condition.split()
        if not self.chosen:
            return PICKED not in terms
        names = {PICKED, *self.chosen}
        if names.isdisjoint(self.modes):  # the mode is not known, so any may be in play
            names.update(self.modes)
        return all(names.isdisjoint(t.lstrip("!").split("|")) == t.startswith("!") for t in terms)


class KeepAll(RuleFilter):
    """Keeps everything, for a page whose script makes the choice: a static one, or a lesson."""

    left_to_script = True

    def allows(self, condition: str) -> bool:
        return True
