import json
import threading
from datetime import datetime, timedelta

import pytest

from companion import limits
from companion.cafe import Cafe
from companion.engine.record import referee
from companion.errors import ServerError
from companion.exports import importing, records
from companion.store import tables as table_store
from companion.store.games import GameStore
from companion.store.history import ALWAYS, History
from tests.support.history import finished_heists, import_file, keep, let_pass, named, upload
from tests.support.records import record, reveal, whole_game

GAME = named(whole_game(1), "지우", "B", "C")


def as_file(*games):
    return json.dumps(games).encode()


def many(count, **more):
    return as_file(*(record(reveal(f"item-{n + 1}")) | more for n in range(count)))


def ago(**time):
    return (datetime.now() - timedelta(**time)).isoformat()


@pytest.fixture
def held(cafe, monkeypatch):
    """Holds an import at its third record until `held.wait()` is called a second time."""
    barrier, create = threading.Barrier(2, timeout=30), cafe.games.create

    def create_and_wait(*args):
        if cafe.imports.latest and cafe.imports.latest.added == 2:
            barrier.wait()
            barrier.wait()
        return create(*args)

    monkeypatch.setattr(cafe.games, "create", create_and_wait)
    monkeypatch.setattr("companion.web.host.history._IMPORT_WAIT_SECONDS", 0)
    return barrier


def test_an_export_is_refereed_and_imported_unchanged(cafe, host, table, run, tmp_path):
    heists = finished_heists()
    played = [GAME | {"minutes": 47}, heists, heists | {"events": heists["events"][:1]}]
    for each, at in zip(played, [table, None, table], strict=True):
        keep(cafe, each, at)
    file = tmp_path / "games.jsonl"
    file.write_bytes(data := host.get("/host/history/games.jsonl").data)
    answers = map(json.loads, run("referee", file, "--json").stdout.splitlines())
    assert list(answers) == [referee(each) for each in reversed(played)]

    with Cafe(tmp_path / "other") as other:
        other.imports.start(data, file.name).ended.wait()
        plays = list(History(other.database).every(ALWAYS))
        assert [(play.table, play.minutes) for play in plays] == [("3", 0), ("", 0), ("3", 47)]
        assert "".join(records.json_lines(GameStore(other.database), plays, "en")).encode() == data
    assert "3 were here already" in import_file(host, data, file.name)


def test_an_array_may_be_larger_than_one_record_may(host, run):
    data = f"[{json.dumps(GAME)},{' ' * limits.JSON_BYTES}{json.dumps(finished_heists())}]"
    assert "2 games added" in import_file(host, data.encode())
    answers = map(json.loads, run("referee", "-", "--json", input=data).stdout.splitlines())
    assert list(answers) == [referee(GAME), referee(finished_heists())]


def test_games_that_share_a_time_are_each_read_once(host, history, monkeypatch):
    loaded, load = [], GameStore.load
    monkeypatch.setattr(GameStore, "load", lambda *args: loaded.append(1) or load(*args))
    assert "6 games added" in import_file(host, many(6, played="2025-03-01"))
    page = import_file(host, many(10, played="2025-03-01"))
    assert "4 games added" in page and "6 were here already" in page
    assert (history.count(), len(loaded)) == (10, 6)


def test_only_a_time_makes_two_records_of_one_file_the_same_game(host, history):
    dated = GAME | {"played": "2025-03-01"}
    heists = {key: value for key, value in finished_heists().items() if key != "played"}
    for _ in range(2):
        import_file(host, as_file(dated, dated, heists, heists, record(reveal("fake"))))
        assert history.count() == 4


def test_a_long_import_shows_its_count_and_a_second_tap_joins_it(cafe, host, history, held):
    address = upload(host, "/host/history", many(5), "games.json").location
    held.wait()
    assert "2 of 5 done" in host.get(address).text
    assert "being imported" in host.get("/host/history").text
    assert upload(host, "/host/history", many(5), "games.json").location == address
    other = upload(host, "/host/history", many(6), "other.json")
    assert other.status_code == 409 and "Another file" in other.text
    held.wait()
    cafe.imports.latest.ended.wait()
    assert "5 games added" in host.get(address).text and history.count() == 5


