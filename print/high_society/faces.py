"""A card's face by its id. Both functions raise KeyError if there is no such card."""

from print.card import Caption
from print.drawing import Picture
from print.high_society import lots, money
from print.high_society.plain_lots import lot_card
from print.high_society.plain_money import note
from vision.marker_table import CARDS

LOTS = tuple(lots.VALUES)
MONEY = tuple(card for card in CARDS.values() if card.startswith("money-"))
NO_WORDS = Caption()


def face(card: str, caption: Caption = NO_WORDS, plain: bool = False) -> Picture:
    """As it is printed: with markers, or `plain`."""
    if plain:
        return lot_card(card, caption) if card in LOTS else note(*_money(card), caption)
    return lots.printed(card, caption) if card in LOTS else money.printed(*_money(card), caption)


def screen_face(card: str) -> Picture:
    """For a web page: no markers, no words, and a value that reads at thumbnail size."""
    return lots.on_screen(card) if card in LOTS else money.on_screen(*_money(card))


def _money(card: str) -> tuple[str, str]:
    if card not in MONEY:
        raise KeyError(card)
    _, colour, amount = card.split("-")
    return colour, amount
