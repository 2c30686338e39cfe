"""The four suits as paths, for the font has none."""

from print.drawing import Group, Shape, disc, place
from print.palette import INK, RED

STEM = "M-.5 1H.5C.5 3 1 4.2 2.2 5H-2.2C-1 4.2 -.5 3 -.5 1z"
# About 10 high, around the origin. Pieces that overlap are separate, or they would leave a hole.
PIECES = {
    "s": (
        "M0 -5C1.4 -2.6 4.5 -1.4 4.5 1.2C4.5 3.8 1 4 0 1.7C-1 4 -4.5 3.8 -4.5 1.2"
        "C-4.5 -1.4 -1.4 -2.6 0 -5z",
        STEM,
    ),
    "h": (
        "M0 5C1.2 2.4 4.7 .4 4.7 -2.2C4.7 -5.4 .7 -5.6 0 -2.4C-.7 -5.6 -4.7 -5.4 -4.7 -2.2"
        "C-4.7 .4 -1.2 2.4 0 5z",
    ),
    "d": (
        "M0 -5.2C1 -3.4 2.4 -1.5 4 0C2.4 1.5 1 3.4 0 5.2"
        "C-1 3.4 -2.4 1.5 -4 0C-2.4 -1.5 -1 -3.4 0 -5.2z",
    ),
    "c": (disc(0, -2.7, 2.3) + disc(-2.6, 1.2, 2.3) + disc(2.6, 1.2, 2.3), disc(0, 0, 1.4), STEM),
}


def ink_of(suit: str) -> str:
    return RED if suit in "hd" else INK


def pip(suit: str, x: float, y: float, size: float, colour: str | None = None) -> Group:
    pieces = (Shape(path, colour or ink_of(suit)) for path in PIECES[suit])
    return place(*pieces, x=x, y=y, scale=size / 10)
