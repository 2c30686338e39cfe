"""The finder's lessons. `vision/taught/finder.py` explains the numbers of a vote."""

from collections.abc import Iterator
from typing import Any

import torch
from torch.nn import functional

from vision.taught.views import FINDER_CELL, FINDER_SIZE
from vision.training.lessons import Batch
from vision.training.taught import warps
from vision.training.taught.scenes import SIDE
from vision.training.taught.stream import Scenes
from vision.training.taught.warps import picked, projected

CELLS = SIDE // FINDER_CELL
UNIT = FINDER_SIZE * 2 / SIDE


def finder_batches(stream: Iterator[Scenes]) -> Iterator[Batch]:
    """A cell's wanted answers are: card or not, weight, middle, size, direction and stretch."""
    for scenes in stream:
        corners = projected(warps.square(), scenes.poses).contiguous()
        a, b, c, d = torch.view_as_complex(corners).unbind(-1)
        across, down = (b - a + c - d) / 4, (d - a + c - b) / 4
        turn, stretch = (across - 1j * down) / 2, (across + 1j * down) / 2
        size = turn.abs().clamp(min=1e-3)
        shapes = [
            torch.view_as_real((a + b + c + d) / 4),
            size[..., None],
            torch.view_as_real((turn / size) ** 4),
            torch.view_as_real(turn * stretch / size.square()),
        ]
        owners, weights = cell_owners(scenes)
        cells = torch.stack([owners > 0, weights], -1)
        wanted = torch.cat([cells, picked(torch.cat(shapes, -1), owners)], -1)
        yield warps.as_input(warps.log_light(scenes.pictures)), wanted.numpy()


def cell_owners(scenes: Scenes) -> tuple[Any, Any]:
    """Each cell's card, and weights by which a card counts even if it shows in few cells."""
    half = FINDER_CELL // 2
    owners = scenes.owners[:, half::FINDER_CELL, half::FINDER_CELL].flatten(1).long()
    cells = torch.zeros_like(scenes.shown).scatter_add(1, owners, torch.ones(owners.shape))
    return owners, (owners > 0) * picked((cells + 2).rsqrt() * (scenes.shown > 0.15), owners)


def finder_losses(answer: Any, wanted: Any) -> dict[str, Any]:
    votes, card, weights = answer.flatten(2).transpose(1, 2), wanted[..., 0], wanted[..., 1]
    middle, size, direction, stretch = wanted[..., 2:].split((2, 1, 2, 2), -1)
    said = votes[..., 3:4].detach().clamp(-3, 3).exp() * UNIT
    parts = [
        ((warps.grid(CELLS, CELLS) + votes[..., 1:3] * said - middle) / size).norm(dim=-1),
        1.4 * (votes[..., 3] - (size[..., 0] / UNIT).log()).abs(),
        0.4 * (votes[..., 4:6] - direction).norm(dim=-1),
        1.4 * (votes[..., 6:8] - stretch).norm(dim=-1),
    ]
    off = torch.stack(parts, -1).clamp(max=4)
    # The heat says how good the vote is, so that the best vote leads.
    quality = card / (1 + (off.detach().norm(dim=-1) / 0.3) ** 2)
    miss = functional.binary_cross_entropy_with_logits(votes[..., 0], quality, reduction="none")
    counts = torch.where(card > 0, weights, (0.6 + 3 * votes[..., 0].detach().sigmoid()) / 8)
    total = weights.sum() + 1
    return {"heat": (miss * counts).sum() / total, "vote": (off.sum(-1) * weights).sum() / total}


def voted_corners(votes: Any, at: Any) -> Any:
    """From any of the four corners first."""
    size = votes[..., 3].clamp(-1.5, 2).exp() * UNIT
    angle = votes[..., 5].atan2(votes[..., 4]) / 4 + torch.randint(4, size.shape) * torch.pi / 2
    turn = torch.polar(size, angle)[..., None]
    stretch = torch.view_as_complex(votes[..., 6:8].clamp(-0.45, 0.45).contiguous())[..., None]
    square = torch.view_as_complex(warps.square()) * turn
    around = torch.view_as_real(square + stretch * square.conj())
    return around + (at + votes[..., 1:3].clamp(-2, 2) * size[..., None])[..., None, :]
