import io

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from print.pdf import to_images
from tests.print.reading import cards, pages
from tests.support.faces import screen_face


def test_a_guest_reprints_a_lost_card_with_a_preview(server, phone):
    page = phone(f"{server.url}/print", width=320)
    page.get_by_label("Next page").click()
    expect(page.locator("#page")).to_have_text("Page 2 of 18")
    page.get_by_label("None").check()
    page.get_by_text("Print only some").click()
    page.get_by_label("Singles: Lots").click()
    page.get_by_label("Item 7").check()
    expect(page.locator("#page")).to_have_text("Page 1 of 1")
    expect(page.locator("#advice")).to_contain_text("1 sheet of paper")
    expect(page.locator("#sheet")).not_to_have_class("sheet stale")
    preview = page.request.get(page.locator("#sheet").get_attribute("src")).body()
    assert cards([np.asarray(Image.open(io.BytesIO(preview)).convert("L"))]) == {"item-7"}
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").click()
    assert cards(pages(download.value.path())) == {"item-7"}


def test_the_host_saves_the_duplex_offset(server, phone):
    page = phone(server.host_url, lang="ko")
    page.goto(f"{server.url}/host/print")
    page.get_by_role("link", name="양면 맞춤").click()
    with page.expect_download():
        page.get_by_role("button", name="PDF 내려받기").click()
    page.get_by_label("오른쪽 (mm)").fill("-1,5")
    page.get_by_role("button", name="저장").click()
    expect(page.locator("#offset")).to_contain_text("저장했어요")
    expect(page.get_by_label("오른쪽 (mm)")).to_have_value("-1.5")


def test_a_browser_draws_a_card_as_the_pdf_does(server, phone):
    page = phone(viewport={"width": 252, "height": 352})
    for card in ("item-3", "item-10", "prestige-3", "damage", "money-khaki-25", "Qh", "JK"):
        page.goto(f"{server.url}/cards/{card}.svg")
        drawn = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        printed = next(to_images([screen_face(card)], 4 * 25.4))
        difference = abs(np.asarray(drawn.reduce(4), int) - np.asarray(printed.reduce(4), int))
        assert (difference.max(axis=2) > 60).mean() < 0.01, card
