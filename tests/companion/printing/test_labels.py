from unittest.mock import patch

import pytest

from companion.errors import Invalid
from companion.printing import labels
from companion.printing.order import Order, Venue
from companion.printing.shop import make_job
from companion.shelf.listing import Listing
from print.pdf import to_pdf
from tests.print.reading import links, pages, text
from vision.qr import read_links

SITE = "https://cafe.example/games"
LONG_SITE = "https://moonlight-board-game-cafe.example/whole-shelf/rules-pages"


def numbered(count):
    return tuple(Listing(id=f"g{n}", name=f"게임 {n}") for n in range(count))


def job(shelf, *only, url=SITE, **options):
    return make_job(Order(kind="labels", only=only, **options), Venue(rules_url=url, shelf=shelf))


def ids(job):
    return [game.id for game in job.labelled]


@pytest.mark.parametrize(
    ("url", "options"), [(SITE, {"save_ink": True}), (LONG_SITE, {"stock": True})]
)
def test_the_scanner_reads_every_code_of_a_full_page(url, options):
    shelf = numbered(21)
    [page] = pages(job(shelf, url=url, **options).pdf(), dpi=150)
    assert set(read_links(page)) == {f"{url}/rules/{game.id}" for game in shelf}


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        ({}, [21, 2]),
        ({"paper": "letter", "start": 5}, [21, 2]),
        ({"stock": True, "start": 21}, [1, 21, 1]),
    ],
)
def test_each_label_is_on_one_page_and_only_the_first_sheet_is_part_used(options, counts):
    printed = job(numbered(23), **options).pages
    found = [[word for word in text(to_pdf([page])).split() if word == "게임"] for page in printed]
    assert list(map(len, found)) == counts


def test_one_page_and_the_warnings_draw_no_other_label():
    with patch.object(labels, "box_label", wraps=labels.box_label) as drawn:
        whole = job(numbered(2000))
        assert (len(whole.pages), whole.warnings("en")) == (96, [])
        last = whole.pages[-1]
    assert drawn.call_count == 5
    assert set(links(pages(to_pdf([last])))) == {f"{SITE}/rules/g{n}" for n in range(1995, 2000)}


def test_a_label_says_what_is_known_in_the_language_of_the_print():
    facts = {"players": (2, None), "minutes": 45, "shelf": "P1"}
    shelf = (Listing(id="a", name="<script>alert(1)</script> & 친구들", **facts),)
    said = text(job(shelf, language="ko").pdf())
    assert all(words in said for words in (shelf[0].name, "2명 이상", "45분", "위치", "P1"))
    assert "난이도" not in said
    assert "Wi-Fi" not in text(job(shelf).pdf())
    assert "Wi-Fi" in text(job(shelf, url="http://192.168.0.7:8080").pdf())


def test_what_the_font_lacks_is_warned_of_and_leaves_no_label_nameless():
    shelf = (
        Listing(id="a", name="Dice 🎲 Party", shelf="🎲"),
        Listing(id="b", name="🎲", alias="Dice"),
        Listing(id="c2d3", name="🎲🎲"),
    )
    printed = job(shelf)
    names = [text(to_pdf([piece.front])).partition(" Scan")[0] for piece in printed.pieces]
    assert names == ["Dice Party", "Dice", "c2d3"]
    assert [warning["message"][-2:] for warning in printed.warnings("en")] == [" 🎲"]


def test_a_very_long_address_is_warned_of():
    assert job(numbered(1), url=LONG_SITE).warnings("en") == []
    [warning] = job(numbered(1), url=f"{SITE}/{'x' * 100}").warnings("en")
    assert warning["code"] == "long-url"


def test_labels_come_in_the_order_of_the_shelves():
    places = {"a": "", "b": "B1", "c": "a10", "d": "A2"}
    shelf = tuple(Listing(id=key, name=key, shelf=place) for key, place in places.items())
    assert ids(job(shelf)) == ["d", "c", "b", "a"]


NAMED = (
    Listing(id="a2", name="Go"),
    Listing(id="b2", name="Go, Go, Go"),
    Listing(id="c2", name="달빛 항구", alias="Moon Harbour"),
    Listing(id="the-gang"),
)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (["go"], ["a2"]),
        (["Go, Go, Go"], ["b2"]),
        (["달빛항구,go,go,go, A2,"], ["a2", "b2", "c2"]),
        (["moon harbour", "c2", "갱스터"], ["c2", "the-gang"]),
        (["The Gang"] * 400, ["the-gang"]),
    ],
)
def test_games_are_picked_by_id_or_by_name_as_typed(typed, expected):
    assert ids(job(NAMED, *typed)) == expected


def test_an_unknown_game_is_named():
    with pytest.raises(Invalid, match="No game on the shelf has the name or ID “Chess”"):
        job(NAMED, "Go, Chess")


def test_the_search_finds_part_of_a_name_or_a_whole_place():
    shelf = (*NAMED[::-1], Listing(id="d2", name="Other", shelf="P1"))
    found = {typed: labels.matching(typed, shelf) for typed in ("GO", "harb", "p1", "p")}
    assert {typed: [game.id for game in games] for typed, games in found.items()} == {
        "GO": ["a2", "b2"],
        "harb": ["c2"],
        "p1": ["d2"],
        "p": [],
    }
