"""The things on a table that must give nothing."""

import cv2
import numpy as np

from vision.pixels import Array
from vision.training.art import Art, fitted, plain, scribble, stamp, typeset
from vision.training.chance import Chance
from vision.training.faces import HEIGHT, Face
from vision.training.glyphs import drawn_suit
from vision.training.tops import BLACK, LETTERS, PALE, wallpaper, writing

_CHIP_WORDS = ("POKER", "CASINO", "CLUB", "ROYAL", "LAS VEGAS", "NO CASH VALUE", "TOUR", "1000")


def stray(art: Art, chance: Chance) -> Face:
    kinds = {_back: 4, chip: 2, casino_chip: 2, _chip_stack: 1, _note: 2, _lettered: 3, _shapes: 2}
    draw = chance.choices(list(kinds), list(kinds.values()))[0]
    return draw(art, chance)


def finger(chance: Chance) -> Face:
    skin = chance.near(chance.choice(((140, 165, 220), (90, 125, 180), (55, 75, 115))), 20)
    rounded = np.sin(np.linspace(0.6, 2.5, 70))[None, :, None] * skin
    picture = np.repeat(rounded.astype(np.uint8), 240, axis=0)
    cv2.ellipse(picture, (35, 36), (20, 26), 0, 0, 360, chance.near(skin, 40), -1)
    mask = cv2.line(np.zeros((240, 70), np.uint8), (35, 35), (35, 205), 255, 66, cv2.LINE_AA)
    return Face(picture, mask=mask)


