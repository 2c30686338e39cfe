import io

import numpy as np
import pytest

from companion import qr
from tests.support.faces import face_array
from tests.vision import tables

CARD = tables.as_jpeg(tables.spread(np.random.default_rng(1), [face_array("theft", 100)]))


def test_the_api_takes_bytes_or_a_form(client):
    for body in (CARD, {"photo": (io.BytesIO(CARD), "table.jpg")}):
        answer = client.post("/api/scan?deck=printed", data=body).json
        assert ([card["id"] for card in answer["cards"]], answer["links"]) == (["theft"], [])


@pytest.mark.parametrize(
    ("query", "body", "status", "code"),
    [
        ("", b"", 400, "photo-empty"),
        ("", b"{}", 400, "not-a-photo"),
        ("", CARD[:900], 400, "photo-damaged"),
        ("?deck=gone", CARD, 404, "no-such-deck"),
        ("?game=chess", CARD, 400, "unknown-game"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(client, query, body, status, code):
    reply = client.post(f"/api/scan{query}", data=body)
    assert (reply.status_code, reply.json["error"]["code"]) == (status, code)


def test_a_photo_may_be_far_larger_than_other_requests_up_to_its_limit(client):
    assert client.post("/api/scan?deck=printed", data=CARD + bytes(2**21)).json["cards"]
    reply = client.post("/api/scan", data=CARD + bytes(2**26))
    assert (reply.status_code, "64 MB" in reply.json["error"]["message"]) == (413, True)


def test_a_photo_in_a_form_needs_no_temporary_folder(client, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    head = b'--b\r\nContent-Disposition: form-data; name="photo"; filename="a.png"\r\n\r\n'
    form = head + CARD + bytes(2**21) + b"\r\n--b--\r\n"
    reply = client.post("/api/scan", data=form, content_type="multipart/form-data; boundary=b")
    assert reply.json["cards"]


def test_a_code_for_the_static_rules_opens_here_under_the_sub_path(client, cafe):
    cafe.settings.update(public_url="https://cafe.example/games", rules_url="https://rules.example")
    code = qr.png("https://rules.example/rules/high-society#setup")
    (link,) = client.post("/games/ui/photo/what", data=code).json["links"]
    assert link["url"] == "/games/rules/high-society#setup"
