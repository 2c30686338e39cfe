"""Turns the finder's guesses into cards: their corners, and the part of each that shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import cv2
import numpy as np

from vision.pixels import Array, Pyramid, log_light, project
from vision.taught.finder import Guess
from vision.taught.models import answers
from vision.taught.views import (
    FLOW_STEP,
    OUTLINE_REACH,
    OUTLINE_SIDE,
    SEED_RADIUS,
    SQUARE,
    grid,
    half_side,
    homography_slopes,
    pose_of,
    sigmoid,
    straightened,
    to_pixels,
    warped,
)

LEAST_SCORE = 0.15
SETTLED = 0.12  # half-sides that a corner may move without needing a second look
STRIP = 0.35  # half-sides from a card's middle to the middle of what shows
SAME_PLACE = 0.14  # half-sides
_WIDER = np.diag([OUTLINE_REACH, OUTLINE_REACH, 1])
_STIFFNESS = np.diag([1, 1, 0, 1, 1, 0, 12, 12]) * 0.004 + np.eye(8) * 1e-6
_CELLS = (OUTLINE_SIDE // 4, OUTLINE_SIDE // 4)
_MASK_SIZE = (OUTLINE_SIDE // 2, OUTLINE_SIDE // 2)


@dataclass(frozen=True, eq=False)
class Outline:
    corners: Array  # clockwise, hidden ones too
    score: float  # how likely it is that a card lies just here
    seed: Array
    mask: Array  # how likely the card is to show, in a view round it
    to_mask: Array  # from the photo's pixels to the mask's

    def shows(self, pose: Array, size: tuple[int, int]) -> Array:
        """The mask in another view."""
        return warped(self.mask, self.to_mask @ pose, size, (0,))

    def filled(self, corners: Array) -> "Outline":
        """With all of the card within these corners showing."""
        mask = np.zeros_like(self.mask)
        points = (project(corners, self.to_mask) * 16).astype(np.int32)
        return replace(self, corners=corners, mask=cv2.fillConvexPoly(mask, points, 1, shift=4))

    def lies_at(self, corners: Array) -> bool:
        gaps = np.linalg.norm(self.corners[:, None] - corners, axis=2).min(axis=1)
        return bool(gaps.max() < SAME_PLACE * self.size)

    @cached_property
    def size(self) -> float:
        return half_side(self.corners)

    @cached_property
    def shown(self) -> float:
        """The share of the card that shows."""
        return float(self.shows(pose_of(self.corners), (16, 16)).mean())


def outlined(pyramid: Pyramid, guessed: Sequence[Guess], settled: float = SETTLED) -> list[Outline]:
    """Those of the guesses that are cards. They may clash, as a card and a panel of its art do."""
    kept, again = [], []
    for outline, moved in _looked_at(pyramid, guessed):
        if moved > settled:
            again.append(Guess(outline.corners, outline.seed, outline.score))
        else:
            kept.append(outline)
    return kept + [outline for outline, _ in _looked_at(pyramid, again)]


def outlined_like(pyramid: Pyramid, outline: Outline, model: Array) -> list[Outline]:
    """Again, as a card of the same shape as one nearby. A strip alone hardly tells its own."""
    across, down = (
        (model[1] - model[0] + model[2] - model[3]) / 4,
        (model[3] - model[0] + model[2] - model[1]) / 4,
    )
    shape = float(np.clip(np.linalg.norm(across) / np.linalg.norm(down), 0.64, 0.74))
    table = np.stack([across / shape, down], 1)  # from the table's plane to the photo
    rows, columns = np.nonzero(outline.mask >= outline.mask.max() / 2)
    middle = project(np.array([columns.mean(), rows.mean()]), cv2.invert(outline.to_mask)[1])
    pose = pose_of(outline.corners)
    at = project(middle, cv2.invert(pose)[1])
    axes = np.linalg.solve(table, (project(at + 0.1 * np.eye(2), pose) - middle).T)
    turn = np.arctan2(axes[1, 0] - axes[0, 1], axes[0, 0] + axes[1, 1])
    turned = table @ [[np.cos(turn), -np.sin(turn)], [np.sin(turn), np.cos(turn)]]
    sides = (shape, 1) if np.linalg.norm(axes[:, 1]) > np.linalg.norm(axes[:, 0]) else (1, shape)
    guess = Guess(middle + ((SQUARE - at) * sides) @ turned.T, middle[0], outline.score)
    found = [each for each, _ in _looked_at(pyramid, [guess], _rigid(sides[0] / sides[1]))]
    # In a fan, a strip looks much the same whichever of its neighbours lies on top.
    axis = np.abs(at[0]).argmax()
    if abs(at[0, axis]) > STRIP:
        other_side = 2 * at[0, axis] * sides[axis] * turned[:, axis]
        found.append(replace(outline, corners=guess.corners + other_side))
    return found


def _rigid(shape: float) -> Array:
    """Lets a card of this width over height slide and turn, but hardly change its shape."""
    shear = np.array([0, shape, 0, 1 / shape, 0, 0, 0, 0])
    return np.asarray(np.diag([1, 1e-5, 1e-5, 0, 1, 1e-5, 2, 2]) / 2 + np.outer(shear, shear) / 2)


def _looked_at(
    pyramid: Pyramid, guessed: Sequence[Guess], stiffness: Array = _STIFFNESS
) -> list[tuple[Outline, float]]:
    poses = [pose_of(guess.corners) for guess in guessed]
    views = (_view(pyramid, pose, guess.seed) for pose, guess in zip(poses, guessed, strict=True))
    found = []
    for guess, pose, answer in zip(guessed, poses, answers("outliner", views), strict=True):
        shows, flow = np.split(answer[1:], 2)
        score, mask = float(sigmoid(answer[0])), sigmoid(shows).reshape(_MASK_SIZE)
        if score < LEAST_SCORE:
            continue
        steps = _fitted(flow.reshape(2, -1), mask, stiffness) - SQUARE
        corners = project(SQUARE + steps, pose)
        if cv2.isContourConvex(corners.astype(np.float32)):
            to_mask = to_pixels(_MASK_SIZE) @ cv2.invert(pose @ _WIDER)[1]
            outline = Outline(corners, score, guess.seed, mask, to_mask)
            found.append((outline, float(np.abs(steps).max())))
    return found


def _fitted(flow: Array, mask: Array, stiffness: Array) -> Array:
    """The card's corners in the view. Each cell says where on the card it lies, and its doubt.

    A cell beside an edge is sure across that edge only, so the two directions are weighed apart.
    """
    (steps, doubt), slopes = flow, _slopes()
    shows = cv2.resize(mask, _CELLS, interpolation=cv2.INTER_AREA)
    shows = cv2.dilate(shows, np.ones((3, 3), np.uint8)).ravel() + 0.01
    weights = (shows * np.exp(-2 * doubt.clip(-3, 3)).reshape(2, -1)).ravel()
    trusted = slopes * (weights / weights.sum())
    change = np.linalg.solve(trusted @ slopes.T + stiffness, trusted @ steps * FLOW_STEP)
    return project(SQUARE, cv2.invert(np.eye(3) + np.append(change, 0).reshape(3, 3))[1])


@cache
def _slopes() -> Array:
    at = grid(*_CELLS) * OUTLINE_REACH
    one, none = np.ones_like(at[:, 0]), np.zeros_like(at[:, 0])
    return np.hstack([homography_slopes(at, one, none), homography_slopes(at, none, one)])


def _view(pyramid: Pyramid, pose: Array, seed: Array) -> Array:
    """The guess and its surroundings, with a spot on the card that is meant."""
    size = OUTLINE_SIDE, OUTLINE_SIDE
    x, y = project(seed, cv2.invert(pose)[1])[0]
    steps = grid(OUTLINE_SIDE, 1)[:, 0] * OUTLINE_REACH
    across, down = (np.exp((steps - at) ** 2 / (-2 * SEED_RADIUS**2)) for at in (x, y))
    spot = np.outer(2 * down, across).astype(np.float32)
    return cv2.merge([log_light(straightened(pyramid, pose @ _WIDER, size)), spot])
