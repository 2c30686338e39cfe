import re

import pytest
from playwright.sync_api import expect

from tests.support.audit import faults

RECORD_SPEECH = (
    "window.said = []; speechSynthesis.speak = (words) => said.push(words.text);"
    "speechSynthesis.cancel = () => said.splice(0)"
)


@pytest.fixture
def tent(server, phone):
    host = phone(server.host_url)
    host.request.post(f"{server.url}/host/tables", form={"name": "3"})
    host.goto(f"{server.url}/host/tables")
    return server.url + host.locator("a.address").get_attribute("href")


def go_to(page, anchor):
    """Taps Next as far as that step, and gives the steps on the way."""
    passed = []
    while (step := page.locator(".current").get_attribute("id")) != anchor:
        passed.append(step)
        expect(page.locator("#next")).to_be_in_viewport(ratio=1)
        page.locator("#next").tap()
        expect(page.locator(f"#{step}")).to_be_hidden()
    return passed


def test_from_a_tent_through_the_steps_to_a_coached_auction(tent, phone):
    page = phone(tent, lang="ko")
    expect(page.locator(".primary").first).to_contain_text("처음이에요")
    page.locator("#learn-high-society").tap()
    assert go_to(page, "your-turn") == ["goal", "setup", "auction"]
    said = page.locator(".current .said:visible")
    page.get_by_role("button", name="6", exact=True).tap()
    expect(said).to_contain_text("10보다 높아야")
    page.get_by_role("button", name="8", exact=True).tap()
    expect(said).to_contain_text("거스름돈 없이 12를")
    go_to(page, "poorest")
    page.get_by_role("link", name="게임 시작하기").tap()

    expect(page.locator("#at-table")).to_contain_text("3")
    for colour in ("mint", "blue", "khaki"):
        page.click(f"[data-colour={colour}]")
    expect(page.locator("[data-colour=blue]")).to_have_css("background-color", "rgb(47, 111, 208)")
    page.click("#start")
    expect(page.locator("#set-out")).to_contain_text("돈 카드 11장")
    friend = phone(tent)
    page.click("#reveal-item-5")
    expect(page.locator("#coach")).to_contain_text("거스름돈은 없어요")
    for part in ("#progress", "#opener", "#coach", "#moves"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.click("#settle-1")
    page.click("#reveal-fake")
    expect(page.locator("#coach")).to_contain_text("불행 카드")

    page.get_by_role("link", name="자세히").click()
    expect(page.locator("#misfortune")).to_be_in_viewport()
    page.get_by_role("link", name="게임으로 돌아가기").click()
    page.get_by_role("button", name="도움말 끄기").click()
    expect(page.locator("#coach")).to_have_count(0)
    page.reload()
    expect(page.locator("#coach")).to_have_count(0)
    expect(friend.locator("#coach")).to_contain_text("A misfortune")
    page.get_by_role("button", name="도움말 켜기").click()
    expect(page.locator("#coach")).to_be_visible()


def test_from_a_tent_through_the_steps_to_a_coached_heist(server, tent, phone):
    page = phone(tent)
    page.locator("#learn-the-gang").tap()
    page.get_by_text("Playing a mode or an expansion?").tap()
    expect(page.locator("#next")).to_be_hidden()
    page.get_by_label("Poker variant").select_option("omaha")
    page.get_by_role("checkbox", name="Jokers").check()
    page.get_by_role("button", name="Learn these").click()
    page.wait_for_url(re.compile("omaha"))
    go_to(page, "hand")
    expect(page.locator(".current")).to_contain_text("exactly two")
    go_to(page, "your-turn")
    page.get_by_role("button", name="3 stars").tap()
    expect(page.locator(".said:visible")).to_contain_text("the alarm rings")
    page.get_by_role("button", name="2 stars").tap()
    expect(page.locator(".said:visible")).to_contain_text("the heist succeeds")
    assert go_to(page, "end") == ["your-turn", "chips", "jokers-pocket", "jokers-board"]
    page.get_by_role("link", name="Start a game").tap()
    page.click("#start")

    expect(page.locator("#coach")).to_be_visible()
    game = page.url.rpartition("/")[2]
    assert server.record(game)["options"]["modules"] == ["jokers", "omaha"]
    expect(phone(tent)).to_have_url(re.compile(game))
    for link in (page.locator("#coach a").first, page.get_by_role("link", name="Rules").first):
        assert f"with=basic,jokers,omaha&from={game}" in link.get_attribute("href")
    first_tips = page.locator("#coach").inner_text()
    for seat in range(3):
        page.click(f"#chip-order [data-seat='{seat}']")
    expect(page.locator("#showdown")).to_be_visible()
    assert page.locator("#coach").inner_text() != first_tips


def test_a_group_that_knows_the_game_learns_one_expansion(phone, base):
    page = phone(f"{base}/rules/the-gang#vaults", width=320, dark=True)
    page.locator("#vaults").get_by_role("link", name="Learn just this").tap()
    expect(page.locator("#count")).to_have_text("1 / 2")
    assert go_to(page, "end") == ["vaults"]
    page.get_by_role("link", name="한국어").tap()
    expect(page.locator(".current .goal li")).to_have_text(["금괴 5개면 승리", "경보 3번이면 패배"])
    expect(page.locator("#count")).to_have_text("2 / 2")
    assert "with=vaults" in page.locator("#play-now").get_attribute("href")
    assert faults(page) == []


def test_a_double_tap_back_and_reload_keep_the_place(phone, base):
    page = phone(f"{base}/rules/high-society")
    page.locator(".first-time").tap()
    count = page.locator("#count")
    expect(count).to_have_text("1 / 8")
    page.locator("#next").dblclick(position={"x": 250, "y": 20})
    expect(count).to_have_text("2 / 8")
    go_to(page, "your-turn")
    page.reload()
    expect(count).to_have_text("4 / 8")
    page.go_back()
    expect(count).to_have_text("3 / 8")
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth)")


def test_steps_are_read_aloud_only_when_asked(phone, app_url):
    page = phone(f"{app_url}/rules/high-society/learn#setup")
    page.evaluate(RECORD_SPEECH)
    go_to(page, "auction")
    assert page.evaluate("said") == []
    page.get_by_role("button", name="Read aloud").tap()
    assert page.evaluate("said")[0] == "Bid or pass"
    go_to(page, "your-turn")
    page.get_by_role("button", name="Pass").tap()
    assert [words[:20] for words in page.evaluate("said")] == ["You take your 4 back"]
    page.get_by_role("button", name="Read aloud").tap()
    assert page.evaluate("said") == []


def test_without_javascript_the_base_games_steps_are_one_page(phone, base):
    page = phone(f"{base}/rules/the-gang/learn", java_script_enabled=False)
    expect(page.locator(".lesson-step:visible")).to_have_count(8)
    expect(page.get_by_text("These steps are the base game")).to_be_visible()
