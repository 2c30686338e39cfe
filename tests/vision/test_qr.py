import cv2
import numpy as np
import pytest
import qrcode

from vision import qr

LINK = "https://cafe.example/games/rules/high-society?with=omaha,tools#card-item-7"


def code(text):
    return np.asarray(qrcode.make(text, box_size=5).convert("L"))


@pytest.fixture(params=["as installed", "without libzbar"], autouse=True)
def decoders(request, monkeypatch):
    if request.param == "without libzbar":
        monkeypatch.setattr(qr, "zbar", lambda: None)


def test_every_code_is_read_once():
    texts = [LINK, LINK.replace("7", "8"), LINK]
    assert sorted(qr.read_links(np.hstack([code(text) for text in texts]))) == texts[:2]


def test_korean_is_not_garbled():
    assert qr.read_links(code("보드게임 카페에 오신 것을 환영해요")) == [
        "보드게임 카페에 오신 것을 환영해요"
    ]


def test_a_code_on_bent_paper():
    flat = code(LINK)
    y, x = np.indices(flat.shape, np.float32)
    bent = cv2.remap(
        flat, x + 6 * np.sin(np.pi * y / len(flat)), y, cv2.INTER_LINEAR, borderValue=255
    )
    assert qr.read_links(bent) == [LINK]


def test_noise_holds_no_code():
    assert qr.read_links(np.random.default_rng(1).integers(0, 256, (300, 300), np.uint8)) == []
