"""What is on a table besides cards: its top, mats, phones, cups, paper and hands."""

import cv2
import numpy as np

from vision.pixels import Array
from vision.training.art import Art, plain
from vision.training.chance import Chance
from vision.training.clutter import chip
from vision.training.faces import Face
from vision.training.taught.paintings import painting, palette
from vision.training.tops import BLACK, PALE, WOOD, grained, table_top, writing


def surface(art: Art, chance: Chance, side: int, face: Array) -> Array:
    """A table top, sometimes with a mat's or the table's edge across it."""
    top = _top(art, chance, side, face)
    if chance.odds(0.25):
        other = chance.choice(
            (plain(side, side, chance.colour(0, 30)), _top(art, chance, side, face))
        )
        middle = chance.uniform(0, side), chance.uniform(0, side)
        size = side * chance.uniform(0.9, 2.5), side * chance.uniform(1.2, 2.5)
        if chance.odds(0.4):  # all of a mat or a table is in view, and is no card
            middle = chance.gauss(side / 2, 20), chance.gauss(side / 2, 20)
            size = side * chance.uniform(0.6, 0.95), side * chance.uniform(0.6, 0.95)
        corners = cv2.boxPoints((middle, size, chance.choice((0, chance.uniform(0, 90)))))
        mask = cv2.fillConvexPoly(np.zeros((side, side), np.uint8), corners.astype(np.int32), 255)
        top = cv2.copyTo(top, mask, other)
    return top


def thing(art: Art, chance: Chance) -> Face:
    kind = chance.choices(("chip", "cup", "phone", "paper", "pen"), (4, 2, 2, 3, 1))[0]
    if kind == "chip":
        return chip(art, chance)
    if kind == "cup":
        side = chance.randint(220, 420)
        picture = grained(chance, (side, side), chance.choice((PALE, chance.colour())), 6)
        middle = side // 2, side // 2
        cv2.circle(picture, middle, round(side * chance.uniform(0.3, 0.45)), chance.colour(), -1)
        return Face(
            picture, mask=cv2.circle(np.zeros((side, side), np.uint8), middle, side // 2, 255, -1)
        )
    size = {
        "phone": (260, chance.randint(530, 580)),
        "paper": chance.choice(((430, 430), (200, 700), (700, 950))),
        "pen": (chance.randint(24, 50), 520),
    }[kind]
    ground = {"phone": BLACK, "paper": PALE, "pen": chance.colour()}[kind]
    picture = grained(chance, size, chance.near(ground, 25), chance.spread(1, 8))
    if kind != "pen" and chance.odds(0.6):
        writing(picture, art, chance, PALE if kind == "phone" else BLACK)
    return Face(picture, mask=np.full(picture.shape[:2], 255, np.uint8))


def hand(chance: Chance) -> Face:
    """Drawn small and enlarged, for it is smooth. Its middle is among the fingers."""
    skin = chance.near(chance.choice(((150, 175, 225), (100, 135, 190), (55, 75, 115))), 20)
    mask, spread = np.zeros((340, 180), np.uint8), chance.uniform(0, 1)
    cv2.line(mask, (90, 250), (chance.randint(60, 120), 360), 255, 54)
    cv2.ellipse(mask, (90, 222), (38, 44), 0, 0, 360, 255, -1)
    for finger in range(4):
        x = (finger - 1.5) * 18
        tip = round(90 + x * (1 + spread)), chance.choice((115, 125, 135, 175))
        cv2.line(mask, (round(90 + x), 200), tip, 255, 16)
    cv2.line(mask, (64, 235), (chance.randint(15, 45), 180), 255, 19)
    depth = np.minimum(cv2.distanceTransform(mask, cv2.DIST_L2, 3), 8) / 8
    shade = 0.6 + 0.4 * depth + chance.clouds((180, 340), 9, 14) * 0.05
    picture = (shade[..., None] * skin).clip(0, 255).astype(np.uint8)
    if chance.odds(0.5):
        picture[285:] = chance.colour()
    return Face(cv2.resize(picture, (720, 1360)), mask=cv2.resize(mask, (720, 1360)))


def _top(art: Art, chance: Chance, side: int, face: Array) -> Array:
    size = side, side
    kind = chance.choices(("any", "mat", "planks", "like the card", "bare"), (40, 17, 17, 13, 13))[
        0
    ]
    if kind == "any":
        return table_top(art, chance, side)
    if kind == "mat":
        near = round(chance.spread(110, 300))
        return cv2.resize(painting(art, chance, (near, near), palette(chance)), size)
    if kind == "bare":
        return grained(chance, size, chance.colour(), chance.spread(0.3, 5))
    blue, green, red = np.median(face[2], axis=0).tolist()
    base = chance.near((blue, green, red), 16) if kind == "like the card" else chance.near(WOOD, 55)
    streaks = chance.clouds(size, chance.randint(2, 7), round(chance.spread(20, 250)))
    light = 1 + streaks * chance.spread(0.01, 0.16)
    if kind == "planks" and chance.odds(0.6):
        wide = round(chance.spread(8, 110))
        blocks = chance.arrays.normal(0, 0.1, (side // wide + 1, chance.choice((1, 2, 4, 8))))
        light += cv2.resize(blocks, size, interpolation=cv2.INTER_NEAREST)
    top = np.dstack([cv2.convertScaleAbs(light, alpha=part) for part in base])
    turn = chance.choice((0, 90, chance.uniform(0, 180)))
    turning = cv2.getRotationMatrix2D((side / 2, side / 2), turn, 1)
    return cv2.warpAffine(top, turning, size, borderMode=cv2.BORDER_REFLECT)
