"""The count sheet beside other phones, Back and reloads, and corrections after the count."""

import pytest
from playwright.sync_api import expect

from companion.store.tables import TableStore
from tests.browser.high_society.test_tally import tap
from tests.support.audit import faults
from tests.support.phones import STREAM_OR_POLL
from tests.support.records import record, reveal

pytestmark = pytest.mark.shares_server

TAKERS = {"item-6": 0, "item-7": 1, "prestige-1": 0, "prestige-2": 2, "damage": 2}
TO_THE_END = [
    *(e for card, seat in TAKERS.items() for e in (reveal(card), {"type": "settle", "seat": seat})),
    reveal("prestige-3"),
]


def count(page, **totals):
    for colour, total in totals.items():
        page.click(f"[data-player={colour}] [data-pick]")
        page.fill("#edit input", str(total))
        page.keyboard.press("Escape")


def wins(page, name, within="#live"):
    expect(page.locator(f"{within} #verdict h2")).to_have_text(name)


def correct_taker(page, number, seat):
    page.click("#history summary")
    page.click(f"#history a[href$='/lots/{number}']")
    page.check(f"[name=taker][value='{seat}']")
    page.dblclick("form[id^=correction] .primary")


def test_the_slower_phone_sees_the_result_and_replaces_it_only_by_choice(server, phone):
    game = server.new_game(record(*TO_THE_END))
    fast, slow = (phone(f"{server.url}/g/{game}/score") for _ in range(2))
    slow.route(STREAM_OR_POLL, lambda route: route.abort())
    slow.reload()
    count(slow, mint=1, blue=20, khaki=5)
    count(fast, mint=30, blue=20, khaki=5)
    fast.dblclick("#finish")
    wins(fast, "Mint")
    slow.dblclick("#finish")
    wins(slow, "Mint", "#changed")
    assert not faults(slow)
    assert len(server.record(game)["events"]) == len(TO_THE_END) + 1

    slow.get_by_role("link", name="한국어").click()
    wins(slow, "민트", "#changed")
    slow.click("#keep-sheet")
    expect(slow.locator("[data-player=mint] .head")).to_have_text("민트")
    expect(slow.locator("#finish")).to_have_text("이대로 결과 바꾸기")
    slow.click("#finish")
    wins(fast, "Blue")

    fast.go_back()
    expect(fast.locator("[data-player=mint] .money")).to_have_text("1 left")


def test_a_correction_reaches_an_open_sheet_and_the_finished_count(server, phone):
    game = server.new_game(record(*TO_THE_END))
    counter, other = phone(f"{server.url}/g/{game}/score"), phone(f"{server.url}/g/{game}")
    count(counter, mint=30, blue=20, khaki=5)
    correct_taker(other, 2, 1)
    counter.click("#take-lots")
    counter.click("#finish")
    wins(counter, "Blue")

    correct_taker(counter, 2, 0)
    wins(other, "Mint")
    other.click("[data-op=undo]")
    wins(counter, "Blue")
    counter.click("[data-op=undo]")
    counter.get_by_role("link", name="Count the money").click()
    expect(counter.locator(".money")).to_have_text(["30 left", "20 left", "5 left"])


def test_back_and_reload_keep_a_sheet_that_made_its_own_game(cafe, server, phone):
    page = phone(f"{server.url}/score")
    for colour, cards in {"purple": ["item-1", "item-4"], "blue": ["item-5"]}.items():
        page.click(f"[data-player={colour}] [data-pick]")
        tap(page, *cards)
        page.keyboard.press("Escape")
    count(page, purple=9, blue=9, mint=1)
    page.check("#osprey")
    page.reload()
    page.dblclick("#finish")
    wins(page, "Blue")

    page.go_back()
    expect(page.locator("#about")).to_contain_text("how the game was scored")
    expect(page.locator("#osprey")).to_be_checked()
    count(page, purple=10)
    page.click("#finish")
    wins(page, "Purple")
    assert len(cafe.database.read("SELECT id FROM games")) == 1
    page.goto(f"{server.url}/score")
    expect(page.locator(".money")).to_have_text(["Money not counted"] * 3)


def test_scoring_at_a_table_in_use_asks_before_it_takes_the_tent(cafe, server, phone):
    table = TableStore(cafe.database).add("3")
    server.call(f"/api/games?table={table.code}", record(reveal("item-1")))
    page = phone(f"{server.url}/score?table={table.code}")
    page.click("[data-player=purple] [data-pick]")
    tap(page, "item-1")
    page.keyboard.press("Escape")
    count(page, purple=9, blue=9, mint=1)
    page.click("#finish")
    page.get_by_role("button", name="Start another game").click()
    wins(page, "Purple")
