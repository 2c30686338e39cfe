import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.support.paths import ROOT
from tests.vision import tables
from tests.vision.drawn_deck import face, faces, money_of
from tests.vision.playing.tables import holdem
from vision import models
from vision.playing import models as playing
from vision.playing.reader import read_playing
from vision.taught import models as taught
from vision.taught.gallery import Gallery
from vision.taught.reader import TaughtReader

BOXED = ["item-1", "item-6", "money-blue-3", "money-blue-8", "theft"]


@pytest.fixture
def without_onnxruntime(monkeypatch, tmp_path):
    """From the call on, importing it fails as on Windows without the Visual C++ runtime."""

    def without_onnxruntime():
        (tmp_path / "onnxruntime.py").write_text(
            "raise ImportError('DLL load failed')", encoding="ascii"
        )
        monkeypatch.syspath_prepend(tmp_path)
        monkeypatch.delitem(sys.modules, "onnxruntime", raising=False)
        models.has_onnxruntime.cache_clear()
        for shipped in (playing, taught):
            monkeypatch.setattr(shipped.MODELS, "_networks", {})

    yield without_onnxruntime
    models.has_onnxruntime.cache_clear()


def test_opencv_reads_the_same_cards_as_onnxruntime_with_every_network(without_onnxruntime):
    if not models.has_onnxruntime():
        pytest.skip("onnxruntime is not installed")
    table, laid = holdem(1)
    box = tables.spread(np.random.default_rng(1), [face(card) for card in BOXED])

    def read():
        reader = TaughtReader([Gallery(faces({*BOXED, *money_of("blue")}))], ())
        return sorted([*read_playing(table), *reader.read(box)], key=lambda seen: seen.card)

    fast = read()
    without_onnxruntime()
    slow = read()

    assert [seen.card for seen in slow] == sorted([each.card for each in laid] + BOXED)
    for one, other in zip(fast, slow, strict=True):
        assert (one.card, one.sure) == (other.card, other.sure)
        assert (one.x, one.y) == pytest.approx((other.x, other.y), abs=3)
    ran = {at.WEIGHTS / f"{name}.onnx" for at in (playing, taught) for name in at.MODELS._networks}
    assert ran == set((ROOT / "vision").rglob("*.onnx"))


def test_threads_that_share_opencvs_network_each_get_their_own_answer(without_onnxruntime):
    without_onnxruntime()
    batches = np.random.default_rng(0).normal(size=(24, 4, 48, 40, 3)).astype(np.float32)
    alone = [playing.MODELS.run("index", batch) for batch in batches]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda batch: playing.MODELS.run("index", batch), batches))
    assert np.array_equal(alone, together) and not np.array_equal(alone[0], alone[1])
