"""Simulated photos: pictures of cards laid on a wooden table, then slanted, lit and blurred."""

import cv2
import numpy as np


def wood(rng, size):
    grain = sum(
        cv2.resize(rng.normal(0, depth, (rows, 7)).astype(np.float32), size)
        for rows, depth in ((12, 10), (120, 6))
    )
    tone = np.array([62, 98, 142], np.float32) * rng.uniform(0.6, 1.25)
    return (grain[..., None] + tone).clip(0, 255).astype(np.uint8)


def lay(table, face, x, y, height, turn=0.0):
    """Puts a card down with its centre at x, y."""
    width = round(height * face.shape[1] / face.shape[0])
    face = cv2.resize(face, (width, round(height)), interpolation=cv2.INTER_AREA)
    move = cv2.getRotationMatrix2D((width / 2, height / 2), turn, 1)
    move[:, 2] += (x - width / 2, y - height / 2)
    cv2.warpAffine(face, move, table.shape[1::-1], table, borderMode=cv2.BORDER_TRANSPARENT)


def photographed(rng, table, slant=0.08, blur=0.8, cast=0.1):
    """`slant` narrows the far edge by that part on each side; `cast` colours the light."""
    height, width = table.shape[:2]
    flat = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    seen = flat + np.float32([(width, height), (-width, height), (0, 0), (0, 0)]) * slant
    view = cv2.getPerspectiveTransform(flat, np.float32(seen))
    photo = cv2.warpPerspective(table, view, (width, height), borderMode=cv2.BORDER_REPLICATE)
    light = rng.uniform(0.6, 1, (2, 3, 1)) * (1 + np.array([-1, 0, 0.5]) * rng.uniform(-cast, cast))
    photo = cv2.GaussianBlur(photo, (0, 0), blur) * cv2.resize(np.float32(light), (width, height))
    photo += 8 + 2.5 * rng.standard_normal((height, width, 1), np.float32)
    squeezed = cv2.imencode(
        ".jpg", photo.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, 85]
    )
    return cv2.imdecode(squeezed[1], cv2.IMREAD_COLOR)


def spread(rng, faces, height=240, columns=4, turn=180, **camera):
    """A photo of cards that lie apart, in rows."""
    step, rows = height * 1.25, -(-len(faces) // columns)
    table = wood(rng, (round(step * (min(columns, len(faces)) + 0.4)), round(step * (rows + 0.4))))
    for index, face in enumerate(faces):
        x, y = step * (index % columns + 0.7), step * (index // columns + 0.7)
        lay(table, face, x, y, height, rng.uniform(-turn, turn))
    return photographed(rng, table, **camera)


def fanned(rng, faces, height=260, shown=0.45, **camera):
    """A photo of a row of cards, each covered by the next but for `shown` of its width."""
    step = height * 0.7 * shown
    table = wood(rng, (round(step * len(faces) + height * 1.1), round(height * 1.5)))
    for index, face in enumerate(faces):
        y = height * rng.uniform(0.72, 0.78)
        lay(table, face, height * 0.6 + step * index, y, height, rng.uniform(-3, 3))
    return photographed(rng, table, **camera)


def as_jpeg(pixels):
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes()
