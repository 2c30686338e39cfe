import errno
import io
import random
import sqlite3
import subprocess
import sys
import tempfile
import zipfile
from contextlib import closing

import pytest

from companion.errors import Invalid
from companion.store import backup
from companion.store.backup import SAFETY_COPIES, Backups
from companion.store.database import FILE_NAME, FORMAT, MIGRATIONS
from companion.store.scratch import scratch_folder
from tests.support.history import keep, upload
from tests.support.records import record, reveal, whole_game
from tests.support.table import Table


@pytest.fixture
def saved(cafe, host, table):
    """A backup, after which the café has moved on."""
    cafe.settings.update(cafe_name="Then")
    keep(cafe, whole_game(1), table)
    with cafe.database.write() as connection:
        connection.execute("INSERT INTO decks (name, updated) VALUES ('상자', 1)")
    with host.get("/host/backup/download") as reply:
        data = reply.data
    cafe.settings.update(cafe_name="Now")
    keep(cafe, record())
    return data


def everything(cafe):
    with cafe.database.alone() as connection:
        return list(connection.iterdump())


def restore(host, data):
    return upload(host, "/host/backup", data, "backup.zip")


def unzipped(data):
    return zipfile.ZipFile(io.BytesIO(data)).read(FILE_NAME)


def zipped(name, data):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, data)
    return file.getvalue()


def edited(database, sql, tmp_path):
    (path := tmp_path / "edited.db").write_bytes(database)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(sql)
    return path.read_bytes()


@pytest.mark.parametrize(
    "form", [bytes, unzipped, lambda data: zipped(f"backup/{FILE_NAME}", unzipped(data))]
)
def test_a_backup_is_restored_and_the_safety_copy_brings_back_what_it_replaced(
    cafe, host, history, tables, table, saved, form
):
    before = everything(cafe)
    assert restore(host, form(saved)).status_code == 303
    assert (cafe.settings.current.cafe_name, history.count(), tables.all()) == ("Then", 1, [table])
    assert cafe.database.read("SELECT name FROM decks")[0][0] == "상자"
    (copy,) = Backups(cafe.database, cafe.folder).safety_copies()
    assert host.post("/host/backup/back", data={"copy": copy.name}).status_code == 303
    assert everything(cafe) == before and cafe.settings.current.cafe_name == "Now"


def test_a_backup_is_no_key_and_leaves_this_computers_address_alone(cafe, host, saved):
    assert cafe.settings.host_secret().encode() not in unzipped(saved)
    cafe.settings.update(public_url="https://new.example")
    restore(host, saved)
    assert cafe.public_url == "https://new.example" and host.get("/host").status_code == 200


def test_a_game_in_play_goes_on_from_where_the_backup_has_it(host, client):
    game = Table(client, record(reveal("item-1")))
    with host.get("/host/backup/download") as reply:
        game.play({"type": "settle", "seat": 0}, reveal("item-2"))
        restore(host, reply.data)
    assert game.events == [reveal("item-1")]
    game.play({"type": "pass", "seat": 0})
    assert game.version == 2


def test_a_backup_of_an_older_format_is_brought_up_to_date(host, tables, tmp_path):
    first = MIGRATIONS[0].read_text(encoding="utf-8")
    old = edited(b"", f"PRAGMA page_size=4096; {first} PRAGMA user_version=1", tmp_path)
    assert restore(host, old).status_code == 303
    assert tables.add("1")


def test_a_backup_that_another_tool_has_compacted_is_restored(host, history, saved, tmp_path):
    compacted = edited(unzipped(saved), "PRAGMA page_size=1024; VACUUM", tmp_path)
    assert restore(host, compacted).status_code == 303 and history.count() == 1


