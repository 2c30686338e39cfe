"""Table tops. Many are busy on purpose: print, weave and ornament are what pass for an index."""

import string

import cv2
import numpy as np

from vision.pixels import Array
from vision.training.art import Art, fitted, scribble, stamp, typeset
from vision.training.chance import Chance, Colour
from vision.training.glyphs import drawn_suit

WOOD, FELT, PALE, BLACK = (70, 115, 165), (60, 110, 30), (215, 222, 228), (30, 30, 30)
LETTERS = string.ascii_letters + string.digits * 3 + "AKQJ" * 3 + "$+#%&"
_PROSE = "eeettaaooiinnsshrdlcumwfgypbvk"


def table_top(art: Art, chance: Chance, side: int) -> Array:
    base = chance.near(chance.choice((WOOD, WOOD, FELT, PALE, PALE, BLACK, chance.colour())), 35)
    top = grained(chance, (side, side), base, chance.spread(2, 40))
    inks = [chance.colour(), chance.colour(), chance.near(base, 70), chance.near(base, 70)]
    kind = chance.randrange(14)
    if kind == 0:
        scribble(top, chance, inks, chance.randint(10, 120))
    elif kind == 1:
        wallpaper(top, chance, art.picture(chance), inks[0])
    elif kind == 2:
        step, pen = round(chance.spread(4, 120)), chance.randint(1, 8)
        for at in range(0, side, step + pen):
            top[at : at + pen] = top[:, at : at + pen] = inks[2]
    elif kind in (3, 4):
        for _ in range(chance.randint(1, 3)):
            writing(top, art, chance, chance.choice((inks[0], BLACK, BLACK, PALE)))
    elif kind == 5:
        braids(top, art, chance, [*inks, BLACK, PALE], chance.randint(3, 14))
    elif kind == 6 and art.courts:
        figure = chance.choice(art.courts[chance.choice("JQK")])
        x, y = chance.randrange(figure.shape[1] - 80), chance.randrange(figure.shape[0] - 80)
        reach = chance.randint(80, 200)
        part = cv2.resize(figure[y : y + reach, x : x + reach], (side, side))
        stamp(top, part[..., 3], (side - 1) / 2, (side - 1) / 2, part[..., :3].copy())
    elif kind in (7, 8):
        top = _pile(chance, side, base)
    elif kind == 9:
        _litter(top, chance, [*inks, BLACK, PALE])
    turn = cv2.getRotationMatrix2D((side / 2, side / 2), chance.uniform(0, 360), 1)
    return cv2.warpAffine(top, turn, (side, side), borderMode=cv2.BORDER_REFLECT)


def grained(chance: Chance, size: tuple[int, int], base: Colour, strength: float) -> Array:
    """Wood, felt, stone or carpet: noise at several sizes, bent into rings or specks."""
    grain = chance.clouds(size, *(round(chance.spread(3, 160)) for _ in range(2)))
    grain += chance.clouds(size, *[round(chance.spread(20, 200))] * 2) * chance.random()
    kind = chance.randrange(8)
    if kind == 0:
        grain = np.sin(chance.clouds(size, 4, 8) * chance.uniform(3, 25)) + grain / 2
    elif kind == 1:
        grain = np.maximum(grain - chance.uniform(0.5, 2), 0) * chance.choice((-4, 4))
    elif kind == 2:
        grain = np.abs(grain) * chance.choice((-1.5, 1.5))
    tints = zip(chance.near((200, 200, 200), 50), base, strict=True)
    return cv2.merge([cv2.convertScaleAbs(grain, None, strength * t / 200, b) for t, b in tints])


