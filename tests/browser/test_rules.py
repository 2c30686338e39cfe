import io
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from companion.rulebook.site import site_files
from companion.store.settings import Settings
from companion.web.templating import bare_app
from tests.support.html import Page
from tests.support.phones import OLD_BROWSER

BUDGET = 60_000


@pytest.fixture(scope="module")
def app_url(shared_server):
    return shared_server.url


@pytest.fixture(scope="module")
def site_url(tmp_path_factory):
    """The static site under a sub-path, on a server that knows nothing but files."""
    root = tmp_path_factory.mktemp("www")
    for name, content in site_files(bare_app().jinja_env, "en", Settings()).items():
        (root / "cafe/games" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "cafe/games" / name).write_bytes(content)

    class Files(SimpleHTTPRequestHandler):
        extensions_map = SimpleHTTPRequestHandler.extensions_map | {".js": "text/javascript"}

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=root)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/cafe/games"
        host.shutdown()


@pytest.fixture(params=["app_url", "site_url"])
def base(request):
    return request.getfixturevalue(request.param)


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
    page.locator(".cover .share").click()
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


def test_search_finds_words_half_typed_hangul_and_english_names(phone, base):
    page = phone(f"{base}/rules/the-gang", lang="ko")
    results = page.locator(".results a")
    for typed, first in [("omaha", "오마하"), ("연마", "연막탄"), ("풀하우스", "풀 하우스")]:
        page.get_by_role("searchbox").fill(typed)
        expect(results.first.locator("b")).to_have_text(first)
    page.get_by_role("searchbox").fill("<b>(*")
    expect(page.get_by_text("찾지 못했어요")).to_be_visible()
    page.get_by_role("searchbox").fill("사양해도")
    expect(results.locator("mark")).to_have_text(["사양해도"])
    results.click()
    expect(page.get_by_role("heading", name="7장 딜러")).to_be_in_viewport()
    expect(results).to_be_hidden()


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
        ("high-society", "Item 7", "card-item-7"),
        ("the-gang?with=basic,omaha", "The showdown", "showdown"),
    ],
)
def test_a_friend_scans_a_section_and_lands_on_it(phone, base, path, name, anchor):
    page = phone(f"{base}/rules/{path}", dark=True)
    page.get_by_role("link", name=f"QR code: {name}", exact=True).tap()
    address = code_on_screen(page)
    assert address.replace("/?", "?").replace("/#", "#") == f"{base}/rules/{path}#{anchor}"
    friend = phone(address, lang="ko")
    expect(friend.locator("html")).to_have_attribute("lang", "ko")
    expect(friend.locator(f"#{anchor} a[data-title]")).to_be_in_viewport()
    page.get_by_role("button", name="Close").tap()
    expect(page.get_by_role("dialog")).to_be_hidden()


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
    expect(page.get_by_role("heading", name="세븐 카드 스터드")).to_be_in_viewport()
    page.evaluate("location.hash = 'omaha'")
    expect(page.get_by_role("heading", name="오마하")).to_be_in_viewport()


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
