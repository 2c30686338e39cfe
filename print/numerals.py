"""The cards' own numerals, as strokes: they look the same on paper and on any phone."""

from print.drawing import Group, Part, Shape, disc, place

HEIGHT = 18
GAP = 5
# Each sign's width and its path, from the top left of a cell 18 high.
SIGNS = {
    "0": (11, "M5.5 0C2 0 0 4 0 9C0 14 2 18 5.5 18C9 18 11 14 11 9C11 4 9 0 5.5 0z"),
    "1": (4, "M0 2.5L4 0V18"),
    "2": (11, "M.5 4.5C1 -1.5 10.5 -1.5 10.5 4.5C10.5 9 4 13 0 18H11"),
    "3": (11, "M1 0H10L4.5 7C13 6.5 13 18 5.2 18C3 18 1 17 0 15"),
    "4": (12, "M9 18V0L0 13H12"),
    "5": (11, "M10 0H2.5L1.3 8C13 3 14 18 5.2 18C3 18 1 17 0 15"),
    "6": (11, "M7.5 0L.9 9.5" + disc(5.5, 12.5, 5.5)),
    "7": (11, "M0 0H11L3.5 18"),
    "8": (11, disc(5.5, 4, 4.4, 4) + disc(5.5, 13, 5.5, 5)),
    "9": (11, "M3.5 18L10.1 8.5" + disc(5.5, 5.5, 5.5)),
    "A": (13, "M0 18L6.5 0L13 18M2.3 12.5H10.7"),
    "J": (9, "M4 0H9V13C9 19.5 0 19.5 0 13.5"),
    "Q": (14, disc(6.5, 9, 6.5, 9) + "M7.5 12.5L14 19"),
    "K": (12, "M0 0V18M11 0L0 11M4.5 7L12 18"),
    "×": (7, "M0 7L7 14M7 7L0 14"),
    "−": (7, "M0 10H7"),
    "½": (22, "M0 .5L3 -1V9M15.5 -1L5 19M15 11C16 7.5 21.5 8 21.5 11.5C21.5 14 17 16 15 19H22"),
    "⊘": (20, "M5 1H15L20 7L10 18L0 7zM0 18L20 -1"),  # a gem struck out
}


def numeral(
    signs: str,
    x: float,
    y: float,
    height: float,
    colour: str,
    *,
    room: float = 99,
    weight: float = 3.2,
) -> Group:
    """The signs centred on a point, made smaller if they would be wider than the room."""
    width = sum(SIGNS[sign][0] + GAP for sign in signs) - GAP
    parts: list[Part] = []
    left = -width / 2
    for sign in signs:
        advance, path = SIGNS[sign]
        fine = 0.7 if sign in "½⊘" else 1
        parts.append(place(Shape(path, None, colour, weight * fine), x=left, y=-HEIGHT / 2))
        left += advance + GAP
    return place(*parts, x=x, y=y, scale=min(height / (HEIGHT + weight), room / (width + weight)))


def value(signs: str, x: float, y: float, height: float, colour: str, room: float = 99) -> Group:
    """A numeral that is read from any side of the table: 6 and 9 get a dot at their foot."""
    drawn = numeral(signs, x, y, height, colour, room=room)
    if signs not in ("6", "9"):
        return drawn
    return place(drawn, place(Shape(disc(9.5, 8.8, 1.7), colour), x=x, y=y, scale=drawn.scale))
