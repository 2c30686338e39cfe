"""How small, slanted and blurred our printed cards may be in a simulated photo.

Run: python -m tests.bench.markers [--seed N]
"""

import argparse

import cv2
import numpy as np

from companion.games.high_society.rules.cards import CARDS as HIGH_SOCIETY
from tests.support.faces import face_array
from tests.vision import tables
from vision.markers import read_markers

CAMERAS = {
    "cards 140 px high": {"height": 140},
    "cards 100 px high": {"height": 100},
    "cards 75 px high": {"height": 75},
    "200 px, far edge at 60% width": {"height": 200, "slant": 0.2},
    "200 px, blurred by 2 px": {"height": 200, "blur": 2},
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    rng = np.random.default_rng(parser.parse_args().seed)
    cv2.setNumThreads(1)
    faces = [face_array(card, 120) for card in HIGH_SOCIETY]
    for title, camera in CAMERAS.items():
        read = [seen.card for seen in read_markers(tables.spread(rng, faces, columns=11, **camera))]
        right = len(set(read) & set(HIGH_SOCIETY))
        print(f"{title:32} {right}/{len(faces)} read, {len(read) - right} wrong or doubled")


if __name__ == "__main__":
    main()
