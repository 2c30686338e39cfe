"""Keeps the taught decks ready to read."""

import threading
from typing import TYPE_CHECKING

from companion.games.high_society.cards import PRESTIGE
from companion.store.decks import Deck, DeckStore

if TYPE_CHECKING:
    from companion.cafe import Cafe
    from vision.taught.deck import TaughtDeck


class TaughtDecks:
    """Builds each deck's reader once, and again when the deck has changed."""

    def __init__(self, store: DeckStore) -> None:
        self.store = store
        self._readers: dict[Deck, TaughtDeck] = {}
        self._building = threading.Lock()

    def reader(self, deck: Deck) -> "TaughtDeck":
        from vision.photo import open_photo
        from vision.taught.deck import TaughtDeck

        with self._building:
            if deck not in self._readers:
                kept = self.store.all()
                self._readers = {d: reader for d, reader in self._readers.items() if d in kept}
                pictures = self.store.pictures(deck).items()
                faces = {card: open_photo(data).pixels for card, data in pictures}
                self._readers[deck] = TaughtDeck(faces, copies=PRESTIGE)
            return self._readers[deck]

    def misread(self, deck: Deck) -> dict[str, str | None]:
        """The cards whose pictures do not read back as themselves, and what each is taken for."""
        return self.reader(deck).misread()


def taught_decks(cafe: "Cafe") -> TaughtDecks:
    """For `cafe.service`."""
    return TaughtDecks(DeckStore(cafe.database))
