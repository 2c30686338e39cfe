"""Trains one network from the bank of scenes, and writes its weights."""

from pathlib import Path

import torch

from vision.playing.finder import find_at_one_size
from vision.playing.models import Models
from vision.playing.views import FACE, INDEX, SURROUND, Array
from vision.training import networks
from vision.training.chance import Chance
from vision.training.export import export
from vision.training.fit import fit
from vision.training.lessons import finder_batches, view_batches
from vision.training.scenes import Scene

VIEWS = {view.name: view for view in (INDEX, SURROUND, FACE)}


def train(name: str, steps: int, bank: list[Scene], work: Path, weights: Path, seed: int) -> None:
    """The index network needs the finder in `weights`, to learn from its false alarms."""
    torch.manual_seed(seed)
    chance, models = Chance(seed), Models(weights)

    def decoys(picture: Array) -> list[Array]:
        return [index for _, index in find_at_one_size(picture, models, faintest=-2.3)[:20]]

    if name == "finder":
        network, losses = networks.finder_network(), networks.finder_losses
        batches = finder_batches(bank, chance, 6)
    else:
        network, losses = networks.view_network(VIEWS[name]), networks.view_losses
        batches = view_batches(VIEWS[name], bank, decoys, chance, 192)
    fit(network, batches, losses, steps, work / f"{name}.pt")
    export(network, [next(batches)[0] for _ in range(4)], weights / f"{name}.onnx")
