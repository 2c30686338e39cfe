import re

from playwright.sync_api import expect

from tests.support.records import tally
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
