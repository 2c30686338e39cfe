"""A taught box's pictures, which the pages show in place of our own art."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from companion import catalog
from companion.store.decks import Deck

# The choice of no box. A taught deck cannot have this name.
OUR_ART = "printed"
# Twice the height at which a phone shows most cards, and about 9 KB.
HEIGHT, QUALITY = 256, 55


@dataclass(frozen=True, slots=True)
class BoxPicture:
    """A picture's address and its caption, since box art may not show the value plainly."""

    src: str
    name: str  # left out where the picture is small
    value: str


def fullest(decks: Sequence[Deck]) -> Deck | None:
    """The deck with the most of the required cards, and then with the most cards."""
    box = catalog.boxed_edition()

    def size(deck: Deck) -> tuple[int, int]:
        return sum(bool(box.taught_as(card, deck.cards)) for card in box.required), len(deck.cards)

    return max(decks, key=size, default=None)


def shown_deck(decks: Sequence[Deck], choice: str) -> Deck | None:
    """The host's choice. With none made, or once that deck is removed, the fullest."""
    if choice == OUR_ART:
        return None
    return next((deck for deck in decks if deck.name == choice), None) or fullest(decks)


def box_pictures(deck: Deck, lang: str, address: Callable[[str], str]) -> dict[str, BoxPicture]:
    """By card, for those that have one. `address` is given the name of a taught card."""
    box = catalog.boxed_edition()
    return {
        card: BoxPicture(address(taught), *box.caption(card, lang))
        for card in box.cards
        if (taught := box.taught_as(card, deck.cards))
    }


@lru_cache(maxsize=80)
def thumbnail(picture: bytes) -> bytes:
    """A stored picture as a small WebP."""
    from PIL import Image

    small = io.BytesIO()
    with Image.open(io.BytesIO(picture)) as image:
        image.thumbnail((HEIGHT, HEIGHT), Image.Resampling.LANCZOS)
        image.save(small, "WEBP", quality=QUALITY)
    return small.getvalue()
