"""The table's plane, learnt from the shapes of what lies on it. Its unit is a card's width."""

from dataclasses import dataclass

import numpy as np

from vision.pixels import Array, project

# The camera is the table's two slopes, and the logarithms of its distance and of its lens.
# It most likely looks down, with the far side at the top, through a phone's main lens.
_USUAL, _SPREAD = np.array([0, 0.1, 0, 0]), np.array([0.25, 0.6, np.inf, 0.2])
_LENS = 0.74  # of the picture's longer side
_STARTS = ((0, 0.7), (0, -0.7), (0.7, 0), (-0.7, 0))  # one rectangle fits two opposite slopes
_AREAS = 8  # along the picture's longer side; each keeps one sample
_STEP = 1e-4
WELL_KNOWN = 3  # samples


@dataclass(frozen=True, slots=True)
class Sample:
    """A rectangle on the table."""

    corners: Array  # clockwise from its top left, in pixels
    width: float
    height: float
    error: float = 0.015  # of its sides' lengths


class Plane:
    def __init__(self, size: tuple[int, int]) -> None:
        self._middle, self._side = np.array(size) / 2, max(size)
        self._samples: dict[tuple[int, ...], Sample] = {}
        self._camera = _USUAL
        self.to_picture: Array = np.eye(3)
        self.from_picture: Array = np.eye(3)

    def __len__(self) -> int:
        return len(self._samples)

    def learn(self, sample: Sample) -> None:
        area = tuple((sample.corners.mean(axis=0) * _AREAS // self._side).astype(int).tolist())
        old = self._samples.get(area)
        if old and old.error <= sample.error and self.misfit(sample) < 3 * sample.error:
            return
        self._samples[area] = sample
        starts = [self._camera]
        if len(self._samples) <= 2 * WELL_KNOWN:
            starts += [np.array([*slopes, *self._camera[2:]]) for slopes in _STARTS]
        self._camera = min(map(self._fitted, starts), key=lambda fit: fit[0])[1]
        self.to_picture = self._matrix(self._camera)
        self.from_picture = np.linalg.inv(self.to_picture)

    def misfit(self, sample: Sample) -> float:
        """By how much it is too large, too small or askew to lie on the plane."""
        return float(np.abs(self._errors(self._camera, [sample])).max())

    def widths_at(self, point: Array) -> tuple[float, float]:
        """A card's width there in pixels, as it is turned to look narrowest and widest."""
        flat = project(point, self.from_picture) + np.array([(0, 0), (1, 0), (0, 1)])
        first, *others = project(flat, self.to_picture)
        widest, narrowest = np.linalg.svd(np.subtract(others, first), compute_uv=False)
        return float(narrowest), float(widest)

    def _fitted(self, camera: Array) -> tuple[float, Array]:
        """Gauss-Newton, in which a sample that fits no other counts for little."""
        samples = list(self._samples.values())
        scales = np.tile([sample.error for sample in samples], 3)
        camera = camera - np.array([0, 0, np.median(self._errors(camera, samples)[:2]), 0])
        for _ in range(6):
            off = self._errors(camera, samples).ravel() / scales
            nearby = [self._errors(camera + step, samples).ravel() for step in np.eye(4) * _STEP]
            slopes = (np.array(nearby) / scales - off) / _STEP
            trusted = slopes / (1 + (off / 3) ** 2)
            pull = trusted @ off + (camera - _USUAL) / _SPREAD**2
            change = np.linalg.solve(trusted @ slopes.T + np.diag(_SPREAD**-2.0 + 1), pull)
            camera = camera - change.clip(-0.4, 0.4)
        off = self._errors(camera, samples).ravel() / scales
        unusual = (((camera - _USUAL) / _SPREAD) ** 2).sum()
        return float(9 * np.log1p((off / 3) ** 2).sum() + unusual), camera

    def _errors(self, camera: Array, samples: list[Sample]) -> Array:
        """For each sample: its width's, its height's and its corners'."""
        corners = np.array([sample.corners for sample in samples])
        rays = np.ones((len(samples), 4, 3))
        rays[..., :2] = (corners - self._middle) / (_LENS * self._side * np.exp(camera[3]))
        depths = np.exp(camera[2]) / np.maximum(rays @ (camera[0], camera[1], 1), 0.05)
        a, b, c, d = (rays * depths[..., None]).transpose(1, 0, 2)
        across, down = (b - a + c - d) / 2, (d - a + c - b) / 2
        wide, high = (np.maximum(np.linalg.norm(side, axis=1), 1e-6) for side in (across, down))
        widths, heights = np.array([(sample.width, sample.height) for sample in samples]).T
        skew = (across * down).sum(axis=1) / (wide * high)
        return np.array([np.log(wide / widths), np.log(high / heights), skew])

    def _matrix(self, camera: Array) -> Array:
        normal = np.array([camera[0], camera[1], 1]) / np.hypot(np.hypot(*camera[:2]), 1)
        across = np.cross((0, 1, 0), normal)
        across /= np.linalg.norm(across)
        focal, (x, y) = _LENS * self._side * np.exp(camera[3]), self._middle
        lens = np.array([[focal, 0, x], [0, focal, y], [0, 0, 1]])
        axes = np.stack([across, np.cross(normal, across), (0, 0, np.exp(camera[2]))], axis=1)
        return np.asarray(lens @ axes)
