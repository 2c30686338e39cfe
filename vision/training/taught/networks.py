"""The three networks. The modules of `vision/taught/` say what their answers mean."""

from typing import Any

import torch
from torch import nn
from torch.nn import functional

from vision.taught.evidence import PLANES, RIVAL_PLANES

Module: Any = nn.Module  # PyTorch is no dependency of the product, so it has no types here


class Finder(Module):  # type: ignore[misc]
    """For every cell: does a card show here, and where is all of that card?"""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 24, 4, 6), _layer(24, 40, 2), _layer(40, 40))
        self.middle = nn.Sequential(_layer(40, 64, 2), _Residual(64))
        self.coarse = nn.Sequential(_layer(64, 96, 2), _Residual(96), _Residual(96), _layer(96, 64))
        self.middle_up = nn.Sequential(_Residual(64), _layer(64, 40))
        self.fine_up = nn.Sequential(_layer(40, 40), _layer(40, 48, kernel=1))
        self.head = nn.Conv2d(48, 8, 1)
        nn.init.constant_(self.head.bias[:1], -3)

    def forward(self, pictures: Any) -> Any:
        fine = self.fine(pictures)
        middle = self.middle(fine)
        middle = self.middle_up(middle + _doubled(self.coarse(middle)))
        return self.head(self.fine_up(fine + _doubled(middle)))


class Outliner(Module):  # type: ignore[misc]
    """For one of the finder's guesses: is it a card, what shows of it, and where does it lie?"""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(4, 24, 4, 6), _layer(24, 24))
        self.middle = nn.Sequential(_layer(24, 40, 2), _layer(40, 40))
        self.coarse = nn.Sequential(_layer(40, 64, 2), _Residual(64), _Residual(64))
        self.coarse_up, self.middle_up = _layer(64, 40), _layer(40, 24)
        self.fine_up = _layer(24, 24)
        self.head, self.cell_head = nn.Linear(64, 1), nn.Conv2d(24, 8, 1)

    def forward(self, pictures: Any) -> Any:
        fine = self.fine(pictures)
        middle = self.middle(fine)
        coarse = self.coarse(middle)
        middle = self.middle_up(middle + _doubled(self.coarse_up(coarse)))
        cells = self.cell_head(self.fine_up(fine + _doubled(middle)))
        card, mask = self.head(coarse.mean((2, 3))), functional.pixel_shuffle(cells[:, :4], 2)
        return torch.cat([card, mask.flatten(1), cells[:, 4:].flatten(1)], 1)


class Comparer(Module):  # type: ignore[misc]
    """From where a card and a taught picture agree and where not: are they one face?"""

    def __init__(self) -> None:
        super().__init__()
        self.first = _layer(PLANES, 32, kernel=1)
        self.layers = nn.Sequential(
            _layer(32, 32, 2),
            _layer(32, 32),
            _layer(32, 48, 2),
            _Residual(48),
            _layer(48, 64, kernel=1),
        )
        self.head = nn.Sequential(
            nn.Linear(160 + 2 * RIVAL_PLANES, 64), nn.ReLU(inplace=True), nn.Linear(64, 1)
        )

    def forward(self, pictures: Any) -> Any:
        first, behind = self.first(pictures), pictures[:, -1 - RIVAL_PLANES : -1]
        cells = self.layers(first)
        # One wrong numeral must outweigh a whole frame that agrees, hence the maxima.
        maxima = [each.amax((2, 3)) for each in (cells, first, 3 * behind, -3 * behind)]
        return self.head(torch.cat([cells.mean((2, 3)), *maxima], 1))


class _Residual(Module):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(_layer(width, width), _layer(width, width)[:2])

    def forward(self, features: Any) -> Any:
        return functional.relu(features + self.layers(features))


def _layer(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> Any:
    padding = (kernel - stride + 1) // 2
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def _doubled(features: Any) -> Any:
    return functional.interpolate(features, scale_factor=2.0)
