import pytest

from companion.web.tents import IN_PLAY, PAUSED
from tests.support.history import keep, let_pass, named
from tests.support.html import Page
from tests.support.records import record, reveal, whole_game


def links(reply):
    return Page(reply.text).values("href", "a")


def test_a_free_table_offers_both_games_at_that_table(client, table):
    found = links(client.get(f"/t/{table.code}"))
    for page in ("/new/high-society", "/new/the-gang", "/score"):
        assert f"{page}?table={table.code}" in found


def test_a_tent_calls_nameless_players_as_their_game_does(cafe, client, table):
    keep(cafe, {"format": 1, "game": "the-gang", "players": [{}] * 3, "events": []}, table)
    page = Page(client.get(f"/t/{table.code}/new").text)
    assert "Fox" in page.text
    assert "Player 1" not in page.text


def test_a_game_started_at_a_table_is_what_its_tent_opens(client, tables, table):
    other = tables.add("4")
    game = client.post(f"/api/games?table={table.code}", json=record()).json
    assert client.get(f"/t/{table.code}").location == f"/g/{game['id']}?table={table.code}"
    assert client.get(f"/t/{table.code.upper()}/").status_code == 302
    assert game["id"] not in client.get(f"/t/{other.code}").text


def test_a_games_own_link_does_not_give_the_tables_code_away(cafe, client, table):
    assert table.code not in client.get(f"/g/{keep(cafe, record(), table).id}").text


def test_after_a_pause_the_tent_asks_but_lets_a_seated_phone_straight_in(cafe, app, client, table):
    game, seated = keep(cafe, record(), table), app.test_client()
    seated.post(f"/api/games/{game.id}/seats", json={"seats": [0]})
    let_pass(cafe, IN_PLAY + 1)
    found = links(client.get(f"/t/{table.code}"))
    assert {f"/g/{game.id}", f"/new/the-gang?table={table.code}"} <= set(found)
    assert seated.get(f"/t/{table.code}").status_code == 302


@pytest.mark.parametrize(("played", "kept"), [(record(), PAUSED), (whole_game(1), IN_PLAY)])
def test_in_the_end_the_tent_forgets_who_sat_there(cafe, client, table, played, kept):
    game = keep(cafe, named(played, "지우", "B", "C"), table)
    let_pass(cafe, kept - 60)
    assert f"/g/{game.id}" in links(client.get(f"/t/{table.code}"))
    let_pass(cafe, 120)
    page = client.get(f"/t/{table.code}").text
    assert game.id not in page and "지우" not in page


def test_a_damaged_game_does_not_block_its_table(cafe, client, table):
    keep(cafe, record(reveal("fake")), table)
    with cafe.games.paused(), cafe.database.write() as connection:
        connection.execute("UPDATE changes SET events='[{'")
    assert f"/new/the-gang?table={table.code}" in links(client.get(f"/t/{table.code}"))


def test_the_tent_follows_a_rematch_but_not_an_earlier_groups(cafe, tables, table):
    second = cafe.games.rematch(keep(cafe, whole_game(1), table).id)
    assert tables.current_game(table) == second.id
    newcomers = keep(cafe, record(), table)
    cafe.games.rematch(second.id)
    assert tables.current_game(table) == newcomers.id


def test_the_host_clears_a_table_and_the_game_goes_on_at_its_own_link(cafe, host, client, table):
    game = keep(cafe, record(), table)
    assert game.id in host.get("/host").text
    host.post(f"/host/tables/{table.id}/clear")
    assert game.id not in client.get(f"/t/{table.code}", follow_redirects=True).text
    assert client.get(f"/g/{game.id}").status_code == 200


def test_a_replaced_code_stops_and_the_new_one_finds_the_game(cafe, host, client, tables, table):
    game = keep(cafe, record(), table)
    host.post(f"/host/tables/{table.id}/recode")
    old = client.get(f"/t/{table.code}")
    assert old.status_code == 404 and "no longer in use" in old.text
    assert game.id in client.get(f"/t/{tables.get(table.id).code}").location


def test_a_new_table_inherits_nothing_from_a_removed_one(cafe, host, tables, table, history):
    keep(cafe, record(), table)
    host.post(f"/host/tables/{table.id}/remove")
    assert tables.current_game(tables.add("3")) is None
    assert history.count() == 1


def test_tables_take_free_numbers_and_stand_in_counting_order(host, tables, table):
    host.post("/host/tables", data={"count": "10"})
    host.post("/host/tables", data={"name": " 창가 "})
    host.post(f"/host/tables/{table.id}/rename", data={"name": "Terrace"})
    numbers = [f"{n}번 테이블" for n in (1, 2, *range(4, 12))]
    assert [each.label("ko") for each in tables.all()] == [*numbers, "Terrace", "창가"]
    assert tables.get(table.id).code == table.code


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"name": "3"}, "already a table"),
        ({"name": " "}, "needs a name"),
        ({"name": "x" * 41}, "40 characters"),
        ({"count": "many"}, "many"),
        ({"count": "500"}, "500 tables at most"),
    ],
)
def test_a_table_that_cannot_be_added_says_why(host, tables, table, form, cause):
    reply = host.post("/host/tables", data=form)
    assert reply.status_code == 400 and cause in reply.text
    assert tables.all() == [table]


@pytest.mark.parametrize(
    "path", ["/t/한글", "/t/%00", "/t/x/new", f"/host/tables/{10**30}/code.svg"]
)
def test_an_unknown_table_is_not_found(host, path):
    assert host.get(path).status_code == 404
