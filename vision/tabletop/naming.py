"""Tells a card from its twins: by its lines where they differ, and by its colours."""

from collections.abc import Sequence

import cv2
import numpy as np

from vision.pixels import Array
from vision.tabletop.fitting import Fit, numeral_shows, over
from vision.tabletop.patch import FINE, QUARTER, Patch

CLUSTER = 30.0  # neighbouring pixels err together, so that about this many count as one
TONES, TINT = 3, 0.02  # of a card; and by how much of its brightness their colours may be off
LEGIBLE = 0.42, 0.66  # correlations
OFF_COLOUR = 1.93  # of at most 2, which is a misfit far beyond `TINT`
MOST_GAP = 1.5  # that one pixel counts for
CLOSELY, PLAIN = 14, 20.0  # so many faces are compared closely, unless the best leads by so much
SHIFTS = (
    (0.0, 0.0),
    (0.6, 0),
    (-0.6, 0),
    (0, 0.6),
    (0, -0.6),
)  # twins are in register within these
CAST = 0.3  # how firmly the light's colour is taken to be the one that was learnt
_GREY = np.array([[0.114], [0.587], [0.299]])
_AROUND = np.ones((5, 5), np.uint8)


def logits(patch: Patch, fit: Fit, light: Array) -> Array:
    """How well each of the family's faces fits, where 0 is best. `light` is the lamp's colour."""
    if len(fit.family.cards) == 1:
        return np.zeros(1)
    colours = _colours(patch, fit, light)[0]
    # With no numeral to go by, the twin with the least ink would fit best.
    shown = numeral_shows(patch, fit, np.ones_like(fit.agrees)) if fit.family.numerals else 1
    misfits = _lines(patch, fit, colours) * np.interp(shown, LEGIBLE, (0.05, 1)) + colours
    # Nor is any twin likely if the colours fit none: it may be one that was not taught.
    stranger = colours.min() > OFF_COLOUR and fit.family.kind != "plain"
    return np.asarray((misfits.min() - misfits) * (0.05 if stranger else 1))


def light_on(patch: Patch, fit: Fit, light: Array) -> Array:
    """The light's colour, as a card that shows this face tells it."""
    gains = np.maximum(_colours(patch, fit, light, 0.01)[1][fit.face], 1e-3)
    return np.asarray(gains / gains.mean())


def _lines(patch: Patch, fit: Fit, colours: Array) -> Array:
    """Each face's misfit where the twins differ, and where the card shows."""
    family, seen = fit.family, over(patch.details[FINE], fit, fit.pose, FINE)
    faces, telling = family.details[FINE], np.minimum(family.telling / 0.3, 1)

    def misfits(weights: Array, which: Array, shifts: Sequence[tuple[float, float]]) -> Array:
        points = np.flatnonzero(weights > 0.2)
        theirs, own = faces.reshape(len(faces), -1)[which][:, points], weights.ravel()[points]
        moved = (
            cv2.warpAffine(seen, np.array([(1, 0, x), (0, 1, y)]), family.size) for x, y in shifts
        )
        gaps = (np.minimum((theirs - each.ravel()[points]) ** 2, MOST_GAP) for each in moved)
        found = np.min([gap @ own for gap in gaps], axis=0)
        return np.asarray((found - found.min()) / (found.min() / (own.sum() + 1) + 0.05) / CLUSTER)

    # A wrong numeral agrees nowhere, so what it leaves out between agreeing parts counts too.
    shows = cv2.resize(cv2.morphologyEx(fit.agrees, cv2.MORPH_CLOSE, _AROUND), family.size)
    rough = misfits(shows * telling, np.arange(len(faces)), SHIFTS[:1])
    order = np.argsort(rough + colours)[:CLOSELY]
    if (rough + colours)[order[1]] - (rough + colours)[order[0]] > PLAIN:
        return rough
    # Where not even the best of them fits, something lies on the card.
    gaps = np.min([cv2.blur((face - seen) ** 2, _AROUND.shape) for face in faces[order]], axis=0)
    close = misfits(
        np.clip(1.6 - gaps / 0.3, 0, 1) * cv2.dilate(shows, _AROUND) * telling, order, SHIFTS
    )
    rough = np.maximum(rough, np.median(close))
    rough[order] = close
    return np.asarray(rough)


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
    misfits, gains = _lit(faces, ours, cast)
    if fit.family.kind == "plain":
        # It may be printed in grey. Printers differ in their greys, so the best counts for all.
        grey_misfits, grey_gains = _lit(np.repeat(faces @ _GREY, 3, axis=2), ours, cast)
        greyest = grey_misfits.argmin()
        gains[misfits > grey_misfits[greyest]] = grey_gains[greyest]
        misfits = np.minimum(misfits, grey_misfits[greyest])
    return misfits / (misfits.min() / 2 + TINT**2), gains * light


def _lit(faces: Array, ours: Array, cast: float) -> tuple[Array, Array]:
    """By least squares, on each face's tones and the card's."""
    normal = np.zeros((len(faces), 4, 4))
    normal[:, :3, :3] = (faces**2).mean(axis=1)[..., None] * np.eye(3) + cast * (np.eye(3) - 1 / 3)
    normal[:, 3, :3] = normal[:, :3, 3] = faces.mean(axis=1)
    normal[:, 3, 3] = 3 + 1e-3
    pull = np.column_stack([(faces * ours).mean(axis=1), np.full(len(faces), 3 * ours.mean())])
    solved = np.linalg.solve(normal, pull[..., None])[..., 0]
    plain = 3 * ours.var()  # the misfit of a face that would have to be lit in negative
    misfits = np.maximum((ours**2).sum() / TONES - (solved * pull).sum(axis=1), 0)
    return np.where(solved[:, :3].mean(axis=1) > 0, misfits, plain), solved[:, :3]
