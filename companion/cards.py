"""What shared code needs to know of a game's cards."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from companion.words import card_name

if TYPE_CHECKING:
    from print.drawing import Picture


@dataclass(frozen=True)
class BoxedEdition:
    """A published box whose cards the host can teach to the reader."""

    game: str
    cards: tuple[str, ...]
    required: tuple[str, ...]  # the cards without which a taught deck is of little use
    copies: tuple[str, ...]  # cards that may share one face
    caption: Callable[[str, str], tuple[str, str]]  # a card's name and value, in a language

    def taught_as(self, card: str, taught: Collection[str]) -> str | None:
        """The taught card whose picture shows `card`: itself, or a copy of it."""
        candidates = (card, *self.copies) if card in self.copies else (card,)
        return next((each for each in candidates if each in taught), None)


class CardSet(ABC):
    ids: Collection[str]  # no two games share one
    home_fan: Sequence[str]  # three cards that picture the game on the home page
    sign_fan: Sequence[str]  # and on its shelf card
    are_playing_cards = False  # so that any ordinary deck is read too
    twins: Sequence[str] = ()  # cards whose prints share their art, as money does
    box: BoxedEdition | None = None

    def name(self, card: str, lang: str) -> str:
        return card_name(card, lang)

    @abstractmethod
    def description(self, card: str, lang: str) -> str:
        """What the card does, for a guest who photographs it."""

    @abstractmethod
    def anchor(self, card: str) -> str:
        """The section of the rulebook that explains the card."""

    @abstractmethod
    def screen_face(self, card: str) -> "Picture": ...

    @abstractmethod
    def printed_face(self, card: str) -> "Picture":
        """With markers, and no words."""

    @abstractmethod
    def plain_face(self, card: str, lang: str) -> "Picture": ...

    def printed_backs(self) -> Sequence["Picture"]:
        """For cards that are read by their pictures, so that one face down is left alone."""
        return ()
