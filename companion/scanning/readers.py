"""Keeps the taught decks ready to read."""

import threading
from typing import TYPE_CHECKING

from companion import catalog
from companion.store.decks import Deck, DeckStore

if TYPE_CHECKING:
    from vision.tabletop.faces import Faces
    from vision.taught.gallery import Gallery
    from vision.taught.reader import TaughtReader


class TaughtDecks:
    """Prepares each deck's pictures once, and again when the deck has changed."""

    def __init__(self, store: DeckStore) -> None:
        self.store = store
        self._galleries: dict[Deck, Gallery] = {}
        self._faces: dict[Deck, Faces] = {}
        self._misread: dict[Deck, dict[str, str | None]] = {}
        self._building = threading.Lock()

    def reader(self, *decks: Deck) -> "TaughtReader":
        from vision.taught.reader import TaughtReader

        return TaughtReader([self._gallery(deck) for deck in decks], catalog.boxed_edition().copies)

    def faces(self, deck: Deck) -> "Faces":
        """For a mounted camera. They outlast the database, as `watch` needs."""
        from vision.photo import open_photo
        from vision.tabletop.faces import Faces

        with self._building:
            if deck not in self._faces:
                self._faces = {d: self._faces[d] for d in self.store.all() if d in self._faces}
                pictures = self.store.pictures(deck).items()
                self._faces[deck] = Faces(
                    deck.cards,
                    lambda: {card: open_photo(data).pixels for card, data in pictures},
                    catalog.boxed_edition().copies,
                )
            return self._faces[deck]

    def misread(self, deck: Deck) -> dict[str, str | None]:
        """The cards whose pictures do not read back as themselves, and what each is taken for."""
        from vision.taught.readback import misread

        if (found := self._misread.get(deck)) is None:
            found = self._misread[deck] = misread(
                self._gallery(deck), catalog.boxed_edition().copies
            )
        return found

    def _gallery(self, deck: Deck) -> "Gallery":
        from vision.photo import open_photo
        from vision.taught.gallery import Gallery

        with self._building:
            if deck not in self._galleries:
                for stale in self._galleries.keys() - self.store.all():
                    del self._galleries[stale]
                    self._misread.pop(stale, None)
                pictures = self.store.pictures(deck).items()
                faces = {card: open_photo(data).pixels for card, data in pictures}
                self._galleries[deck] = Gallery(faces)
            return self._galleries[deck]
