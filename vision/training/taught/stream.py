"""An endless run of scenes. Drawing one costs more than learning from it, so each is reused."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from vision.training.art import Art
from vision.training.chance import Chance
from vision.training.taught.scenes import SCENES_A_BOX, Scene, boxes, scene
from vision.training.taught.warps import relit

USES = 4
FEWEST_KEPT, MOST_KEPT = 180, 6000


@dataclass
class Scenes:
    """A batch, as tensors."""

    pictures: Any
    owners: Any
    poses: Any
    shown: Any


def stream(art: Art, chance: Chance, size: int) -> Iterator[Scenes]:
    kept: deque[Scene] = deque(maxlen=MOST_KEPT)
    uses = -FEWEST_KEPT * USES
    for box in boxes(art, chance):
        kept.extend(scene(art, chance, box) for _ in range(SCENES_A_BOX))
        uses += SCENES_A_BOX * USES
        while uses >= size:
            uses -= size
            varied = [_varied(each, chance) for each in chance.choices(kept, k=size)]
            pictures, *rest = (
                torch.from_numpy(np.stack(part)) for part in zip(*varied, strict=True)
            )
            yield Scenes(relit(pictures.permute(0, 3, 1, 2).float()), *rest)


def _varied(drawn: Scene, chance: Chance) -> tuple[Any, ...]:
    """Mirrored either way or not, and sometimes with its colours swapped."""
    across, down = chance.choices((1, -1), k=2)
    colours = chance.sample(range(3), 3) if chance.odds(0.3) else [0, 1, 2]
    signs = np.array([across, down, 1], np.float32)
    picture, owners = drawn.picture[::down, ::across, colours], drawn.owners[::down, ::across]
    return picture, owners, drawn.poses * np.outer(signs, signs), drawn.shown
