"""Our cards with no markers, read with no teaching."""

from collections import Counter

import cv2
import numpy as np
import pytest

from companion.games.high_society.rules.cards import CARDS, COLOURS, MONEY
from companion.printing.order import Order, Venue
from companion.printing.shop import make_job
from companion.scanning import plain
from companion.scanning.scan import scan_photo, wanted
from print.high_society import backs
from print.pdf import to_array
from print.the_gang import specials
from tests.print.reading import pages
from tests.support.faces import face_array
from tests.support.paths import FIXTURES
from tests.support.plain import STYLES, plain_face
from tests.vision import drawn_deck, tables

SITE = "https://cafe.example"


@pytest.fixture
def scan(cafe):
    def scan(pixels, **choice):
        decks = cafe.taught_decks
        return scan_photo(tables.as_jpeg(pixels), wanted(decks.store, **choice), decks)

    return scan


def said(scan):
    return Counter(seen.card + "?" * (not seen.sure) for seen in scan.sightings)


def spread(*faces):
    return tables.spread(np.random.default_rng(1), faces, 200)


def sheets(kind, grey, plain=True, **options):
    job = make_job(Order(kind=kind, plain=plain, **options), Venue(public_url=SITE, rules_url=SITE))
    return pages(job.pdf(), 110) if grey else [to_array(page, 110) for page in job.pages]


@pytest.mark.parametrize(
    ("language", "paper", "grey", "save_ink"),
    [
        ("ko", "a4", False, False),
        ("en", "letter", True, False),
        ("en", "letter", False, True),
        ("ko", "a4", True, True),
    ],
)
def test_every_card_of_high_society_is_read_from_its_sheet(scan, language, paper, grey, save_ink):
    options = {"language": language, "paper": paper, "save_ink": save_ink, "backs": "none"}
    read = (said(scan(page, deck="printed")) for page in sheets("high-society", grey, **options))
    assert sum(read, Counter()) == Counter(CARDS)


def test_the_gangs_sheets_give_its_playing_cards_and_no_others(scan):
    """The rest of its deck is read from its sheets where it is drawn."""
    cards = ["Kd", "2d", "7s", "Th", "Ac", "JK"]
    printed = sheets("the-gang", True, backs="none", only=[*cards, "vaults", "tokens", "aids"])
    read = (said(scan(page, deck="printed")) for page in printed)
    assert sum(read, Counter()) == Counter([*cards, "JK"])


@pytest.mark.parametrize("style", ["colour", "saved-ink"])
def test_cards_that_people_have_printed_are_still_read(scan, style):
    """The readers compare with today's art. Keep these pictures, and add any new art's."""
    kept = cv2.imread(str(FIXTURES / f"plain-cards-1-{style}.webp"))
    assert said(scan(kept, game="high-society")) == Counter(CARDS)


@pytest.mark.parametrize("style", STYLES)
def test_a_fan_tells_values_and_owners_apart(scan, style):
    hand = [f"money-{c}-{n}" for c, n in zip(COLOURS * 2, MONEY[1:], strict=True)]
    faces = [plain_face(card, style) for card in hand]
    found = scan(tables.fanned(np.random.default_rng(2), faces, 200, 0.4), game="high-society")
    assert said(found) == Counter(hand)


def test_plain_marked_and_taught_cards_are_read_together(cafe, scan):
    cafe.taught_decks.store.teach("box", {"item-7": tables.as_jpeg(drawn_deck.face("item-7"))})
    faces = drawn_deck.face("item-7"), face_array("fake", 120), plain_face("prestige-3")
    found = scan(spread(*faces), game="high-society").sightings
    assert {seen.card for seen in found if seen.sure} == {"item-7", "fake", "prestige-3"}
    assert [seen.card for seen in found if seen.printed] == ["prestige-3"]


def test_a_host_who_taught_our_own_print_loses_nothing(cafe, scan):
    cafe.taught_decks.store.teach("ours", {"fake": tables.as_jpeg(plain_face("fake"))})
    assert said(scan(spread(plain_face("fake")), game="high-society")) == {"fake": 1}


def test_a_selfie_cameras_mirrored_photo_is_read(scan):
    cards = ["item-2", "money-blue-2", "money-blue-25", "money-mint-6", "money-khaki-8"]
    photo = spread(*map(plain_face, cards))
    found = scan(photo[:, ::-1], game="high-society")
    assert said(found) == Counter(cards)
    assert all(seen.mirrored for seen in found.sightings)
    assert max(found.sightings, key=lambda seen: seen.x - seen.y).card == "item-2"


def test_our_backs_are_left_alone_and_a_strange_card_is_asked_about(scan):
    down = [to_array(back, 120) for back in (backs.lot_back(), backs.money_back("mint"))]
    found = scan(spread(plain_face("item-1"), *down), deck="printed")
    assert (said(found), found.unnamed) == ({"item-1": 1}, ())
    stranger = to_array(specials.back("tool", "Tool"), 120)
    assert len(scan(spread(plain_face("item-1"), stranger), deck="printed").unnamed) == 1
    assert not scan(spread(face_array("item-1", 120), stranger), deck="printed").unnamed


def test_another_editions_cards_are_not_taken_for_ours(scan):
    theirs = [drawn_deck.bold(card) for card in ("item-8", "money-blue-10", "money-mint-25")]
    assert not said(scan(spread(*theirs), game="high-society"))


@pytest.mark.parametrize("taught", [False, True])
def test_a_marked_lots_poster_is_no_second_card(cafe, scan, taught):
    if taught:
        cafe.taught_decks.store.teach("box", {"fake": tables.as_jpeg(drawn_deck.face("fake"))})
    first = sheets("high-society", True, plain=False, save_ink=True, only=["lots"])[0]
    assert said(scan(first, game="high-society")) == Counter(CARDS[:9])


def test_a_photo_of_marked_cards_needs_no_pictures(scan, monkeypatch):
    monkeypatch.delattr(plain, "_gallery")
    faces = [face_array(card, 120) for card in ("item-3", "money-blue-6")]
    assert said(scan(spread(*faces), deck="printed")) == {"item-3": 1, "money-blue-6": 1}
