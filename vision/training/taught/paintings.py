"""Made-up illustrations and ornament: what a card's picture or a playmat looks like from afar."""

import colorsys

import cv2
import numpy as np

from vision.pixels import Array
from vision.training.art import Art, fitted, plain, scribble, stamp
from vision.training.chance import Chance, Colour
from vision.training.tops import grained, wallpaper

Size = tuple[int, int]


def hued(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = colorsys.hsv_to_rgb(hue % 1, saturation, value)
    return 255 * blue, 255 * green, 255 * red


def palette(chance: Chance) -> list[Colour]:
    """Colours that go together, dark to light: a few near hues, and an accent or two."""
    hue = chance.choice((chance.random(), chance.gauss(0.07, 0.04)))
    wide, vivid = chance.spread(0.02, 0.35), chance.uniform(0.3, 1)
    values = np.linspace(chance.uniform(0.04, 0.3), chance.uniform(0.65, 1), 7)
    return [
        hued(
            chance.random() if chance.odds(0.15) else chance.gauss(hue, wide),
            vivid * chance.uniform(0.25, 1),
            value,
        )
        for value in values.tolist()
    ]


def painting(art: Art, chance: Chance, size: Size, inks: list[Colour]) -> Array:
    """Washes of colour, with shapes, foliage and figures over them."""
    sheet = wash(chance, size, inks)
    for _ in range(chance.randint(1, 3)):
        chance.choice((_patches, _patches, _foliage, _foliage, _hills, _strokes))(
            sheet, chance, inks
        )
    for _ in range(chance.choice((0, 1, 1, 2, 3))):
        figure(sheet, art, chance, inks)
    if chance.odds(0.5):
        sheet = _bent(sheet, chance)
    if chance.odds(0.7):
        shade = 128 + chance.clouds(size, *[round(chance.spread(4, 50))] * 2) * chance.spread(6, 30)
        sheet = cv2.multiply(sheet, cv2.merge([cv2.convertScaleAbs(shade)] * 3), scale=1 / 128)
    return cv2.GaussianBlur(sheet, (0, 0), chance.spread(0.4, 1.6))


def ornament(art: Art, chance: Chance, size: Size, ground: Colour, ink: Colour) -> Array:
    """Two-colour pattern, as on a back, a banknote or a frame."""
    sheet, kind = plain(*size, ground), chance.randrange(6)
    if kind == 0:
        wallpaper(sheet, chance, art.picture(chance), ink)
    elif kind == 1:
        _foliage(sheet, chance, [ink, ground, ink, ground])
    elif kind == 2:
        waves = np.sin(chance.clouds(size, *[chance.randint(4, 16)] * 2) * chance.uniform(3, 12))
        lines = cv2.convertScaleAbs(np.clip(waves * 3, 0, 1), alpha=255)
        stamp(sheet, lines, (size[0] - 1) / 2, (size[1] - 1) / 2, ink)
    elif kind == 3:
        middle, pen = (size[0] // 2, size[1] // 2), chance.randint(1, 2)
        axes = round(size[0] * chance.uniform(0.3, 0.9)), round(size[0] * chance.uniform(0, 0.3))
        for turn in range(0, 180, chance.choice((6, 10, 15, 20))):
            cv2.ellipse(sheet, middle, axes, turn, 0, 360, ink, pen, cv2.LINE_AA)
    elif kind == 4:
        step, lean = chance.randint(5, 24), chance.choice((0, size[1], size[1] // 2))
        for x in range(-size[1], size[0] + size[1], step):
            for way in (lean, -lean):
                cv2.line(sheet, (x, 0), (x + way, size[1]), ink, 1 + step // 12, cv2.LINE_AA)
    else:
        scribble(sheet, chance, [ink, ground], chance.randint(30, 120))
    return sheet


def wash(chance: Chance, size: Size, inks: list[Colour]) -> Array:
    """Fractal noise, coloured by the palette."""
    level = chance.clouds(size, chance.randint(2, 4), chance.randint(2, 5))
    rough = chance.uniform(0.1, 0.6)
    for octave in (1, 2, 3):
        level += chance.clouds(size, *[3 * 3**octave] * 2) * rough**octave
    stops = np.array(chance.choice((inks, chance.sample(inks, 3))), np.uint8)
    ramp = cv2.resize(stops[None], (256, 1))
    return cv2.LUT(cv2.merge([cv2.convertScaleAbs(level, None, 55, 128)] * 3), ramp)


def figure(sheet: Array, art: Art, chance: Chance, inks: list[Colour]) -> None:
    height, width = sheet.shape[:2]
    size = round(width * chance.uniform(0.35, 0.9)), round(height * chance.uniform(0.4, 0.95))
    x, y = width * chance.gauss(0.5, 0.12), height * chance.gauss(0.52, 0.1)
    if art.courts and chance.odds(0.25):
        court = chance.choice(art.courts[chance.choice("JQK")])
        court = cv2.resize(court[: chance.randint(150, len(court))], size)
        mixing = np.eye(3, 4)[chance.sample(range(3), 3)] * 0.6
        mixing[:, :3] += chance.arrays.normal(0.07, 0.15, (3, 3))
        stamp(sheet, court[..., 3], x, y, cv2.transform(court, mixing))
        return
    lines = fitted(art.picture(chance), *size)
    edges = cv2.findContours((lines > 99).view(np.uint8), cv2.RETR_EXTERNAL, 2)[0]
    body = cv2.drawContours(lines.copy(), edges, -1, 255, -1)
    stamp(sheet, body, x, y, wash(chance, size, chance.choice((inks, palette(chance)))))
    if chance.odds(0.7):
        thin = cv2.morphologyEx(lines, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
        stamp(sheet, chance.choice((lines, thin)), x, y, chance.choice((inks[0], inks[-1])))


def _patches(sheet: Array, chance: Chance, inks: list[Colour]) -> None:
    height, width = sheet.shape[:2]
    outlined = chance.odds(0.4)
    for _ in range(round(chance.spread(6, 90))):
        reach = min(4 / (chance.random() + 0.02), width / 2)
        points = chance.arrays.normal(0, reach, (chance.randint(3, 6), 2))
        shape = [
            np.add(points, (chance.randrange(width), chance.randrange(height))).astype(np.int32)
        ]
        cv2.fillPoly(sheet, shape, chance.near(chance.choice(inks), 20))
        if outlined:
            cv2.polylines(sheet, shape, True, inks[0])


def _foliage(sheet: Array, chance: Chance, inks: list[Colour]) -> None:
    height, width = sheet.shape[:2]
    long = chance.spread(8, 36)
    for _ in range(round(chance.spread(40, 240))):
        size = long * chance.uniform(0.6, 1.4), long * chance.uniform(0.2, 0.6)
        leaf = (chance.randrange(width), chance.randrange(height)), size, chance.uniform(0, 180)
        cv2.ellipse(sheet, leaf, chance.choice(inks), -1)
        cv2.ellipse(sheet, leaf, inks[0], 1)


def _hills(sheet: Array, chance: Chance, inks: list[Colour]) -> None:
    height, width = sheet.shape[:2]
    for _ in range(chance.randint(1, 3)):
        level = chance.clouds((width, height), chance.randint(2, 6), chance.randint(2, 6))
        level += chance.clouds((width, height), 20, 20) * chance.uniform(0, 0.4)
        mask = cv2.convertScaleAbs(np.clip((level - 0.4) * chance.spread(2, 40), 0, 1), alpha=255)
        fill = grained(chance, (width, height), chance.choice(inks), chance.spread(2, 25))
        stamp(sheet, mask, (width - 1) / 2, (height - 1) / 2, fill)


def _strokes(sheet: Array, chance: Chance, inks: list[Colour]) -> None:
    scribble(sheet, chance, inks, chance.randint(10, 70))


def _bent(sheet: Array, chance: Chance) -> Array:
    height, width = sheet.shape[:2]
    y, x = np.indices((height, width), np.float32)
    bumps, reach = chance.randint(4, 14), chance.spread(1.5, 9)
    x += chance.clouds((width, height), bumps, bumps) * reach
    y += chance.clouds((width, height), bumps, bumps) * reach
    return cv2.remap(sheet, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
