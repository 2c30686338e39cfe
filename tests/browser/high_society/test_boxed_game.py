"""From a box on the shelf to a winner: six photos teach it, and one scores a whole table."""

import numpy as np
from playwright.sync_api import expect

from tests.support.teaching import laid_out, save, upload
from tests.vision import drawn_deck, tables

# Each player's lots and money left. Orange has the most points, and the least money.
PLAYERS = {
    "purple": (["item-3", "item-9", "fake", "prestige-1"], [2, 6, 20]),
    "blue": (["item-7", "item-2", "item-4"], [1, 8, 12, 25]),
    "mint": (["item-8", "item-5", "item-1", "damage"], [4, 10, 15]),
    "orange": (["item-10", "item-6", "prestige-2"], [1, 3]),
    "khaki": (["theft"], [3, 6, 15, 20]),
}
LAST_RED = "prestige-3"


def as_the_page_shows(page):
    """A photo of the cards in the rows of the page's list."""
    rows = page.locator("#order ol").evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('img')].map(image => image.src))"
    )
    cards = [[src.rpartition("/")[2].removesuffix(".svg") for src in row] for row in rows]
    return laid_out(*cards, slant=0.03)


def finished_table():
    """Three players on the far side and two on the near one, each with money behind their lots."""
    rng, height = np.random.default_rng(3), 200
    table = tables.wood(rng, (2560, 1700))
    seats = [(430, 480, 180), (1280, 480, 180), (2130, 480, 180), (600, 1220, 0), (1960, 1220, 0)]
    for (colour, (lots, money)), (x, y, turn) in zip(PLAYERS.items(), seats, strict=True):
        behind = y + (-1.15 if turn else 1.15) * height
        for cards, row in ((lots, y), ([f"money-{colour}-{value}" for value in money], behind)):
            for index, card in enumerate(cards):
                across = x + (index - (len(cards) - 1) / 2) * 0.78 * height
                tables.lay(
                    table, drawn_deck.face(card), across, row, height, turn + rng.normal(0, 2)
                )
    tables.lay(table, drawn_deck.face(LAST_RED), 1280, 1000, height, 25)
    return tables.photographed(rng, table, slant=0.04)


def kinds(lots):
    """The three prestige cards have one face, so any may be read for another."""
    return sorted("prestige" if lot in drawn_deck.PRESTIGE else lot for lot in lots)


def test_six_photos_teach_71_cards_and_one_scores_the_table(server, phone):
    host = phone(server.host_url)
    host.get_by_role("link", name="Boxed decks").first.click()
    host.get_by_role("button", name="Teach a deck").click()
    for number in range(1, 7):
        expect(host.locator(".progress")).to_contain_text(f"Photo {number} of 6")
        expect(host.locator("#order li")).to_have_count(16 if number == 1 else 11)
        upload(host, "#shoot", as_the_page_shows(host))
        expect(host.locator("#verdict .good")).to_be_visible()
        save(host)
    expect(host.locator("[data-card]")).to_have_count(71)
    expect(host.locator("[data-ready]")).to_have_text(
        "Ready. It reads lots, and money of all five colours."
    )

    guest = phone(f"{server.url}/score")
    upload(guest, "[data-table]", finished_table())
    expect(guest.locator("#question")).to_be_hidden()
    guest.click("#finish")
    expect(guest.locator("#verdict h2")).to_have_text("Purple")
    record = server.record(guest.url.split("/g/")[1])
    scored = {
        player["colour"]: (kinds(held["cards"]), held["money"])
        for player, held in zip(record["players"], record["events"][-1]["players"], strict=True)
    }
    assert scored == {
        colour: (kinds(lots), sum(money)) for colour, (lots, money) in PLAYERS.items()
    }
