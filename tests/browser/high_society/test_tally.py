"""Scoring from photos and from taps, and the photo button."""

import numpy as np
import pytest
from playwright.sync_api import expect

from companion import qr
from companion.games.high_society.simulation.sample_photo import PLAYERS, sample_photo
from tests.support.audit import faults
from tests.support.codes import white_on_clear
from tests.support.faces import face_array
from tests.support.paths import FIXTURES
from tests.support.records import record, reveal, won
from tests.vision import tables

pytestmark = pytest.mark.shares_server

HEIC = FIXTURES / "red-corner-turned.heic"


def printed(*cards):
    faces = [face_array(card, 100) for card in cards]
    return tables.as_jpeg(tables.spread(np.random.default_rng(1), faces, turn=20))


def upload(page, button, photo):
    with page.expect_file_chooser() as chooser:
        page.locator(button).first.click()
    with page.expect_response(lambda reply: reply.request.method == "POST"):
        chooser.value.set_files({"name": "photo", "mimeType": "image/jpeg", "buffer": photo})
    expect(page.locator("[aria-busy]")).to_have_count(0)


def hand(colour):
    return f"[data-player={colour}] [data-shoot]"


def tap(page, *cards):
    for card in cards:
        page.click(f"#edit [data-card={card}]")


def finish(page, server, warned=False, everyone=False):
    """What each seat holds, as the stored record has it."""
    if everyone:
        page.click("#everyone")
    page.click("#finish")
    if warned:
        page.click("#anyway")
    expect(page.locator("#live #verdict")).to_be_visible()
    *_, tally = server.record(page.url.split("/g/")[1])["events"]
    return [(sorted(player["cards"]), player["money"]) for player in tally["players"]]


def test_one_photo_of_the_table_names_the_players_and_the_winner(server, phone):
    page = phone(f"{server.url}/score")
    upload(page, "[data-table]", sample_photo())
    expect(page.locator(".overlay polygon").first).to_be_visible()
    page.click("#everyone")
    expect(page.locator("#question")).to_be_hidden()
    assert sorted(finish(page, server)) == sorted((sorted(c), sum(m)) for c, m in PLAYERS.values())
    expect(page.locator("#verdict h2")).to_have_text("Purple")


def test_try_it_needs_no_cards_stores_nothing_and_a_tap_on_the_photo_moves_one(cafe, server, phone):
    page = phone(f"{server.url}/try/photo", lang="ko")
    page.click("[data-table=sample]")
    page.locator(".overlay text", has_text="−5").click()
    assert not faults(page)
    page.click("#edit [data-owner=blue]")
    page.click("#finish")
    expect(page.locator("#standings .blue .sum")).to_have_text("2 + 4 + 7 − 5 = 8")
    assert not faults(page)
    assert not cafe.database.read("SELECT id FROM games")


def test_with_no_camera_and_a_reload_midway(server, phone):
    page = phone(f"{server.url}/score", width=320)
    page.fill("[data-player=purple] input", "<b>지우</b>")
    page.click("[data-player=purple] [data-pick]")
    tap(page, "item-9", "item-3", "theft", "money-purple-25", "money-purple-4")
    page.get_by_role("button", name="Next: Blue").click()
    tap(page, "item-1", "prestige-2")
    page.fill("#edit input", "17")
    assert not faults(page)
    page.reload()
    page.click("#question [data-card=item-3]")
    page.click("#finish")
    expect(page.locator("#toast")).to_have_text("First count Mint’s money.")
    page.get_by_role("button", name="None left").click()
    page.get_by_role("button", name="Done").click()
    assert finish(page, server) == [(["item-9"], 29), (["item-1", "prestige-2"], 17), ([], 0)]
    expect(page.locator("#verdict h2")).to_have_text("<b>지우</b>")


def test_a_tracked_game_keeps_its_lots_and_hides_its_money(server, phone):
    game = server.new_game(record(*won("item-5", 1, 20), *won("item-2", 0, 1)))
    page = phone(f"{server.url}/g/{game}/score")
    expect(page.locator(".money")).to_have_text(["Money not counted"] * 3)
    page.click("#take-recorded")
    upload(page, hand("mint"), printed("item-8", "money-mint-6", "money-mint-10", "money-blue-25"))
    upload(page, hand("blue"), printed("money-blue-3"))
    upload(page, hand("khaki"), printed("money-khaki-1", "fake"))
    page.click("[data-player=khaki] [data-card=fake]")
    page.get_by_role("button", name="Another card").click()
    tap(page, "damage")

    version = server.call(f"/api/games/{game}")[1]["version"]
    server.call(f"/api/games/{game}/events", {"version": version, "event": reveal("item-1")})
    held = finish(page, server, warned=True)
    assert held == [(["item-2", "item-8"], 16), (["item-5"], 3), (["damage"], 1)]


def test_a_players_money_tells_their_colour(server, phone):
    page = phone(f"{server.url}/score")
    upload(page, hand("purple"), printed("item-1", "money-khaki-8"))
    upload(page, hand("blue"), printed("item-2", "money-mint-4"))
    expect(page.locator("[data-player=khaki] .money")).to_have_text("8 left")
    expect(page.locator("[data-player=mint] .money")).to_have_text("4 left")
    expect(page.locator("[data-player=blue] .money")).to_have_text("Money not counted")


def test_lots_without_money_beside_them_are_asked_about(server, phone):
    page = phone(f"{server.url}/score")
    upload(page, "[data-table]", printed("prestige-1", "prestige-2", "prestige-3", "damage"))
    page.click("#question [data-owner=blue]")
    expect(page.locator("#question h2")).to_contain_text("fourth red card")
    page.locator("#question button", has=page.get_by_alt_text("Damage")).click()
    expect(page.locator("[data-player=blue] .tile")).to_have_count(3)
    expect(page.locator("#question")).to_be_hidden()


def test_bad_photos_get_advice_or_a_reason(server, phone):
    page = phone(f"{server.url}/score")
    upload(page, "[data-table]", HEIC.read_bytes())
    expect(page.locator("#nothing")).to_contain_text("Hold the phone above the cards")
    upload(page, "[data-table]", b"no photo at all")
    expect(page.locator("#toast")).to_contain_text("not a JPEG")


def test_the_photo_button_explains_a_card_and_opens_only_our_codes(server, phone):
    page = phone(server.url)
    upload(page, "#what-button", printed("damage"))
    expect(page.locator("#what")).to_contain_text("Halves your score")
    expect(page.locator("#what a")).to_have_attribute("href", "/rules/high-society#card-damage")

    assert not faults(page)

    foreign = "https://elsewhere.example/rules/the-gang"
    upload(page, "#what [data-what]", qr.png(foreign))
    expect(page.locator("#what .address")).to_have_text(foreign)
    expect(page.locator("#what a")).to_have_count(0)

    upload(page, "#what [data-what]", white_on_clear(f"{server.url}/rules/the-gang#hands"))
    expect(page).to_have_url(f"{server.url}/rules/the-gang#hands")
