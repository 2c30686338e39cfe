"""A picture's coarse cells, in which change and cover are judged."""

import cv2
import numpy as np

from vision.photo import Pixels
from vision.pixels import Array, project


class Grid:
    def __init__(self, size: tuple[int, int], shape: tuple[int, ...]) -> None:
        """The picture's width and height, and the grid's rows and columns."""
        self.size, self._shape = size, shape
        wide, high = np.divide(size, shape[::-1])
        self._to_picture = np.array([[wide, 0, wide / 2], [0, high, high / 2], [0, 0, 1]])
        self.to_cells = np.linalg.inv(self._to_picture)

    def points(self, cells: Pixels) -> Array:
        return self.middles(np.argwhere(cells)[:, ::-1])

    def middles(self, columns_and_rows: Array) -> Array:
        return project(columns_and_rows, self._to_picture)

    def cell(self, point: Array) -> tuple[int, int]:
        """Its row and column, or the nearest."""
        x, y = (point * self._shape[::-1] // self.size).astype(int).tolist()
        return min(max(y, 0), self._shape[0] - 1), min(max(x, 0), self._shape[1] - 1)

    def at(self, points: Array) -> Pixels:
        cells = np.zeros(self._shape, bool)
        places = (points * self._shape[::-1] // self.size).astype(int)
        columns, rows = places[((places >= 0) & (places < self._shape[::-1])).all(axis=1)].T
        cells[rows, columns] = True
        return cells

    def within(self, corners: Array) -> Pixels:
        points = (project(corners, self.to_cells) * 16).round().astype(np.int32)
        return cv2.fillConvexPoly(np.zeros(self._shape, np.uint8), points, (1,), shift=4).view(bool)
