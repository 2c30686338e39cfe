import csv
import io
import json
import unicodedata
from datetime import date, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest

from companion.engine.record import referee
from companion.exports.spreadsheet import as_text
from companion.store.history import ALWAYS, History
from companion.web.host.history import PAGE
from tests.support.history import fill, finished_heists, keep, let_pass, named
from tests.support.html import Page
from tests.support.records import record, whole_game

GAME = named(whole_game(1), "지우", "B", "C")
DAY = 86400


def listed(reply):
    links = Page(reply.text).values("href", "a")
    return [link.rpartition("/")[2] for link in links if link.startswith("/host/games/")]


def rows(host, lang="en"):
    data = host.get(f"/host/history/games.csv?lang={lang}").data
    assert data.startswith(b"\xef\xbb\xbf") and data.endswith(b"\r\n")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_pages_list_every_game_once_even_when_all_ended_together(cafe, host):
    fill(cafe, 2 * PAGE + 5, days=0)
    seen, path = [], "/host/history"
    while path:
        reply = host.get(path)
        seen += listed(reply)
        path = next((a["href"] for _, a in Page(reply.text).tags if a.get("rel") == "next"), None)
    assert len(seen) == len(set(seen)) == 2 * PAGE + 5


def test_the_work_of_a_page_does_not_grow_with_the_years(cafe, host, tables, table):
    """Counted in SQLite's own steps, which no busy machine changes."""

    def steps():
        counted = []
        cafe.database._reader.set_progress_handler(lambda: counted.append(1), 10)
        for path in ("/host", f"/t/{table.code}", f"/host/history?from={date.today()}"):
            assert host.get(path).status_code == 200
        History(cafe.database).newest(ALWAYS, PAGE)
        return len(counted)

    fill(cafe, 100, [table])
    early = steps()
    fill(cafe, 2000, [table])
    assert steps() < 1.2 * early


def test_days_choose_what_is_listed_exported_and_deleted(cafe, host, history):
    old = keep(cafe, GAME)
    let_pass(cafe, 10 * DAY)
    new = cafe.games.rematch(old.id)
    day = date.today() - timedelta(5)
    assert listed(host.get(f"/host/history?to={day}")) == [old.id]
    assert listed(host.get(f"/host/history?from={day}&to=")) == [new.id]
    assert len(host.get(f"/host/history/games.jsonl?to={day}").text.splitlines()) == 1
    assert "1 game is from before" in host.get(f"/host/history/delete?before={day}").text
    host.post("/host/history/delete", data={"before": str(day)})
    assert listed(host.get("/host/history")) == [new.id]
    assert host.get(f"/g/{old.id}").status_code == 404
    host.post(f"/host/games/{new.id}/delete")
    assert history.count() == 0 and not cafe.database.read("SELECT 1 FROM changes")


@pytest.mark.parametrize("day", ["", "soon", "2026-02-30", "0001-01-01"])
def test_a_bad_date_deletes_nothing(cafe, host, history, day):
    keep(cafe, GAME)
    reply = host.post("/host/history/delete", data={"before": day})
    assert reply.status_code == 400 and "is not a date" in reply.text and history.count() == 1


def test_a_damaged_game_stands_in_the_export_as_its_error_and_can_be_deleted(cafe, host):
    sound, damaged = keep(cafe, GAME), keep(cafe, GAME)
    with cafe.database.write() as connection:
        connection.execute("UPDATE games SET setup='{' WHERE id=?", [damaged.id])
    first, second = map(json.loads, host.get("/host/history/games.jsonl").text.splitlines())
    assert first["error"]["code"] == "damaged-game" and referee(second) == referee(GAME)
    assert host.get(f"/host/games/{damaged.id}").status_code == 200
    host.post(f"/host/games/{damaged.id}/delete")
    assert listed(host.get("/host/history")) == [sound.id]


def test_the_spreadsheet_has_each_players_result_in_korean(cafe, host, table):
    keep(cafe, finished_heists())
    keep(cafe, named(GAME, unicodedata.normalize("NFD", "지우"), 'a,"b";c', "🎲"), table)
    found, result = rows(host, "ko"), referee(GAME)
    assert [row["이름"] for row in found[:3]] == ["지우", 'a,"b";c', "🎲"]
    assert [float(row["점수"]) for row in found[:3]] == [p["score"] for p in result["players"]]
    assert [seat for seat in range(3) if found[seat]["결과"] == "승리"] == result["winners"]
    assert found[0]["테이블"] == "3번 테이블"
    assert (found[3]["게임"], found[3]["금괴"], found[3]["점수"]) == ("갱스터", "5", "")


def test_a_name_is_never_a_formula_in_the_spreadsheet(cafe, host, tables):
    keep(cafe, named(GAME, "=1+1", "\t@SUM(A1)", "-2+3"), tables.add("+A1"))
    found = rows(host)
    assert [row["Player"] for row in found] == ["'=1+1", "'@SUM(A1)", "'-2+3"]
    assert found[0]["Table"] == "'+A1"


def test_a_name_is_never_a_number_or_a_date_either():
    for name in ("007", "1-2", "3/4", "1e5", "50%", "＝1"):
        assert as_text(name) == f"'{name}"
    for name in ("Eve", "2번", "R2-D2", "E", ""):
        assert as_text(name) == name


def bg_stats(host, game):
    links = Page(host.get(f"/host/games/{game.id}").text).values("href", "a")
    found = [
        link for link in links if link.startswith("https://app.bgstatsapp.com/createPlay.html?")
    ]
    assert game.id not in "".join(found)
    return found and json.loads(parse_qs(urlsplit(found[0]).query)["data"][0])


def test_the_bg_stats_link_carries_the_result(cafe, host):
    played = named(GAME, "지우", "A & B+", "") | {"played": "2025-03-01T21:30:00+09:00"}
    play, result = bg_stats(host, keep(cafe, played)), referee(GAME)
    assert play["playDate"] == "2025-03-01 12:30:00"
    assert (play["game"]["bggId"], play["game"]["noPoints"]) == (220, False)
    assert [(p["name"], p["score"], p["winner"]) for p in play["players"]] == [
        (name, result["players"][seat]["score"], seat in result["winners"])
        for seat, name in enumerate(["지우", "A & B+", "Khaki"])
    ]
    again = bg_stats(host, keep(cafe, played))["players"]
    same = [
        a["sourcePlayerId"] == b["sourcePlayerId"]
        for a, b in zip(play["players"], again, strict=True)
    ]
    assert same == [True, True, False]


def test_the_gang_wins_together_and_an_unfinished_game_has_no_link(cafe, host):
    play = bg_stats(host, keep(cafe, finished_heists()))
    assert play["game"]["noPoints"] and all(player["winner"] for player in play["players"])
    assert not bg_stats(host, keep(cafe, record()))
