"""“What do I have?” on a novice's phone, while the table plays on."""

import pytest
from playwright.sync_api import expect

from tests.browser.the_gang.test_table import tap, tap_cards
from tests.support.audit import faults
from tests.support.heists import record

pytestmark = pytest.mark.shares_server

CARDS = "#own-hand .face, #own-picker"
KEPT = """async () => JSON.stringify([
    {...localStorage}, {...sessionStorage}, document.cookie, location.href, history.state,
    history.length, await indexedDB.databases(),
])"""


def asking(server, phone, *events, **options):
    game = server.new_game(record(**options) | {"events": list(events)})
    page = phone(f"{server.url}/g/{game}", width=320)
    tap(page, "What do I have?")
    page.locator("#own-start").click()
    return game, page


def play(server, page, game, event):
    version = server.call(f"/api/games/{game}")[1]["version"]
    server.call(f"/api/games/{game}/events", {"version": version, "event": event})
    expect(page.locator("#live")).to_have_attribute("data-version", str(version + 1))


def test_it_stores_and_shares_nothing(server, phone):
    game, page = asking(server, phone)
    before = page.evaluate(KEPT), server.call(f"/api/games/{game}"), server.record(game)
    sent = []
    page.on("request", lambda request: sent.append(request))
    tap_cards(page, "Ah 7d Qh Qs 7h 2c 7s")
    expect(page.locator("#own-answer .category")).to_have_text("Full house")
    page.keyboard.press("Escape")
    expect(page.locator(CARDS)).to_have_count(0)

    after = page.evaluate(KEPT), server.call(f"/api/games/{game}"), server.record(game)
    assert after == before
    posts = [request for request in sent if request.method == "POST"]
    assert {request.url for request in posts} == {f"{server.url}/ui/the-gang/hand"}
    assert not any(game in request.post_data for request in posts)
    assert "Ah" not in "".join(request.url for request in sent).replace(game, "")
    page.reload()
    tap(page, "What do I have?")
    expect(page.locator("#own-start")).to_be_visible()


def test_it_outlasts_other_phones_moves_but_its_cards_end_with_the_heist(server, phone):
    game, page = asking(server, phone, modules=["omaha"])
    tap_cards(page, "Ah As Kd 4c Qh")
    play(server, page, game, {"type": "chips", "stars": [1, 2, 3]})
    hands = [{"seat": 0, "pocket": "3c 3d 3s 9c"}]
    play(server, page, game, {"type": "show", "board": "Qh Jh 8h 2h 5c", "hands": hands})
    tap_cards(page, "Jh 8h")
    tap(page, "See my hand")
    expect(page.locator("#own-answer [aria-current]")).to_have_text("Pair")
    assert faults(page) == []

    page.locator("#own-hand").get_by_role("button", name="Close").click()
    tap(page, "What do I have?")
    expect(page.locator(CARDS)).to_have_count(0)
    tap(page, "Show my cards again")
    page.locator("#own-cards .blank").first.click()
    tap_cards(page, "2h")
    # Five hearts are in view, but only one is in the pocket.
    expect(page.locator("#own-picker")).to_contain_text("So far: Pair")

    play(server, page, game, {"type": "outcome", "success": True})
    expect(page.locator("#own-hand")).to_contain_text("your cards were cleared")
    expect(page.locator(f"{CARDS}, #own-uncover")).to_have_count(0)


def test_it_takes_the_cards_that_this_heist_deals(server, phone):
    events = [
        {"type": "draw", "challenges": [10]},
        {"type": "outcome", "success": False},
        {"type": "draw", "specialist": 7},
    ]
    _, page = asking(
        server, phone, *events, mode="professional", modules=["jokers", "banana-split"]
    )
    page.route("**/ui/the-gang/hand", lambda route: route.abort())
    tap_cards(page, "Jx Js 2d Jh + Jd 4c 5c 9d Kc Jc")
    tap(page, "Done")
    expect(page.locator("#own-retry")).to_be_visible()
    page.unroute("**/ui/the-gang/hand")
    tap(page, "Try again")
    expect(page.locator("#own-answer .category")).to_have_text("Four of a kind")
    assert faults(page) == []
