"""The showdown's sheet when people slip. The reader is left out: its sightings are made up."""

from itertools import product
from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.the_gang.test_table import pick, tap
from tests.support.audit import faults
from tests.support.heists import record
from tests.support.showdowns import holdem_sightings, read_as
from tests.vision.tables import as_jpeg, wood

pytestmark = pytest.mark.shares_server

BOARD = "9s 8d 5c 3h Ks"
CHIPS = {"type": "chips", "stars": [1, 2, 3, 4]}


@pytest.fixture
def photograph(client):
    jpeg = as_jpeg(wood(np.random.default_rng(0), (800, 800)))

    def photograph(page, *rows):
        def answer(route):
            url = urlsplit(route.request.url)
            route.fulfill(json=read_as(client, f"{url.path}?{url.query}", sightings).json)

        sightings = holdem_sightings(*rows)
        page.route("**/ui/the-gang/photo?*", answer, times=1)
        with page.expect_file_chooser() as chooser:
            page.locator("[data-photo^=photo]").click()
        with page.expect_response("**/ui/the-gang/photo?*"):
            chooser.value.set_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": jpeg})
        expect(page.locator("[data-photo][aria-busy]")).to_have_count(0)

    return photograph


def expect_cards(page, row, cards):
    """In any order."""
    expect(page.locator(f"#sheet [data-row={row}] [data-card]")).to_have_count(len(cards.split()))
    for card in cards.split():
        expect(page.locator(f"#sheet [data-row={row}] [data-card='{card}']")).to_be_visible()


def name(page, owner):
    page.locator("#whose").get_by_role("button", name=owner, exact=True).click()


def covered_labels(page):
    flags, labels = (
        [each.bounding_box() for each in page.locator(f".overlay {group} > rect").all()]
        for group in (".flag", "g:not(.flag)")
    )
    assert flags and labels
    return [
        (a, b)
        for a, b in product(flags, labels)
        if all(
            -a[side] + 2 < a[at] - b[at] < b[side] - 2
            for at, side in (("x", "width"), ("y", "height"))
        )
    ]


def test_the_judge_keeps_its_form_with_its_cards(server, phone):
    page = phone(f"{server.url}/judge")
    page.get_by_label("Variant").select_option("vote-of-change")
    page.get_by_role("combobox", name="Hands").select_option("4")
    for cards in (f"{BOARD} Td 2h", "Qd Qc", "As Ac", "7c 4d"):
        pick(page, cards)
    page.reload()
    tap(page, "Give the verdict")
    expect(page.locator("#verdict h2")).to_have_text("Best hand: Rabbit")
    page.locator("header a[lang=ko]").click()
    expect(page.locator("#verdict h2")).to_have_text("가장 센 패: 토끼")
    page.go_back()
    expect(page.locator("#verdict .hands > li")).to_have_count(4)
    expect(page.locator("[name=variant]")).to_have_value("vote-of-change")


def test_a_missing_hand_is_asked_about_and_undo_brings_the_cards_back(server, phone, photograph):
    game = server.new_game(record(4) | {"events": [CHIPS]})
    page = phone(f"{server.url}/g/{game}", width=320)
    photograph(page, BOARD, "Td 2h?", None, "Qd Qc", "As? Ac")
    expect(page.locator("#missing-hands")).to_contain_text("Only 3 of 4 hands")
    assert faults(page) == []
    for owner in "ACD":
        name(page, owner)
    expect(page.locator("#unsure [data-card]")).to_have_count(2)
    expect(page.locator("#submit")).to_have_text("They are right. Show: A")
    assert covered_labels(page) == []
    photograph(page, "9s 8d 5c", None, "2c 2d", None, None)
    expect_cards(page, "board", BOARD)
    expect_cards(page, "pocket-1", "2c 2d")
    page.locator("#submit").click()
    expect(page.locator(".recap")).to_contain_text("Heist 1: success")

    other = phone(page.url, lang="ko")
    page.reload()
    other.locator("[data-op=undo]").click()
    for each in (page, other):
        expect_cards(each, "pocket-3", "As Ac")
    expect(page.locator(".overlay image")).to_be_visible()
    assert faults(other) == []


def test_v_is_asked_once_a_game_and_the_answer_can_be_changed(server, phone, photograph):
    game = server.new_game(record(4) | {"events": [CHIPS]})
    page = phone(f"{server.url}/g/{game}")
    photograph(page, BOARD, "Td 2h", "2c 2d", "Vd Vc", "As Ac")
    page.reload()
    expect(page.locator("#not-ready")).to_have_text("First say what V is")
    assert faults(page) == []
    tap(page, "Jack")
    name(page, "A")
    expect_cards(page, "pocket-2", "Jd Jc")
    tap(page, "Queen")
    expect_cards(page, "pocket-2", "Qd Qc")
    tap(page, "Give the verdict")
    expect(page.locator(".recap")).to_be_visible()

    version = server.call(f"/api/games/{game}")[1]["version"]
    server.call(f"/api/games/{game}/events", {"version": version, "event": CHIPS})
    other = phone(page.url)
    photograph(other, BOARD, "Vh 2h")
    expect_cards(other, "pocket-0", "Qh 2h")
    expect(other.locator("#which-v [aria-pressed=true]")).to_have_text("Queen")

    # A D shows that the deck is French, whatever was said.
    photograph(page, BOARD, "Dc 2c")
    expect_cards(other, "pocket-0", "Jh 2h")


def test_a_sheet_that_another_phone_contradicts_is_cleared_with_a_word(server, phone, photograph):
    game = server.new_game(record(4) | {"events": [CHIPS]})
    page = phone(f"{server.url}/g/{game}")
    photograph(page, BOARD, "Td 2h", "2c 2d", "Qd Qc", "As Ac")
    name(page, "B")
    page.locator("#sheet [data-card=Td]").click()
    shown = {"type": "show", "board": BOARD, "hands": [{"seat": 0, "pocket": "Td 2h"}]}
    server.call(f"/api/games/{game}/events", {"version": 1, "event": shown})
    expect(page.locator("#toast")).to_contain_text("this sheet was cleared")
    expect(page.locator("#sheet [data-card], .slide-up")).to_have_count(0)