def _back(art: Art, chance: Chance) -> Face:
    paper = chance.near(PALE, 25)
    ink = chance.near(chance.choice(((40, 35, 180), (140, 60, 25), BLACK, chance.colour())), 25)
    panel = plain(220, HEIGHT, ink)
    if chance.odds(0.5):
        motif = drawn_suit(chance.choice("sdhc"), chance)
        wallpaper(panel, chance, motif if chance.odds(0.4) else art.picture(chance), paper)
    else:
        scribble(panel, chance, [paper, ink, chance.choice((paper, chance.colour()))], 110)
    if chance.odds(0.6):
        panel[:, 110:] = panel[:, 109::-1]
        panel[HEIGHT // 2 :] = panel[HEIGHT // 2 - 1 :: -1]
    cv2.rectangle(panel, (0, 0), (219, HEIGHT - 1), paper, chance.randint(1, 34))
    return Face(panel)


def chip(art: Art, chance: Chance) -> Face:
    body, ink = chance.choice(((chance.colour(), PALE), (PALE, chance.colour(0, 190))))
    picture = plain(140, 140, body)
    spots, suited = chance.choice((4, 6, 8, 12)), chance.odds(0.4)
    for spot in range(spots):
        turn = 2 * np.pi * spot / spots
        mark = drawn_suit("shdc"[spot % 4], chance) if suited else np.full((9, 9), 255, np.uint8)
        stamp(picture, fitted(mark, 19, 19), 70 + 57 * np.cos(turn), 70 + 57 * np.sin(turn), ink)
    cv2.circle(picture, (70, 70), 42, chance.choice((ink, chance.near(body, 40))), 2, cv2.LINE_AA)
    if chance.odds(0.6):
        value = typeset(
            chance.choice(("1", "2", "3", "4", "5", "6", "10", "25", "100")),
            chance.choice(art.fonts),
        )
        stamp(
            picture, fitted(value, min(36 * value.shape[1] / value.shape[0], 66), 36), 70, 66, ink
        )
        for star in range(chance.randint(0, 2)):
            stamp(picture, fitted(art.picture(chance), 16, 16), 66 + 18 * star, 97, ink)
    mask = cv2.circle(np.zeros((140, 140), np.uint8), (70, 70), 68, 255, -1, cv2.LINE_AA)
    return Face(picture, mask=mask)


def casino_chip(art: Art, chance: Chance) -> Face:
    """Words round a rim look much like the word down a joker's corner."""
    face, font = chip(art, chance), chance.choice(art.fonts)
    inlay, ink = chance.choice(((PALE, chance.colour(0, 150)), (chance.colour(0, 150), PALE)))
    radius, size = chance.uniform(36, 58), chance.uniform(9, 17)
    cv2.circle(face.picture, (70, 70), round(radius + size * 0.7), inlay, round(size * 0.5))
    cv2.circle(face.picture, (70, 70), round(radius), inlay, round(size * 1.4))
    words = " ".join(chance.choices(_CHIP_WORDS, k=6))
    step = size * chance.uniform(0.75, 1.2) / radius
    for place, letter in enumerate(words[: int(2 * np.pi / step)]):
        if letter != " ":
            mask, turn = typeset(letter, font), place * step
            mask = fitted(mask, min(size * mask.shape[1] / len(mask), size), size)
            tile = np.pad(mask, [((26 - side) // 2, (27 - side) // 2) for side in mask.shape])
            turning = cv2.getRotationMatrix2D((12.5, 12.5), -np.degrees(turn), 1)
            at = 70 + radius * np.sin(turn), 70 - radius * np.cos(turn)
            stamp(face.picture, cv2.warpAffine(tile, turning, (26, 26)), *at, ink)
    return face


def _chip_stack(art: Art, chance: Chance) -> Face:
    """Seen from the side, where the spots on the edges line up like letters."""
    thick, body = chance.randint(9, 16), chance.colour()
    spots = [chance.choice((PALE, BLACK, chance.colour())) for _ in range(2)]
    picture = plain(150, thick * chance.randint(5, 16), body)
    wide, apart = chance.randint(6, 20), chance.randint(30, 60)
    for top in range(0, len(picture), thick):
        for left in range(-chance.randrange(apart), 150, apart):
            for part, spot in enumerate(spots):
                corner = left + part * wide // 2, top
                cv2.rectangle(picture, corner, (left + wide, top + thick), spot, -1)
        picture[top] //= 3
    return Face(picture, mask=np.full(picture.shape[:2], 255, np.uint8))


def _note(art: Art, chance: Chance) -> Face:
    """A banknote, a receipt or a page of rules."""
    paper = chance.choice((chance.colour(150, 240), PALE, BLACK))
    picture = plain(chance.randint(220, 440), 240, paper)
    scribble(picture, chance, [chance.near(paper, 60) for _ in range(3)], chance.choice((0, 60)))
    ink = PALE if paper == BLACK else chance.colour(0, 110)
    for _ in range(chance.randint(1, 3)):
        writing(picture, art, chance, ink)
    return Face(picture, mask=np.full(picture.shape[:2], 255, np.uint8))


def _lettered(art: Art, chance: Chance) -> Face:
    """Another game's card: a number or letter in the corner, over anything but a suit."""
    paper, ink = chance.choice(
        ((PALE, chance.colour(0, 170)), (PALE, BLACK), (chance.colour(0, 190), PALE))
    )
    picture, font = plain(220, HEIGHT, paper), chance.choice(art.fonts)
    sign = typeset(chance.choice((*"0123456789AKQJ", "10", "12", "+2", *"BDEHMRSVX")), font)
    height = chance.uniform(26, 56)
    corner = fitted(sign, min(height * sign.shape[1] / sign.shape[0], 44), height)
    under = chance.choice(
        (art.picture(chance), typeset(chance.choice(LETTERS), font), _marker(chance), None)
    )
    for _ in range(2):
        stamp(picture, corner, 30, 14 + height / 2, ink)
        if under is not None:
            stamp(picture, fitted(under, height * 0.7, height * 0.7), 30, 20 + height * 1.4, ink)
        picture = cv2.flip(picture, -1)
    stamp(picture, fitted(chance.choice((sign, art.picture(chance))), 100, 130), 110, 160, ink)
    return Face(picture)


def _shapes(art: Art, chance: Chance) -> Face:
    """Another game's card: up to three plain shapes, some of them diamonds."""
    picture = plain(210, HEIGHT, chance.near(PALE, 20))
    oval = cv2.line(np.zeros((50, 110), np.uint8), (25, 25), (85, 25), 255, 46)
    shape = fitted(chance.choice((oval, drawn_suit("d", chance), art.picture(chance))), 140, 62)
    if chance.odds(0.6):
        inner = cv2.erode(np.pad(shape, 1), np.ones((9, 9), np.uint8))[1:-1, 1:-1]
        inner[:, :: chance.choice((4, 1000))] = 0
        shape = cv2.subtract(shape, inner)
    count, ink = chance.randint(1, 3), chance.colour(0, 210)
    for place in range(count):
        stamp(picture, shape, 105, 160 + 85 * (place - (count - 1) / 2), ink)
    return Face(picture)


def _marker(chance: Chance) -> Array:
    bits = np.pad(chance.arrays.integers(0, 2, (6, 6), np.uint8), 1, constant_values=1)
    return np.kron(bits, np.full((8, 8), 255, np.uint8))
