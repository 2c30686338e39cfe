"""How far a shaken or bumped camera has moved, judged from the whole table top."""

import cv2
import numpy as np

from vision.photo import Pixels
from vision.pixels import Array

TILES = (12, 7)  # each gives its best corner, so that a heap of cards has few votes
AGREEING = 0.3  # pixels of the thumbnail
NOISE = 3  # grey levels
FEWEST = 8
SPREAD = 0.2  # of the picture, which the corners that moved as one must span
BETTER = 0.9  # of the pixels that would differ, had the camera stayed
_EDGE = (cv2.INTER_LINEAR, cv2.BORDER_REPLICATE)
_FLOW = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.02)


class Sway:
    _corners: Array
    _to_key: Array

    def __init__(self, first: Pixels) -> None:
        self.matrix: Array = np.eye(3)  # from the first grey thumbnail to the latest
        self._remember(first, np.zeros((1, 1), bool))

    def follow(self, picture: Pixels, restless: Pixels) -> None:
        """Where too little tells, the camera is taken to have stayed. `restless` is coarse."""
        if len(self._corners) < FEWEST:
            self._remember(picture, restless)
            return
        if self._has_stayed(picture):
            return
        self._measured = picture
        light = cv2.mean(self._key)[0] / max(cv2.mean(picture)[0], 1)
        lit = cv2.convertScaleAbs(picture, alpha=light)
        found, kept, _ = cv2.calcOpticalFlowPyrLK(
            self._key, lit, self._corners, self._corners.copy(), None, None, (13, 13), 3, _FLOW
        )
        before, after = self._corners[kept > 0], found[kept > 0]
        agreeing = before[:0]
        if len(before) >= FEWEST:
            moved, inliers = cv2.estimateAffinePartial2D(before, after, None, cv2.RANSAC, AGREEING)
            agreeing = before[inliers.ravel() > 0]
        spans = cv2.contourArea(cv2.convexHull(agreeing)) if len(agreeing) >= FEWEST else 0
        few = len(agreeing) < len(self._corners) / 2
        if spans > SPREAD * picture.size and (not few or self._explains(moved, lit)):
            self.matrix = np.vstack([moved, (0, 0, 1)]) @ self._to_key
        if few:
            self._remember(picture, restless)

    def _explains(self, moved: Array, picture: Pixels) -> bool:
        """On a plain table most corners are on hands, and a few of those agree by chance."""

        def misfit(matrix: Array) -> int:
            key = cv2.warpAffine(self._key, matrix, picture.shape[::-1], None, *_EDGE)
            return int(np.count_nonzero(cv2.absdiff(key, picture) > NOISE))

        return misfit(moved) < BETTER * misfit((self.matrix @ np.linalg.inv(self._to_key))[:2])

    def _has_stayed(self, picture: Pixels) -> bool:
        """Whether most corners look as they did. That is quicker to tell than where they are."""
        gaps = cv2.dilate(cv2.absdiff(picture, self._measured), np.ones((3, 3), np.uint8))
        columns, rows = self._corners.reshape(-1, 2).astype(int).T
        return bool(np.median(gaps[rows, columns]) <= NOISE)

    def _remember(self, picture: Pixels, restless: Pixels) -> None:
        self._key, self._measured, self._to_key = picture, picture, self.matrix
        strength = cv2.cornerMinEigenVal(picture, 5)
        strength[cv2.resize(restless.view(np.uint8), picture.shape[::-1]) > 0] = 0
        high, wide = picture.shape[0] // TILES[1], picture.shape[1] // TILES[0]
        corners = []
        for top in range(0, picture.shape[0] - high + 1, high):
            for left in range(0, picture.shape[1] - wide + 1, wide):
                _, most, _, (x, y) = cv2.minMaxLoc(strength[top : top + high, left : left + wide])
                if most > 2e-5:
                    corners.append((left + x, top + y))
        self._corners = np.array(corners, np.float32).reshape(-1, 1, 2)
