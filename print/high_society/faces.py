"""A card's face by its id. Both functions raise KeyError if there is no such card."""

from print.card import Caption
from print.drawing import Picture
from print.high_society import lots, money
from vision.marker_table import CARDS

LOTS = tuple(lots.VALUES)
MONEY = tuple(card for card in CARDS.values() if card.startswith("money-"))
NO_WORDS = Caption()


def face(card: str, caption: Caption = NO_WORDS, plain: bool = False) -> Picture:
    """As it is printed."""
    return lots.printed(card, caption) if card in LOTS else money.printed(*_money(card), caption)


def screen_face(card: str) -> Picture:
    """For a web page: no markers, no words, and a value that reads at thumbnail size."""
    return lots.on_screen(card) if card in LOTS else money.on_screen(*_money(card))


def _money(card: str) -> tuple[str, str]:
    if card not in MONEY:
        raise KeyError(card)
    _, colour, amount = card.split("-")
    return colour, amount
