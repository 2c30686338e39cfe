import io

from companion.store.decks import MOST_DECKS, DeckStore
from tests.support.html import Page
from tests.vision import tables
from tests.vision.drawn_deck import face

FAKE = tables.as_jpeg(face("fake"))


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
