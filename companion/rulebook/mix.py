"""Which of The Gang's rules a reader asked for with `?with=`.

A condition is terms that must all hold: `a|b` wants either, `!a` wants a absent, and `picked`
holds when the reader chose anything at all. static/rules/mix.js does the same on a static site.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.games.the_gang.mix import MODES, MODULES
from companion.typed import fold, shown

NAMES = MODES + MODULES
PICKED = "picked"


@dataclass(frozen=True)
class Mix:
    """With nothing chosen, it is the whole rulebook."""

    chosen: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()

    @classmethod
    def parse(cls, values: Iterable[str]) -> "Mix":
        asked = [fold(name) for value in values for name in value.split(",")]
        unknown = dict.fromkeys(shown(name) for name in asked if name and name not in NAMES)
        return cls(tuple(name for name in NAMES if name in asked), tuple(unknown)[:5])

    @property
    def query(self) -> str:
        return ",".join(self.chosen)

    def allows(self, condition: str) -> bool:
        terms = condition.split()
        if not self.chosen:
            return PICKED not in terms
        names = {PICKED, *self.chosen}
        if names.isdisjoint(MODES):  # the mode is not known, so any may be in play
            names.update(MODES)
        return all(names.isdisjoint(t.lstrip("!").split("|")) == t.startswith("!") for t in terms)


class Undecided(Mix):
    """Keeps everything, for a static page whose script makes the choice."""

    def allows(self, condition: str) -> bool:
        return True
