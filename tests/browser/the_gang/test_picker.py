"""The showdown's picker, from the first card to the last."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.the_gang.test_table import tap, tap_cards
from tests.support.audit import faults
from tests.support.heists import record

pytestmark = pytest.mark.shares_server

BOARD = "9s 8d 5c 3h Ks"
CHIPS = {"type": "chips", "stars": [1, 2, 3]}


def picking(server, phone, *events, **options):
    game = server.new_game(record(**options) | {"events": [*events, CHIPS]})
    page = phone(f"{server.url}/g/{game}", width=320)
    page.locator("#not-ready").click()
    return game, page


def last_shown(server, page, game):
    page.locator("#submit").click()
    expect(page.locator(".recap")).to_be_visible()
    return server.record(game)["events"][-1]


def test_it_stays_open_through_every_hand_and_stacks_on_the_river(server, phone):
    game, page = picking(server, phone, modules=["jokers"])
    tap_cards(page, f"{BOARD} + 4d + 6d Td 2s")
    expect(page.locator(".slide-up h2")).to_have_text("B")
    # A slip in the hand before, then a slow second tap.
    tap(page, "Change 2♠")
    tap_cards(page, "2h Qd Qc Qc As Ac")
    expect(page.locator(".slide-up")).to_have_count(0)
    shown = last_shown(server, page, game)
    assert shown["board"][-1] == ["Ks", "4d", "6d"]
    assert [" ".join(hand["pocket"]) for hand in shown["hands"]] == ["Td 2h", "Qd Qc", "As Ac"]


def test_the_last_place_of_a_gap_or_a_stud_row_stacks_too(server, phone):
    game, page = picking(server, phone, modules=["jokers", "banana-split"])
    tap_cards(page, "2s 3s 4s + 5s 2h 3h 4h 2d 3d 4d + 5d As Ah Ks Kh Qs Qh")
    gaps = last_shown(server, page, game)["gaps"]
    assert [gap[-1] for gap in gaps] == [["4s", "5s"], "4h", ["4d", "5d"]]

    _, page = picking(server, phone, modules=["jokers", "stud"])
    tap_cards(page, "2s 3s 4s 5s + 6s As")
    expect(page.locator("#sheet [data-row=open-0] .place").last).to_have_text("56")
    expect(page.locator("#sheet [data-row=pocket-0] [data-card]")).to_have_text("A")


def test_a_river_that_is_entered_last_can_still_be_stacked(server, phone):
    page = phone(f"{server.url}/judge")
    page.locator("#sheet [data-row=pocket-0] .blank").first.click()
    tap_cards(page, f"Td 2h Qd Qc {BOARD} + Th")
    tap(page, "Done")
    tap(page, "Give the verdict")
    expect(page.locator("#verdict .hands .category")).to_have_text(["Pair", "Pair"])


def test_hands_are_shown_one_at_a_time_and_the_top_one_waits_for_the_guess(server, phone):
    won, scan = {"type": "outcome", "success": True}, {"type": "draw", "challenges": [4]}
    game, page = picking(server, phone, won, scan, mode="advanced")
    tap_cards(page, f"{BOARD} Td 2h")
    page.locator("#show-now").click()
    expect(page.locator(".slide-up")).to_contain_text("Just shown: High card (A)")
    expect(page.locator(".slide-up h2")).to_have_text("B")
    assert faults(page) == []
    tap_cards(page, "Qd Qc")
    expect(page.locator(".slide-up")).to_have_count(0)
    page.locator(".guess").get_by_role("button", name="A", exact=True).click()
    expect(page.locator("#guessed-retina_scan")).to_be_visible()
    page.locator("#sheet .blank").first.click()
    tap_cards(page, "As Ac")
    assert [hand["seat"] for hand in last_shown(server, page, game)["hands"]] == [1, 2]


def test_it_moves_on_when_another_phone_shows_its_hand(server, phone):
    game, page = picking(server, phone)
    tap_cards(page, f"{BOARD} Td")
    shown = {"type": "show", "board": BOARD, "hands": [{"seat": 0, "pocket": "Td 2h"}]}
    server.call(f"/api/games/{game}/events", {"version": 1, "event": shown})
    expect(page.locator(".slide-up h2")).to_have_text("B")
    expect(page.locator(".deck [data-card='2h']")).to_be_disabled()


def test_it_stops_after_a_hand_that_an_announced_tool_will_change(server, phone):
    announced = {"type": "use-tool", "seat": 0, "tool": "lock-pick", "effect_due": True}
    game = server.new_game(record(modules=["tools"]) | {"events": [CHIPS, announced]})
    page = phone(f"{server.url}/g/{game}")
    page.locator("#sheet .blank").first.click()
    tap_cards(page, f"{BOARD} Td 2s")
    expect(page.locator(".slide-up")).to_have_count(0)
    expect(page.get_by_role("button", name="Lock Pick: which card does it change?")).to_be_visible()


def test_a_slow_second_tap_on_the_last_card_does_not_reach_undo(server, phone):
    game, page = picking(server, phone)
    tap_cards(page, f"{BOARD} Td 2s Qd Qc As")
    # The page's clock is held between the two taps, so that a busy machine changes nothing.
    page.clock.install()
    page.clock.pause_at(time.time() + 60)
    box = page.locator(".deck [data-card='7c']").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(*spot)
    expect(page.locator(".slide-up")).to_have_count(0)
    page.clock.run_for(700)
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).tagName", spot) == "BODY"
    page.touchscreen.tap(*spot)
    page.clock.resume()
    assert last_shown(server, page, game)["hands"][-1]["pocket"] == ["As", "7c"]
