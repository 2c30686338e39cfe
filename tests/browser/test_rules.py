import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.html import Page
from tests.support.phones import OLD_BROWSER

BUDGET = 60_000


def code_on_screen(page):
    expect(page.get_by_role("dialog")).to_be_visible()
    return zxingcpp.read_barcode(Image.open(io.BytesIO(page.screenshot())).convert("L")).text


@pytest.mark.parametrize("game", ["high-society", "the-gang"])
def test_a_page_with_all_it_loads_is_under_60_kb(phone, app_url, game):
    page, sizes = phone(lang="ko", width=320), []  # the heavier language
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    page.goto(f"{app_url}/rules/{game}")
    page.get_by_role("link", name="공유").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth)")
    print(f"{game}: {sum(sizes)} bytes in {len(sizes)} requests")
    assert 15_000 < sum(sizes) < BUDGET
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_rules_read_without_javascript(phone, base):
    page = phone(f"{base}/rules/high-society#example", java_script_enabled=False)
    expect(page.get_by_text("A bids 4.")).to_be_in_viewport()
    expect(page.get_by_text("B gets the Fake")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.get_by_role("searchbox")).to_have_count(0)
    page.get_by_role("link", name="한국어").click()
    expect(page.get_by_role("heading", name="1분 요약")).to_be_visible()


def test_an_old_browser_is_told_so_and_still_reads_the_rules(phone, base):
    page = phone(f"{base}/rules/high-society/", lang="ko")
    expect(page.get_by_role("searchbox")).to_be_visible()
    expect(page.locator("#old-browser")).to_be_hidden()
    page.add_init_script(OLD_BROWSER)
    page.reload()
    expect(page.get_by_text("오래돼서")).to_be_visible()
    expect(page.locator("#summary")).to_be_visible()
    expect(page.get_by_role("searchbox")).to_have_count(0)


def test_the_worked_auction_is_tapped_through(phone, app_url):
    page = phone(f"{app_url}/rules/high-society#example")
    step = page.locator(".step:visible")
    expect(step).to_contain_text("A turns over Item 5")
    for _ in range(6):
        page.get_by_role("button", name="Next").tap()
    expect(step.locator(".seat").first).to_contain_text("Paid 12")
    expect(step.locator(".seat").first).to_contain_text("Has 94")
    page.get_by_role("button", name="Back").tap()
    expect(step).to_contain_text("B passes, and takes back 8.")
    for _ in range(7):
        page.get_by_role("button", name="Next").tap()
    page.get_by_role("button", name="Again").tap()
    expect(step).to_contain_text("A turns over Item 5")


@pytest.mark.parametrize(
    ("path", "name", "anchor"),
    [
        ("high-society", "Theft", "card-theft"),
        ("the-gang?with=basic,omaha", "The showdown", "showdown"),
        ("the-gang", "Expansion 3: The Dealer", "the-dealer"),
    ],
)
def test_the_share_button_gives_a_friend_the_section_being_read(phone, base, path, name, anchor):
    page = phone(f"{base}/rules/{path}", dark=True)
    page.wait_for_load_state("networkidle")
    page.evaluate("document.querySelectorAll('.fold').forEach((fold) => (fold.open = true))")
    page.locator(f"#{anchor}").evaluate("place => place.scrollIntoView()")
    page.get_by_role("link", name="Share").tap()
    address = code_on_screen(page)
    expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text(name)
    assert address.replace("/?", "?").replace("/#", "#") == f"{base}/rules/{path}#{anchor}"
    friend = phone(address, lang="ko")
    expect(friend.locator("html")).to_have_attribute("lang", "ko")
    expect(friend.locator(f"#{anchor}")).to_be_in_viewport()
    page.get_by_role("button", name="Close").tap()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_gang_opens_on_the_base_game_and_every_anchor_opens_its_fold(phone, base):
    page = phone(f"{base}/rules/the-gang", lang="ko")
    expect(page.locator("#chips")).to_be_visible()
    expect(page.locator("#omaha")).to_be_hidden()
    assert page.evaluate("document.body.scrollHeight") < 12 * 844
    page.wait_for_load_state("networkidle")
    # With no navigation, as in a browser that opens no fold by itself.
    still_shut = page.locator(".fold [id]").evaluate_all("""(places) => places.filter((place) => {
        document.querySelectorAll(".fold").forEach((fold) => (fold.open = false));
        history.replaceState(null, "", `#${place.id}`);
        dispatchEvent(new Event("hashchange"));
        return !place.closest(".fold").open;
    }).length""")
    assert still_shut == 0
    page = phone(f"{base}/rules/the-gang#card-tool-lock-pick", lang="ko", java_script_enabled=False)
    expect(page.get_by_role("heading", name="Lock Pick")).to_be_in_viewport()


def test_first_time_comes_first_and_start_is_always_in_reach(phone, app_url):
    page = phone(f"{app_url}/rules/high-society", lang="ko", width=320)
    expect(page.get_by_role("link", name="처음이에요")).to_be_in_viewport(ratio=1)
    for anchor in ("summary", "play", "credits"):
        page.locator(f"#{anchor}").scroll_into_view_if_needed()
        expect(page.get_by_role("link", name="게임 시작하기")).to_be_in_viewport(ratio=1)


def test_picking_a_mix_then_changing_language_and_following_a_missing_anchor(phone, base):
    page = phone(f"{base}/rules/the-gang")
    page.get_by_text("Show only what we are playing").click()
    page.get_by_label("Poker variant").first.select_option("stud")
    page.get_by_role("checkbox", name="Jokers").check()
    page.get_by_role("button", name="Show these rules").click()
    expect(page.locator(".in-play b")).to_have_text(["Jokers", "Seven Card Stud"])
    page.locator("#contents").get_by_role("link", name="Seven Card Stud").click()
    page.get_by_role("link", name="한국어").click()
    expect(page.locator("#omaha")).to_have_count(0)
    expect(page.get_by_role("heading", name="세븐 카드 스터드 Seven")).to_be_in_viewport()
    page.evaluate("location.hash = 'omaha'")
    expect(page.get_by_role("heading", name="오마하 Omaha")).to_be_in_viewport()


@pytest.mark.parametrize(
    "mix",
    ["", "omaha,tools", "master-thief,stud,vaults,jokers", "Basic,+round_dealer,nonsense"],
)
def test_the_static_site_keeps_the_same_rules_as_the_app(phone, client, site_url, mix):
    page = phone(f"{site_url}/rules/the-gang?lang=en&with={mix}", lang="ko")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    served = client.get(f"/rules/the-gang?lang=en&with={mix}").text
    main = Page(served[served.index("<main>") : served.index("</main>")])
    page.wait_for_load_state("networkidle")
    left_out = page.locator("main [hidden]:not(#old-browser)")
    left_out.evaluate_all("parts => parts.forEach((each) => each.remove())")
    assert Page(page.locator("main").inner_html()).text == main.text
