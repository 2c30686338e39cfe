"""Compares two pictures of a card pixel by pixel, whatever the light on each.

Both are first straightened to one size. A `view` is the 3 x 3 matrix that takes a point of the
straightened card to the picture that it lies in.
"""

from functools import cached_property

import cv2
import numpy as np

from vision.photo import Pixels, grey

WIDTH, HEIGHT = SIZE = (160, 240)
CORNERS = np.array([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)], np.float32) - 0.5
UPSIDE_DOWN = np.array([(-1, 0, WIDTH - 1), (0, -1, HEIGHT - 1), (0, 0, 1)], float)
RIM = 6  # the card's edge shows table, sleeve and round corners
INSIDE = np.pad(np.ones((HEIGHT - 2 * RIM, WIDTH - 2 * RIM), bool), RIM)
WINDOW = (11, 11)
PLAIN = 0.12  # detail below this part of the picture's usual detail is blank paper
AGREES = 0.65


class Flat:
    """A straightened picture of one card, with what comparing needs of it."""

    def __init__(self, pixels: Pixels) -> None:
        self.pixels = pixels

    @cached_property
    def soft(self) -> "Flat":
        """As the card looks from far away, or out of focus."""
        return Flat(cv2.GaussianBlur(self.pixels, (0, 0), 1.9))

    @cached_property
    def detail(self) -> Pixels:
        """Its lines and edges, without shading, noise or overall contrast."""
        levels = grey(self.pixels).astype(np.float32)
        band = cv2.GaussianBlur(levels, (0, 0), 1) - cv2.GaussianBlur(levels, (0, 0), 3.2)
        usual = float(np.percentile(np.abs(band[RIM:-RIM:2, RIM:-RIM:2]), 90))
        return np.asarray(band / np.float32(max(usual, 1.5)))

    @cached_property
    def sharpness(self) -> float:
        """How fine its detail is, whatever its contrast."""
        coarse = cv2.GaussianBlur(self.detail, (0, 0), 1.5)
        return float((self.detail - coarse).std() / (coarse.std() + 1e-6))

    @cached_property
    def energy(self) -> Pixels:
        return cv2.blur(self.detail * self.detail, WINDOW) + np.float32(PLAIN**2 / 4)

    @cached_property
    def inked(self) -> Pixels:
        """Where there is something to compare."""
        return np.asarray(INSIDE & (self.energy > (2 * PLAIN) ** 2))

    @cached_property
    def evened(self) -> Pixels:
        """The detail as bytes, equally strong in glare and in shadow."""
        strength = np.sqrt(self.energy + np.float32((2 * PLAIN) ** 2))
        return cv2.convertScaleAbs(self.detail / strength + 3, alpha=42)

    @cached_property
    def landmarks(self) -> Pixels:
        found = cv2.goodFeaturesToTrack(self.evened, 140, 0.03, 9, mask=self.inked.view(np.uint8))
        return np.empty((0, 2), np.float32) if found is None else found.reshape(-1, 2)

    @cached_property
    def tints(self) -> Pixels:
        """Blue and red against green, as logarithms: coloured light adds the same everywhere."""
        small = cv2.resize(self.pixels, (WIDTH // 4, HEIGHT // 4), interpolation=cv2.INTER_AREA)
        levels = np.log(small / max(float(np.percentile(small, 98)), 1) + 0.12)
        return np.asarray(levels[..., ::2] - levels[..., 1:2])


def straightened(halvings: list[Pixels], view: Pixels) -> Flat:
    """The card under `view`, taken from the smallest copy of the picture that loses nothing."""
    times = np.sqrt(cv2.contourArea(outline(view)) / (WIDTH * HEIGHT))
    level = int(np.clip(np.log2(max(times, 1)), 0, len(halvings) - 1))
    view = np.diag([0.5**level, 0.5**level, 1]) @ view
    how = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return Flat(cv2.warpPerspective(halvings[level], view, SIZE, None, how, cv2.BORDER_REPLICATE))


def outline(view: Pixels) -> Pixels:
    return cv2.perspectiveTransform(CORNERS[None], view).reshape(4, 2)


def agreement(one: Flat, other: Flat) -> Pixels:
    """Around each pixel, the correlation of the two: near 1 where they show the same thing."""
    shared = cv2.blur(one.detail * other.detail, WINDOW)
    return np.asarray(shared / np.sqrt(one.energy * other.energy))


def share(part: Pixels, whole: Pixels) -> float:
    return int(np.count_nonzero(part & whole)) / max(int(np.count_nonzero(whole)), 1)


def colour_gap(face: Flat, seen: Flat, where: Pixels) -> float:
    """How far the colours differ `where` the card shows, beyond what coloured light explains."""
    gaps = (seen.tints - face.tints)[where[2::4, 2::4]]
    if not len(gaps):
        return 0
    cast = gaps.mean(axis=0)
    return float(np.linalg.norm(gaps - cast, axis=1).mean() + 0.15 * np.linalg.norm(cast))


def aligned(face: Flat, halvings: list[Pixels], view: Pixels) -> Pixels | None:
    """A rough `view`, made exact by following the face's landmarks into the picture."""
    if len(face.landmarks) < 8:
        return None
    for levels in (2, 1):
        seen = straightened(halvings, view)
        there, found, error = cv2.calcOpticalFlowPyrLK(
            face.evened, seen.evened, face.landmarks, face.landmarks.copy(), None, None,
            (15, 15), levels, (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.05),
        )  # fmt: skip
        kept = (found.ravel() == 1) & (error.ravel() < 24)
        step = view_through(face.landmarks[kept], there[kept], 1.5, least=8)
        if step is None or not is_card_shaped(view := view @ step):
            return None
    return view


def view_through(on_card: Pixels, seen: Pixels, tolerance: float, least: int) -> Pixels | None:
    """The view that most pairs of points agree on, if at least `least` of them do."""
    if len(on_card) < least:
        return None
    affine, agreed = cv2.estimateAffine2D(
        on_card, seen, ransacReprojThreshold=2 * tolerance, maxIters=300
    )
    if affine is None or np.count_nonzero(agreed) < least:
        return None
    # A strip of a fanned card, or a few points, says nothing of perspective.
    spread = cv2.contourArea(cv2.convexHull(on_card[agreed.ravel() == 1])) / (WIDTH * HEIGHT)
    if spread > 0.3 and np.count_nonzero(agreed) >= 12:
        view, _ = cv2.findHomography(on_card, seen, cv2.RANSAC, tolerance, maxIters=300)
        if view is not None:
            return view
    return np.vstack([affine, (0, 0, 1)])


def is_card_shaped(view: Pixels) -> bool:
    """Whether a camera could see a card so: not mirrored, folded, tiny or nearly edge-on."""
    corners = outline(view)
    if not np.isfinite(corners).all() or not cv2.isContourConvex(corners):
        return False
    sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
    area = cv2.contourArea(corners, oriented=True)
    return bool(area > max(1500, 0.2 * sides.max() ** 2) and sides.max() < 4 * sides.min())
