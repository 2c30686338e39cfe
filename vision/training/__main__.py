"""Remakes the shipped weights: `python -m vision.training`."""

from pathlib import Path

import click
import platformdirs

from vision.playing.models import WEIGHTS
from vision.taught.models import WEIGHTS as TAUGHT_WEIGHTS
from vision.training.art import load_art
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
# The outliner learns from the finder's guesses.
TAUGHT_STEPS = (("finder", 18_000), ("outliner", 12_000), ("comparer", 4_500))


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
    help="A folder for the networks, under playing and taught. Default: over the shipped ones.",
)
@click.option("--only", type=click.Choice(["playing", "taught"]), help="One reader's networks.")
@click.option(
    "--effort",
    type=click.FloatRange(min=0.001),
    default=1.0,
    help="Scales the number of scenes and of steps: 0.01 is a quick trial.",
)
def main(work: Path, weights: Path | None, only: str | None, effort: float) -> None:
    """Fetches fonts and art, draws scenes, and trains the networks on them."""
    try:
        from vision.training.course import train
        from vision.training.taught.course import train as train_taught
    except ModuleNotFoundError as missing:
        raise click.ClickException(
            f'Training needs {missing.name}: run pip install ".[train]" first.'
        ) from missing
    fetch(work / "supplies")
    if only != "playing":
        art, folder = load_art(work / "supplies"), weights / "taught" if weights else TAUGHT_WEIGHTS
        for seed, (name, steps) in enumerate(TAUGHT_STEPS):
            train_taught(name, round(steps * effort), art, work, folder, seed)
    if only != "taught":
        draw_bank(work, range(max(round(SHELVES * effort), 1)))
        bank, folder = load_bank(work), weights / "playing" if weights else WEIGHTS
        for seed, (name, steps) in enumerate(STEPS):
            train(name, round(steps * effort), bank, work, folder, seed)


if __name__ == "__main__":
    main()
