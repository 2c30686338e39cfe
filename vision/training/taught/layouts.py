"""How people leave cards on a table: in rows, in fans, in heaps and anyhow."""

import cmath
import math

from vision.training.chance import Chance
from vision.training.faces import HEIGHT
from vision.training.scenes import Pose


def poses(chance: Chance, width: int, reach: float) -> list[Pose]:
    """Bottom card first. `reach` is how far the picture extends from the table's origin."""
    kind = chance.choices(("rows", "fans", "tossed", "mixed", "none"), (19, 38, 17, 23, 3))[0]
    if kind == "none":
        return []
    if kind == "rows":
        return _rows(chance, width, reach)
    room = (reach / HEIGHT) ** 2
    laid: list[Pose] = []
    for _ in range(min(max(round(room * chance.uniform(0.3, 1.0)), 1), 5)):
        at = complex(chance.uniform(-1, 1), chance.uniform(-1, 1)) * max(reach - 110, 60)
        fanned = kind == "fans" or (kind == "mixed" and chance.odds(0.4))
        group = _fan(chance, width) if fanned else _heap(chance, kind == "tossed")
        turn = chance.choice((0, chance.uniform(0, 360))) if laid else 0
        for x, y, own in group:
            place = at + complex(x, y) * cmath.rect(1, math.radians(turn))
            laid.append((place.real, place.imag, own + turn + chance.choice((0, 0, 180))))
    return laid


def _rows(chance: Chance, width: int, reach: float) -> list[Pose]:
    gap = chance.choice((chance.uniform(0, 14), chance.uniform(10, 110)))
    across, down = width + gap, HEIGHT + gap * chance.uniform(0.7, 1.5)
    columns, rows = (min(int(reach / step) + 1, most) for step, most in ((across, 4), (down, 2)))
    x, y = chance.uniform(-0.5, 0.5) * across, chance.uniform(-0.5, 0.5) * down
    skew, taken = chance.spread(0.3, 7), chance.choice((1, 0.9, 0.6))
    return [
        (
            x + column * across + chance.gauss(0, skew),
            y + row * down + chance.gauss(0, skew * 2),
            chance.gauss(0, skew),
        )
        for row in range(-rows, rows + 1)
        for column in range(-columns, columns + 1)
        if chance.odds(taken)
    ]


def _fan(chance: Chance, width: int) -> list[Pose]:
    """Slid sideways or down, or turned about a point below, to bare part of each card."""
    count, way = chance.choice((2, 2, 3, 4, 5, 6, 7, 9)), chance.choice((1, 1, -1))
    bare = width * chance.triangular(0.27, 0.8, 0.38)
    radius = chance.choice((1e5, 1e5, chance.spread(HEIGHT * 0.7, HEIGHT * 6)))
    downwards, untidy = chance.odds(0.15), chance.spread(0.3, 4)
    uneven, laid = chance.choice((0, 0.08, 0.15)), []
    for place in range(count):
        along = way * bare * (place - (count - 1) / 2 + chance.gauss(0, uneven))
        turn = along / radius
        x = (radius - HEIGHT / 2) * math.sin(turn)
        y = (radius - HEIGHT / 2) * (1 - math.cos(turn))
        if downwards:
            x, y, turn = chance.gauss(0, 2 * untidy), along * 1.3, 0
        laid.append((x, y + chance.gauss(0, 3 * untidy), chance.gauss(math.degrees(turn), untidy)))
    return laid


def _heap(chance: Chance, close: bool) -> list[Pose]:
    scatter = chance.uniform(60, 170) if close else chance.uniform(150, 300)
    askew = chance.choice((15, 40, 180))
    return [
        (chance.gauss(0, scatter), chance.gauss(0, scatter), chance.uniform(-askew, askew))
        for _ in range(chance.choice((2, 2, 3, 4, 6)) if close else chance.randint(1, 3))
    ]
