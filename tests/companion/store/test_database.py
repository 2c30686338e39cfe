import sqlite3
from contextlib import closing

import pytest

from companion.errors import ServerError
from companion.store import database
from companion.store.database import FILE_NAME, FORMAT, Database
from tests.support.records import record, reveal, whole_game
from tests.support.table import Table


def pragma(cafe, setting):
    with cafe.database.alone() as connection:
        connection.execute(f"PRAGMA {setting}")


def test_a_full_disk_refuses_the_move_and_loses_nothing(cafe, client):
    """SQLite's page limit stands in for the disk."""
    game = whole_game(1, seats=5, eagerness=0.8)
    table, events = Table(client, game | {"events": []}), game["events"]
    pragma(cafe, "max_page_count=1")
    replies = (table.post("events", event=event) for event in events)
    refused = next(reply for reply in replies if reply.status_code != 200)
    assert (refused.status_code, refused.json["error"]["code"]) == (503, "disk-full")
    saved = table.events
    assert saved == events[: len(saved)]
    pragma(cafe, "max_page_count=100000")
    table.post("events", event=events[len(saved)])
    assert table.events == events[: len(saved) + 1]


def test_on_a_read_only_disk_pages_open_and_moves_are_refused(cafe, client):
    table = Table(client, record())
    pragma(cafe, "query_only=ON")
    refused = table.post("events", event=reveal("fake"))
    assert (refused.status_code, refused.json["error"]["code"]) == (503, "read-only")
    assert [client.get(path).status_code for path in ("/", table.url)] == [200, 200]
    assert table.events == []


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ServerError, match="data folder"):
        Database(tmp_path / "file" / "data")


def test_a_damaged_database_is_left_untouched(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"not a database" * 100)
    with pytest.raises(ServerError, match="damaged"):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == b"not a database" * 100


def test_damage_deep_in_the_file_is_found_by_the_check(tmp_path):
    Database(tmp_path).close()
    with (tmp_path / FILE_NAME).open("r+b") as file:
        file.seek(8192)
        file.write(b"\xff" * 4096)
    with pytest.raises(ServerError, match="damaged"), Database(tmp_path) as opened:
        opened.check()


def test_one_damaged_game_does_not_harm_the_others(cafe, client):
    bad, good = (Table(client, record(reveal("fake"))) for _ in range(2))
    with cafe.games.paused(), cafe.database.write() as connection:
        connection.execute("UPDATE changes SET events='[{' WHERE game_id=?", [bad.id])
    assert client.get(bad.api).json["error"]["code"] == "damaged-game"
    assert good.events == [reveal("fake")]


def test_a_newer_format_is_left_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as newer:
        newer.execute(f"PRAGMA user_version={FORMAT + 1}")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(ServerError, match="newer Tableside"):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_migration_that_fails_changes_nothing(tmp_path, monkeypatch):
    Database(tmp_path).close()
    step = tmp_path / "next.sql"
    step.write_text("DROP TABLE seats; SELECT * FROM missing;", encoding="utf-8")
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, step])
        patch.setattr(database, "FORMAT", FORMAT + 1)
        with pytest.raises(sqlite3.OperationalError):
            Database(tmp_path)
    with Database(tmp_path) as opened:
        assert opened.read("SELECT * FROM seats") == []


def test_reading_alone_makes_no_folder(tmp_path):
    with Database.if_kept(tmp_path / "none") as opened:
        assert opened.read("SELECT * FROM games") == []
    assert not (tmp_path / "none").exists()
