"""What a photo costs without onnxruntime: python -m tests.bench.runtimes

Each figure is CPU time with OpenCV's runtime over the same with onnxruntime, on drawn tables.
"""

from unittest.mock import patch

import numpy as np

from tests.bench.timing import processor_seconds
from tests.vision import tables
from tests.vision.drawn_deck import STATUS, face, faces
from tests.vision.playing.tables import holdem
from vision import models
from vision.playing import models as playing
from vision.playing.reader import read_playing
from vision.taught import models as taught
from vision.taught.gallery import Gallery
from vision.taught.reader import TaughtReader


def seconds(read, picture):
    def once():
        assert read(picture)

    once()  # loads the networks
    return processor_seconds(once, times=3)


def measure():
    for shipped in (playing, taught):
        shipped.MODELS._networks.clear()
    reader = TaughtReader([Gallery(faces(STATUS))], ())
    box = tables.spread(np.random.default_rng(1), [face(card) for card in STATUS[:10]])
    return {
        "playing cards": seconds(read_playing, holdem(1)[0]),
        "a taught box": seconds(reader.read, box),
    }


def main():
    assert models.has_onnxruntime(), "There is nothing to compare without onnxruntime"
    fast = measure()
    with patch.object(models, "has_onnxruntime", return_value=False):
        slow = measure()
    for name in fast:
        print(f"{name:16}{fast[name]:6.2f} s{slow[name]:6.2f} s{slow[name] / fast[name]:6.1f}x")


if __name__ == "__main__":
    main()
