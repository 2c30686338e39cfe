import re

import pytest
from playwright.sync_api import expect

from tests.support.audit import faults
from tests.support.sheets import filled, score, sheet

pytestmark = pytest.mark.shares_server


def write(page, points):
    page.fill("#points", points)
    page.click("#save")


def totals(page):
    return page.locator("#totals b")


def test_two_phones_keep_score_to_the_end_and_play_again(server, phone):
    first = phone(server.url, width=320)
    first.click("#start-score-sheet")
    first.select_option("#count", "2")
    first.fill("[name='players.0.name']", "지우")
    first.select_option("[name='players.1.colour']", "red")
    first.fill("[name='options.title']", "Harbour")
    first.fill("#categories", "Coins, Ships")
    first.check("[value=lowest]")
    assert not faults(first)
    first.click("#start")
    first.wait_for_url(re.compile("/g/"))
    second = phone(first.url, lang="ko", dark=True)
    second.click("#seats summary")
    second.click("[data-claim='1']")
    expect(second.locator("#sheet")).to_have_attribute("data-mine", "[1]")

    first.click("#cell-0-0")
    write(first, "a dozen")
    expect(first.locator("#toast")).to_contain_text("is not a score")
    expect(first.locator("#points")).to_have_value("a dozen")
    assert not faults(first)
    first.fill("#points", "12")
    first.dblclick("#save")
    expect(first.locator("#entry-title")).to_have_text("CoinsRed")
    expect(totals(second)).to_have_text(["12", "0"])

    second.click("#cell-0-1")
    write(second, "3")
    expect(first.locator("#changed")).to_have_text("Another phone has just written 3 here.")
    first.click("#close")
    expect(second.locator("#entry-title")).to_have_text("Ships빨강")
    second.click("#sign")
    second.keyboard.type("2.5\n")
    expect(totals(first)).to_have_text(["12", "0.5"])
    expect(second.locator("#entry")).to_be_hidden()

    first.dblclick("#finish")
    expect(first.locator("#gaps li")).to_have_text("지우 · Ships")
    assert not faults(first)
    first.click("#finish-anyway")
    expect(second.locator("#verdict h2")).to_have_text("빨강")
    assert not faults(second)

    second.click("[data-op=undo]")
    first.click("#cell-1-0")
    write(first, "-20")
    expect(first.locator("#entry")).to_be_hidden()
    first.click("#finish")
    second.reload()
    expect(second.locator("#verdict h2")).to_have_text("지우")
    first.click("#rematch")
    expect(totals(second)).to_have_text(["0", "0"])


def test_what_is_being_typed_survives_another_phones_move(server, phone):
    game = server.new_game(sheet(*filled([1, 2])))
    page = phone(f"{server.url}/g/{game}")
    page.click(".add summary")
    page.fill(".add input", "Bonus")
    server.call(f"/api/games/{game}/events", {"version": 2, "event": score(0, 0, 7)})
    expect(page.locator("#cell-0-0 b")).to_have_text("7")
    expect(page.locator(".add input")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#sheet h2")).to_have_text(["Round 1", "Bonus", "Total"])
    expect(page.locator(".add input")).to_be_hidden()
    expect(page.locator(".add input")).to_have_value("")
    page.click("#cell-0-0")
    page.click("#erase")
    expect(totals(page)).to_have_text(["0", "2"])


def test_long_numbers_fit_their_boxes_on_a_narrow_phone(server, phone):
    page = phone(width=320)
    for points in (-999, 88888, -88.25, 888888, -888888888.88):
        game = server.new_game(sheet(*filled([points] * 6), players=[{}] * 6))
        page.goto(f"{server.url}/g/{game}")
        fit = "boxes => boxes.map((each) => each.scrollWidth <= each.clientWidth)"
        assert page.locator(".box b").evaluate_all(fit) == [True] * 6, points
