from playwright.sync_api import expect

from companion.shelf.changes import Entry
from tests.print.reading import links, pages
from tests.support.audit import faults


def test_the_host_finds_games_and_prints_their_labels_on_a_used_sheet(cafe, server, phone):
    added = cafe.shelf.add(Entry(name) for name in ("달빛 항구", "Tiny Town", "Third")).changes
    page = phone(server.host_url, width=320)
    page.goto(f"{server.url}/host/print?kind=labels")
    count, search = page.locator("#count"), page.get_by_label("Find by name or shelf")
    page.get_by_text("Choose specific games").click()
    for typed, name in (("항구", "달빛 항구"), ("tiny", "Tiny Town")):
        search.fill(typed)
        search.press("Enter")
        expect(page.locator("#found label")).to_have_text([name])
        page.get_by_label(name).check()
    expect(count).to_contain_text("2 labels")
    expect(page.get_by_label("New or changed only (5)")).not_to_be_checked()
    page.get_by_label("Label sheets").check()
    page.get_by_label("First free label").select_option("21")
    expect(count).to_contain_text("2 sheets")
    expect(page.get_by_label("Letter")).to_be_hidden()
    assert faults(page) == []
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").click()
    printed = [link.rpartition("/")[2] for link in links(pages(download.value.path()))]
    assert printed == [change.after.id for change in added[:2]]
    page.get_by_label("New or changed only").check()
    expect(page.get_by_label("달빛 항구")).not_to_be_checked()
    expect(count).to_contain_text("3 labels")
