"""What a taught deck can read, and what it lacks. A deck that is not ready can still be used."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from companion.games.high_society.decks.sets import SETS, TEACHABLE, is_begun, missing_from
from companion.games.high_society.rules.cards import COLOURS, LOTS
from companion.words import say


@dataclass(frozen=True, slots=True)
class Readiness:
    missing: tuple[str, ...]  # lots
    missing_money: tuple[str, ...]  # of the colours that were begun
    misread: Mapping[str, str | None]  # each card, and what its picture is taken for
    money: tuple[str, ...]  # the colours that are whole and read back

    @property
    def lots(self) -> bool:
        return not self.missing and not any(card in self.misread for card in LOTS)

    @property
    def ready(self) -> bool:
        return not self.missing and not self.misread

    def answer(self) -> dict[str, Any]:
        """As `tableside teach --json` gives it."""
        return {
            "missing": list(self.missing),
            "ready": self.ready,
            "reads": {"lots": self.lots, "money": list(self.money)},
            "missing_money": list(self.missing_money),
            "misread": dict(self.misread),
        }

    def summary(self, lang: str) -> str:
        """Whether the deck is ready, and what it can do."""
        money = "none" if not self.money else "all" if self.money == COLOURS else "some"
        colours = ", ".join(say(f"colour.{colour}", lang) for colour in self.money)
        lots = "lots" if self.lots else "no-lots"
        reads = say(f"readiness.{lots}.{money}", lang, colours=colours)
        return say("readiness.ready" if self.ready else "readiness.not-ready", lang, reads=reads)

    def advice(self, lang: str, label: Callable[[str], str]) -> Iterator[str]:
        """Each fault, and what to do about it. `label` names a card."""

        def confusion(card: str, other: str | None) -> str:
            if other is None or other == card:
                return label(card)
            return say("readiness.taken-for", lang, card=label(card), other=label(other))

        faults = {
            "missing": [label(card) for card in self.missing],
            "misread": [confusion(card, other) for card, other in self.misread.items()],
            "missing-money": [label(card) for card in self.missing_money],
        }
        for fault, cards in faults.items():
            if cards:
                yield say(f"readiness.{fault}", lang, cards=", ".join(cards))


def readiness_of(taught: Collection[str], misread: Mapping[str, str | None]) -> Readiness:
    begun = [colour for colour in COLOURS if is_begun(taught, colour)]
    return Readiness(
        missing=missing_from(taught, "lots"),
        missing_money=tuple(card for colour in begun for card in missing_from(taught, colour)),
        misread={card: misread[card] for card in TEACHABLE if card in misread},
        money=tuple(
            colour
            for colour in begun
            if all(card in taught and card not in misread for card in SETS[colour])
        ),
    )
