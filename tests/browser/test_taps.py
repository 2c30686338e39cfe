"""A tap does what was meant and no more: twice in a row, on two phones, or before the scripts."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.records import bid, record, reveal, whole_game

pytestmark = pytest.mark.shares_server

# What a finger would hit in the middle of an element, as soon as the page has its next version.
HIT_ON_UPDATE = """(selector) => document.addEventListener("live", () => {
  if (document.getElementById("live").dataset.version !== "2") return;
  const button = document.querySelector(selector);
  const { x, y, width, height } = button.getBoundingClientRect();
  window.reached ??= button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""


def middle(page, selector):
    page.locator(selector).first.hover()
    box = page.locator(selector).first.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def touch(page, *taps):
    """Each tap is a point and its time in seconds, which the page is told however slow it runs."""
    session, start = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    for point, seconds in taps:
        page.wait_for_timeout(max(0, (start + seconds) * 1000 - page.evaluate("Date.now()")))
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": start + seconds}
            session.send("Input.dispatchTouchEvent", event)


def at_version(page, version):
    expect(page.locator("#live:not([aria-busy])")).to_have_attribute("data-version", str(version))


@pytest.mark.parametrize("gap", [0.12, 0.25])
def test_two_quick_taps_on_one_spot_make_one_move(server, phone, gap):
    game = server.new_game(record(reveal("item-5"), bid(0, 4), seats=5))
    page = phone(f"{server.url}/g/{game}")
    spot = middle(page, "#pass")
    touch(page, (spot, 0), (spot, gap))
    at_version(page, 3)
    # The keyboard is not held up, and a tap after the pause counts.
    page.press("#pass", "Enter")
    at_version(page, 4)
    spot = middle(page, "[data-op=undo]")
    touch(page, (spot, 0), (spot, gap))
    at_version(page, 5)
    page.click("#pass")
    at_version(page, 6)
    assert [event["seat"] for event in server.record(game)["events"][2:]] == [1, 2]


def test_quick_taps_at_different_places_or_on_a_stepper_all_count(server, phone):
    page = phone(f"{server.url}/new/high-society")
    mint, blue = (middle(page, f"[data-colour={colour}]") for colour in ("mint", "blue"))
    touch(page, (mint, 0), (blue, 0.1), (blue, 0.2))
    expect(page.locator("#seating > *")).to_have_count(2)

    page.evaluate("""() => {
      const key = Object.assign(document.createElement("button"), { id: "more", textContent: 0 });
      key.toggleAttribute("data-repeat");
      key.onclick = () => key.textContent++;
      document.querySelector("main").prepend(key);
    }""")
    more = middle(page, "#more")
    touch(page, (more, 0), (more, 0.1), (more, 0.2))
    expect(page.locator("#more")).to_have_text("3")


def test_a_move_from_another_phone_is_not_answered_unread(server, phone):
    game = server.new_game(record(reveal("item-5")))
    page = phone(f"{server.url}/g/{game}")
    page.click("[data-way=bids]")
    middle(page, "#pass")
    page.evaluate(HIT_ON_UPDATE, "#pass")
    server.call(f"/api/games/{game}/events", {"version": 1, "event": {"type": "pass", "seat": 0}})
    at_version(page, 2)
    assert page.evaluate("window.reached") is False
    page.click("#pass")
    at_version(page, 3)


def test_the_hosts_add_adds_once_whether_the_answer_is_quick_or_slow(serve, phone):
    server = serve()
    page = phone(server.host_url)
    page.goto(f"{server.url}/host/tables")
    add = "form:has([name=count]) button"
    spot = middle(page, add)
    page.touchscreen.tap(**spot)
    page.touchscreen.tap(**spot)
    expect(page.locator("details[id^=table]")).to_have_count(6)

    page.wait_for_load_state()
    with page.expect_navigation():
        sent = page.evaluate("""() => {
          const form = document.querySelector("form:has([name=count])");
          let sent = 0;
          addEventListener("submit", (event) => (sent += !event.defaultPrevented));
          form.requestSubmit();
          form.requestSubmit();
          return sent;
        }""")
    assert sent == 1
    expect(page.locator("details[id^=table]")).to_have_count(7)


def test_controls_wait_for_the_scripts_and_say_so(server, phone):
    page, held = phone(), []
    page.route("**/static/new.js", lambda route: held.append(route))
    page.goto(f"{server.url}/new/score-sheet", wait_until="commit")
    expect(page.locator("#page-loading")).to_be_visible()
    page.press("[name='players.0.name']", "Enter")
    held.pop().abort()
    expect(page.locator("#page-broken")).to_be_visible()
    assert page.url == f"{server.url}/new/score-sheet"

    page.unroute("**/static/new.js")
    page.click("#page-broken a")
    page.click("#start")
    page.wait_for_url(re.compile("/g/"))


def test_play_again_takes_every_page_along_and_back_stays(server, phone):
    old = f"{server.url}/g/{server.new_game(whole_game(1))}"
    others = [phone(f"{old}/{path}") for path in ("review", "score", "lots/0")]
    page = phone(old)
    page.click("#rematch")
    expect(page).not_to_have_url(old)
    new = page.url
    for other in others:
        expect(other).to_have_url(new)

    # A browser may bring the page back as it was before the next game began.
    page.go_back()
    page.evaluate("""async () => {
      document.getElementById("to-rematch").remove();
      navigation.addEventListener("navigate", () => (window.bounced = true));
      await (await import("/static/live.js")).refresh();
    }""")
    assert (page.url, page.evaluate("window.bounced")) == (old, None)
    page.click("#to-rematch")
    expect(page).to_have_url(new)


def test_a_tap_counts_when_the_stream_showed_the_last_one_before_its_answer_came(server, phone):
    game, held = server.new_game(record()), []
    page = phone(f"{server.url}/g/{game}")
    page.route("**/events", lambda route: held.append((route, route.fetch())), times=1)
    page.click("#reveal-theft")
    expect(page.locator(".lot h2")).to_have_text("Theft")
    page.click("[data-way=bids]")
    page.click("#pass")
    [(route, answer)] = held
    route.fulfill(response=answer)
    at_version(page, 2)
    assert server.record(game)["events"] == [reveal("theft"), {"type": "pass", "seat": 0}]
