"""Lays drawn cards on a table as people do, and notes where each index shows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from vision.pixels import Array, project
from vision.playing.deck import CARDS, JOKER, SUITS
from vision.training.art import Art
from vision.training.camera import photograph
from vision.training.chance import Chance
from vision.training.clutter import finger, stray
from vision.training.faces import HEIGHT, Deck, Face
from vision.training.tops import table_top

SIDE = 320
SCENES_A_DECK = 4
Pose = tuple[float, float, float]  # the middle of a face in its own pixels, and its turn
# Where a rank or a suit is probed for cover, in spans from its middle.
_PROBES = np.array([(x, y) for x in (-0.2, -0.07, 0.07, 0.2) for y in (-0.3, 0, 0.3)])
_CARD_PROBES = np.mgrid[0.1:0.9:5j, 0.1:0.9:5j].reshape(2, -1).T


@dataclass
class Laid:
    """A card's front in a scene, and the share of each part that shows."""

    card: str
    sign: str
    outline: Array  # clockwise from its top left
    shown: float
    indices: Array  # index, rank or suit, x or y; the odd ones are upside down
    indices_shown: Array  # index, rank or suit


@dataclass
class Scene:
    jpeg: bytes
    cards: list[Laid]

    def picture(self) -> Array:
        return np.asarray(cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR))


