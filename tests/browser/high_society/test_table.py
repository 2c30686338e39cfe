import re

import pytest
from playwright.sync_api import expect

from companion.engine.record import referee
from tests.support.audit import faults
from tests.support.phones import HIDE, STREAM, STREAM_OR_POLL
from tests.support.records import bid, passes, record, reveal, whole_game, won
from tests.support.screens import read_code

pytestmark = pytest.mark.shares_server


def at_version(page, version):
    expect(page.locator("#live:not([aria-busy])")).to_have_attribute("data-version", str(version))


def tap(page, event):
    if event["type"] in ("reveal", "discard"):
        page.click(f"#{event['type']}-{event['card']}")
        return
    if page.locator("#pass").is_hidden():
        page.click("[data-way=bids]")
    for card in event.get("cards", []):
        page.check(f".money [value='{card}']")
    page.click("[data-bid]" if event["type"] == "bid" else "#pass")


def test_from_a_qr_code_to_the_winner_on_two_phones(serve, phone):
    server = serve()
    game = whole_game(136, eagerness=0.25)
    assert {"bid", "discard"} <= {event["type"] for event in game["events"]}
    first = phone()
    first.set_content(f'<img src="{server.url}/qr/rules/high-society.svg">')
    first.goto(read_code(first.locator("img")))
    expect(first.locator("h1")).to_contain_text("High Society")

    first.goto(server.url)
    first.get_by_role("link", name="Start a game").first.click()
    for player in game["players"]:
        first.click(f"[data-colour={player['colour']}]")
    first.locator("[name=first]").nth(game["first"]).check()
    first.get_by_label("Name of the Mint player").fill("지우")
    first.click("#start")
    first.get_by_role("button", name="Invite").click()
    second = phone(read_code(first.locator("#join .qr")), lang="ko", width=320, dark=True)
    first.get_by_role("button", name="Close").click()
    phones, version = [first, second], 0

    for index, event in enumerate(game["events"]):
        mover = phones[index % 2]
        at_version(mover, version)
        tap(mover, event)
        version += 1
        if index == 6:
            at_version(second, version)
            second.click("[data-op=undo]")
            at_version(first, version + 1)
            tap(first, event)
            version += 2
        if index == 12:
            at_version(mover, version)
            server.kill()
            expect(second.locator("#connection")).to_contain_text("연결이 끊겼어요")
            server.start()
            expect(second.locator("#connection")).to_be_hidden()

    at_version(first, version)
    assert server.record(first.url.split("/")[-1])["events"] == game["events"]
    (winner,) = referee(game)["winners"]
    expect(first.locator("#verdict")).to_contain_text(["지우", "Blue", "Khaki"][winner])
    expect(second.locator("#verdict")).to_contain_text(["지우", "파랑", "카키"][winner])

    second.click("#rematch")
    expect(first.get_by_text("Tap the card that came up.")).to_be_visible()
    expect(second).to_have_url(first.url)


def test_a_table_records_only_takers_and_is_sent_to_count_the_money(server, phone):
    reds = [*won("prestige-1", 0), *won("prestige-2", 0), *won("prestige-3", 0)]
    page = phone(f"{server.url}/g/{server.new_game(record(*reds))}")
    page.click("#reveal-item-7")
    page.click("[data-way=taker]")
    page.click("#settle-1")
    expect(page.locator("#players [data-seat='1']")).to_contain_text("7 pts")
    page.click("#reveal-damage")
    expect(page.get_by_role("link", name="Count the money")).to_be_visible()


def test_an_illegal_bid_says_why_and_keeps_the_cards_tapped(server, phone):
    page = phone(f"{server.url}/g/{server.new_game(record(reveal('item-5'), bid(0, 12)))}")
    tap(page, bid(1, 4))
    expect(page.locator("#toast")).to_have_text("That makes 4, and a bid must beat 12.")
    page.check(".money [value='10']")
    page.get_by_role("button", name="Bid 14").click()
    page.click("#all-pass")
    expect(page.locator("#news")).to_contain_text("Blue takes Item 5")


