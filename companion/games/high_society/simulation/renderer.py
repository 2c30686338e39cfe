"""Draws a simulated table as a camera above it would film it."""

import cmath
import math
from collections.abc import Callable

import cv2
import numpy as np

from companion.games.high_society.card_set import caption
from companion.games.high_society.simulation.simulator import DECK, Keyframe, Placement
from print.card import HEIGHT, WIDTH
from print.high_society.faces import face as printed_face
from print.pdf import to_array
from vision.photo import Pixels

FIELD_OF_VIEW = math.radians(68)  # along the longer side, as a phone's main camera has it
ARM_MM = 62
SLEEVE, SKIN, BACK = (92, 62, 44), (150, 184, 226), (52, 66, 28)


def view_of(table: complex, picture: tuple[int, int], tilt: float = 0) -> tuple[Pixels, float]:
    """Millimetres to pixels, for the lowest camera that takes the whole table in; and its height.

    The camera looks at the table's middle from the near side, `tilt` degrees off vertical.
    """
    focal = picture[0] / 2 / math.tan(FIELD_OF_VIEW / 2)
    sine, cosine = math.sin(math.radians(tilt)), math.cos(math.radians(tilt))
    x, y = table.real / 2, table.imag / 2
    distance = y * sine + 2 * focal * max(x / picture[0], y * cosine / picture[1])
    lens = np.array([[focal, 0, picture[0] / 2], [0, focal, picture[1] / 2], [0, 0, 1]])
    pose = np.array([[1, 0, -x], [0, cosine, -y * cosine], [0, -sine, y * sine + distance]])
    return lens @ pose, distance * cosine


def plain_face(card: str) -> Pixels:
    return to_array(printed_face(card, caption(card, "en"), plain=True), 150)


class FilmRenderer:
    """Draws keyframes, with cards and arms, on a wooden table."""

    def __init__(
        self,
        table: complex,
        picture: tuple[int, int],
        tilt: float = 0,
        face: Callable[[str], Pixels] = lambda card: to_array(printed_face(card), 150),
    ) -> None:
        self.view, self.height = view_of(table, picture, tilt)
        self._picture, self._face = picture, face
        self._scale = picture[0] / table.real
        self._faces: dict[str, Pixels] = {}
        rng = np.random.default_rng(3)
        grain = sum(cv2.resize(rng.normal(0, 5, (rows, 5)), picture) for rows in (12, 70, 300))
        self._wood = np.add(np.dstack([grain] * 3), (48, 78, 118)).astype(np.uint8)

    def draw(self, keyframe: Keyframe) -> Pixels:
        pixels = self._wood.copy()
        for card, placement in keyframe.cards:
            self._lay(pixels, card, placement)
        for arm in filter(None, (*keyframe.idle_arms, keyframe.arm)):
            self._reach(pixels, *arm)
        for card, placement in keyframe.held:
            self._lay(pixels, card, placement)
        return np.asarray(cv2.GaussianBlur(pixels, (0, 0), 0.7))

    def _seen(self, *points: complex) -> Pixels:
        flat = np.array([[(point.real, point.imag) for point in points]], np.float32)
        return np.asarray(cv2.perspectiveTransform(flat, self.view)[0])

    def _lay(self, pixels: Pixels, card: str, placement: Placement) -> None:
        if card not in self._faces:
            size = round(WIDTH * self._scale * 1.3), round(HEIGHT * self._scale * 1.3)
            face = np.full((8, 8, 3), BACK, np.uint8) if card == DECK else self._face(card)
            face = cv2.resize(face, size, interpolation=cv2.INTER_AREA)
            cv2.rectangle(face, (0, 0), (size[0] - 1, size[1] - 1), (170, 175, 180))
            self._faces[card] = cv2.convertScaleAbs(face, alpha=0.82, beta=24)
        face = self._faces[card]
        turn = cmath.rect(placement.size / 2, math.radians(placement.turn))
        signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        corners = self._seen(
            *(placement.at + turn * complex(x * WIDTH, y * HEIGHT) for x, y in signs)
        )
        flat = ((np.array(signs) + 1) / 2 * face.shape[1::-1] - 0.5).astype(np.float32)
        # Only the part of the picture that the card covers is worked on.
        left, top, wide, high = cv2.boundingRect(corners)
        part = pixels[max(top, 0) : max(top + high, 0), max(left, 0) : max(left + wide, 0)]
        if part.size:
            corners -= np.array((max(left, 0), max(top, 0)), np.float32)
            warp = cv2.getPerspectiveTransform(flat, corners)
            part[:] = cv2.warpPerspective(
                face, warp, part.shape[1::-1], part.copy(), borderMode=cv2.BORDER_TRANSPARENT
            )

    def _reach(self, pixels: Pixels, shoulder: complex, hand: complex) -> None:
        way = (hand - shoulder) / abs(hand - shoulder)
        width = round(ARM_MM * self._scale)

        def stroke(start: complex, end: complex, colour: tuple[int, ...], thick: float) -> None:
            a, b = self._seen(start, end).round().astype(int).tolist()
            cv2.line(pixels, a, b, colour, round(width * thick), cv2.LINE_AA)

        stroke(hand - 90 * way, hand - 30 * way, SKIN, 0.75)
        stroke(hand - 35 * way, hand - 15 * way, SKIN, 1.15)
        for finger, length in ((-1.5, 28), (-0.5, 42), (0.5, 46), (1.5, 38)):
            stroke(hand + finger * 16j * way, hand + (length + finger * 19j) * way, SKIN, 0.27)
        stroke(hand - (35 - 25j) * way, hand + (52j - 5) * way, SKIN, 0.3)
        stroke(shoulder - 400 * way, hand - 115 * way, SLEEVE, 1.1)
