"""Tells a card from its twins: by its lines where they differ, and by its colours."""

import cv2
import numpy as np

from vision.pixels import Array
from vision.tabletop.fitting import Fit, numeral_shows, over
from vision.tabletop.patch import FINE, QUARTER, Patch

CLUSTER = 30.0  # neighbouring pixels err together, so that about this many count as one
TONES, TINT = 3, 0.02  # of a card; and by how much of its brightness their colours may be off
LEGIBLE = 0.55, 0.9  # correlations: a numeral that is partly covered is never named for sure
CAST = 0.3  # how firmly the light's colour is taken to be the one that was learnt


def logits(patch: Patch, fit: Fit, light: Array) -> Array:
    """How well each of the family's faces fits, where 0 is best. `light` is the lamp's colour."""
    if len(fit.family.cards) == 1:
        return np.zeros(1)
    # A wrong numeral agrees nowhere, so what it leaves out between agreeing parts counts too.
    shows = cv2.morphologyEx(fit.agrees, cv2.MORPH_CLOSE, np.ones((5, 5)))
    lines = _lines(patch, fit, shows)
    if fit.family.numerals:
        legible = np.interp(
            numeral_shows(patch, fit, cv2.dilate(shows, np.ones((7, 7)))), LEGIBLE, (0, 1)
        )
        lines = np.minimum(lines - lines.min(), 1.5 + 30 * legible**2)
    misfits = lines + _colours(patch, fit, light)[0]
    return np.asarray(misfits.min() - misfits)


def light_on(patch: Patch, fit: Fit, light: Array) -> Array:
    """The light's colour, as a card that shows this face tells it."""
    gains = np.maximum(_colours(patch, fit, light, 0.01)[1][fit.face], 1e-3)
    return np.asarray(gains / gains.mean())


def _lines(patch: Patch, fit: Fit, shows: Array) -> Array:
    family = fit.family
    weights = (cv2.resize(shows, family.size) * np.minimum(family.telling / 0.3, 1)).ravel()
    points = np.flatnonzero(weights > 0.2)
    seen = over(patch.details[FINE], fit, fit.pose, FINE).ravel()[points]
    faces = family.details[FINE].reshape(len(family.cards), -1)[:, points]
    misfits = (faces - seen) ** 2 @ weights[points]
    noise = misfits.min() / (weights[points].sum() + 1) + 0.05
    return np.asarray(misfits / (noise * CLUSTER))


def _colours(patch: Patch, fit: Fit, light: Array, cast: float = CAST) -> tuple[Array, Array]:
    """Each face's misfit and gains, when its colours are lit, and veiled by glare, to fit best."""
    seen = over(patch.colours, fit, fit.pose, QUARTER)
    shows = cv2.resize(cv2.erode(fit.agrees, np.ones((3, 3))), seen.shape[1::-1])
    points = np.pad(shows[1:-1, 1:-1], 1) > 0.5
    if points.sum() < 2 * TONES:
        return np.zeros(len(fit.family.cards)), np.tile(light, (len(fit.family.cards), 1))
    # Means of its dark, middle and light parts, which blur and a slight shift leave alone.
    faces = fit.family.colours[:, points] / 255
    ranks = faces[fit.face].sum(axis=1).argsort().argsort() * TONES // faces.shape[1]
    tones = np.eye(TONES, dtype=np.float32)[:, ranks] / np.bincount(ranks)[:, None]
    ours, faces = tones @ seen[points] / light, tones @ faces
    ours /= ours.mean() + 1
    normal = np.zeros((len(faces), 4, 4))
    normal[:, :3, :3] = (faces**2).mean(axis=1)[..., None] * np.eye(3) + cast * (np.eye(3) - 1 / 3)
    normal[:, 3, :3] = normal[:, :3, 3] = faces.mean(axis=1)
    normal[:, 3, 3] = 3 + 1e-3
    pull = np.column_stack([(faces * ours).mean(axis=1), np.full(len(faces), 3 * ours.mean())])
    solved = np.linalg.solve(normal, pull[..., None])[..., 0]
    plain = 3 * ours.var()  # the misfit of a face that would have to be lit in negative
    misfits = np.maximum((ours**2).sum() / TONES - (solved * pull).sum(axis=1), 0)
    misfits = np.where(solved[:, :3].mean(axis=1) > 0, misfits, plain)
    return misfits / (misfits.min() / 2 + TINT**2), solved[:, :3] * light
