"""Lays a drawn deck on a table and photographs it, and notes where each card lies and shows."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from vision.pixels import Array, project
from vision.taught.views import SQUARE, to_pixels
from vision.training.art import Art
from vision.training.camera import photograph
from vision.training.chance import Chance
from vision.training.faces import HEIGHT
from vision.training.scenes import Pose, Tabletop
from vision.training.taught.designs import FACES, back, deck_faces
from vision.training.taught.layouts import poses
from vision.training.taught.stock import Stock, inside
from vision.training.taught.things import hand, surface, thing

SIDE = 384
SCENES_A_BOX = 6
MOST_CARDS = 48  # in a scene
STRANGER = -1  # a back, or a card of another deck


@dataclass
class Box:
    faces: list[Array]
    strangers: list[Array]
    stock: Stock


@dataclass
class Scene:
    """Its cards are counted from 1. The place of card 0 stands for no card."""

    picture: Array
    owners: Array  # the card that shows at each pixel
    poses: Array  # from each card's square to the picture, which also runs from -1 to 1
    labels: Array  # each card's face
    shown: Array  # the share of each card that shows


def boxes(art: Art, chance: Chance) -> Iterator[Box]:
    earlier: list[Array] = []
    while True:
        faces = deck_faces(art, chance)
        strangers = [back(art, chance, faces[0].shape[1])] * 4 + earlier
        yield Box(faces, strangers, Stock.chosen(chance))
        earlier = [*earlier[-3:], chance.choice(faces)]


def scene(art: Art, chance: Chance, box: Box) -> Scene:
    faces, stock = box.faces, box.stock
    # The finder meets every size, and must know when it is too near or too far to be right.
    height = chance.spread(*chance.choices(((64, 230), (34, 64), (230, 420)), (91, 5, 4))[0])
    reach = SIDE / 2 * HEIGHT / height
    table = Tabletop(surface(art, chance, SIDE, faces[0]), _camera(chance, height), chance)
    table.shadow *= chance.odds(0.75)

    def anywhere() -> Pose:
        return chance.uniform(-reach, reach), chance.uniform(-reach, reach), chance.uniform(0, 360)

    for _ in range(chance.choice((0, 0, 0, 0, 1, 3))):
        table.lay(thing(art, chance), anywhere())
    labels: dict[int, int] = {}
    strange = chance.choice((0, 0, 0.1, 0.4))
    for pose in poses(chance, faces[0].shape[1] + 2 * stock.rim, reach)[: MOST_CARDS - 1]:
        if table.camera[2] @ (pose[0], pose[1], 1) < 0.5:  # nearly behind the camera
            continue
        label = STRANGER if chance.odds(strange) else chance.randrange(FACES)
        before = len(table.laid)
        picture = chance.choice(box.strangers) if label == STRANGER else faces[label]
        table.lay(stock.card(picture, chance), pose)
        if len(table.laid) > before:
            labels[len(table.laid)] = label
    if chance.odds(0.15):
        table.lay(hand(chance) if chance.odds(0.6) else thing(art, chance), anywhere())

    renumbered = np.zeros(256, np.uint8)
    placed = np.tile(np.eye(3, dtype=np.float32), (MOST_CARDS, 1, 1))
    named, shown = np.full(MOST_CARDS, STRANGER), np.zeros(MOST_CARDS, np.float32)
    areas = np.bincount(table.owner.ravel(), minlength=256)
    for number, (layer, label) in enumerate(labels.items(), 1):
        face, matrix = table.laid[layer - 1]
        matrix = matrix @ inside(face, stock.rim)
        pose_matrix = np.linalg.inv(to_pixels((SIDE, SIDE))) @ matrix
        renumbered[layer], named[number] = number, label
        placed[number] = pose_matrix / pose_matrix[2, 2]
        shown[number] = areas[layer] / cv2.contourArea(project(SQUARE, matrix).astype(np.float32))
    picture = photographed(table.picture, min(max(height / 11, 7), 24), chance, 0.45)
    return Scene(picture, renumbered[table.owner], placed, named, shown)


def _camera(chance: Chance, height: float) -> Array:
    """Looks at the table's origin, where a card is about `height` pixels high."""
    lean = np.radians(chance.uniform(25, 56) if chance.odds(0.25) else chance.uniform(0, 25))
    grow = height / HEIGHT / np.cos(lean) ** 0.5
    depth = np.sin(lean) / (chance.uniform(900, 3500) * max(1, 110 / height))
    tilt = np.array([[grow, 0, 0], [0, grow * np.cos(lean), 0], [0, depth, 1]])
    turns = chance.uniform(0, 360), chance.uniform(0, 360)
    if chance.odds(0.35):  # people often hold the phone square to the cards
        turns = chance.choice((0, 0, 90)) + chance.gauss(0, 3), chance.gauss(0, 2)
    before, after = (np.vstack([cv2.getRotationMatrix2D((0, 0), t, 1), (0, 0, 1)]) for t in turns)
    after[:2, 2] = SIDE / 2
    return np.asarray(after @ tilt @ before)


def photographed(picture: Array, span: float, chance: Chance, harsh: float) -> Array:
    data = np.frombuffer(photograph(picture, span, chance, harsh), np.uint8)
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_COLOR))
