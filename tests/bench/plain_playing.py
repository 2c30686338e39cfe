"""The Gang's cards with markers and without, by their height in a photo. All simulated.

Run: python -m tests.bench.plain_playing [--decks N] [--showdowns N]

Whole decks are laid on tables of 1920 x 1080 px. A cell gives the share of the cards that are read
surely, then the number of sure names that are wrong or doubled.
"""

import argparse
from collections import Counter

import cv2
import numpy as np

from tests.support.gang_deck import DECK, pixels, showdown_is_right
from tests.vision import tables
from vision.markers import read_markers
from vision.playing.reader import read_playing

SIZE = 1920, 1080
A_TABLE = 18  # with the whole deck in view, a misread card would be doubted as a twin
HEIGHTS = 60, 70, 80, 90, 100, 120, 150, 200
READERS = {"marked": read_markers, "plain": read_playing}
SCENES = {
    "apart, at any turn": {},
    "grey, ink saved": {"cheap": True},
    "far edge at 60% width": {"slant": 0.2},
    "blurred by 1.6 px": {"blur": 1.6},
    "a quarter of the light": {"light": 0.25},
    "fans that show 25 mm": {"fan": 25},
    "fans that show 14 mm": {"fan": 14},
}


def photos(rng, plain, height, cheap=False, fan=0, light=1, slant=0.04, blur=0.8):
    """A shuffled deck over as many photos as it needs, each with the cards that it shows."""
    deck = [DECK[n] for n in rng.permutation(len(DECK))]
    held = 3 if fan else 1
    piles = [deck[n : n + held] for n in range(0, len(deck), held)]
    step = height * (1.25 + (held - 1) * fan / 88)
    columns, rows = (int(side / step) for side in SIZE)
    most = min(columns * rows, A_TABLE // held)
    for start in range(0, len(piles), most):
        table, here = tables.wood(rng, SIZE), piles[start : start + most]
        for spot, pile in zip(rng.permutation(columns * rows), here, strict=False):
            row, column = divmod(spot, columns)
            middle = complex((column + 0.5) * SIZE[0] / columns, (row + 0.5) * SIZE[1] / rows)
            turn = rng.uniform(-180, 180)
            for n, card in enumerate(pile):
                at = middle + (n - (held - 1) / 2) * fan * height / 88 * 1j ** (-turn / 90)
                tables.lay(table, pixels(*card, plain, cheap), at.real, at.imag, height, turn)
        photo = tables.photographed(rng, cv2.convertScaleAbs(table, alpha=light), slant, blur)
        yield photo, Counter(card for pile in here for card, _ in pile)


def measure(kind, height, scene, decks):
    rng, right, wrong = np.random.default_rng(height), 0, 0
    for _ in range(decks):
        for photo, laid in photos(rng, kind == "plain", height, **scene):
            said = Counter(seen.card for seen in READERS[kind](photo) if seen.sure)
            right, wrong = right + (said & laid).total(), wrong + (said - laid).total()
    return f"{right / decks / len(DECK):.0%} {wrong}"


def showdowns(kind, height, count):
    rng, read = np.random.default_rng(height), READERS[kind]
    right = (showdown_is_right(rng, read, 3 + n % 4, height, kind == "plain") for n in range(count))
    return f"{sum(right)}/{count}"


def report(title, kind, cells):
    print(f"{title:24}{kind:7}", *(f"{cell:>7}" for cell in cells), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decks", type=int, default=2)
    parser.add_argument("--showdowns", type=int, default=12)
    asked = parser.parse_args()
    cv2.setNumThreads(1)
    report("card height in px", "", HEIGHTS)
    for title, scene in SCENES.items():
        for kind in READERS:
            report(title, kind, (measure(kind, h, scene, asked.decks) for h in HEIGHTS))
    for kind in READERS:
        report(
            "showdowns wholly right", kind, (showdowns(kind, h, asked.showdowns) for h in HEIGHTS)
        )


if __name__ == "__main__":
    main()
