"""Teaching a boxed High Society, and keeping the taught decks ready to read."""

import re
import threading
from typing import TYPE_CHECKING

from companion.errors import Invalid
from companion.games.high_society.cards import LOTS, MONEY, PRESTIGE, lot
from companion.store.decks import Deck, DeckStore
from companion.typed import COLOURS, colour, fold, shown
from vision.taught import BACK

if TYPE_CHECKING:
    from companion.cafe import Cafe
    from vision.taught.deck import TaughtDeck

# What is photographed together, in the order in which it is laid out.
SETS = {
    "status": LOTS,
    **{each: tuple(f"money-{each}-{value}" for value in MONEY) for each in COLOURS},
    BACK: (BACK,),
}
TEACHABLE = tuple(card for cards in SETS.values() for card in cards)
_OTHER_NAMES = {"뒷면": BACK, "prestige": PRESTIGE[0], "명성": PRESTIGE[0]}


def card_named(text: str) -> str:
    """A card, as a person would name its picture: `item-7`, `Item 07`, `mint_25`, `뒷면`."""
    name = re.sub(r"(?<!\d)0+(?=\d)", "", fold(text))
    money = re.fullmatch(r"(?:money-|돈-)?(\D+?)-?(\d+)", name)
    try:
        if money and (card := f"money-{colour(money[1])}-{money[2]}") in TEACHABLE:
            return card
    except Invalid:
        pass  # `item-7` has the same shape
    try:
        return BACK if name == BACK else _OTHER_NAMES.get(name) or lot(name)
    except Invalid:
        raise Invalid("not-a-card-name", name=shown(text)) from None


def face_from(data: bytes, already_cut: bool = False) -> bytes:
    """A card's picture as a deck keeps it: found, straightened, checked and small."""
    from vision.photo import jpeg, open_photo
    from vision.taught.cutout import as_face, face_in

    pixels = open_photo(data).pixels
    return jpeg(as_face(pixels) if already_cut else face_in(pixels))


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


def taught_decks(cafe: "Cafe") -> TaughtDecks:
    """For `cafe.service`."""
    return TaughtDecks(DeckStore(cafe.database))
