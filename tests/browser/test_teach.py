"""Teaching a boxed deck through the host's pages."""

import re

import numpy as np
from playwright.sync_api import expect

from tests.support.audit import faults
from tests.vision import drawn_deck, tables


def boxed(*cards, **how):
    faces = [drawn_deck.face(card) if isinstance(card, str) else card for card in cards]
    return tables.as_jpeg(tables.spread(np.random.default_rng(2), faces, **how))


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


def finish(page, server):
    """What each seat holds, as the stored record has it."""
    page.click("#finish")
    expect(page.locator("#verdict")).to_be_visible()
    *_, tally = server.record(page.url.split("/g/")[1])["events"]
    return [(sorted(player["cards"]), player["money"]) for player in tally["players"]]


def test_teaching_then_scoring(server, phone):
    host = phone(server.host_url)
    host.goto(f"{server.url}/host/decks")
    host.get_by_role("button", name="Teach a deck").click()
    laid = [card for card in drawn_deck.STATUS if card != "item-4"]
    upload(host, "[data-cut]", boxed(*laid, height=320, turn=6, slant=0.03))
    host.locator("#cuts select").nth(3).select_option("item-5")
    assert [select.input_value() for select in host.locator("#cuts select").all()] == laid
    host.click("#confirm .primary")
    expect(host.locator("#taught li")).to_have_count(15)
    host.check("[name=set][value=blue]")
    upload(host, "[data-cut]", boxed(*drawn_deck.money_of("blue"), height=320, turn=6, slant=0.03))
    assert not faults(host)
    host.click("#confirm .primary")
    expect(host.locator("#taught li")).to_have_count(26)

    page = phone(f"{server.url}/score")
    smudged = drawn_deck.smudged("money-blue-12")
    upload(page, hand("blue"), boxed("item-7", "prestige-1", "money-blue-25", smudged))
    expect(page.locator("#question h2")).to_have_text("Which card is this?")
    page.get_by_role("button", name="Another card").click()
    tap(page, "money-blue-12")
    upload(page, hand("purple"), boxed("item-2", "prestige-1", "prestige-1"))
    upload(page, hand("mint"), boxed("fake"))
    for colour, total in (("purple", "3"), ("mint", "1")):
        page.click(f"[data-player={colour}] [data-pick]")
        page.fill("#edit input", total)
        page.get_by_role("button", name="Done").click()
    scored = [
        ([re.sub(r"(?<=prestige).*", "", c) for c in cards], m) for cards, m in finish(page, server)
    ]
    assert scored == [
        (["item-2", "prestige", "prestige"], 3),
        (["item-7", "prestige"], 37),
        (["fake"], 1),
    ]

    host.goto(f"{server.url}/host/decks")
    host.on("dialog", lambda dialog: dialog.accept())
    host.get_by_role("button", name="Remove").click()
    expect(host.locator(".deck")).to_have_count(0)
