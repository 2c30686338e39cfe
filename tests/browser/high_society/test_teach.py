"""Teaching a boxed deck through the host's pages."""

import re
import sqlite3
from contextlib import closing
from urllib.parse import urlencode

import numpy as np
import pytest
from playwright.sync_api import expect

from companion.cafe import Cafe
from companion.store.database import FILE_NAME
from companion.store.decks import DeckStore
from tests.support.audit import faults
from tests.support.teaching import corners, laid_out, middle, save, shown_card, upload
from tests.vision import drawn_deck, tables

FOUR = ["item-1", "item-2", "item-3", "fake"]
FIVE = [*FOUR, "theft"]


def open_step(server, phone, set_name="lots", cards=(), **screen):
    page = phone(server.host_url, **screen)
    query = urlencode({"deck": "box", "set": set_name, "card": cards}, doseq=True)
    page.goto(f"{server.url}/host/decks/teach?{query}")
    return page


def pictured(server, among=drawn_deck.STATUS):
    """What each stored picture shows."""
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database:
        rows = database.execute("SELECT card, picture FROM deck_cards").fetchall()
    return {card: shown_card(picture, among) for card, picture in rows}


def as_themselves(cards):
    return dict(zip(cards, cards, strict=True))


def on_screen(page, photo, point):
    """Where a point of the photo is drawn, once it may be touched."""
    page.locator(photo).click(trial=True)
    place = "(svg, at) => new DOMPoint(...at).matrixTransform(svg.getScreenCTM()).toJSON()"
    found = page.locator(photo).evaluate(place, [float(along) for along in point])
    return {"x": found["x"], "y": found["y"]}


def touch(page, row, column):
    page.touchscreen.tap(**on_screen(page, "#photo svg", middle(row, column)))
    expect(page.locator("#editor")).to_be_visible()
    expect(page.locator(".waiting")).to_have_count(0)


def drag(page, start, end):
    """With a finger, in the editor."""
    start, end = (on_screen(page, "#editor svg", point) for point in (start, end))
    screen = page.context.new_cdp_session(page)
    with page.expect_response("**/cut"):
        for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(page.locator(".waiting")).to_have_count(0)


def answer(page, button, agree):
    """Taps a button that asks first, and gives its question."""
    page.once("dialog", lambda question: question.accept() if agree else question.dismiss())
    with page.expect_event("dialog") as asked:
        button.click()
    return asked.value.message


def test_a_missed_card_holds_up_the_save_until_it_is_added_by_touch(server, phone):
    page = open_step(server, phone, cards=FOUR, width=320)
    expect(page.locator("#order li").last).to_have_text("Fake (Passé)")
    upload(page, "#shoot", laid_out(FOUR))
    touch(page, 0, 1)
    assert not faults(page)
    page.click("#leave-out")
    expect(page.locator("#verdict")).to_contain_text("Found 3 of 4 cards")
    page.click("#save")
    expect(page.locator("#refused")).to_contain_text("Check every name first")
    assert not faults(page) and not pictured(server)

    touch(page, 0, 1)
    page.click("#editor-done")
    expect(page.locator("#verdict .good")).to_be_visible()
    page.dblclick("#save")
    page.wait_for_url(lambda url: "item-1&" not in url)
    assert pictured(server) == as_themselves(FOUR)


def test_a_card_that_was_not_laid_out_is_skipped_and_asked_for_next(server, phone):
    page = open_step(server, phone, lang="ko", dark=True)
    laid = ["item-1", "item-3", "item-4"]
    upload(page, "#shoot", laid_out(laid))
    page.check("#checked")
    touch(page, 0, 1)
    page.select_option("#editor-name", label="물건 3")
    page.click("#editor-done")
    expect(page.locator("#cuts li")).to_have_text(["물건 1", "물건 3", "물건 4"])
    expect(page.locator("#left-out")).to_contain_text("물건 2, 물건 5")
    expect(page.locator("#checked")).not_to_be_checked()
    assert not faults(page)
    page.check("#checked")
    save(page)
    assert pictured(server) == as_themselves(laid)
    expect(page.locator("#order li").first).to_have_text("물건 2")


def test_an_extra_card_is_left_out_two_names_swap_and_a_card_is_turned_round(server, phone):
    page = open_step(server, phone, cards=FOUR)
    upside_down = drawn_deck.face("item-2")[::-1, ::-1]
    upload(page, "#shoot", laid_out(["damage", "item-3", upside_down, "item-1", "fake"]))
    expect(page.locator("#verdict")).to_contain_text("Found 5 cards where the list has 4")
    page.check("#checked")
    page.click("#save")
    expect(page.locator("#toast")).to_contain_text("has no name")
    page.click("#editor-done")

    touch(page, 0, 0)
    page.click("#leave-out")
    touch(page, 0, 1)
    page.select_option("#editor-name", label="Item 3")
    expect(page.locator("#toast")).to_have_text("The card that was Item 3 is now Item 1.")
    page.click("#editor-done")
    touch(page, 0, 2)
    page.click("#flip")
    page.click("#editor-done")
    save(page)
    assert pictured(server) == as_themselves(FOUR)


