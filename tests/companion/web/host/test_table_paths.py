"""From a tent to the right game: by way of the rules, two phones at once, and after a deletion."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.store.history import Span
from companion.web.tents import IN_PLAY, PAUSED
from tests.support.history import keep, let_pass, named
from tests.support.html import Page
from tests.support.records import record, reveal, whole_game


def link(client, url, start):
    return next(a for a in Page(client.get(url).text).values("href", "a") if a.startswith(start))


def table_of(client, url):
    return Page(client.get(url).text).values("data-table")


def start(client, table, played=None):
    return client.post(f"/api/games?table={table.code}&if_free=true", json=played or record())


def opened(client, table):
    """The game that the tent leads straight to, if any."""
    location = client.get(f"/t/{table.code}").location
    return location and location.removeprefix("/g/").partition("?")[0]


def seated(app, game):
    phone = app.test_client()
    phone.post(f"/api/games/{game.id}/seats", json={"seats": [0]})
    return phone


@pytest.mark.parametrize(
    "way",
    [
        ["/rules/the-gang?", "/new/"],
        ["/rules/high-society?", "/rules/high-society?lang=ko", "/new/"],
        ["/rules/the-gang/learn", "/rules/the-gang/learn?lang=ko", "/new/"],
        ["/rules/the-gang?", "/?", "/new/score-sheet"],
    ],
)
def test_the_links_from_a_tent_keep_its_table(app, table, way):
    client, url = app.test_client(use_cookies=False), f"/t/{table.code}"
    for step in way:
        url = link(client, url, step)
    assert table_of(client, url) == [table.code]


@pytest.mark.parametrize(
    ("page", "onward"),
    [("/rules/the-gang?lang=ko&with=omaha", "/new/"), ("/", "/new/"), ("/", "/score")],
)
def test_a_page_reached_by_a_code_or_a_form_keeps_the_table_too(client, table, page, onward):
    client.get(f"/t/{table.code}")
    client.get("/judge")
    assert f"table={table.code}" in link(client, page, onward)
    assert table_of(client, "/new/high-society") == [table.code]


def test_a_phone_moves_to_another_table_or_leaves_it(client, tables, table):
    other = tables.add("4")
    client.get(f"/t/{table.code}")
    client.get(f"/t/{other.code}")
    assert table_of(client, "/new/the-gang") == [other.code]
    assert table_of(client, link(client, "/new/the-gang", "/new/the-gang?table=")) == []
    assert table_of(client, "/new/the-gang") == []


def test_the_table_reaches_neither_a_rules_code_nor_a_programs_game(client, tables, table):
    client.get(f"/t/{table.code}")
    assert table.code not in Page(client.get("/rules/the-gang").text).values("data-address")[0]
    client.post("/api/games", json=record())
    assert tables.current_game(table) is None


@pytest.mark.parametrize(
    ("mix", "ticked"),
    [("advanced,omaha,tools", "advanced omaha tools"), ("jokers,chess", "basic jokers")],
)
def test_the_mix_of_the_rules_page_is_chosen_at_set_up(client, mix, ticked):
    page = Page(client.get(link(client, f"/rules/the-gang?with={mix}", "/new/")).text)
    boxes = [a for _, a in page.tags if a.get("name") in ("mode", "module")]
    assert [box["value"] for box in boxes if "checked" in box] == ticked.split()


def test_the_second_phone_at_a_free_tent_is_led_to_the_first_game(app, client, table):
    second = app.test_client()
    second.get(f"/t/{table.code}")
    first = start(client, table, named(record(), "지우", "B", "C")).json["id"]
    assert link(second, "/new/the-gang", "/g/") == f"/g/{first}?table={table.code}"
    refused = start(second, table)
    error = refused.json["error"]
    assert (refused.status_code, error["code"], error["game"]) == (409, "table-in-use", first)
    assert "지우" in error["message"]
    assert second.post(f"/api/games?table={table.code}", json=record()).status_code == 201


def test_of_phones_that_start_at_once_one_gets_the_table(app, table):
    with ThreadPoolExecutor(6) as pool:
        replies = pool.map(lambda _: start(app.test_client(), table).status_code, range(6))
    assert sorted(replies) == [201] + [409] * 5


def test_nobody_is_asked_about_a_game_that_is_over_quiet_or_passed_over(cafe, client, table):
    keep(cafe, whole_game(1), table)
    assert start(client, table).status_code == 201
    let_pass(cafe, IN_PLAY + 1)
    assert start(client, table).status_code == 201
    client.get(f"/t/{table.code}/new")
    client.get(f"/new/the-gang?table={table.code}")
    assert start(client, table).status_code == 201
    assert start(client, table).status_code == 409


def test_a_seated_phone_that_rescans_gets_its_own_game(app, cafe, client, table):
    own = keep(cafe, record(), table)
    phone, newer = seated(app, own), keep(cafe, record(), table)
    assert (opened(phone, table), opened(client, table)) == (own.id, newer.id)
    assert link(phone, f"/g/{own.id}?table={table.code}", f"/g/{newer.id}")
    phone.post(f"/api/games/{newer.id}/seats", json={"seats": [0]})
    assert opened(phone, table) == newer.id
    let_pass(cafe, PAUSED + 1)
    assert opened(phone, table) is None


def test_a_cleared_game_lets_its_phones_back_only_if_it_goes_on(app, cafe, tables, table):
    game = keep(cafe, record(), table)
    phone = seated(app, game)
    tables.clear(table)
    assert opened(phone, table) is None
    phone.post(f"/api/games/{game.id}/events", json={"version": 0, "event": reveal("fake")})
    assert opened(phone, table) == game.id


@pytest.mark.parametrize("is_rematch", [False, True])
def test_deleting_a_tables_game_leaves_the_table_free(cafe, host, client, table, is_rematch):
    before = keep(cafe, record(), table)
    last = cafe.games.rematch(before.id) if is_rematch else keep(cafe, record(), table)
    host.post(f"/host/games/{last.id}/delete")
    assert before.id not in client.get(f"/t/{table.code}", follow_redirects=True).text
    assert start(client, table).json["id"] == opened(client, table)


def test_deleting_old_games_brings_none_back(cafe, client, history, tables, table):
    before = keep(cafe, record(), table)
    keep(cafe, record(), table)
    let_pass(cafe, 100)
    client.post(f"/api/games/{before.id}/events", json={"version": 0, "event": reveal("fake")})
    history.delete(Span(end=time.time() - 50))
    assert (history.count(), tables.current_game(table)) == (1, None)


def test_deleting_an_earlier_groups_game_leaves_the_tent_as_it_is(cafe, tables, table):
    earlier, current = keep(cafe, whole_game(1), table), keep(cafe, record(), table)
    cafe.games.rematch(earlier.id)
    cafe.games.delete(earlier.id)
    assert tables.current_game(table) == current.id
    following = cafe.games.rematch(current.id)
    cafe.games.delete(current.id)
    assert tables.current_game(table) == following.id
