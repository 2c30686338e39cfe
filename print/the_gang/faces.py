"""A playing card's face by its id. Both functions raise KeyError if there is no such card."""

from print.drawing import Picture
from print.the_gang import backs, playing
from print.the_gang.plain import plain_face

PLAYING = (*(rank + suit for suit in "shdc" for rank in "A23456789TJQK"), playing.JOKER)
BACK = "back"


def face(card: str, copy: int = 0, plain: bool = False) -> Picture:
    """As it is printed, with markers unless it is plain. The second joker is copy 1."""
    if card not in PLAYING:
        raise KeyError(card)
    return plain_face(card, copy) if plain else playing.printed(card, copy)


def screen_face(card: str) -> Picture:
    """For a web page, with no markers. A page may also ask for the suitless jack or the back."""
    if card == BACK:
        return backs.on_screen()
    if card not in (*PLAYING, "Jx"):
        raise KeyError(card)
    return playing.on_screen(card)
