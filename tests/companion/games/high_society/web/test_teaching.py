"""Cutting cards out of a table photo, and saving them."""

import io
import json
from base64 import b64decode

import numpy as np
import pytest

from companion.games.high_society.rules.cards import LOTS
from companion.store.decks import DeckStore
from tests.support.teaching import corners, laid_out, shown_card
from tests.vision import tables
from tests.vision.drawn_deck import money_of

CARDS = ["item-1", "item-2", "item-3"]
PHOTO = tables.as_jpeg(laid_out([*CARDS, None]))
CUTS = {card: corners(0, column) for column, card in enumerate(CARDS)}
BOWTIE = [corners(0, 1)[index] for index in (0, 1, 3, 2)]


@pytest.fixture
def store(cafe):
    return DeckStore(cafe.database)


def send(host, path, fields, photo=PHOTO, **query):
    form = {"json": json.dumps(fields), "photo": (io.BytesIO(photo), "blob")}
    headers = {"Accept": "application/json"}
    return host.post(f"/host/decks/{path}", query_string=query, data=form, headers=headers)


def save(host, cuts, listed=CARDS, set_name="lots", **consent):
    pairs = cuts.items() if isinstance(cuts, dict) else cuts
    fields = {"cuts": [{"card": card, "corners": quad} for card, quad in pairs], **consent}
    return send(host, "teach", fields, deck="box", set=set_name, card=listed)


def test_the_cuts_that_were_found_are_saved_under_their_names(host, store):
    cuts = host.post("/host/decks/cuts", data=PHOTO).json["cuts"]
    assert [shown_card(b64decode(cut["jpeg"]), CARDS) for cut in cuts] == CARDS
    assert [cut["problem"] for cut in cuts] == [None] * 3
    assert store.all() == []
    save(host, zip(CARDS, [cut["corners"] for cut in cuts], strict=True))
    kept = store.pictures(store.get("box"))
    assert [shown_card(kept[card], CARDS) for card in CARDS] == CARDS


def test_a_placed_cut_snaps_to_its_card_and_keeps_the_top_that_the_host_chose(host):
    upside_down = np.roll(corners(0, 1), 2, axis=0)
    guess = (upside_down + np.array([22, -15])).tolist()
    snapped = send(host, "cut", {"corners": guess, "snap": True}).json
    assert np.abs(snapped["corners"] - upside_down).max() < 10
    assert shown_card(b64decode(snapped["jpeg"]), CARDS) == "item-2 upside down"
    assert send(host, "cut", {"corners": guess}).json["corners"] == guess


def test_a_cut_that_would_be_refused_says_why_at_once(host):
    cut = send(host, "cut", {"corners": corners(0, 0, across=2)}, lang="ko").json
    assert "두 장 이상" in cut["problem"]


@pytest.mark.parametrize(
    ("cuts", "code", "card"),
    [
        (CUTS | {"item-2": corners(0, 1, across=2)}, "cut-holds-several", "item-2"),
        (CUTS | {"item-3": corners(0, 1)}, "cuts-overlap", "item-3"),
        (CUTS | {"item-2": corners(0, 3)}, "face-blank", "item-2"),
        (CUTS | {"item-1": BOWTIE}, "cut-shape", "item-1"),
        (CUTS | {"item-1": corners(0, 0)[::-1]}, "cut-shape", "item-1"),
        (CUTS | {"item-1": corners(9, 0)}, "cut-shape", "item-1"),
        (CUTS | {"item-1": [[9, 9]] * 4}, "cut-shape", "item-1"),
        (CUTS | {"item-1": [["nan", 0]] * 4}, "bad-value", None),
        (CUTS | {"joker": corners(0, 3)}, "bad-value", None),
        ([*CUTS.items(), ("item-1", corners(0, 3))], "card-pictured-twice", None),
        ({}, "nothing-to-teach", None),
    ],
)
def test_one_bad_cut_and_nothing_is_kept(host, store, cuts, code, card):
    reply = save(host, cuts, checked=True)
    error = reply.json["error"]
    assert (reply.status_code, error["code"], error.get("card")) == (400, code, card)
    assert store.all() == []


def test_too_few_cuts_are_saved_only_once_checked_and_the_rest_come_next(host, store):
    assert save(host, CUTS, LOTS).json["error"]["code"] == "cut-count"
    assert store.all() == []
    after = save(host, CUTS, LOTS, checked=True).json["next"]
    assert after.count("card=") == 13 and "item-3" not in after


def test_a_repeat_is_harmless_and_another_picture_needs_consent(host, store):
    one = {"listed": ["item-1"]}
    assert [save(host, {"item-1": corners(0, 0)}, **one).status_code for _ in "12"] == [200, 200]
    reply = save(host, {"item-1": corners(0, 2)}, **one)
    assert (reply.status_code, reply.json["error"]["taught"]) == (409, ["item-1"])
    assert shown_card(store.picture(store.get("box"), "item-1"), CARDS) == "item-1"
    save(host, {"item-1": corners(0, 2)}, **one, replace=["item-1"])
    assert shown_card(store.picture(store.get("box"), "item-1"), CARDS) == "item-3"


def test_the_next_photo_is_the_first_colour_not_yet_taught(host, store):
    last, *others = money_of("blue")
    store.teach("box", dict.fromkeys([*LOTS, *money_of("purple", "orange"), *others], b"kept"))
    after = save(host, {last: corners(0, 0)}, [last], "blue").json["next"]
    assert after == "/host/decks/teach?deck=box&set=mint"
    assert "Photo 5 of 6" in host.get(after).text
