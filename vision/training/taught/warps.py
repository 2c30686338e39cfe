"""Batches of poses and cut-outs in PyTorch."""

from typing import Any

import torch
from torch.nn import functional

from vision.pixels import BEYOND, LIGHT_FLOOR, LIGHT_MIDDLE, Array


def between(low: float, high: float, *shape: int) -> Any:
    return low + (high - low) * torch.rand(shape)


def spread(low: float, high: float, *shape: int) -> Any:
    """With every doubling as likely as the next."""
    return low * (high / low) ** torch.rand(shape)


def drawn(weights: Any, count: int) -> Any:
    """Indices along the last axis, by these log-weights, none twice."""
    return (weights - torch.rand_like(weights).clamp(1e-9, 1 - 1e-7).log().neg().log()).topk(count)[
        1
    ]


def picked(table: Any, indices: Any) -> Any:
    """`table[row, indices[row]]` for every row."""
    return table[torch.arange(len(table))[:, None], indices]


def square() -> Any:
    corner = torch.arange(4)
    return torch.stack([(corner + 1) // 2 % 2, corner // 2], 1) * 2.0 - 1


def grid(width: int, height: int) -> Any:
    """The middles of a picture's pixels, row after row, from -1 to 1."""
    x, y = ((torch.arange(side) * 2 + 1) / side - 1 for side in (width, height))
    return torch.stack(torch.meshgrid(x, y, indexing="xy"), -1).flatten(0, 1)


def projected(points: Any, poses: Any) -> Any:
    x, y = points[..., :1], points[..., 1:]
    moved = x * poses[..., None, :, 0] + y * poses[..., None, :, 1] + poses[..., None, :, 2]
    return moved[..., :2] / moved[..., 2:].clamp(min=0.05)


def inverse(poses: Any) -> Any:
    a, b, c = poses.unbind(-2)
    columns = torch.stack([torch.linalg.cross(*pair) for pair in ((b, c), (c, a), (a, b))], -1)
    return columns / (a * columns[..., 0]).sum(-1)[..., None, None]


def pose_of(corners: Any) -> Any:
    """The pose of a card with these corners (Heckbert, 1989)."""
    a, b, c, d = corners.unbind(-2)

    def cross(one: Any, other: Any) -> Any:
        return one[..., :1] * other[..., 1:] - one[..., 1:] * other[..., :1]

    bend, area = a - b + c - d, cross(b - c, d - c)
    g, h = cross(bend, d - c) / area, cross(b - c, bend) / area
    across, down = torch.cat([b - a + g * b, g], -1) / 2, torch.cat([d - a + h * d, h], -1) / 2
    pose = torch.stack([across, down, across + down + functional.pad(a, (0, 1), value=1)], -1)
    return pose / pose[..., 2:, 2:]


def slip(size: Any) -> Any:
    """A pose near the identity, whose corners are off by about `size`."""
    shape, size = size.shape, size[..., None, None]
    corners = torch.randn(*shape, 4, 2) * 0.6 + torch.randn(*shape, 1, 2) * 0.6
    return pose_of(square() * (1 + torch.randn(*shape, 1, 2) * size * 0.6) + corners * size)


def cut(scenes: Any, points: Any, size: tuple[int, int]) -> Any:
    """Several views of each scene, as one batch. `points` are scene, view, pixel, x and y."""
    views = functional.grid_sample(scenes - BEYOND[0], points, align_corners=False) + BEYOND[0]
    return views.transpose(1, 2).reshape(-1, scenes.shape[1], size[1], size[0])


def cut_mask(owners: Any, cards: Any, points: Any, size: tuple[int, int]) -> Any:
    """Where each view's own card shows."""
    seen = functional.grid_sample(owners[:, None].float(), points, "nearest", align_corners=False)
    return (seen[:, 0] == cards[..., None]).float().reshape(-1, 1, size[1], size[0])


def relit(pictures: Any) -> Any:
    """In another light and another camera's colours, so that no picture is seen twice."""
    count = len(pictures)
    gain = (torch.randn(count, 3, 1, 1) * 0.07).exp() * between(0.8, 1.1, count, 1, 1, 1)
    grey = pictures.mean(1, keepdim=True)
    vivid = (torch.randn(count, 1, 1, 1) * 0.18).exp()
    lit = (((pictures - grey) * vivid + grey) * gain / 255).clamp(0, 1)
    return 255 * lit ** (torch.randn(count, 3, 1, 1) * 0.05).exp()


def log_light(pictures: Any) -> Any:
    return (pictures + LIGHT_FLOOR).log() - LIGHT_MIDDLE


def as_input(pictures: Any) -> Array:
    """With colours last, as the exported networks take them."""
    colours_last: Array = pictures.permute(0, 2, 3, 1).contiguous().numpy()
    return colours_last
