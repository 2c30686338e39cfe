"""Scoring a taught box. The reader's answer is given, so that its doubts can be chosen."""

from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from companion.games.high_society.rules.cards import LOTS
from tests.browser.high_society.test_tally import finish, tap, upload
from tests.support.audit import faults
from tests.support.boxes import photo_of, read_as, teach_box, unnamed
from tests.support.end_tables import sighting
from tests.support.records import record, won
from tests.vision.drawn_deck import money_of

SIZE = (1600, 1200)
# Mint scores 9 with the Damage, and would beat Orange's 16 without it. Khaki is the poorest.
HELD = {
    "mint": (["damage", "item-10", "item-8"], (4, 10, 25), 1 + 1j),
    "orange": (["item-3", "item-5", "prestige-1"], (2, 8, 20), 8 + 1j),
    "khaki": (["item-9", "prestige-2"], (1, 3), 1 + 9j),
}
TRUTH = sorted((lots, sum(money)) for lots, money, _ in HELD.values())


def fanned(cards, start):
    return [sighting(card, start + 0.22 * index) for index, card in enumerate(cards)]


TABLE = [sighting("prestige-3", 6 + 6j)]
for colour, (lots, money, corner) in HELD.items():
    TABLE += fanned(lots, corner) + fanned([f"money-{colour}-{v}" for v in money], corner + 1.2j)