def test_a_missed_card_is_not_hidden_by_a_stray_one(server, phone):
    page = open_step(server, phone, cards=FIVE)
    upload(page, "#shoot", laid_out(["item-1", None, None, "fake"], ["theft", "damage", "item-9"]))
    expect(page.locator("#verdict .warn")).to_contain_text("Found 5 cards, but not in the rows")
    expect(page.locator("#checked")).to_be_visible()


def test_an_outline_is_dragged_and_is_refused_while_it_holds_two_cards(server, phone):
    page = open_step(server, phone, cards=FOUR[:2])
    upload(page, "#shoot", laid_out(["item-1", "theft", "item-2"]))
    touch(page, 0, 2)
    page.click("#leave-out")

    touch(page, 0, 1)
    one, two = np.array(corners(0, 1)), np.array(corners(0, 1, across=2))
    halfway = (one + two) / 2  # the view follows the outline after each drag
    for start, end in ((one, halfway), (halfway, two)):
        for corner in (1, 2):
            drag(page, start[corner], end[corner])
    expect(page.locator("#editor-problem")).to_contain_text("more than one card")
    page.click("#editor-done")
    page.click("#save")
    expect(page.locator("#editor-problem")).to_be_visible()
    assert not pictured(server)

    for corner in (0, 3):
        drag(page, two[corner], corners(0, 2)[corner])
    expect(page.locator("#editor-problem")).to_be_hidden()
    x, y = middle(0, 2)
    drag(page, (x, y), (x - 40, y + 50))  # it snaps back onto the card
    outline = re.split("[ ,]", page.get_attribute("#editor polygon", "points"))
    assert np.abs(np.array(outline, float) - np.ravel(corners(0, 2))).max() < 12
    page.click("#editor-done")
    save(page)
    assert pictured(server) == as_themselves(FOUR[:2])


def test_a_photo_that_the_phone_turned_is_righted_by_its_rows_or_by_the_host(server, phone):
    page = open_step(server, phone, cards=FIVE)
    upload(page, "#shoot", np.rot90(laid_out(FIVE[:4], FIVE[4:]), 2))
    save(page)
    assert pictured(server) == as_themselves(FIVE)

    # One row looks the same from either end.
    page = open_step(server, phone, cards=[*FOUR[:2], "damage"])
    upload(page, "#shoot", np.rot90(laid_out(["item-1", "item-2", "damage"]), 3))
    expect(page.locator("#verdict .warn")).to_contain_text("upside down")
    page.click("#turn-photo")
    page.click("#turn-photo")
    page.check("#checked")
    save(page)
    assert pictured(server) == as_themselves([*FIVE, "damage"])


def test_a_second_phone_back_and_a_lost_connection_replace_nothing_unasked(server, phone):
    first, second = (open_step(server, phone, cards=["fake"]) for _ in range(2))
    upload(second, "#shoot", laid_out(["theft"]))
    upload(first, "#shoot", laid_out(["fake"]))
    first.context.set_offline(True)
    first.click("#save")
    expect(first.locator("#refused")).to_contain_text("No connection")
    first.context.set_offline(False)
    save(first)
    first.go_back()
    expect(first.locator("#replacing")).to_contain_text("1 card is already taught")

    second.click("#save")
    expect(second.locator("#refused")).to_contain_text("another phone")
    assert pictured(server) == {"fake": "fake"}
    expect(second.locator("#save")).to_have_text("Replace: Lots")
    save(second)
    assert pictured(server) == {"fake": "theft"}


def test_the_host_chooses_the_colour_and_a_reload_keeps_it(server, phone):
    page = open_step(server, phone, "purple", width=320)
    page.check("[value=mint]")
    page.reload()
    expect(page.locator("#order li").first).to_have_text("Mint 1")
    assert not faults(page)
    upload(page, "#shoot", laid_out(["money-blue-1"]))
    page.check("[value=khaki]")
    page.check("#checked")
    save(page)
    assert pictured(server, ["money-blue-1"]) == {"money-khaki-1": "money-blue-1"}


@pytest.fixture
def taught(serve, tmp_path):
    with Cafe(tmp_path / "data") as cafe:
        faces = drawn_deck.faces(["fake", "theft"]).items()
        DeckStore(cafe.database).teach("box", {card: tables.as_jpeg(face) for card, face in faces})
    return serve()


def test_a_deck_is_labelled_and_tried_and_nothing_is_removed_unasked(taught, phone):
    page = phone(taught.host_url, width=320)
    page.goto(f"{taught.url}/host/decks")
    expect(page.locator("[data-ready=false]")).to_contain_text("Damage (Scandale)")
    page.get_by_role("link", name="See or add cards").click()
    upload(page, "#test", laid_out(["theft"]))
    expect(page.locator("#tested text")).to_have_text("Theft (Faux Pas)")
    assert not faults(page)

    page.click("[data-card=fake]")
    card, deck = page.locator("#card-remove"), page.get_by_role("button", name="Remove the deck")
    assert answer(page, card, agree=False) == "Remove the picture of Fake (Passé)?"
    assert list(pictured(taught)) == ["fake", "theft"]
    answer(page, card, agree=True)
    expect(page.locator("[data-card]")).to_have_count(1)
    assert answer(page, deck, agree=False) == "Remove “box” and all its pictures?"
    assert list(pictured(taught)) == ["theft"]
    answer(page, deck, agree=True)
    expect(page.locator("#new-deck")).to_be_visible()
    assert not pictured(taught)
