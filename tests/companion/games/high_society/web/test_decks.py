"""The list of taught decks, and a deck's page."""

import pytest

from companion.games.high_society.rules.cards import LOTS
from companion.scanning.readers import TaughtDecks
from companion.store.decks import MOST_DECKS, DeckStore
from tests.support.html import Page
from tests.vision import tables
from tests.vision.drawn_deck import face, money_of


@pytest.fixture
def store(cafe):
    return DeckStore(cafe.database)


def teach(store, name, *cards):
    return store.teach(name, {card: tables.as_jpeg(face(card)) for card in cards})


def test_a_decks_name_stays_text_and_it_goes_with_its_last_card(host, store):
    name = "<i>a/b</i> & 상자?"
    deck = {"deck": teach(store, name, "fake", "theft").name}
    for path in ("", "/deck", "/teach"):
        page = host.get(f"/host/decks{path}", query_string=deck if path else None)
        assert name in Page(page.text).text
    assert host.get("/host/decks/cards/fake.jpg", query_string=deck).mimetype == "image/jpeg"

    for card in ("fake", "fake", "theft", "theft"):  # each is tapped twice
        reply = host.post(
            "/host/decks/forget", query_string=deck, data={"card": card}, follow_redirects=True
        )
        assert (reply.status_code, name in Page(reply.text).text) == (200, card == "fake")
    assert store.all() == []


def test_removing_a_deck_twice_leaves_the_others(host, store):
    teach(store, "old", "fake")
    kept = teach(store, "new", "fake")
    for _ in range(2):
        assert host.post("/host/decks/remove?deck=old", follow_redirects=True).status_code == 200
    assert store.all() == [kept]


@pytest.mark.parametrize(
    ("path", "typed", "reason"),
    [
        ("", " ", "Give the deck a name"),
        ("", "Printed", "built-in"),
        ("", '"><b>' + "x" * 40, "40 characters"),
        ("", "our  BOX", "already a deck named “Our box”"),
        ("/teach", "playing", "built-in"),
    ],
)
def test_a_refused_name_is_shown_on_its_form_as_it_was_typed(host, store, path, typed, reason):
    teach(store, "Our box", "fake")
    reply = host.get(f"/host/decks{path}", query_string={"deck": typed}, follow_redirects=True)
    form = Page(reply.text.partition('id="new-deck"')[2].partition("</form>")[0])
    assert (reply.status_code, form.values("value", "input")) == (400, [typed])
    assert reason in form.text


def test_the_number_of_decks_is_limited(host, store):
    for number in range(MOST_DECKS):
        assert host.get(f"/host/decks?deck={number}").status_code == 302
        teach(store, str(number), "fake")
    assert f"Up to {MOST_DECKS} decks" in host.get("/host/decks?deck=more").text
    assert host.get("/host/decks/teach?deck=0").status_code == 200


def test_the_label_names_each_fault_and_links_to_a_photo_of_those_cards(host, store, monkeypatch):
    teach(store, "box", *LOTS[:-1], *money_of("blue"), *money_of("mint")[1:])
    monkeypatch.setattr(TaughtDecks, "misread", lambda *_: {"item-6": "item-9", "fake": None})
    label = Page(host.get("/host/decks/readiness?deck=box").text)
    assert label.values("data-ready") == ["false"]
    for said in ("Theft (Faux Pas)", "Item 6 (read as Item 9), Fake (Passé)", "Mint 1", ": Blue."):
        assert said in label.text
    assert label.values("href") == [
        "/host/decks/teach?deck=box&set=lots&card=item-6&card=fake&card=theft&return=",
        "/host/decks/teach?deck=box&set=mint&card=money-mint-1&return=",
    ]


def test_no_page_waits_for_the_label(host, store, monkeypatch):
    teach(store, "box", "fake")
    monkeypatch.delattr(TaughtDecks, "misread")
    for path in ("", "/deck?deck=box", "/teach?deck=box"):
        assert host.get(f"/host/decks{path}").status_code == 200


def test_each_change_gives_a_new_version_though_the_clock_stands_still(store, monkeypatch):
    monkeypatch.setattr("companion.store.decks.time.time", lambda: 1e9)
    assert teach(store, "box", "fake") != teach(store, "box", "fake")
