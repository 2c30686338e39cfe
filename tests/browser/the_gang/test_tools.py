import pytest
from playwright.sync_api import expect

from tests.support.audit import faults
from tests.support.heists import record

pytestmark = pytest.mark.shares_server

EVENTS = [
    {"type": "deal-tools", "tools": ["night-vision-goggles", "smoke-grenade", "lock-pick"]},
    {"type": "chips", "stars": [1, 2, 3]},
    {
        "type": "show",
        "board": "9s 8d 5c 3h Ks",
        "hands": [{"seat": 0, "pocket": "Td 2h"}, {"seat": 1, "pocket": "Qd Qc"}],
    },
]


def test_a_lock_pick_announced_on_ones_own_phone_is_asked_for_on_the_tables(server, phone):
    game = server.new_game(record(modules=["tools"]) | {"events": EVENTS})
    table, own = phone(f"{server.url}/g/{game}"), phone(f"{server.url}/g/{game}", width=320)
    table.locator("#tools summary").click()
    table.locator("[data-pass-round]").click()
    own.locator("#tools summary").click()
    expect(own.locator("#tools")).to_contain_text("One phone is being passed round")
    own.on("dialog", lambda question: question.accept())
    own.locator("#tools [data-claim='2']").click()
    own.get_by_role("button", name="Look").click()
    own.get_by_role("button", name="Use it now").click()

    question = table.get_by_role("button", name="Lock Pick: which card does it change?")
    expect(question).to_be_visible()
    table.locator("#sheet .blank").first.click()
    for card in ("Ad", "7c"):
        table.locator(f".deck [data-card='{card}']").click()
    assert faults(table) == faults(own) == []
    question.click()
    table.locator("[data-tool=lock-pick] [data-card=Kd]").click()
    table.get_by_role("button", name="Done").click()
    expect(question).to_be_hidden()
    table.locator("#submit").click()
    expect(own.locator(".recap")).to_contain_text("Heist 1: success")


def test_the_set_up_warns_of_more_players_than_tools(server, phone):
    page = phone(f"{server.url}/new/the-gang")
    page.locator("#tools-of-the-trade summary").click()
    page.locator("[value=tools]").check()
    expect(page.locator("#own-tools")).to_be_hidden()
    page.locator(".pick", has_text="5").click()
    expect(page.locator("#own-tools")).to_be_visible()
