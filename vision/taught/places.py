"""Where in a photo a deck's cards may lie: every matched feature votes for a place."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from vision.photo import Pixels
from vision.taught.features import Features, joined
from vision.taught.likeness import HEIGHT, WIDTH, is_card_shaped, view_through
from vision.taught.looks import Look

NEIGHBOURS = 4
FARTHEST = 0.55  # between RootSIFT descriptors, which are unit vectors
LEAST_VOTES = 5
MOST_PLACES = 400
KD_TREES: dict[str, bool | int | float | str] = {"algorithm": 1, "trees": 4}


@dataclass(frozen=True)
class Place:
    look: Look
    view: Pixels


class Index:
    """All the features of a deck, for quick matching."""

    def __init__(self, looks: list[Look]) -> None:
        self.looks = looks
        parts = [look.features for look in looks]
        self.features = joined(parts)
        self.look_of = np.repeat(np.arange(len(looks)), [len(part.points) for part in parts])
        cv2.setRNGSeed(0)  # the trees are random, and a photo should read the same each time
        enough = len(self.look_of) >= NEIGHBOURS
        self.trees = cv2.flann.Index(self.features.descriptors, KD_TREES) if enough else None

    def matches(self, seen: Features) -> tuple[Pixels, Pixels]:
        """Pairs of a seen and a taught feature. No ratio test: faces share most of theirs."""
        if self.trees is None or not len(seen.points):
            return np.empty(0, int), np.empty(0, int)
        taught, squared = self.trees.knnSearch(seen.descriptors, NEIGHBOURS, params={"checks": 48})
        close = (squared < FARTHEST**2) & (squared <= 1.5 * squared[:, :1] + 0.01)
        return np.nonzero(close)[0], taught[close]


class Ballot:
    """The votes of one photo. A card that has been read withdraws its features' votes."""

    def __init__(self, index: Index, seen: Features) -> None:
        self.looks = index.looks
        self.voter, taught = index.matches(seen)
        self.look = index.look_of[taught]
        here, there = seen.points[self.voter], index.features.points[taught]
        self.seen, self.on_card = here[:, :2].astype(np.float32), there[:, :2].astype(np.float32)
        # One match fixes a whole card: its size, its turn, and so its centre.
        self.size, self.turn = here[:, 2] / there[:, 2], here[:, 3] - there[:, 3]
        stretch = np.array([look.stretch for look in self.looks])[self.look]
        to_centre = (WIDTH / 2 - there[:, 0]) * stretch + 1j * (HEIGHT / 2 - there[:, 1])
        self.centre = here[:, 0] + 1j * here[:, 1] + to_centre * self.size * np.exp(1j * self.turn)
        self.open = np.ones(len(self.voter), bool)

    def places(self) -> Iterator[Place]:
        """The likeliest place first."""
        tried = 0
        for cell in self._cells():
            cell = cell[self.open[cell]]
            if len(np.unique(self.voter[cell])) < 3:
                continue
            votes = self._near(cell)
            if len(votes) < LEAST_VOTES:
                continue
            if (tried := tried + 1) > MOST_PLACES:
                return
            tolerance = 3 * float(np.median(self.size[votes]))
            view = view_through(self.on_card[votes], self.seen[votes], tolerance, LEAST_VOTES)
            self.open[cell] = False
            if view is not None and is_card_shaped(view):
                self._spend(self.look[cell[0]], view, 2 * tolerance)
                yield Place(self.looks[self.look[cell[0]]], view)

    def withdraw(self, view: Pixels, explained: Pixels) -> None:
        """Closes the votes of the features that lie on the `explained` pixels of a card."""
        x, y = cv2.perspectiveTransform(self.seen[None], np.linalg.inv(view))[0].T
        on = np.flatnonzero((x >= 0) & (x < WIDTH) & (y >= 0) & (y < HEIGHT))
        self.open[on[explained[y[on].astype(int), x[on].astype(int)]]] = False

    def _cells(self) -> list[Pixels]:
        """The votes, grouped by look and rough place, the fullest group first."""
        octave = np.round(np.log2(self.size))
        step = 2**octave * HEIGHT / 4
        turn = np.round(self.turn / (np.pi / 4)) % 8
        keys = np.column_stack(
            [self.look, octave, turn, self.centre.real // step, self.centre.imag // step]
        )
        _, cell, counts = np.unique(keys, axis=0, return_inverse=True, return_counts=True)
        cells = np.split(np.argsort(cell.ravel(), kind="stable"), np.cumsum(counts)[:-1])
        return sorted(
            (c for c in cells if len(c) >= 3), key=lambda c: -len(np.unique(self.voter[c]))
        )

    def _near(self, cell: Pixels) -> Pixels:
        """The open votes for about the cell's place, one from each feature."""
        size, turn = np.median(self.size[cell]), np.angle(np.exp(1j * self.turn[cell]).sum())
        votes = np.flatnonzero(self.open & (self.look == self.look[cell[0]]))
        votes = votes[np.abs(self.centre[votes] - self.centre[cell].mean()) < size * HEIGHT / 4]
        votes = votes[np.abs(np.log2(self.size[votes] / size)) < 0.7]
        votes = votes[np.cos(self.turn[votes] - turn) > 0.85]
        return np.asarray(votes[np.unique(self.voter[votes], return_index=True)[1]])

    def _spend(self, look: int, view: Pixels, tolerance: float) -> None:
        votes = np.flatnonzero(self.look == look)
        landed = cv2.perspectiveTransform(self.on_card[votes][None], view)[0]
        self.open[votes[np.linalg.norm(landed - self.seen[votes], axis=1) < tolerance]] = False