def test_a_restore_ends_an_import_first(cafe, host, history, held):
    with host.get("/host/backup/download") as reply:
        empty = reply.data
    job = cafe.imports.start(many(9), "games.json")
    held.wait()
    threading.Thread(target=lambda: job.stopping.wait(5) and held.wait()).start()
    upload(host, "/host/backup", empty, "backup.zip")
    assert job.ended.is_set() and (job.added, history.count()) == (3, 0)


def test_an_import_that_fills_the_disk_is_finished_by_the_next(cafe, host, history, monkeypatch):
    def until_full(*args, create=cafe.games.create):
        if history.count() == 2:
            raise ServerError("disk-full")
        create(*args)

    with monkeypatch.context() as patch:
        patch.setattr(cafe.games, "create", until_full)
        page = import_file(host, many(5))
    assert "disk is full" in page and "2 games added" in page
    assert "3 games added" in import_file(host, many(5)) and history.count() == 5


def test_a_missing_table_is_added_while_there_is_room(host, history, tables, table, monkeypatch):
    monkeypatch.setattr(table_store, "MOST_TABLES", 2)
    illegal = record(reveal("fake"), reveal("fake")) | {"table": "Typo"}
    names = [3, "Table 3", "창가", "Terrace"]
    games = [GAME | {"table": name, "played": ago(days=n + 1)} for n, name in enumerate(names)]
    page = import_file(host, as_file(illegal, *games))
    assert [play.table for play in history.every(ALWAYS)] == ["3", "3", "창가", ""]
    assert "at 1 table that" in page and "1 game has no table" in page


def test_an_imported_game_never_takes_a_tent(cafe, host, history, tables, table):
    free = tables.add("4")
    keep(cafe, GAME, free)
    let_pass(cafe, 30 * 86400)
    in_play = keep(cafe, record() | {"minutes": 60}, table)
    times = [("3", ago(days=1)), ("3", ago(minutes=5)), ("4", ago(minutes=6)), ("4", ago(days=-1))]
    import_file(host, as_file(*(record() | {"table": at, "played": t} for at, t in times)))
    assert (tables.current_game(table), tables.current_game(free)) == (in_play.id, None)
    assert [play.table for play in history.every(ALWAYS)] == ["", "3", "", "4", "3", "4"]
    assert keep(cafe, record(), free).id == tables.current_game(free)


def test_a_guest_cannot_sit_at_a_table_by_its_name(client, tables, table):
    assert client.post("/api/games", json=record() | {"table": "3"}).status_code == 201
    assert tables.current_game(table) is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_records_are_imported_as_windows_saves_them(host, history, encoding):
    text = json.dumps(GAME, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    import_file(host, text.encode(encoding), "GAME.JSON")
    assert history.newest(ALWAYS, 1)[0].names("ko") == ["지우", "B", "C"]


def test_a_bad_record_is_named_and_the_others_come_in(host, history):
    lines = [
        json.dumps(GAME),
        "{broken",
        json.dumps(record(reveal("fake"), reveal("fake"))),
        json.dumps(record()),
    ]
    page = import_file(host, "\n".join(lines).encode(), "games.jsonl")
    assert "Record 2: This is not valid JSON" in page and "Record 3: Move 2" in page
    assert history.count() == 2


def test_no_file_is_refused_on_the_form(host):
    reply = upload(host, "/host/history", b"", "")
    assert reply.status_code == 400 and "Choose a file" in reply.text


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "a.json", "empty"),
        (b"[]", "a.json", "empty"),
        (b"PK\3\4", "a.zip", "restore it"),
        (b"a,b", "a.csv", "no moves"),
        (b"PK\3\4", "a.XLSX", "no moves"),
        (b"\xff\xd8\xff\xe0", "a.jpg", "not text"),
        (json.dumps(GAME | {"format": 2}).encode(), "a.json", "Update Tableside"),
        (json.dumps(GAME | {"minutes": -1}).encode(), "a.json", "“minutes” cannot be"),
        (b"{}\n" * 4, "a.jsonl", "3 games at most"),
        (b'{"games": "' + b"x" * limits.MB + b'"}', "a.json", "holds one record"),
        (many(2)[:-9], "a.json", "breaks off"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_holds_no_records_says_why(host, history, monkeypatch, data, name, cause):
    monkeypatch.setattr(importing, "MOST_RECORDS", 3)
    assert cause in import_file(host, data, name) and history.count() == 0
