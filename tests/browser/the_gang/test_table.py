import re

import numpy as np
import pytest
from playwright.sync_api import expect

from companion.games.the_gang.rules.deal import BANANA_SPLIT, HOLDEM, STUD
from companion.games.the_gang.rules.schemas import read_showdown
from companion.games.the_gang.rules.verdict import judge
from tests.support.audit import faults
from tests.support.heists import record
from tests.support.showdowns import lay_table, photo_of

pytestmark = pytest.mark.shares_server


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def red_chips(page, *seats):
    for seat in seats:
        page.locator(f"#chip-order [data-seat='{seat}']").click()
    expect(page.locator("#not-ready")).to_be_visible()


def pick(page, cards):
    """Fills the next empty places through the picker, and closes it if more are left."""
    page.locator("#sheet .blank").first.click()
    tap_cards(page, cards)
    if page.locator(".slide-up[open]").count():
        page.locator(".slide-up .done").click()


def tap_cards(page, cards):
    """In an open picker. `+` stacks the next card on the one before."""
    for card in cards.split():
        page.locator("#stack" if card == "+" else f".deck [data-card='{card}']").click()


def photograph(page, jpeg):
    with page.expect_file_chooser() as chooser:
        page.locator("[data-photo=photo]").click()
    chooser.value.set_files({"name": "table.jpg", "mimeType": "image/jpeg", "buffer": jpeg})
    expect(page.locator(".overlay")).to_be_visible()


def own_verdict(page, result):
    page.get_by_text("Enter only the result").click()
    tap(page, result)


def test_a_whole_game_with_jokers_tools_vaults_and_a_dealer(server, phone):
    page = phone(f"{server.url}/new/the-gang")
    page.locator("[value=advanced]").check()
    for box, name in zip(page.get_by_role("textbox").all(), ["Ann", "Bo", "Cy", "Di"], strict=True):
        box.fill(name)
    for summary in page.locator("summary").all():
        summary.click()
    for module in ("jokers", "stud", "tools", "vaults", "full-dealer"):
        page.locator(f"[value={module}]").check()
    expect(page.get_by_role("alert")).to_contain_text("Seven Card Stud has none")
    assert faults(page) == []
    page.locator("[value=stud]").uncheck()
    expect(page.locator("#lesson-link")).to_have_attribute(
        "href", re.compile(r"\?with=advanced,jokers,tools,vaults,full-dealer$")
    )
    tap(page, "Start")

    # The app deals the tools, and a second phone sees its own alone.
    page.locator("#deal-tools").click()
    other = phone(page.url, lang="ko", width=320, dark=True)
    other.locator("#tools-first [data-claim='0']").click()
    tap(other, "혼자 보기")
    assert other.locator("dialog[id^=tool-of]").count() == 1
    assert faults(other) == []
    other.keyboard.press("Escape")
    page.locator("[data-pass-round='[1, 2, 3]']").click()
    expect(page.get_by_role("button", name="Look")).to_have_count(3)
    tap(page, "Refuse, pass left")
    expect(page.locator("#guide")).to_contain_text("Bo takes five more: 7 in all.")
    assert faults(page) == []

    # Hand by hand, with a joker's stack. The third hand's Lock Pick saves the heist.
    holders = [
        (each, each.locator("dialog", has_text="락픽" if each is other else "Lock Pick"))
        for each in (page, other)
    ]
    holder, dialog = next((each, found) for each, found in holders if found.count())
    picker = int(dialog.get_attribute("id")[-1])
    first, second, last = (seat for seat in range(4) if seat != picker)
    red_chips(page, first, second, picker)
    pick(page, "9s + 4d 8d 5c 3h Ks Td 2h")
    page.locator("#submit").click()
    expect(other.locator("#so-far")).to_contain_text("하이 카드")
    pick(page, "Qd Qc")
    page.locator("#submit").click()
    expect(page.locator("#so-far li")).to_have_count(2)
    holder.locator("#tools summary").click()
    holder.locator(f"[data-open=tool-of-{picker}]").click()
    dialog.locator("[data-event]").click()
    expect(page.locator("#tools")).to_contain_text("used in heist 1")
    pick(page, "Ad 7c")
    page.locator(f"[data-hand='{picker}'] .effects").click()
    page.locator("[data-tool=lock-pick] [data-card=Kd]").click()
    assert faults(page) == []
    tap(page, "Done")
    page.locator("#submit").click()
    expect(page.locator("#sheet [data-hand]")).to_have_count(1)
    pick(page, "As Ac")
    tap(page, "Give the verdict")
    expect(other.locator(".recap summary").first).to_contain_text("첫 번째 습격 성공")
    assert faults(other) == []

    # A scan's guess comes before the top hand, and a wrong one sets the alarm off.
    page.get_by_text("Choose another card").click()
    tap(page, "4. Retina Scan")
    expect(page.locator("#draw-challenge")).to_be_hidden()
    tap(page, "yellow chip, 2 stars")
    expect(page.get_by_label("yellow chip, 2 stars, dark side up")).to_be_visible()
    red_chips(page, 0, 1, 2)
    for cards in ("9s 8d 5c 3h Ks Td 2h", "2d 2c", "Qd Qc", "As Ac"):
        pick(page, cards)
    tap(page, "Make the scan’s guess first")
    assert faults(page) == []
    tap(page, "7")
    tap(page, "Give the verdict")
    expect(page.locator(".recap")).to_contain_text("Retina Scan failed: Di holds no seven.")
    tap(page, "On to heist 3")

    for heist in (4, 5, 6):
        own_verdict(page, "Success")
        expect(page.locator(".recap")).to_contain_text(f"Heist {heist - 1}: success")
        page.locator("#draw-challenge .primary").click()
        expect(page.locator("#draw-challenge")).to_be_hidden()
        tap(page, "No chip that we use")
    own_verdict(page, "Success")
    expect(page.locator("h1")).to_have_text("The gang wins!")
    expect(other.locator("#score")).to_contain_text("금괴 5/5")
    events = server.record(page.url.rsplit("/", 1)[1])["events"]
    assert None not in events[0]["tools"]
    assert next(event for event in events if event["type"] == "chips")["stars"][last] == 4


