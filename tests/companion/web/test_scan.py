import io
import json
import re

import numpy as np
import pytest

from companion import qr
from companion.store.decks import MOST_DECKS, DeckStore
from print.faces import face_array
from tests.support.html import Page
from tests.support.records import record, won
from tests.vision import tables
from tests.vision.drawn_deck import face
from vision import photo

CARD = tables.as_jpeg(tables.spread(np.random.default_rng(1), [face_array("theft", 100)]))
FAKE = tables.as_jpeg(face("fake"))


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


def test_a_photo_may_be_far_larger_than_other_requests_up_to_its_limit(client, monkeypatch):
    monkeypatch.setattr(photo, "MAX_BYTES", 3 * 2**20)
    assert client.post("/api/scan?deck=printed", data=CARD + bytes(2**21)).json["cards"]
    reply = client.post("/api/scan", data=CARD + bytes(2**22))
    assert (reply.status_code, "3 MB" in reply.json["error"]["message"]) == (413, True)


def test_a_code_for_the_static_rules_opens_here_under_the_sub_path(client, cafe):
    cafe.settings.update(public_url="https://cafe.example/games", rules_url="https://rules.example")
    code = qr.png("https://rules.example/rules/high-society#setup")
    (link,) = client.post("/games/ui/photo/what", data=code).json["links"]
    assert link["url"] == "/games/rules/high-society#setup"


def prefilled(client, *events, **options):
    game = client.post("/api/games", json=record(*events, **options)).json["id"]
    page = client.get(f"/g/{game}/score").text
    players = json.loads(re.search(r'id="start">(.*?)</script>', page)[1])["players"]
    return [(player["cards"], player["money"]) for player in players]


def test_the_tally_starts_from_what_this_phone_may_see(client):
    events = won("item-5", 1, 20)
    assert prefilled(client, *events) == [([], None), (["item-5"], None), ([], None)]
    assert prefilled(client, *events, open_money=True) == [([], 106), (["item-5"], 86), ([], 106)]
    assert prefilled(client, open_money=True) == [([], None)] * 3


def teach(host, name, **pictures):
    files = {card: (io.BytesIO(data), "blob") for card, data in pictures.items()}
    return host.post("/host/decks/teach", query_string={"deck": name}, data=files)


def test_a_decks_name_stays_text_and_it_goes_with_its_last_card(host):
    name = "<i>a/b</i> & 상자?"
    deck = {"deck": name}
    assert teach(host, name, fake=FAKE).json["taught"] == ["fake"]
    assert name in Page(host.get("/host/decks").text).text
    assert host.get("/host/decks/cards/fake.jpg", query_string=deck).mimetype == "image/jpeg"
    host.post("/host/decks/cards/fake/forget", query_string=deck)
    assert name not in Page(host.get("/host/decks").text).text


def test_bad_teaching_keeps_nothing(host, client, cafe):
    assert teach(client, "box", fake=FAKE).status_code == 403
    assert teach(host, "box").status_code == 400
    assert teach(host, "box", fake=FAKE, theft=b"junk").status_code == 400
    assert teach(host, "box", joker=FAKE).status_code == 400
    assert teach(host, "x" * 41, fake=FAKE).status_code == 400
    assert DeckStore(cafe.database).all() == []


def test_the_number_of_decks_is_limited(host):
    statuses = [teach(host, str(n), fake=FAKE).status_code for n in [*range(MOST_DECKS + 1), 0]]
    assert statuses == [200] * MOST_DECKS + [400, 200]
