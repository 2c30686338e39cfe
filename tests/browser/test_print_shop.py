import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from print.pdf import to_images
from tests.print.reading import cards, pages
from tests.support.audit import faults
from tests.support.faces import screen_face


def test_a_guest_reprints_a_lost_card_with_a_preview(server, phone):
    page = phone(f"{server.url}/print", width=320)
    page.get_by_label("Next page").click()
    expect(page.locator("#page")).to_have_text("Page 2 of 18")
    page.get_by_label("None").check()
    page.get_by_text("Print only some").click()
    page.get_by_label("Singles: Lots").click()
    page.get_by_label("Item 7").check()
    page.get_by_label("With markers").check()
    expect(page.get_by_label("I have nothing")).not_to_be_checked()
    expect(page.locator("#page")).to_have_text("Page 1 of 1")
    expect(page.locator("#count")).to_have_text("1 sheet")
    expect(page.locator("#sheet")).not_to_have_class("sheet stale")
    preview = page.request.get(page.locator("#sheet").get_attribute("src")).body()
    assert cards([np.asarray(Image.open(io.BytesIO(preview)).convert("L"))]) == {"item-7"}
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").click()
    assert cards(pages(download.value.path())) == {"item-7"}


def test_the_count_of_sheets_follows_what_a_guest_has(server, phone):
    page = phone(f"{server.url}/print?kind=the-gang")
    count, plain = page.locator("#count"), page.get_by_label("Plain")
    expect(count).to_have_text("5 sheets 10 pages, two-sided")
    expect(count).to_be_in_viewport()
    expect(plain).to_be_hidden()
    page.get_by_label("I have nothing").check()
    expect(count).to_contain_text("11 sheets")
    expect(plain).to_be_visible()
    expect(plain).to_be_checked()
    page.get_by_label("Blank tool").check()
    expect(count).to_contain_text("12 sheets")
    assert faults(page) == []


def test_choices_survive_a_tab_a_language_a_reload_and_back(server, phone):
    page = phone(f"{server.url}/print")
    # The server never hears of them before the page is left.
    page.route(
        "**/print?*", lambda r: r.abort() if r.request.resource_type == "fetch" else r.fallback()
    )
    chosen = {"paper": "letter", "language": "ko", "backs": "fold"}
    fields = [page.locator(f"[name={name}][value={value}]") for name, value in chosen.items()]
    for field in fields:
        field.check()
    tab, korean = (page.get_by_role("link", name=name) for name in ("The Gang", "한국어"))
    for step in (tab.click, korean.click, page.reload, page.go_back, page.go_back):
        with page.expect_navigation():
            step()
        for field in fields:
            expect(field).to_be_checked()


def test_a_slow_download_shows_that_it_is_busy_and_is_asked_for_once(server, phone):
    page = phone(f"{server.url}/print?have=box")
    asked = []
    page.route("**/*.pdf?*", lambda route: asked.append(route))
    # All in one step, since the page cannot be asked anything while its download is held up.
    with page.expect_request("**/*.pdf?*"):
        said = page.get_by_role("button", name="Download the PDF").evaluate(
            """async (button) => {
                button.click();
                await new Promise((done) => setTimeout(done, 100));
                button.click();
                return button.textContent;
            }"""
        )
    assert said == "Preparing…"
    with page.expect_download():
        asked[0].continue_()
    expect(page.get_by_role("button", name="Download the PDF")).to_be_visible()
    assert len(asked) == 1


def test_a_reader_of_the_static_site_finds_the_pdfs(site_url, phone):
    page = phone(f"{site_url}/rules/the-gang/", width=320)
    page.get_by_role("link", name="Print the game").click()
    link = page.locator("#deck").get_by_role("link", name="Letter 5 sheets")
    assert page.request.get(link.evaluate("link => link.href")).body().startswith(b"%PDF")
    assert faults(page) == []


def test_the_host_saves_the_duplex_offset(server, phone):
    page = phone(server.host_url, lang="ko")
    page.goto(f"{server.url}/host/print")
    page.get_by_role("link", name="양면 맞춤").click()
    page.get_by_label("레터").check()
    with page.expect_download():
        page.get_by_role("button", name="PDF 내려받기").click()
    page.get_by_label("오른쪽 (mm)").fill("-1,5")
    page.get_by_role("button", name="저장").click()
    expect(page.locator("#offset")).to_contain_text("저장했어요")
    expect(page.get_by_label("오른쪽 (mm)")).to_have_value("-1.5")
    expect(page.get_by_label("레터")).to_be_checked()


def test_a_browser_draws_a_card_as_the_pdf_does(server, phone):
    page = phone(viewport={"width": 252, "height": 352})
    for card in ("item-3", "item-10", "prestige-3", "damage", "money-khaki-25", "Qh", "JK"):
        page.goto(f"{server.url}/cards/{card}.svg")
        drawn = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        printed = next(to_images([screen_face(card)], 4 * 25.4))
        difference = abs(np.asarray(drawn.reduce(4), int) - np.asarray(printed.reduce(4), int))
        assert (difference.max(axis=2) > 60).mean() < 0.01, card


def test_a_reprint_says_which_faces_it_will_have(server, phone):
    page = phone(f"{server.url}/print?kind=the-gang")
    advice = page.locator("#advice")
    page.get_by_text("Print only some").click()
    page.get_by_label("Singles: Playing cards").click()
    page.locator("[name=only][value=As]").check()
    expect(advice).to_contain_text("will be plain")
    page.get_by_label("With markers").check()
    expect(advice).to_contain_text("will have markers")
    page.get_by_label("I have nothing").check()
    expect(advice).not_to_contain_text("These cards")


def test_with_no_script_a_lost_card_is_reprinted_with_its_markers(server, phone):
    page = phone(f"{server.url}/print?kind=the-gang", java_script_enabled=False)
    page.get_by_label("With markers").check()
    page.get_by_text("Print only some").click()
    page.get_by_label("Singles: Playing cards").click()
    page.locator("[name=only][value=As]").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").click()
    assert cards(pages(download.value.path())) == {"As"}
