"""Trains one of the taught decks' networks, and writes its weights."""

from itertools import islice
from pathlib import Path

import torch

from vision.models import Models
from vision.training.art import Art
from vision.training.chance import Chance
from vision.training.export import export
from vision.training.fit import fit
from vision.training.taught import comparing, finding, networks, outlining
from vision.training.taught.scenes import boxes
from vision.training.taught.stream import stream

RATE = 0.005
STEPS_A_BOX = 5  # of the comparer


def train(
    name: str, steps: int, art: Art, work: Path, weights: Path, seed: int, rate: float = RATE
) -> None:
    """Goes on from the checkpoint in `work`, if any. The outliner needs a finder in `weights`."""
    torch.manual_seed(seed)
    chance, checkpoint = Chance(seed), work / f"taught-{name}.pt"
    network: networks.Module
    if name == "finder":
        network, losses = networks.Finder(), finding.finder_losses
        batches = finding.finder_batches(stream(art, chance, 6))
    elif name == "outliner":
        network, losses = networks.Outliner(), outlining.outliner_losses
        batches = outlining.outliner_batches(stream(art, chance, 4), Models(weights))
    else:
        network, losses = networks.Comparer(), comparing.comparer_losses
        drawn = islice(boxes(art, chance), steps // STEPS_A_BOX + 2)
        bank = [question for box in drawn for question in comparing.questions(art, chance, box)]
        batches = comparing.comparer_batches(bank, chance)
    if checkpoint.exists():
        network.load_state_dict(torch.load(checkpoint, weights_only=True))
    fit(network, batches, losses, steps, checkpoint, rate)
    export(network, [next(batches)[0] for _ in range(8)], weights / f"{name}.onnx")
