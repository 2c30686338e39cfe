"""The shipped networks that find and name a taught deck's cards."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import numpy as np

from vision.models import Models
from vision.pixels import Array

WEIGHTS = Path(__file__).parent / "weights"
MODELS = Models(WEIGHTS)
BATCH = 4  # views at a time: more are no faster, and onnxruntime keeps the memory that they took


def answers(network: str, views: Iterable[Array]) -> list[Array]:
    waiting, rows = iter(views), list[Array]()
    while batch := list(islice(waiting, BATCH)):
        rows.extend(MODELS.run(network, np.stack(batch)))
    return rows
