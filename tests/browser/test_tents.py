import re

from playwright.sync_api import expect

from tests.support.records import record, tally
from tests.support.screens import read_code


def start_high_society(page, name):
    page.click("#start-high-society")
    for colour in ("mint", "blue", "khaki"):
        page.click(f"[data-colour={colour}]")
    page.locator("#seating [type=text]").first.fill(name)
    page.click("#start")
    page.wait_for_url(re.compile("/g/"))
    return page.url.rpartition("/")[2]


def test_from_a_tent_to_a_game_and_on_to_the_next_groups(server, phone):
    host = phone(server.host_url, width=1280)
    host.get_by_role("link", name="Add your tables").click()
    host.get_by_role("button", name="Add").first.click()
    host.click("#table-2 summary")
    tent = read_code(host.locator("#table-2 .qr"))
    host.get_by_role("link", name="Now", exact=True).click()

    first = phone(tent, lang="ko")
    expect(first.locator("h1")).to_have_text("2번 테이블")
    game = start_high_society(first, "지우")
    friend = phone(tent)
    first.click("#reveal-item-7")
    expect(friend.locator("#live")).to_contain_text("Item 7")
    expect(host.locator("#table-2")).to_contain_text("지우")

    # They leave in mid-game, and the next group sits down at once.
    second = phone(tent)
    second.click("#way-out")
    next_game = start_high_society(second, "Noor")
    assert next_game != game
    friend.goto(tent)
    expect(friend.locator("#live")).to_contain_text("Noor")
    expect(host.locator("#table-2")).to_contain_text("Noor")

    # These play to the end, and the group after them is offered a new game.
    end = tally((["item-3"], 50), (["item-1"], 40), ([], 30))
    assert server.call(f"/api/games/{next_game}/events", {"version": 0, "event": end})[0] == 200
    third = phone(tent)
    expect(third.locator("#last-game")).to_contain_text("See the result")
    assert start_high_society(third, "Ada") not in (game, next_game)


def test_newcomers_read_the_rules_and_meet_in_one_game(server, phone):
    host = phone(server.host_url)
    host.request.post(f"{server.url}/host/tables", form={"name": "3"})
    host.goto(f"{server.url}/host/tables")
    tent = server.url + host.locator("a.address").get_attribute("href")
    first, second = phone(tent), phone(tent)
    second.click("#start-score-sheet")

    first.click("a[href^='/rules/the-gang?']")
    first.click(".picker summary")
    first.locator(".picker select").first.select_option("advanced")
    first.check(".picker [value=jokers]")
    first.click(".picker button")
    expect(first.locator(".in-play")).to_be_visible()
    first.get_by_role("link", name="Start a game").click()
    first.click("#start")
    first.wait_for_url(re.compile("/g/"))
    game = first.url.rpartition("/")[2]
    options = server.record(game)["options"]
    assert (options["mode"], options["modules"]) == ("advanced", ["jokers"])

    second.click("#start")
    second.get_by_role("link", name="Join that game").click()
    expect(second).to_have_url(re.compile(game))
    second.go_back()
    second.reload()
    second.click("#start")
    second.get_by_role("button", name="Start another game").click()
    expect(second.locator("#sheet")).to_be_visible()


def test_a_seat_is_taken_back_from_another_browser_after_a_question(server, phone):
    url = f"{server.url}/g/{server.new_game(record())}"
    in_app, safari = phone(url), phone(url)
    in_app.click("#seats summary")
    # In one instant, so that the second tap comes before the first is answered.
    in_app.evaluate("[0, 1].map((n) => document.querySelector(`[data-claim='${n}']`).click())")
    expect(in_app.locator("#live")).to_have_attribute("data-mine", "[0, 1]")

    safari.click("#seats summary")
    with safari.expect_event("dialog") as asked:
        safari.once("dialog", lambda question: question.accept())
        safari.click("[data-claim='1'][data-take-over]")
    assert "Blue’s seat is on another phone" in asked.value.message
    expect(safari.locator("#live")).to_have_attribute("data-mine", "[1]")
    expect(in_app.locator("#seat-lost-1")).to_contain_text("Blue’s seat has moved")
