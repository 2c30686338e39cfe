"""Any marked card's face by its name: as printed, or plain for a screen."""

from typing import TYPE_CHECKING

from print import backs
from print.card import Caption
from print.drawing import Picture
from print.high_society import lots, money
from print.svg import to_svg
from print.the_gang import playing
from vision.marker_table import CARDS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

LOTS = tuple(lots.VALUES)
MONEY = tuple(card for card in CARDS.values() if card.startswith("money-"))
HIGH_SOCIETY = LOTS + MONEY
PLAYING = (*(rank + suit for suit in "shdc" for rank in "A23456789TJQK"), playing.JOKER)
NO_WORDS = Caption()


def face(card: str, caption: Caption = NO_WORDS, copy: int = 0) -> Picture:
    """The card as it is printed; the second joker is copy 1. KeyError if there is no such card."""
    if card in LOTS:
        return lots.printed(card, caption)
    if card in MONEY:
        _, colour, amount = card.split("-")
        return money.printed(colour, amount, caption)
    if card in PLAYING:
        return playing.printed(card, copy)
    raise KeyError(card)


def screen_face(card: str) -> Picture:
    """The card for a web page: no markers, no words, and a value that reads at thumbnail size.

    A page may also ask for `Jx`, the jack of no suit, and for `back`.
    """
    if card in LOTS:
        return lots.on_screen(card)
    if card in MONEY:
        _, colour, amount = card.split("-")
        return money.on_screen(colour, amount)
    if card in PLAYING or card == "Jx":
        return playing.on_screen(card)
    if card == "back":
        return backs.on_screen()
    raise KeyError(card)


def face_svg(card: str) -> str:
    return to_svg(screen_face(card))


def face_array(card: str, dpi: float = 300) -> "NDArray[np.uint8]":
    """The printed card as OpenCV holds a picture: rows of blue, green and red."""
    import numpy as np

    from print.pdf import to_images

    return np.ascontiguousarray(np.asarray(next(to_images([face(card)], dpi)))[..., ::-1])
