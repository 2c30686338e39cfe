"""What must fit on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.the_gang.test_table import tap_cards
from tests.support.heists import record

pytestmark = pytest.mark.shares_server

SMALL = {"width": 320, "height": 568}
NAMES = ["김수한무거북이와두루미", "가나다라마바사아자차" * 4, "지우", "하하호호" * 10]
CHIPS = {"type": "chips", "stars": [1, 2, 3, 4]}
WON = {"type": "outcome", "success": True}
BOARD = "9s 8d 5c 3h Ks"
POCKETS = ["As Ac", "Td 2h", "Qd Qc", "7c 7d"]
SHOW = {
    "type": "show",
    "board": BOARD,
    "hands": [{"seat": seat, "pocket": pocket} for seat, pocket in enumerate(POCKETS)],
}

# Sticky buttons that overlap at some scroll position, and controls that none leaves free.
COVERED = """() => {
    const all = (css) => [...document.querySelectorAll(css)].filter((e) => e.checkVisibility());
    const sticky = all(".dock button, #history-buttons button, .aids button");
    const hidden = new Set(all("main :is(button, summary, input)"));
    const found = new Set();
    for (let y = 0; y < document.documentElement.scrollHeight; y += 8) {
        scrollTo(0, y);
        for (const one of sticky) for (const other of sticky) {
            const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
            const sameColumn = a.left < b.right && b.left < a.right;
            const meet = sameColumn && a.top < b.bottom && b.top < a.bottom;
            if (one !== other && meet) found.add(`${one.innerText} / ${other.innerText}`);
        }
        for (const each of hidden) {
            const { x, top, bottom, width } = each.getBoundingClientRect();
            const isFree = (at) => each.contains(document.elementFromPoint(x + width / 2, at));
            if (isFree(top + 2) && isFree(bottom - 2)) hidden.delete(each);
        }
    }
    return [...found, ...[...hidden].map((each) => each.outerHTML)];
}"""
# Text that leaves its button, its panel or the screen, unless it is cut short on purpose.
SPILT = """() => [...document.querySelectorAll("button, .panel, .notice, dialog, .coach, html")]
    .filter((e) => e.checkVisibility() && e.scrollWidth > e.clientWidth + 1)
    .filter((e) => getComputedStyle(e).textOverflow !== "ellipsis")
    .map((e) => e.outerHTML.slice(0, 120))"""


def table(server, *events, **options):
    players = {"players": [{"name": name} for name in NAMES], "events": list(events)}
    return f"{server.url}/g/{server.new_game(record(4, **options) | players)}"


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_the_rankings_fit_one_screen_a_tap_away_at_every_stage(server, phone, lang):
    page = phone(lang=lang, viewport=SMALL)
    stages = [table(server, mode="professional"), table(server), table(server, CHIPS)]
    for url in (*stages, table(server, WON, WON, WON), f"{server.url}/judge"):
        page.goto(url)
        page.evaluate("scrollTo(0, 9999)")
        expect(page.locator("[data-open=rankings]")).to_be_in_viewport(ratio=1)
        page.locator("[data-open=rankings]").click()
        expect(page.locator("#rankings .face")).to_have_count(50)
        expect(page.locator("#rankings")).to_be_in_viewport(ratio=1)
        assert page.locator("#rankings").evaluate("e => e.scrollHeight <= e.clientHeight")


def test_no_sticky_button_covers_another(server, phone):
    page = phone(table(server, CHIPS), lang="ko", viewport=SMALL)
    page.locator("#not-ready").click()
    tap_cards(page, " ".join([BOARD, *POCKETS[:3]]))
    page.locator(".slide-up .done").click()
    expect(page.locator("html")).not_to_have_class("tapped")
    assert page.evaluate(COVERED) == []
    # As large text does.
    page.locator("[data-op=undo]").evaluate("button => (button.style.flexBasis = '100%')")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert page.evaluate(COVERED) == []

    page.goto(f"{server.url}/new/the-gang?with=omaha,stud")
    expect(page.locator("#clash")).to_be_visible()
    assert page.evaluate(COVERED) == []


def test_long_korean_names_fit(server, phone):
    tools = {"type": "deal-tools", "tools": ["lock-pick", "smoke-grenade", "tool-5", "tool-6"]}
    used = {"type": "use-tool", "seat": 1, "tool": "smoke-grenade"}
    page = phone(lang="ko", viewport=SMALL)
    for url in (
        table(server, tools, modules=["full-dealer", "tools"]),
        table(server, CHIPS, modules=["banana-split"]),
        table(server, CHIPS, modules=["stud"]),
        table(server, tools, CHIPS, used, modules=["tools"]),
        table(server, CHIPS, SHOW),
    ):
        page.goto(url)
        page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
        assert page.evaluate(SPILT) == []
    page.goto(table(server, CHIPS))
    page.locator("#not-ready").click()
    tap_cards(page, f"{BOARD} {POCKETS[0]}")
    expect(page.locator("#show-now")).to_be_in_viewport(ratio=1)
    assert page.evaluate(SPILT) == []