def test_a_bad_backup_is_refused_by_its_cause_and_harms_nothing(cafe, host, saved, tmp_path):
    database, before = unzipped(saved), everything(cafe)

    def after(sql):
        return edited(database, sql, tmp_path)

    for data, cause in [
        (b"", "empty"),
        (b'{"format": 1}', "not a Tableside backup"),
        (zipped("photo.jpg", b"x"), "not a Tableside backup"),
        (zipped(FILE_NAME, b"x" * 5000), "damaged"),
        (edited(b"", "CREATE TABLE notes (text); PRAGMA user_version=99", tmp_path), "not a Table"),
        (after(f"PRAGMA user_version={FORMAT + 1}"), "newer Tableside"),
        (saved[:-40], "damaged"),
        (database[: len(database) // 2], "damaged"),
        (database[:4096] + bytes(4096) + database[8192:], "damaged"),
        (after("DROP TABLE seats"), "damaged"),
        (after("DELETE FROM games"), "damaged"),
        (after("UPDATE changes SET events='[{'"), "damaged"),
        (after("UPDATE settings SET value='[1]' WHERE name='cafe_name'"), "damaged"),
    ]:
        reply = restore(host, data)
        assert reply.status_code == 400 and cause in reply.text, cause
        assert everything(cafe) == before


def test_no_changed_byte_gets_through_unnoticed(cafe, saved):
    backups, rng, refused = Backups(cafe.database, cafe.folder), random.Random(1), 0
    with backups.checked(io.BytesIO(saved)) as found:
        whole = list(found.iterdump())
    # Every byte of the ZIP file's own headers, and a sample of the rest.
    for at in [*range(45), *range(-85, 0), *rng.sample(range(len(saved)), 50)]:
        data = bytearray(saved)
        data[at] ^= rng.randrange(1, 256)
        try:
            with backups.checked(io.BytesIO(data)) as found:
                assert list(found.iterdump()) == whole
        except Invalid:
            refused += 1
    assert refused > 90


def test_without_room_for_a_safety_copy_nothing_is_restored(cafe, host, saved, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = everything(cafe)
    monkeypatch.setattr(backup.os, "fsync", full)
    reply = restore(host, saved)
    assert reply.status_code == 503 and "disk is full" in reply.text
    assert everything(cafe) == before and not list((cafe.folder / "safety-copies").iterdir())


def test_a_full_temporary_folder_is_named_as_the_cause(cafe, host, saved, monkeypatch):
    class Full(io.RawIOBase):
        def writable(self):
            return True

        def write(self, _):
            raise OSError(errno.ENOSPC, "No space left on device")

    # Buffered, as a real file is, so that closing it fails as well.
    monkeypatch.setattr(tempfile, "TemporaryFile", lambda: io.BufferedWriter(Full()))
    reply = host.get("/host/backup/download")
    assert reply.status_code == 503 and f"({tempfile.gettempdir()}) is full" in reply.text


def test_so_is_one_that_is_gone(cafe, host, saved, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(cafe.folder / "gone"))
    for reply in (host.get("/host/backup/download"), restore(host, saved)):
        assert reply.status_code == 503 and "gone) is full or cannot be written" in reply.text


def test_a_sound_backup_is_not_called_damaged_for_want_of_room(host, tmp_path, monkeypatch):
    def cramped(path):
        connection = sqlite3.connect(path, isolation_level=None)
        connection.execute("PRAGMA max_page_count=1")
        return connection

    first = MIGRATIONS[0].read_text(encoding="utf-8")
    old = edited(b"", f"{first} PRAGMA user_version=1", tmp_path)
    monkeypatch.setattr(backup, "_open", cramped)
    reply = restore(host, old)
    assert reply.status_code == 503 and "temporary folder" in reply.text


KILLED_MID_RESTORE = """
import os, sys, zipfile
from pathlib import Path
from companion.store.backup import Backups
from companion.store.database import Database

folder = Path(sys.argv[1])
backups = Backups(Database(folder), folder)
zipfile.ZipFile.write = lambda *_: os._exit(9)  # while the safety copy is being packed
with backups.checked(open(sys.argv[2], "rb")) as found:
    backups.restore(found)
"""


def test_the_next_start_removes_what_a_killed_restore_left(
    cafe, saved, serve, tmp_path, monkeypatch
):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    (file := tmp_path / "backup.zip").write_bytes(saved)
    subprocess.run([sys.executable, "-c", KILLED_MID_RESTORE, cafe.folder, file], check=False)
    assert len(list(temporary.glob(f"*/{FILE_NAME}"))) == 2
    (draft,) = (cafe.folder / "safety-copies").iterdir()
    with scratch_folder(tmp_path / "another café") as in_use:
        serve(data=cafe.folder)
        assert list(temporary.iterdir()) == [in_use] and not draft.exists()


def test_only_the_last_safety_copies_are_kept_and_no_other_file_is_offered(cafe, host, saved):
    for _ in range(SAFETY_COPIES + 2):
        restore(host, saved)
    assert len(list((cafe.folder / "safety-copies").iterdir())) == SAFETY_COPIES
    assert host.post("/host/backup/back", data={"copy": f"../{FILE_NAME}"}).status_code == 404
