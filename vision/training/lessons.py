"""Turns scenes into batches of inputs and wanted answers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from vision.pixels import Array, Pyramid
from vision.playing import views
from vision.playing.deck import JOKER, SIGNS, SUITS
from vision.playing.views import FACE, FINDER_CELL, INDEX, MIRRORED_SHARE, SURROUND, Crop, span
from vision.training.chance import Chance
from vision.training.scenes import SIDE, Laid, Scene

Batch = tuple[Array, Array]
UNKNOWN = -1  # a label that is neither taught nor punished
LEGIBLE = np.array([0.72, 0.5])  # the shares of rank and suit that show in a readable index
GLIMPSED = np.array([0.4, 0.15])  # with less than either, it is no index at all
# The spans that the finder must find, and those beyond which it must not.
FOUND_SPANS, PASSED_SPANS = (8.5, 31), (6, 44)
_MIRROR = np.array([[-1, 0, 2 * INDEX.anchors[0][0]], [0, 1, 0], [0, 0, 1]])
# Plausible false indices in a scene. The trained finder's own mistakes are the best ones.
Decoys = Callable[[Array], list[Array]]


@dataclass
class Lesson:
    """Where to cut a view, and what it shows."""

    at: Array
    present: float
    sign: str | None = None
    suit: str | None = None
    points: Array | None = None
    mirrored: int = UNKNOWN


def finder_batches(bank: list[Scene], chance: Chance, size: int) -> Iterator[Batch]:
    """The wanted maps are: heat, its weight, direction x and y, log span, and their weight."""
    while True:
        pictures, maps = [], []
        for scene in chance.choices(bank, k=size):
            picture, turns = scene.picture(), chance.randrange(4)
            indices = np.concatenate([np.zeros((0, 2, 2)), *(c.indices for c in scene.cards)])
            shown = np.concatenate([np.zeros((0, 2)), *(c.indices_shown for c in scene.cards)])
            if turns:
                picture = cv2.rotate(picture, turns - 1)
            for _ in range(turns):
                indices = np.stack([SIDE - 1 - indices[..., 1], indices[..., 0]], axis=-1)
            if chance.odds(MIRRORED_SHARE):
                picture, indices = cv2.flip(picture, 1), indices * (-1, 1) + (SIDE - 1, 0)
            pictures.append(views.finder_input(_tinted(picture, chance)))
            maps.append(_finder_maps(indices, shown))
        yield np.stack(pictures), np.stack(maps)


def view_batches(
    view: Crop, bank: list[Scene], decoys: Decoys, chance: Chance, size: int
) -> Iterator[Batch]:
    """A row of wanted answers is: present, sign, suit, mirrored, points' weight, the points."""
    teach = {INDEX: _index_lessons, SURROUND: _surround_lessons, FACE: _face_lessons}[view]
    false_indices: dict[int, list[Array]] = {}
    waiting: list[tuple[Array, Array]] = []
    while True:
        number = chance.randrange(len(bank))
        picture = bank[number].picture()
        if number not in false_indices:
            found = decoys(picture) if view is not FACE else []
            false_indices[number] = _false_ones(found, bank[number])[:12]
        pyramid = Pyramid(_tinted(picture, chance))
        for lesson in teach(bank[number], false_indices[number], chance):
            matrix = view.placed(lesson.at)
            if lesson.mirrored == 1:
                matrix = matrix @ _MIRROR
            waiting.append((view.cut(pyramid, matrix), _wanted(view, lesson, matrix)))
        if len(waiting) >= 16 * size:  # so that a batch mixes many scenes
            chance.shuffle(waiting)
            for _ in range(8):
                cuts, wanted = zip(*(waiting.pop() for _ in range(size)), strict=True)
                yield views.view_input(np.stack(cuts)), np.stack(wanted)


def _finder_maps(indices: Array, shown: Array) -> Array:
    cells = SIDE // FINDER_CELL
    maps = np.zeros((6, cells, cells), np.float32)
    maps[1] = 1
    for index, shares in zip(indices, shown, strict=True):
        if (shares < GLIMPSED).any() or not PASSED_SPANS[0] < span(index) < PASSED_SPANS[1]:
            continue
        x, y = (index.mean(axis=0) + 0.5) / FINDER_CELL - 0.5
        down, across = (slice(max(round(c) - 3, 0), max(round(c) + 4, 0)) for c in (y, x))
        near, length = maps[:, down, across], span(index)
        rows, columns = np.arange(cells)[down, None] - y, np.arange(cells)[across] - x
        bell = np.exp(-(rows**2 + columns**2) / (2 * (0.45 + length / 55) ** 2))
        if (shares < LEGIBLE).any() or not FOUND_SPANS[0] < length < FOUND_SPANS[1]:
            near[1][(bell > 0.05) & (near[0] < 0.1)] = 0
            continue
        ours = bell > near[0]
        near[0][ours] = near[5][ours] = bell[ours]
        near[1][bell > 0.1] = 1
        pose = [*(index[1] - index[0]) / length, np.log(length / views.FINDER_SPAN)]
        near[2:5, ours] = np.array(pose)[:, None]
    return maps


