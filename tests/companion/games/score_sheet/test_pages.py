import csv
import io
import json
from urllib.parse import unquote

from companion.exports.bg_stats import play_link
from companion.store.history import History
from tests.support.history import import_file, keep
from tests.support.sheets import FINISH, filled, sheet
from tests.support.table import Table

GAME = sheet(
    *filled([12, 3], [-2, 2.5]), FINISH, title="=Harbour", categories="A, B", wins="lowest"
)


def test_it_stands_in_the_history_and_the_csv_under_its_title(cafe, host):
    game = keep(cafe, GAME)
    assert "=Harbour" in host.get("/host/history").text
    assert "5.5 points" in host.get(f"/host/games/{game.id}").text
    rows = csv.DictReader(io.StringIO(host.get("/host/history/games.csv").text))
    assert [(r["Game"], r["Player"], r["Colour"], r["Result"], r["Score"]) for r in rows] == [
        ("'=Harbour", "지우", "Red", "Lost", "10"),
        ("'=Harbour", "Tom", "", "Won", "5.5"),
    ]


def test_its_export_is_imported_whole(cafe, host):
    game = keep(cafe, GAME)
    exported = host.get("/host/history/games.jsonl").data
    assert "1 was here already" in import_file(host, exported, "games.jsonl")
    cafe.games.delete(game.id)
    assert "1 game added" in import_file(host, exported, "games.jsonl")
    assert host.get("/host/history/games.jsonl").data == exported


def test_bg_stats_is_told_each_title_as_a_game_of_its_own(cafe):
    def told(record):
        link = play_link(History(cafe.database).get(keep(cafe, record).id), "", "en")
        return json.loads(unquote(link.partition("data=")[2]))["game"]

    untitled = sheet(*filled([1, 2]), FINISH)
    first, again, one, other = map(told, (GAME, GAME, untitled, untitled))
    assert first == again
    assert (first["name"], first["highestWins"], "bggId" in first) == ("=Harbour", False, False)
    assert len({each["sourceGameId"] for each in (first, one, other)}) == 3


def test_names_stay_text(client):
    marked = sheet(
        *filled([1, None]), players=[{"name": "<i>a"}, {}], title="<i>b", categories=["<i>c"]
    )
    page = client.get(Table(client, marked).url).text
    assert "<i>" not in page
    assert 'aria-label="&lt;i&gt;a, &lt;i&gt;c: 1"' in page


def test_it_is_offered_but_is_no_game_on_the_shelf(client, host):
    assert "/new/score-sheet" in client.get("/").text
    assert client.get("/rules/score-sheet").status_code == 404
    assert "Score sheet" not in host.get("/host/cafe").text


def test_referee_prints_each_total(run, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(GAME), encoding="utf-8")
    assert run("referee", tmp_path / "game.json").stdout.splitlines() == [
        "=Harbour: won by Tom.",
        "  지우: score 10",
        "  Tom: score 5.5",
    ]