def _pile(chance: Chance, side: int, base: Colour) -> Array:
    """Carpet, knitting or leather: bumps about as large as a rank, lit from one side."""
    across = round(side / chance.spread(3, 16))
    down = max(round(across * chance.choice((1, 1, chance.spread(0.1, 1)))), 3)
    bumps = chance.clouds((side, side), across, down)
    if chance.odds(0.5):
        bumps = np.abs(bumps) * chance.choice((-1.6, 1.6))
    light = (bumps - bumps.mean()) * chance.random() + np.roll(bumps, 2, axis=1) - bumps
    light += chance.clouds((side, side), side // 2, side // 2) * chance.uniform(0, 0.5)
    light = np.exp(light * chance.spread(0.06, 0.6))
    return np.dstack([cv2.convertScaleAbs(light, alpha=max(part, 12)) for part in base])


def _litter(sheet: Array, chance: Chance, inks: list[Colour]) -> None:
    """Patches of every size on top of each other, which is roughly what a room looks like."""
    for _ in range(round(chance.spread(60, 900))):
        middle = chance.randrange(len(sheet)), chance.randrange(len(sheet))
        long = min(3 / (chance.random() + 0.01) ** 0.8, 120)
        size, ink = (long * 2, long * chance.uniform(0.2, 2)), chance.near(chance.choice(inks), 50)
        box = middle, size, chance.choice((0, 90, chance.uniform(0, 180)))
        if chance.odds(0.5):
            cv2.ellipse(sheet, box, ink, -1)
        else:
            cv2.fillConvexPoly(sheet, cv2.boxPoints(box).astype(np.int32), ink)


def wallpaper(sheet: Array, chance: Chance, motif: Array, ink: Colour) -> None:
    height, width = sheet.shape[:2]
    size = chance.spread(8, 50)
    tile = np.pad(fitted(motif, size, size), chance.randint(1, 10))
    tiled = np.tile(tile, (height // len(tile) + 1, width // len(tile) + 1))
    stamp(sheet, tiled[:height, :width], (width - 1) / 2, (height - 1) / 2, ink)


def writing(sheet: Array, art: Art, chance: Chance, ink: Colour) -> None:
    """Lines of made-up words, from small print to headlines."""
    font, size = chance.choice(art.fonts), chance.spread(5, 40)
    alphabet = chance.choice((_PROSE, _PROSE, _PROSE.upper(), LETTERS))
    sizes = {letter: typeset(letter, font) for letter in chance.choices(alphabet, k=14)}
    tall = max(len(mask) for mask in sizes.values())
    gap = chance.randint(4, 16)
    letters = [np.pad(mask, ((tall - len(mask), 0), (0, gap))) for mask in sizes.values()]
    letters += [np.zeros((tall, chance.choice((40, 40, 150))), np.uint8)] * 3
    line = np.hstack(chance.choices(letters, k=60))
    line = cv2.resize(line, None, fx=size / tall, fy=size / tall, interpolation=cv2.INTER_AREA)
    y, leading = chance.uniform(0, len(sheet) / 2), size * chance.uniform(1.2, 2.6)
    for row in range(chance.randint(1, 16)):
        start = chance.randrange(line.shape[1] // 2)
        words = line[:, start : start + round(size * chance.spread(3, 40))]
        stamp(sheet, words, sheet.shape[1] * chance.uniform(0.3, 0.7), y + row * leading, ink)


def braids(sheet: Array, art: Art, chance: Chance, inks: list[Colour], count: int) -> None:
    """Bands with a row of small signs on them, as on a court figure's robe."""
    height, width = sheet.shape[:2]
    for _ in range(count):
        size = chance.spread(5, 22)
        ring = cv2.circle(np.zeros((40, 40), np.uint8), (20, 20), 14, 255, chance.choice((-1, 5)))
        signs = (ring, art.picture(chance), drawn_suit(chance.choice("shdc"), chance))
        pair = [fitted(chance.choice(signs), size, size) for _ in range(2)]
        row = np.tile(np.pad(np.hstack(chance.choices(pair, k=2)), 2), chance.randint(2, 6))
        band = np.pad(row, ((2, 2), (0, 0)), constant_values=chance.choice((0, 255)))
        band = band if chance.odds(0.5) else band.T
        x, y = chance.randrange(width), chance.randrange(height)
        ground, ink = chance.sample(inks, 2)
        stamp(sheet, np.full_like(band, 255), x, y, ground)
        stamp(sheet, band, x, y, ink)