class Tabletop:
    """A table top seen through `camera`, a matrix from the faces' pixels to the picture's."""

    def __init__(self, top: Array, camera: Array, chance: Chance) -> None:
        self.picture, self.camera, self.chance = top, camera, chance
        self.owner = np.zeros(top.shape[:2], np.uint8)
        self.laid: list[tuple[Face, Array]] = []
        self.shadow = chance.uniform(0.08, 0.6)

    def lay(self, face: Face, pose: Pose) -> None:
        height, width = face.picture.shape[:2]
        x, y, turn = pose
        placing = np.vstack([cv2.getRotationMatrix2D((width / 2, height / 2), -turn, 1), (0, 0, 1)])
        placing[:2, 2] += x - width / 2, y - height / 2
        matrix = self.camera @ placing
        outline = project(_corners(face), matrix)
        left, top = np.maximum(outline.min(axis=0).astype(int) - 4, 0)
        right, bottom = np.minimum(outline.max(axis=0).astype(int) + 5, self.owner.shape[::-1])
        if right - left < 3 or bottom - top < 3:
            return
        self.laid.append((face, matrix))
        mask = _rounded(width, height) if face.mask is None else face.mask
        layer = cv2.cvtColor(face.picture, cv2.COLOR_BGR2BGRA)
        layer[..., 3] = mask
        warp = np.array([[1, 0, -left], [0, 1, -top], [0, 0, 1]]) @ matrix
        scale = np.linalg.norm(outline[3] - outline[0]) / height
        while scale < 0.62:  # halve first, or thin strokes would alias away
            layer = cv2.resize(layer, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
            warp, scale = warp @ np.array([[2, 0, 0.5], [0, 2, 0.5], [0, 0, 1]]), scale * 2
        layer = cv2.warpPerspective(layer, warp, (right - left, bottom - top))
        part = np.s_[top:bottom, left:right]
        alpha = cv2.extractChannel(layer, 3)
        shade = cv2.convertScaleAbs(cv2.blur(alpha, (4, 4)), alpha=self.shadow)
        through = cv2.multiply(255 - shade, 255 - alpha, scale=1 / 255)
        under = cv2.multiply(self.picture[part], cv2.merge([through] * 3), scale=1 / 255)
        over = cv2.multiply(
            cv2.cvtColor(layer, cv2.COLOR_BGRA2BGR), cv2.merge([alpha] * 3), scale=1 / 255
        )
        self.picture[part] = cv2.add(under, over)
        self.owner[part][alpha > 127] = len(self.laid)

    def cards(self) -> list[Laid]:
        cards = []
        for number, (face, matrix) in enumerate(self.laid, 1):
            if face.card is None or face.sign is None:
                continue
            indices, corners = np.array(face.indices), _corners(face)
            marks = indices.copy()
            if face.beside:
                marks[:, 1] = marks[:, 0] + [(face.beside, 0), (-face.beside, 0)]
            probes = marks[:, :, None] + _PROBES * abs(indices[0, 1, 1] - indices[0, 0, 1])
            whole = self._shows(number, project(_CARD_PROBES * corners[2], matrix))
            parts = self._shows(number, project(probes, matrix)).reshape(len(indices), 2, -1)
            points = project(indices, matrix).reshape(-1, 2, 2)
            outline = project(corners, matrix)
            shown = float(whole.mean())
            cards.append(Laid(face.card, face.sign, outline, shown, points, parts.mean(axis=2)))
        return cards

    def _shows(self, number: int, points: Array) -> Array:
        pixels = points.round().astype(int)
        within = np.clip(pixels, 0, np.array(self.owner.shape[::-1]) - 1)
        shows: Array = (self.owner[within[:, 1], within[:, 0]] == number) & (pixels == within).all(
            1
        )
        return shows


def scenes(art: Art, seed: int) -> Iterator[Scene]:
    """An endless run of small scenes to train on."""
    chance = Chance(seed)
    strays = [stray(art, chance) for _ in range(30)]
    while True:
        deck = Deck(art, chance)
        faces = [deck.draw(_any_card(deck, chance)) for _ in range(9)]
        strays = [*strays[2:], stray(art, chance), stray(art, chance)]
        for _ in range(SCENES_A_DECK):
            yield _scene(deck, chance.sample(faces, len(faces)), strays, chance)


def _any_card(deck: Deck, chance: Chance) -> str:
    """A foreign deck's letters are all that is new in it, so they are drawn more often."""
    if chance.odds(0.04):
        return JOKER
    if not deck.lettering.is_english and chance.odds(0.4):
        return chance.choice("AJQK") + chance.choice(SUITS)
    return chance.choice(CARDS)


def slanted_camera(chance: Chance, scale: float, side: int, slant: float) -> Array:
    """Looks at the table's origin from any side, leaning over by `slant` degrees."""
    lean = np.radians(slant)
    grow = scale / np.cos(lean) ** 0.5
    depth = np.sin(lean) / chance.uniform(1500, 4000)
    tilt = np.array([[grow, 0, 0], [0, grow * np.cos(lean), 0], [0, depth, 1]])
    before, after = (
        np.vstack([cv2.getRotationMatrix2D((0, 0), chance.uniform(0, 360), 1), (0, 0, 1)])
        for _ in range(2)
    )
    after[:2, 2] = side / 2
    camera: Array = after @ tilt @ before
    return camera


def _scene(deck: Deck, faces: list[Face], strays: list[Face], chance: Chance) -> Scene:
    # Every photo is searched at every size, so most of what the finder sees is too near or far.
    span = chance.spread(*chance.choices(((10.5, 29), (3, 6), (45, 110)), (84, 6, 10))[0])
    scale = span / deck.span
    slant = chance.uniform(25, 58) if chance.odds(0.25) else chance.uniform(0, 25)
    camera = slanted_camera(chance, scale, SIDE, slant)
    table = Tabletop(table_top(deck.art, chance, SIDE), camera, chance)
    reach = SIDE / scale / 2

    def anywhere() -> Pose:
        return chance.uniform(-reach, reach), chance.uniform(-reach, reach), chance.uniform(0, 360)

    for face in chance.sample(strays, chance.choice((0, 0, 1, 1, 2, 4))):
        table.lay(face, anywhere())
    kind = chance.choices(("fan", "rows", "loose", "none"), (33, 23, 35, 9))[0]
    count = min(round(chance.uniform(1, 3) + reach / 110), len(faces))
    if kind == "fan":
        poses = _fan(deck, chance, chance.randint(2, 9), reach)
    elif kind == "rows":
        poses = _rows(deck, chance)
    else:
        poses = [(x * 0.75, y * 0.75, t) for x, y, t in (anywhere() for _ in range(count))]
    for face, pose in zip(faces if kind != "none" else strays, poses, strict=False):
        table.lay(chance.choice(strays) if chance.odds(0.04) else face, pose)
    if chance.odds(0.15):
        table.lay(chance.choice((finger(chance), chance.choice(strays))), anywhere())
    return Scene(photograph(table.picture, span if 10 < span < 30 else 12, chance), table.cards())


def _fan(deck: Deck, chance: Chance, count: int, reach: float) -> list[Pose]:
    """Turned about a point below the cards, or slid sideways or down, to bare each index."""
    bare = (deck.x + deck.column / 2) * chance.uniform(0.85, 1.9)
    bare += deck.suit_height * deck.suit_beside
    radius = chance.spread(HEIGHT * 0.7, HEIGHT * 8)
    downwards = chance.odds(0.15)
    start = np.array([-min(bare * count / 2, reach * 0.7), -min(HEIGHT / 2, reach * 0.5)])
    poses = []
    for place in range(count):
        along = bare * (place + chance.uniform(-0.15, 0.15))
        turn = along / radius
        corner = start + radius * np.array([np.sin(turn), 1 - np.cos(turn)])
        if downwards:
            turn, corner = 0, np.add(start[::-1], (0, place * (deck.y + deck.span * 1.5)))
        turn += chance.gauss(0, 0.03)
        middle = complex(*corner) + complex(deck.width, HEIGHT) / 2 * np.exp(1j * turn)
        poses.append((middle.real, middle.imag + chance.gauss(0, 5), np.degrees(turn)))
    return poses


def _rows(deck: Deck, chance: Chance) -> list[Pose]:
    across, down = deck.width * chance.uniform(0.95, 1.4), HEIGHT * chance.uniform(1, 1.25)
    x, y, skew = chance.gauss(0, 50), chance.gauss(0, 60), chance.uniform(0.5, 7)
    return [
        (x + column * across, y + row * down, chance.gauss(0, skew) + chance.choice((0, 180)))
        for row in (-1, 1, 0)
        for column in (-1, 1, 0)
    ]


def _corners(face: Face) -> Array:
    height, width = face.picture.shape[:2]
    return np.array([(0, 0), (width - 1, 0), (width - 1, height - 1), (0, height - 1)], float)


@cache
def _rounded(width: int, height: int) -> Array:
    mask = np.zeros((height, width), np.uint8)
    inner = (13, 13), (width - 14, height - 14)
    return cv2.rectangle(cv2.rectangle(mask, *inner, 255, -1), *inner, 255, 26, cv2.LINE_AA)