def test_a_banana_split_showdown_from_one_photo_in_three_taps(server, phone):
    rng = np.random.default_rng(3)
    rows, laid = lay_table(rng, BANANA_SPLIT, 4, stacks=1)
    # The photo is taken from seat 2.
    at = [(seat - 2) % 4 for seat in range(4)]
    players = [{"pocket": [card for (card,) in rows[f"pocket-{n}"]], "chip": n + 1} for n in at]
    gaps = [rows[f"gap-{n}"] for n in at]
    truth = judge(
        read_showdown({"variant": "banana-split", "gaps": gaps, "players": players}).deal()
    )
    order = sorted(truth.places, key=truth.places.get)
    game = server.new_game(record(4, modules=["banana-split", "jokers"]))
    page = phone(f"{server.url}/g/{game}")
    expect(page.get_by_role("img", name="Clockwise: A, B, C, D")).to_be_visible()
    red_chips(page, *order[:-1])

    photograph(page, photo_of(rng, laid))
    page.locator("#whose").get_by_role("button", name="C").click()
    assert faults(page) == []
    tap(page, "Give the verdict")

    expect(page.get_by_role("heading", name="The heist succeeds")).to_be_visible()
    shown = server.record(game)["events"][-1]
    assert {hand["seat"]: set(hand["pocket"]) for hand in shown["hands"]} == {
        seat: set(player["pocket"]) for seat, player in enumerate(players)
    }
    assert page.locator(".hands > li").count() * 5 == page.locator(".hands .lit").count() == 20
    # Undo brings the sheet back as it was, to mend a card.
    page.locator("[data-op=undo]").click()
    expect(page.locator("#submit")).to_have_text("Give the verdict")


def test_stud_hand_by_hand_from_photos_with_the_jack_and_muscle(server, phone):
    rng = np.random.default_rng(1)
    rows, laid = lay_table(rng, STUD, 3)
    events = [
        {"type": "outcome", "success": False},
        {"type": "draw", "specialist": 7},
        {"type": "use-tool", "seat": 0, "tool": "burner-phone", "specialist": 10},
        {"type": "chips", "stars": [3, 1, 2]},
    ]
    options = {"mode": "advanced", "modules": ["stud", "tools"], "specialists_with_tools": True}
    game = server.new_game(record(**options) | {"events": events})
    page = phone(f"{server.url}/g/{game}")
    pockets = {seat: [card for (card,) in rows[f"pocket-{seat}"]] for seat in range(3)}
    unseen = {card for pocket in pockets.values() for card in pocket}
    pockets[2][0] = "Jx"
    page.locator("#muscle").get_by_role("button", name="A").click()
    for seat in (1, 2, 0):
        unseen -= set(pockets[seat])
        photograph(page, photo_of(rng, [card for card in laid if card.card not in unseen], 1500))
        page.locator("#submit").click()
        expect(page.locator(".overlay")).to_be_hidden()

    hands = [event["hands"][0] for event in server.record(game)["events"][-3:]]
    assert [(hand["seat"], set(hand["pocket"]), "muscle" in hand) for hand in hands] == [
        (seat, set(pockets[seat]), seat == 0) for seat in (1, 2, 0)
    ]


def test_the_judge_stands_alone_and_a_tap_mends_a_card_or_its_owner(server, phone):
    rng = np.random.default_rng(5)
    rows, laid = lay_table(rng, HOLDEM, 3)
    wanted = {
        "board": "8s 8d 5c 3h 2s",
        "pocket-0": "Kd 7c",
        "pocket-1": "Qd 7h",
        "pocket-2": "Jc 9h",
    }
    renamed = {
        old: new
        for row, cards in wanted.items()
        for (old,), new in zip(rows[row], cards.split(), strict=True)
    }
    for card in laid:
        card.card = renamed[card.card]
    page = phone(f"{server.url}/judge", width=320)
    photograph(page, photo_of(rng, laid, 1400))
    tap(page, "Give the verdict")
    expect(page.locator("#verdict h2")).to_have_text("Best hand: Fox")
    expect(page.locator("#verdict")).to_contain_text("same pair; the king kicker beats the queen")
    assert faults(page) == []

    page.locator(".overlay text", has_text="J♣").click()
    assert faults(page) == []
    page.locator(".deck [data-card=Ac]").click()
    tap(page, "Rabbit: change the owner")
    page.locator(".slide-up").get_by_role("button", name="Panda").click()
    tap(page, "Give Rabbit the next red chip")
    tap(page, "Give Panda the next red chip")
    tap(page, "Give the verdict")
    expect(page.locator("#verdict h2")).to_have_text("The alarm goes off")
    expect(page.locator("#verdict")).to_contain_text("Fox is weaker than Panda")
