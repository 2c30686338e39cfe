"""Remakes the shipped weights: `python -m vision.training`."""

from pathlib import Path

import click
import platformdirs

from vision.playing.models import WEIGHTS
from vision.training.bank import draw_bank, load_bank
from vision.training.supplies import fetch

SHELVES = 30
# In this order, for the index network learns from the finder's false alarms.
# Its second round learns from its own as well.
STEPS = (
    ("finder", 20_000),
    ("index", 12_000),
    ("index", 12_000),
    ("surround", 8_000),
    ("face", 8_000),
)


@click.command()
@click.option(
    "--work",
    type=click.Path(file_okay=False, path_type=Path),
    default=platformdirs.user_cache_path("tableside") / "training",
    show_default=True,
    help="Keeps fonts, scenes and checkpoints. A second run trains on from what is there.",
)
@click.option(
    "--weights",
    type=click.Path(file_okay=False, path_type=Path),
    default=WEIGHTS,
    help="The networks to train on from and to overwrite. An empty folder starts from nothing.",
)
@click.option(
    "--effort",
    type=click.FloatRange(min=0.001),
    default=1.0,
    help="Scales the number of scenes and of steps: 0.01 is a quick trial.",
)
def main(work: Path, weights: Path, effort: float) -> None:
    """Fetches fonts and art, draws scenes, and trains the playing-card networks on them."""
    try:
        from vision.training.course import train
    except ModuleNotFoundError as missing:
        raise click.ClickException(
            f'Training needs {missing.name}: run pip install ".[train]" first.'
        ) from missing
    fetch(work / "supplies")
    draw_bank(work, range(max(round(SHELVES * effort), 1)))
    bank = load_bank(work)
    for seed, (name, steps) in enumerate(STEPS):
        train(name, round(steps * effort), bank, work, weights, seed)


if __name__ == "__main__":
    main()
