"""A taught box's pictures, which the pages show in place of our own art."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from companion.games.high_society.cards import ITEMS, LOTS, PRESTIGE, item_value, money_card
from companion.store.decks import Deck
from companion.words import card_name, say

# The choice of no box. A taught deck cannot have this name.
OUR_ART = "printed"
# Twice the height at which a phone shows most cards, and about 9 KB.
HEIGHT, QUALITY = 256, 55

_VALUES = {"fake": "−5", "damage": "×½"} | dict.fromkeys(PRESTIGE, "×2")


@dataclass(frozen=True, slots=True)
class BoxPicture:
    """A picture's address and its caption, since box art may not show the value plainly."""

    src: str
    name: str  # left out where the picture is small
    value: str


def fullest(decks: Sequence[Deck]) -> Deck | None:
    """The deck with the most lots, and then with the most cards."""

    def size(deck: Deck) -> tuple[int, int]:
        return sum(bool(taught_as(deck, card)) for card in LOTS), len(deck.cards)

    return max(decks, key=size, default=None)


def shown_deck(decks: Sequence[Deck], choice: str) -> Deck | None:
    """The host's choice. With none made, or once that deck is removed, the fullest."""
    if choice == OUR_ART:
        return None
    return next((deck for deck in decks if deck.name == choice), None) or fullest(decks)


def taught_as(deck: Deck, card: str) -> str | None:
    """The taught card whose picture stands for `card`: any prestige will do for another."""
    stand_ins = (card, *PRESTIGE) if card in PRESTIGE else (card,)
    return next((each for each in stand_ins if each in deck.cards), None)


def box_pictures(deck: Deck, lang: str, address: Callable[[str], str]) -> dict[str, BoxPicture]:
    """By card, for those that have one. `address` is given the name of a taught card."""
    cards = [*LOTS, *sorted(filter(money_card, deck.cards))]
    return {
        card: BoxPicture(address(taught), *_caption(card, lang))
        for card in cards
        if (taught := taught_as(deck, card))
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


def _caption(card: str, lang: str) -> tuple[str, str]:
    if money := money_card(card):
        return say(f"colour.{money[0]}", lang), str(money[1])
    if card in ITEMS:
        return say("hs.item", lang), str(item_value(card))
    name = card_name(card, lang)
    return (name, _VALUES[card]) if card in _VALUES else ("", name)
