"""The plain cards' letters, in art-deco thicks and thins, and their suits."""

from print.drawing import Group, Shape, box, disc, place
from print.the_gang import suits

HEIGHT = 20
_BOWL = (
    "C6.8 17.8 4 20.3 -.2 20.3C-3.6 20.3 -6 18.6 -7 15.6L-4.5 14.6"
    "C-3.8 16.9 -2.6 17.9 -.8 17.9C1.6 17.9 2.6 16.4 2.6 13.6"
)
_RING = disc(0, 10, 7.6, 10.3) + disc(0, 10, 3.7, 7.9)
# About the line x = 0, from y = 0 down. Pieces that overlap are separate, or they leave a hole.
PIECES = {
    "A": ("M-8 20L-1.4 0H1.6L8.2 20H3.7L2.4 15.8H-3.9L-5.3 20zM-3.1 13.4H1.7L-.7 6z",),
    "2": (
        "M-6.4 6.4C-6.4 2 -3.8 -.3 .2 -.3C4 -.3 6.6 2 6.6 5.6C6.6 10 2.4 12.6 -1.6 17H6.8V20H-6.8"
        "V18C-2 12.6 2.4 9.6 2.4 5.6C2.4 3.3 1.4 2.1 -.4 2.1C-2.5 2.1 -3.6 3.6 -3.6 6.4z",
    ),
    "3": (
        f"M-5.8 0H6V2L1.4 7.4C4.8 7.8 6.8 10.2 6.8 13.6{_BOWL}"
        "C2.6 10.7 1 9.4 -2.8 9.8V7.8L1.2 2.9H-5.8z",
    ),
    "4": ("M1.4 0H5.2V13.3H7.6V15.9H5.2V20H1.3V15.9H-7.6V13.5zM1.3 4.9L-4.4 13.3H1.3z",),
    "5": (
        f"M-4.8 0H5.8V3H-2.4L-2.9 7.3C2.6 5.4 6.8 8.4 6.8 13.6{_BOWL}"
        "C2.6 8.9 -1.6 8.5 -4 10.7L-6 10z",
    ),
    "6": (
        "M5.6 1.1L4.6 3.3C.2 .8 -2.8 3.2 -2.9 8.6C1.4 5.2 7 7.8 7 13.4C7 17.6 4.2 20.3 .1 20.3"
        "C-4.6 20.3 -7 16.8 -7 11C-7 2 -1.6 -2.4 5.6 1.1z" + disc(0.1, 13.6, 3, 4.4),
    ),
    "7": ("M-6.6 0H6.8V2.2L.2 20H-4.2L2.8 3H-6.6z",),
    "8": (
        "M0 -.3C3.6 -.3 6.2 1.6 6.2 4.8C6.2 7 5 8.4 3.2 9.3C5.6 10.2 7 12 7 14.5"
        "C7 18.2 4 20.3 0 20.3S-7 18.2 -7 14.5C-7 12 -5.6 10.2 -3.2 9.3"
        "C-5 8.4 -6.2 7 -6.2 4.8C-6.2 1.6 -3.6 -.3 0 -.3z"
        + disc(0, 5.1, 2.5, 3.2)
        + disc(0, 14.3, 3, 3.7),
    ),
    "T": (
        "M-8.8 2L-6.6 0H-4.1V20H-7.4V4L-8.8 4.8z",
        "M3.4 -.3C7.2 -.3 8.8 3.4 8.8 10S7.2 20.3 3.4 20.3S-2 16.6 -2 10S-.4 -.3 3.4 -.3z"
        + box(1.3, 2.1, 4.2, 15.8, 2.1),
    ),
    "J": (
        "M-1.6 0H7V2.3H5.4V13.6C5.4 18 3 20.3 -.8 20.3C-4.6 20.3 -6.8 18 -6.8 14H-3.8"
        "C-3.8 16.8 -2.9 17.9 -1.2 17.9C.6 17.9 1.4 16.8 1.4 14V2.3H-1.6z",
    ),
    "Q": (_RING, "M-1.6 13.2H2.2L8.6 22H4.2z"),
    "K": ("M-7 0H-3V9.8L3.8 0H7.1L1.8 7.5L7.8 20H3.1L-1 11.2L-3 13.9V20H-7z",),
    "O": (_RING,),
    "E": ("M-5.8 0H6V2.8H-1.8V8.4H4.8V11.2H-1.8V17.2H6V20H-5.8z",),
    "R": (
        "M-6.6 0H-.2C4.2 0 6.4 2.2 6.4 5.8C6.4 8.6 5 10.4 2.6 11.2L7.4 20H2.8L-1.4 11.8H-2.6V20"
        "H-6.6zM-2.6 2.5V9.3H-1C1.4 9.3 2.4 8.2 2.4 5.9S1.4 2.5 -1 2.5z",
    ),
}
# Small and in grey, a diamond passes for a spade unless it is slim and the spade's foot is broad.
SUITS = suits.PIECES | {
    "s": (
        "M0 -5C1.4 -2.8 4.7 -1.8 4.7 .6C4.7 3.1 1 3.3 0 1C-1 3.3 -4.7 3.1 -4.7 .6"
        "C-4.7 -1.8 -1.4 -2.8 0 -5z",
        "M-.4 0H.4C.4 3 1 4.2 2.8 5.2H-2.8C-1 4.2 -.4 3 -.4 0z",
    ),
    "d": ("M0 -5.7Q1.4 -2 4 0Q1.4 2 0 5.7Q-1.4 2 -4 0Q-1.4 -2 0 -5.7z",),
}


def suit_sign(suit: str, x: float, y: float, size: float, turn: float = 0) -> Group:
    pieces = (Shape(path, suits.ink_of(suit)) for path in SUITS[suit])
    return place(*pieces, x=x, y=y, scale=size / 10, turn=turn)


def index_sign(sign: str, x: float, y: float, height: float, colour: str) -> Group:
    """A rank, or a letter of JOKER, centred on a point."""
    pieces = (Shape(path, colour) for path in PIECES["6" if sign == "9" else sign])
    centred = place(*pieces, y=-HEIGHT / 2)
    return place(centred, x=x, y=y, scale=height / HEIGHT, turn=180 * (sign == "9"))
