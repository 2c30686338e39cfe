"""The outliner's lessons: the trained finder's own guesses, right and wrong."""

from collections.abc import Iterator
from typing import Any

import torch
from torch.nn import functional

from vision.models import Models
from vision.taught.views import FLOW_STEP, OUTLINE_REACH, OUTLINE_SIDE, SEED_RADIUS
from vision.training.lessons import Batch
from vision.training.taught import warps
from vision.training.taught.finding import CELLS, cell_owners, voted_corners
from vision.training.taught.stream import Scenes
from vision.training.taught.warps import drawn, picked, projected

TRUE_GUESSES, FALSE_GUESSES = 11, 2  # of a scene
VIEW, MASK, FLOW = ((OUTLINE_SIDE // each,) * 2 for each in (1, 2, 4))
_entropy = functional.binary_cross_entropy_with_logits


def outliner_batches(stream: Iterator[Scenes], models: Models) -> Iterator[Batch]:
    """The wanted answers are: near a card or not, its mask, and where on it each cell lies."""
    for scenes in stream:
        guesses, seeds, cards = _guesses(scenes, models)
        true = picked(projected(warps.square(), scenes.poses), cards)
        rolls = torch.stack([true.roll(turns, -2) for turns in range(4)], -3)
        gap, nearest = (rolls - guesses[..., None, :, :]).norm(dim=-1).mean(-1).min(-1)
        true = picked(rolls.flatten(0, 1), nearest.view(-1, 1)).view_as(guesses)
        diagonal = (guesses[..., 2, :] - guesses[..., 0, :]).norm(dim=-1)
        near = (cards > 0) & (gap < 0.215 * diagonal)
        # A second look starts much nearer than the finder's guess.
        again = (near & (torch.rand_like(gap) < 0.35)) * torch.rand_like(gap).sqrt()
        poses = warps.pose_of(guesses.lerp(true, again[..., None, None])).nan_to_num(0, 0, 0)
        poses = poses @ warps.slip(warps.spread(0.01, 0.11, *gap.shape))

        views = warps.cut(scenes.pictures, projected(_points(VIEW), poses), VIEW)
        apart = _points(VIEW) - projected(seeds[..., None, :], warps.inverse(poses))
        spot = (apart.square().sum(-1) / (-2 * SEED_RADIUS**2)).exp().view(-1, 1, *VIEW)
        mask = warps.cut_mask(scenes.owners, cards, projected(_points(MASK), poses), MASK).flatten(
            1
        )
        on_card = projected(_points(FLOW), warps.inverse(warps.pose_of(true)) @ poses)
        near = near.view(-1, 1) & (mask.mean(1, keepdim=True) > 0.04)
        wanted = torch.cat([near, mask, on_card.clamp(-3, 3).view(len(mask), -1)], 1)
        inputs = torch.cat([warps.log_light(views), 2 * spot], 1)
        yield warps.as_input(inputs.nan_to_num(0, 0, 0)), wanted.nan_to_num(0, 0, 0).numpy()


def outliner_losses(answer: Any, wanted: Any) -> dict[str, Any]:
    pixels, count = MASK[0] * MASK[1], len(answer)
    near, mask, on_card = wanted[:, 0], wanted[:, 1 : 1 + pixels], wanted[:, 1 + pixels :]
    on_card = on_card.view(count, -1, 2)
    steps, doubt = answer[:, 1 + pixels :].view(count, 2, 2, -1).unbind(1)
    off = (steps - ((on_card - _points(FLOW)) / FLOW_STEP).transpose(1, 2)).abs()
    doubt, shows = doubt.clamp(-3, 3), functional.avg_pool2d(mask.view(count, 1, *MASK), 2)
    weights = (shows.flatten(1) + 0.25 * (on_card.abs().amax(-1) < 1.12) + 0.02)[:, None]
    # Laplace's likelihood, scaled so that the cells in doubt are still learned from.
    likelihood = (off * (-doubt).exp() + doubt) * (doubt.detach() / 2).exp()
    likelihood = (likelihood * weights).mean((1, 2)) / weights.mean((1, 2))
    trust = weights * (-2 * doubt.detach()).exp()
    miss = ((off.detach() * trust).sum(2) / trust.sum(2)).norm(dim=1) * FLOW_STEP
    masked = _entropy(answer[:, 1 : 1 + pixels], mask, reduction="none").mean(1)
    return {
        "card": _entropy(answer[:, 0], near / (1 + (miss / 0.18) ** 4)) / 2,
        "flow": (likelihood * near).sum() / (near.sum() + 1),
        "mask": 4 * (masked * near).sum() / (near.sum() + 1),
    }


def _guesses(scenes: Scenes, models: Models) -> tuple[Any, Any, Any]:
    """Corners, the cell that voted for them, and the card that really shows there."""
    votes = models.run("finder", warps.as_input(warps.log_light(scenes.pictures)))
    cells = torch.from_numpy(votes).flatten(2).transpose(1, 2)
    heat, (owners, weights) = functional.logsigmoid(cells[..., 0]), cell_owners(scenes)
    true = drawn(heat + 2 * (weights + 1e-9).log(), TRUE_GUESSES)
    chosen = torch.cat([true, drawn(2 * heat - 50 * (owners > 0), FALSE_GUESSES)], 1)
    seeds = warps.grid(CELLS, CELLS)[chosen]
    return voted_corners(picked(cells, chosen), seeds), seeds, picked(owners, chosen)


def _points(size: tuple[int, int]) -> Any:
    return warps.grid(*size) * OUTLINE_REACH
