"""Repeating art-deco patterns, as paths that cover a card."""

from collections.abc import Callable
from functools import cache

from print.card import HEIGHT, WIDTH
from print.drawing import Group, box, disc, place, polygon, short, star, stroke

SHELL_RIBS = ("v-8", "c0 -3 -.6 -5.4 -2 -7.4", "c0 -3 .6 -5.4 2 -7.4")


def tiled(motif: Callable[[float, float], str], across: float, down: float) -> str:
    """The motif in rows like bricks, laid out from the card's centre."""
    columns, rows = int(WIDTH / 2 / across) + 1, int(HEIGHT / 2 / down) + 1
    return "".join(
        motif(WIDTH / 2 + (column + row % 2 / 2) * across, HEIGHT / 2 + row * down)
        for row in range(-rows, rows + 1)
        for column in range(-columns - row % 2, columns + 1)
    )


def diamond(x: float, y: float, wide: float, tall: float) -> str:
    return polygon((x, y - tall), (x + wide, y), (x, y + tall), (x - wide, y))


@cache
def lattice() -> str:
    return tiled(lambda x, y: diamond(x, y, 2.2, 3.2) + diamond(x, y, 0.8, 1.2), 6, 4.4)


@cache
def rings() -> str:
    return tiled(lambda x, y: disc(x, y, 2.5) + disc(x, y, 1), 6, 5.2)


@cache
def chevrons() -> str:
    return "".join(f"M-4.5 {y}" + "l3 -3l3 3" * 12 for y in range(0, HEIGHT + 4, 2))


@cache
def squares() -> str:
    return tiled(
        lambda x, y: box(x - 2.2, y - 2.2, 4.4, 4.4) + box(x - 0.8, y - 0.8, 1.6, 1.6), 6, 6
    )


@cache
def stars() -> str:
    return tiled(lambda x, y: star(x, y, 2.4), 6, 5.2)


@cache
def shells() -> str:
    def shell(x: float, y: float) -> str:
        ribs = "".join(f"M{short(x)} {short(y + 4)}{rib}" for rib in SHELL_RIBS)
        return f"M{short(x - 4)} {short(y)}a4 4 0 0 1 8 0{ribs}"

    return tiled(shell, 8, 4)


def rosette(x: float, y: float, radius: float, colour: str, petals: int = 12) -> Group:
    """The engine-turned flower of a banknote."""
    petal = stroke(disc(0, 0, radius, radius * 0.62), colour, 0.16)
    return place(*(place(petal, turn=180 * n / petals) for n in range(petals)), x=x, y=y)