def _index_lessons(scene: Scene, false: list[Array], chance: Chance) -> Iterator[Lesson]:
    for laid, _, index, shares in _indices(scene):
        if (shares >= GLIMPSED).all():
            present = 1 if (shares >= LEGIBLE).all() else UNKNOWN
            mirrored = present == 1 and laid.card != JOKER and chance.odds(MIRRORED_SHARE)
            # A mirrored picture is turned round and read again, so its signs are not taught.
            sign = None if mirrored else laid.sign
            yield Lesson(_nudged(index, chance), present, sign, _suit(laid), index, int(mirrored))
        if chance.odds(0.07):  # a near miss: upside down, sideways, or the suit taken for a rank
            down = index[1] - index[0]
            side = np.array([index[0], index[0] + down[::-1] * chance.choice(((1, -1), (-1, 1)))])
            miss = _nudged(chance.choice((index[::-1], index + down, index - down, side)), chance)
            if laid.card != JOKER and _false_ones([miss], scene):
                yield Lesson(miss, 0)
        if laid.card != JOKER and chance.odds(0.05):  # or a whole index taken for a large rank
            middle, down = index.mean(axis=0), (index[1] - index[0]) * chance.uniform(1.7, 2.6)
            yield Lesson(_nudged(np.array([middle, middle + down]), chance), 0)
    for index in _some(false, 4, chance):
        yield Lesson(_nudged(index, chance, 0.4), 0)


def _surround_lessons(scene: Scene, false: list[Array], chance: Chance) -> Iterator[Lesson]:
    for laid, number, index, shares in _indices(scene):
        if (shares >= LEGIBLE).all():
            outline = np.roll(laid.outline, 2 * (number % 2), axis=0)
            yield Lesson(_nudged(index, chance, 0.4), 1, points=outline)
    for index in _some(false, 4, chance):
        yield Lesson(_nudged(index, chance, 0.7), 0)


def _face_lessons(scene: Scene, _: list[Array], chance: Chance) -> Iterator[Lesson]:
    """Present means that the face is open enough for its pips to be believed."""
    for laid in scene.cards:
        if laid.shown < 0.55 and not (
            (laid.indices_shown >= LEGIBLE).all(1).any() and chance.odds(0.3)
        ):
            continue
        if span(laid.indices[0]) < PASSED_SPANS[0]:
            continue
        for half_turns in range(3 if laid.shown > 0.7 else 1):
            outline = np.roll(laid.outline, 2 * half_turns, axis=0)
            slack = np.linalg.norm(outline[2] - outline[0]) * chance.spread(0.006, 0.05)
            at = outline + chance.arrays.normal(0, slack, (4, 2))
            # The pips and the figure tell the English rank, whatever the index says.
            rank = JOKER if laid.card == JOKER else laid.card[0]
            sign, suit = (rank, _suit(laid)) if laid.shown >= 0.55 else (None, None)
            yield Lesson(at, float(laid.shown > 0.7), sign, suit, outline)


def _suit(laid: Laid) -> str | None:
    return None if laid.card == JOKER else laid.card[1]


def _indices(scene: Scene) -> Iterator[tuple[Laid, int, Array, Array]]:
    for laid in scene.cards:
        for number, (index, shares) in enumerate(
            zip(laid.indices, laid.indices_shown, strict=True)
        ):
            if span(index) > PASSED_SPANS[0]:
                yield laid, number, index, shares


def _some(false: list[Array], count: int, chance: Chance) -> list[Array]:
    """The most deceiving come first in the list, and are picked most."""
    return [false[int(len(false) * chance.random() ** 2)] for _ in range(min(count, len(false)))]


def _false_ones(guesses: list[Array], scene: Scene) -> list[Array]:
    """The guesses that are far from every index that shows at all, or turned well away from it."""
    if not guesses or not scene.cards:
        return guesses
    true = np.concatenate([laid.indices for laid in scene.cards])
    shows = (np.concatenate([laid.indices_shown for laid in scene.cards]) >= GLIMPSED).all(axis=1)
    slack = [1.0 if laid.card == JOKER else 0.6 for laid in scene.cards for _ in laid.indices]
    reach = np.linalg.norm(true[:, 1] - true[:, 0], axis=1) * slack * shows
    apart = np.linalg.norm(np.array(guesses)[:, None] - true, axis=3).max(axis=2)
    return [guess for guess, far in zip(guesses, apart >= reach, strict=True) if far.all()]


def _nudged(index: Array, chance: Chance, by: float = 1) -> Array:
    """As far off as the finder is at worst, or as little as a second look is."""
    slack = span(index) * by * chance.spread(0.025, 0.11)
    shifts = chance.arrays.normal(0, slack, (3, 2))
    nudged: Array = index + shifts[:2] * 0.8 + shifts[2] * 0.7
    return nudged


def _tinted(picture: Array, chance: Chance) -> Array:
    """So that a scene seen again is not quite the same."""
    return cv2.transform(
        picture, np.eye(3) * chance.uniform(0.8, 1.1) + chance.arrays.normal(0, 0.035, (3, 3))
    )


def _wanted(view: Crop, lesson: Lesson, matrix: Array) -> Array:
    row = np.zeros(5 + 2 * len(view.expected), np.float32)
    sign = SIGNS.index(lesson.sign) if lesson.sign else UNKNOWN
    suit = SUITS.index(lesson.suit) if lesson.suit else UNKNOWN
    row[:4] = lesson.present, sign, suit, lesson.mirrored
    if lesson.points is not None:
        row[4], row[5:] = 1, view.encode(lesson.points, matrix)
    return row
