"""The four networks, and what each is punished for."""

from typing import Any

import torch
from torch import nn
from torch.nn import functional

from vision.playing.deck import JOKER_RANK
from vision.playing.views import FACE, INDEX, MIRRORED, POINTS, PRESENT, SIGN, SUIT, SURROUND, Crop
from vision.training.lessons import UNKNOWN

# Each layer is its channels and its stride.
_LAYERS = {
    INDEX: ((32, 2), (32, 1), (64, 2), (64, 1), (128, 2), (128, 1)),
    SURROUND: ((16, 2), (32, 2), (48, 1), (64, 2), (64, 1)),
    FACE: ((32, 2), (48, 2), (48, 1), (96, 2), (96, 1), (128, 2)),
}


def finder_network() -> Any:
    """For every cell of 4 x 4 pixels: is an index here, which way is down, and how large?"""
    head = nn.Conv2d(64, 16, 1)
    nn.init.constant_(head.bias[:4], -4)
    return nn.Sequential(
        nn.Conv2d(12, 32, (6, 2), stride=(4, 1), padding=(1, 0), bias=False),
        nn.BatchNorm2d(32),
        nn.ReLU(inplace=True),
        *_convolution(32, 64, stride=2),
        *_convolution(64, 48),
        *_convolution(48, 48),
        *_convolution(48, 64),
        head,
        nn.PixelShuffle(2),
    )


def view_network(view: Crop) -> Any:
    layers, channels, (width, height) = [], 3, view.size
    for wider, stride in _LAYERS[view]:
        layers += _convolution(channels, wider, stride, kernel=4 if channels == 3 else 3)
        channels, width, height = wider, -(-width // stride), -(-height // stride)
    return nn.Sequential(
        *layers,
        nn.Flatten(),
        nn.Linear(channels * width * height, 160, bias=False),
        nn.BatchNorm1d(160),
        nn.ReLU(inplace=True),
        nn.Linear(160, POINTS.start + 2 * len(view.expected)),
    )


def finder_losses(answer: Any, wanted: Any) -> dict[str, Any]:
    heat, counts, posed = wanted[:, 0], wanted[:, 1], wanted[:, 5]
    miss = functional.binary_cross_entropy_with_logits(answer[:, 0], heat, reduction="none")
    # Focal: the plain table is most of a scene, and soon teaches nothing. A miss costs more.
    focus = (answer[:, 0].sigmoid() - heat).square() * counts * (1 + 2 * heat)
    off = functional.smooth_l1_loss(answer[:, 1:], wanted[:, 2:5], reduction="none", beta=0.1)
    total = posed.sum() + 10
    return {"heat": 2 * (miss * focus).sum() / total, "pose": (off.sum(1) * posed).sum() / total}


def view_losses(answer: Any, wanted: Any) -> dict[str, Any]:
    present, mirrored = wanted[:, 0], wanted[:, 3]
    # An index too blurred to read must not teach that any smudge is one.
    readable = (wanted[:, 1] == UNKNOWN) | (answer[:, SIGN].argmax(1) == wanted[:, 1])
    # Any smudge passes for the word on a joker, so only those that plainly spell it count.
    plain = answer[:, SIGN].softmax(1)[:, JOKER_RANK] > 0.99
    readable &= (wanted[:, 1] != JOKER_RANK) | plain
    counts = (present != UNKNOWN) * readable * (2 - present)
    off = functional.smooth_l1_loss(answer[:, POINTS], wanted[:, 5:], reduction="none", beta=0.1)
    losses = {
        "present": functional.binary_cross_entropy_with_logits(
            answer[:, PRESENT], present.clamp(min=0), weight=counts
        ),
        "points": (off.mean(1) * wanted[:, 4]).mean(),
        "mirrored": functional.binary_cross_entropy_with_logits(
            answer[:, MIRRORED], mirrored.clamp(min=0), weight=(mirrored != UNKNOWN).float()
        ),
    }
    for name, columns, label in (("sign", SIGN, wanted[:, 1]), ("suit", SUIT, wanted[:, 2])):
        total = functional.cross_entropy(
            answer[:, columns], label.long(), ignore_index=UNKNOWN, reduction="sum"
        )
        losses[name] = total / torch.count_nonzero(label != UNKNOWN).clamp(min=1)
    return losses


def _convolution(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> list[Any]:
    return [
        nn.Conv2d(inputs, outputs, kernel, stride, padding=1, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    ]
