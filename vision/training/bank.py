"""Keeps drawn scenes on disk, so that four networks learn from one drawing of them."""

import pickle
from itertools import islice
from pathlib import Path

from vision.training.art import load_art
from vision.training.scenes import Scene, scenes

SHELF = 2000  # scenes to a file; a file's number is its seed


def draw_bank(work: Path, seeds: range) -> None:
    art = load_art(work / "supplies")
    (work / "scenes").mkdir(exist_ok=True)
    for seed in seeds:
        shelf = work / f"scenes/{seed:03}.pickle"
        if not shelf.exists():
            draft = shelf.with_suffix(".part")
            draft.write_bytes(pickle.dumps(list(islice(scenes(art, seed), SHELF))))
            draft.replace(shelf)
            print(f"drew {shelf.name}", flush=True)


def load_bank(work: Path) -> list[Scene]:
    shelves = sorted(work.glob("scenes/*.pickle"))
    return [scene for shelf in shelves for scene in pickle.loads(shelf.read_bytes())]