BACKS = [sighting("back", complex(11 + 0.8 * (n % 5), 6 + 1.2 * (n // 5))) for n in range(20)]


def but(card, change):
    return [change(seen) if seen.card == card else seen for seen in TABLE]


@pytest.fixture
def photograph(client, monkeypatch):
    """Uploads the table, and answers from this process's app, whose reader says `sightings`."""
    photo = photo_of(TABLE + BACKS, SIZE)

    def answer(route):
        address = urlsplit(route.request.url)
        route.fulfill(json=client.post(address.path, query_string=address.query).json)

    def photograph(page, sightings, button="[data-table]"):
        read_as(monkeypatch, photo, sightings)
        page.route("**/ui/photo/*", answer, times=1)
        upload(page, button, photo)

    return photograph


def test_an_unread_damage_is_asked_about_and_face_down_cards_go_in_one_tap(
    cafe, server, phone, photograph
):
    teach_box(cafe, [*LOTS, *money_of("mint")])
    page = phone(f"{server.url}/score", width=320)
    photograph(page, [*map(unnamed, BACKS), *but("damage", lambda s: unnamed(s, "damage", "back"))])
    expect(page.locator(".read .overlay")).to_have_attribute("viewBox", "0 0 1600 1200")
    page.click("#finish")
    expect(page.locator("#toast")).to_have_text("One question first.")

    page.wait_for_function("() => sessionStorage['last photo']")
    page.reload()
    expect(page.locator(".read .unsure polygon")).to_have_count(22)  # with the last red card
    assert not faults(page)
    page.get_by_role("button", name="Name unread card 1, beside Mint").click()
    expect(page.locator("#edit .tile").first).to_have_attribute("data-card", "damage")
    page.locator("#edit .tile").first.click()
    expect(page.locator("#question h2")).to_have_text("20 cards could not be read")
    page.click("#dismiss")
    page.click("#question [data-owner=nobody]")
    assert sorted(finish(page, server, everyone=True)) == TRUTH
    expect(page.locator("#verdict h2")).to_have_text("Orange")
    expect(page.locator("#standings [alt=Damage] + .caption")).to_contain_text("×½")


def test_a_missed_red_card_and_a_cut_off_table_warn_before_the_winner(server, phone, photograph):
    page = phone(f"{server.url}/score")
    missed = [seen for seen in TABLE if seen.card not in ("damage", "prestige-3")]
    photograph(page, [*missed, sighting("item-1", 0.2 + 1j)])
    page.click("#everyone")
    page.click("#finish")
    expect(page.locator("#edit .doubt")).to_contain_text(["this sheet has 2", "off the edge"])
    page.get_by_role("button", name="Look again").click()

    photograph(page, TABLE)
    expect(page.locator("#photo .doubt")).to_have_count(0)
    for _ in range(2):
        page.get_by_role("button", name="Enlarge the photo").click()
    last_red = page.locator(".read .ignored polygon")
    assert last_red.bounding_box()["width"] > 44
    page.locator(".read .ignored text").click()
    expect(page.locator("#edit h2")).to_have_text("Prestige")


def test_unsure_money_may_be_another_colour(server, phone, photograph):
    def as_khaki(seen):
        return replace(seen, card="money-khaki-8", sure=False, alternatives=("money-orange-8",))

    page = phone(f"{server.url}/score")
    photograph(page, but("money-orange-8", as_khaki))
    page.click("#question [data-card=money-orange-8]")
    assert sorted(finish(page, server, everyone=True)) == TRUTH


def test_naming_a_card_that_is_elsewhere_in_the_photo_asks_about_that_one(
    server, phone, photograph
):
    page = phone(f"{server.url}/score")
    swapped = {"item-9": unnamed, "item-3": lambda seen: replace(seen, card="item-9")}
    photograph(page, [swapped.get(seen.card, lambda same: same)(seen) for seen in TABLE])
    page.click("#question .tile")
    tap(page, "item-9")
    page.get_by_role("button", name="Another card").click()
    tap(page, "item-3")
    assert sorted(finish(page, server, everyone=True)) == TRUTH


def test_a_box_with_only_lots_taught_asks_for_owners_and_totals(cafe, server, phone, photograph):
    teach_box(cafe, LOTS)
    page = phone(f"{server.url}/score")
    photograph(page, [seen if seen.card in LOTS else unnamed(seen) for seen in TABLE])
    expect(page.locator(".read")).to_contain_text("no money")
    page.click("#dismiss")
    for owner in ("nobody", *HELD):
        # The second tap must not answer the next question too.
        page.dblclick(f"#question [data-owner={owner}]")
    for colour, (_, money, _) in HELD.items():
        page.click(f"[data-player={colour}] [data-pick]")
        page.fill("#edit input", str(sum(money)))
        page.get_by_role("button", name="Done").click()
    assert sorted(finish(page, server)) == TRUTH


def test_a_pile_of_two_players_lots_can_be_claimed_card_by_card(server, phone, photograph):
    page = phone(f"{server.url}/score")
    photograph(page, fanned(["item-1", "item-2"], 2 + 2j))
    page.click("#split")
    for owner in ("blue", "khaki"):
        page.click(f"#question [data-owner={owner}]")
        expect(page.locator(f"[data-player={owner}] .tile")).to_have_count(1)


def test_a_recorded_lot_is_not_counted_again_nor_kept_without_a_word(server, phone, photograph):
    players = {"players": [{"colour": colour} for colour in HELD]}
    game = server.new_game(record(*won("prestige-1", 2), *won("item-1", 0)) | players)
    page = phone(f"{server.url}/g/{game}/score")
    page.click("#take-recorded")
    photograph(page, [unnamed(s) if s.card in LOTS else s for s in TABLE if s.y > 800])
    page.locator("#question .tile").last.click()
    tap(page, "prestige-2")
    expect(page.locator("[data-player=khaki] [data-card^=prestige]")).to_have_count(1)

    photograph(page, TABLE)
    expect(page.locator("#photo .doubt")).to_contain_text("not in the photo: Item 1.")


def test_one_button_counts_prestige_in_the_picker(cafe, server, phone):
    teach_box(cafe, ["prestige-2", "item-7"])
    page = phone(f"{server.url}/score", lang="ko", width=320, dark=True)
    page.click("[data-player=blue] [data-pick]")
    prestige = page.locator("#edit [data-card^=prestige]")
    for count in (1, 2, 3, 0, 1):
        prestige.click()
        expect(page.locator("[data-player=blue] .tile")).to_have_count(count)
    expect(page.locator("#edit .caption")).to_have_text(["물건 7", "명성 ×2"])
    assert prestige.locator("img").evaluate("(img) => img.decode().then(() => img.naturalHeight)")
    assert not faults(page)


def test_the_photo_button_says_that_it_saw_unknown_cards(server, phone, photograph):
    page = phone(server.url)
    photograph(page, [unnamed(seen) for seen in BACKS[:2]], "#what-button")
    expect(page.locator("#what-found")).to_contain_text("2 cards that Tableside does not know")
    expect(page.locator("#what polygon")).to_have_count(2)
    expect(page.locator("#what-nothing")).to_be_hidden()


def test_a_player_with_no_money_is_asked_for_and_is_the_one_who_is_out(server, phone, photograph):
    page = phone(f"{server.url}/score")
    photograph(page, [seen for seen in TABLE if not seen.card.startswith("money-khaki")])
    expect(page.locator("[data-player]")).to_have_count(2)
    page.click("#question [data-owner=khaki]")
    page.click("#none-left")
    expect(page.locator("#question")).to_be_hidden()

    page.click("#clear")
    page.click("#clear-all")
    expect(page.locator("[data-player] .tile")).to_have_count(0)
    photograph(page, [*TABLE, sighting("money-mint-20", 1.66 + 2.2j)])
    expect(page.locator("[data-player=mint] .money")).to_have_text("59 left")
    photograph(page, TABLE)
    page.click("#question [data-other=blue]")
    assert not faults(page)
    page.click("#none-left")
    assert sorted(finish(page, server)) == [([], 0), *TRUTH]
    expect(page.locator("#verdict h2")).to_have_text("Khaki")
