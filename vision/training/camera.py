"""What light and a cheap camera do to a scene."""

import cv2
import numpy as np

from vision.pixels import Array
from vision.training.chance import Chance

HEADROOM = 0.8  # light is worked out this much darker, so that highlights fit in a byte


def photograph(scene: Array, span: float, chance: Chance, harsh: float = 1) -> bytes:
    """A JPEG of the scene. Blur goes by `span`, the size of an index, to leave most legible.

    `harsh` scales the odds of hard shadows, of glare and of gloom.
    """
    size = scene.shape[1], scene.shape[0]
    picture = _light(scene, chance, harsh)
    # Reading enlarges a small photo, so its noise and JPEG blocks come enlarged too.
    shrink = min(chance.uniform(7, 15) / span, 1) if chance.odds(0.3) else 1
    picture = _blur(picture, span * (0.7 if shrink < 1 else 1), chance)
    if shrink < 1:
        picture = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    small = picture.shape[1], picture.shape[0]
    if chance.odds(0.6):
        grain = chance.arrays.integers(0, 256, (small[1], small[0], 3), np.uint8)
        strength = chance.spread(0.01, 0.14) * (0.3 + cv2.mean(picture)[1] / 200)
        picture = cv2.addWeighted(picture, 1, grain, strength, -128 * strength)
    if chance.odds(0.35):
        soft, boost = (
            cv2.GaussianBlur(picture, (0, 0), chance.uniform(0.8, 2)),
            chance.uniform(0.3, 1.4),
        )
        picture = cv2.addWeighted(picture, 1 + boost, soft, -boost, 0)
    if shrink < 1:
        rough = np.frombuffer(_jpeg(picture, chance.randint(55, 92)), np.uint8)
        return _jpeg(cv2.resize(np.asarray(cv2.imdecode(rough, cv2.IMREAD_COLOR)), size), 92)
    return _jpeg(picture, chance.randint(50, 95))


def _jpeg(picture: Array, quality: int) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def _light(scene: Array, chance: Chance, harsh: float) -> Array:
    size = scene.shape[1], scene.shape[0]
    light = 1 + chance.clouds(size, 3, 3) * chance.uniform(0, 0.14)
    if chance.odds(0.35 * harsh):
        edge = chance.clouds(size, chance.randint(2, 6), chance.randint(2, 6))
        light *= 1 - np.clip(edge * chance.spread(1, 30), 0, 1) * chance.uniform(0.25, 0.8)
    lit = cv2.multiply(scene, _in_colour(light * 180), scale=HEADROOM / 180)
    if chance.odds(0.27 * harsh):
        patch = chance.clouds(size, chance.randint(3, 7), chance.randint(3, 7))
        glare = np.clip(patch * chance.uniform(0.3, 0.9), 0, chance.uniform(0.25, 0.8))
        glare *= 1 + chance.clouds(size, 170, 170) * chance.uniform(0, 0.2)
        room = cv2.subtract(np.full_like(lit, chance.randint(190, 245)), lit)
        lit = cv2.add(lit, cv2.multiply(room, _in_colour(glare * 255), scale=1 / 255))
    exposure = chance.spread(0.25, 0.7) if chance.odds(0.22 * harsh) else chance.uniform(0.7, 1.25)
    warmth = chance.gauss(0.03, 0.11)
    balance = np.exp([-warmth * 1.3, chance.gauss(0, 0.03), warmth * 0.7]) * exposure
    vivid = chance.uniform(0.45, 1.25) if chance.odds(0.5) else 1
    mixing = np.diag(balance) @ (np.eye(3) * vivid + (1 - vivid) / 3)
    haze = np.full((3, 1), chance.uniform(0, 45) * exposure if chance.odds(0.4) else 0)
    picture = cv2.transform(lit, np.hstack([mixing / HEADROOM, haze]))
    curve = 255 * (np.arange(256) / 255) ** chance.spread(0.7, 1.4)
    return cv2.LUT(picture, curve.astype(np.uint8))


def _in_colour(grey: Array) -> Array:
    return cv2.cvtColor(cv2.convertScaleAbs(grey), cv2.COLOR_GRAY2BGR)


def _blur(picture: Array, span: float, chance: Chance) -> Array:
    if chance.odds(0.14):
        reach, turn = span * chance.uniform(0.04, 0.15), chance.uniform(0, np.pi)
        side = 2 * int(reach + 1) + 1
        path = np.array([[-1], [1]]) * (reach * np.cos(turn), reach * np.sin(turn)) + side // 2
        streak = np.zeros((side, side), np.uint8)
        cv2.polylines(streak, [(path * 16).astype(np.int32)], False, 255, 1, cv2.LINE_8, 4)
        return cv2.filter2D(picture, -1, streak / streak.sum())
    if chance.odds(0.55):
        return cv2.GaussianBlur(picture, (0, 0), span * chance.spread(0.02, 0.085))
    return picture
