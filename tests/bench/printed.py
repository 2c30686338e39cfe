"""How small, slanted, blurred and covered our High Society cards may be in a simulated photo.

Run: python -m tests.bench.printed [--seed N] [markers] [colour] [grey] ["saved ink"] …
"""

import argparse
from collections import Counter
from functools import partial

import cv2
import numpy as np
from threadpoolctl import threadpool_limits

from companion import catalog
from companion.games.high_society.rules.cards import CARDS
from companion.scanning.scan import Wanted, scan_photo
from tests.support.faces import face_array
from tests.support.plain import STYLES, plain_face
from tests.vision import tables

WANTED = Wanted(printed=True, plain=(catalog.get("high-society"),), links=False)
SPREAD = partial(tables.spread, columns=6)


def tossed(rng, faces):
    """Piles of three at any turn, each card 35 mm from the middle of its pile."""
    table = tables.wood(rng, (1000, 1000))
    for index, face in enumerate(faces):
        pile, place = divmod(index, 3)
        at = complex(260 + 480 * (pile % 2), 260 + 480 * (pile // 2)) + 80 * 1j ** (place * 4 / 3)
        tables.lay(table, face, at.real, at.imag, 200, rng.uniform(0, 360))
    return tables.photographed(rng, table)


# Each way of laying, and the cards in one photo.
LOOKS = {
    "140 px high": (partial(SPREAD, height=140), 24),
    "100 px high": (partial(SPREAD, height=100), 24),
    "75 px high": (partial(SPREAD, height=75), 24),
    "55 px high": (partial(SPREAD, height=55), 24),
    "200 px, far edge at 60% width": (partial(SPREAD, height=200, slant=0.2), 24),
    "200 px, blurred by 2 px": (partial(SPREAD, height=200, blur=2), 24),
    "200 px, coloured light": (partial(SPREAD, height=200, cast=0.35), 24),
    "200 px, mirrored": (lambda rng, faces: SPREAD(rng, faces, height=200)[:, ::-1], 24),
    "200 px, tossed in threes": (tossed, 12),
    "200 px, fanned to 40%": (partial(tables.fanned, height=200, shown=0.4), 8),
}


def measure(rng, faces, shoot, at_once):
    counts, cards = Counter(), rng.permutation(CARDS).tolist()
    for start in range(0, len(cards), at_once):
        laid = cards[start : start + at_once]
        photo = tables.as_jpeg(shoot(rng, [faces(card) for card in laid]))
        scan = scan_photo(photo, WANTED, None)
        sure = [seen.card for seen in scan.sightings if seen.sure]
        right = len(set(sure) & set(laid))
        asked = len(scan.sightings) - len(sure) + len(scan.unnamed)
        counts.update(right=right, wrong=len(sure) - right, asked=asked)
    return f"{counts['right']}/{len(cards)} read, {counts['wrong']} wrong, {counts['asked']} asked"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("styles", nargs="*", default=["markers", *STYLES])
    asked = parser.parse_args()
    cv2.setNumThreads(1)
    threadpool_limits(1)
    for style in asked.styles:
        faces = (
            partial(face_array, dpi=120) if style == "markers" else partial(plain_face, style=style)
        )
        for look, (shoot, at_once) in LOOKS.items():
            result = measure(np.random.default_rng(asked.seed), faces, shoot, at_once)
            print(f"{style:16} {look:30} {result}", flush=True)


if __name__ == "__main__":
    main()