def test_a_tap_made_offline_is_kept_and_sent_once(server, phone):
    game = server.new_game(record(reveal("item-5"), bid(0, 1), seats=5))
    page = phone(f"{server.url}/g/{game}")
    page.context.set_offline(True)
    page.click("#pass")
    expect(page.locator("#connection")).to_contain_text("Your tap is kept")
    page.context.set_offline(False)
    at_version(page, 3)
    assert server.record(game)["events"][2:] == passes(1)


def test_a_tap_whose_answer_was_lost_is_not_applied_twice(server, phone):
    game = server.new_game(record(reveal("item-5"), bid(0, 1), seats=5))
    page = phone(f"{server.url}/g/{game}")
    page.route("**/events", lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_response("**/events") as retry:
        page.click("#pass")
    assert retry.value.json() == {"version": 3}
    assert server.record(game)["events"][2:] == passes(1)


def test_an_offline_tap_that_came_too_late_says_so(server, phone):
    game = server.new_game(record())
    page = phone(f"{server.url}/g/{game}")
    page.route(STREAM_OR_POLL, lambda route: route.abort())
    page.context.set_offline(True)
    page.click("#reveal-fake")
    server.call(f"/api/games/{game}/events", {"version": 0, "event": reveal("theft")})
    page.context.set_offline(False)
    expect(page.locator("#toast")).to_contain_text("Someone else moved first")
    assert server.record(game)["events"] == [reveal("theft")]


def test_a_phone_that_slept_catches_up_on_waking(server, phone):
    game = server.new_game(record())
    page = phone(f"{server.url}/g/{game}")
    page.evaluate(HIDE, True)
    server.call(f"/api/games/{game}/events", {"version": 0, "event": reveal("theft")})
    with page.expect_request(STREAM):
        page.evaluate(HIDE, False)
    expect(page.locator(".lot h2")).to_have_text("Theft")


def test_an_earlier_lot_is_corrected_from_the_history(server, phone):
    game = server.new_game(record(*won("item-5", 0, 4), *won("item-6", 1, 2)))
    page = phone(f"{server.url}/g/{game}")
    page.click("#history summary")
    page.get_by_role("link", name="Correct lot 1").click()
    page.check("[name=taker][value='2']")
    page.check("[data-payer='2'] [value='8']")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#players [data-seat='2']")).to_contain_text("5 pts")
    assert server.record(game)["events"] == [*won("item-5", 2, 8), *won("item-6", 1, 2)]


def test_the_large_view_speaks_the_calls(server, phone):
    game = server.new_game(record(reveal("item-5")))
    page = phone(f"{server.url}/g/{game}/large", lang="ko", width=1024)
    page.evaluate("() => { window.said = []; speechSynthesis.speak = (u) => said.push(u.text); }")
    page.click("[data-speak]")
    server.call(f"/api/games/{game}/events", {"version": 1, "event": bid(0, 12)})
    at_version(page, 2)
    assert page.evaluate("said") == ["물건 5 경매 시작.", "민트, 12 입찰."]


def test_the_replay_steps_through_a_finished_game(server, phone):
    page = phone(f"{server.url}/g/{server.new_game(whole_game(1))}")
    page.get_by_role("link", name="Chart and replay").click()
    page.get_by_role("button", name="Next move").click()
    expect(page.locator("#replay .news")).to_contain_text(re.compile(r"^2 / \d+"))
    page.locator("[type=range]").press("End")
    expect(page.locator("#replay #verdict")).to_be_visible()


def test_swapping_a_card_before_a_theft_asks_what_was_stolen(server, phone):
    theft = [*won("theft", 0), {"type": "discard", "seat": 0, "card": "item-1"}]
    lots = [*won("item-1", 0), *won("item-2", 0), *theft, *won("item-9", 1, 4)]
    game = server.new_game(record(*lots))
    page = phone(f"{server.url}/g/{game}/lots/0", width=320)
    page.select_option("[name=card]", label="Item 9 (swap with lot 4)")
    page.dblclick("form[id^=correction] .primary")
    expect(page.locator("#ask")).to_contain_text("Which item did Mint lose?")
    assert not faults(page)
    page.click("#ask [value=item-2]")
    expect(page.locator("#players .score")).to_have_text(["9 pts", "1 pt", "0 pts"])
