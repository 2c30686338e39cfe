"""Trains one network from the bank of scenes, and writes its weights."""

from pathlib import Path

import numpy as np
import torch

from vision.models import Models
from vision.pixels import Array, Pyramid
from vision.playing.corners import look
from vision.playing.finder import find_at_one_size
from vision.playing.views import FACE, INDEX, PRESENT, SURROUND
from vision.training import networks
from vision.training.chance import Chance
from vision.training.export import export
from vision.training.fit import fit
from vision.training.lessons import finder_batches, view_batches
from vision.training.resume import resume
from vision.training.scenes import Scene

VIEWS = {view.name: view for view in (INDEX, SURROUND, FACE)}


def train(name: str, steps: int, bank: list[Scene], work: Path, weights: Path, seed: int) -> None:
    """Goes on from the checkpoint in `work`, or else from the network in `weights`, if any.

    All but the finder learn from the false alarms of the networks that `weights` holds.
    """
    torch.manual_seed(seed)
    chance, models = Chance(seed), Models(weights)
    checkpoint, exported = work / f"{name}.pt", weights / f"{name}.onnx"
    mining = (weights / "index.onnx").exists()

    def decoys(picture: Array) -> list[Array]:
        found = [index for _, index in find_at_one_size(picture, models, faintest=-2.6)[:30]]
        if not mining or not found:
            return found
        # Where reading would look a second time, and the most deceiving first.
        answers, moved = look(INDEX, Pyramid(picture), found, models)
        order = np.argsort(-answers[:, PRESENT])
        return [place for n in order for place in (moved[n], found[n])]

    if name == "finder":
        network, losses = networks.finder_network(), networks.finder_losses
        batches = finder_batches(bank, chance, 6)
    else:
        network, losses = networks.view_network(VIEWS[name]), networks.view_losses
        batches = view_batches(VIEWS[name], bank, decoys, chance, 192)
    if checkpoint.exists():
        network.load_state_dict(torch.load(checkpoint, weights_only=True))
    elif exported.exists():
        resume(network, exported, np.concatenate([next(batches)[0] for _ in range(4)]))
    fit(network, batches, losses, steps, checkpoint)
    export(network, [next(batches)[0] for _ in range(4)], exported)
