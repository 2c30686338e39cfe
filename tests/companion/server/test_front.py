"""Phones that stall or leave, played against the front with no socket in between."""

import asyncio
import errno
import io
import json
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from companion import limits
from companion.server.front import Front
from companion.web.context import HOST_COOKIE
from tests.support.records import record

MB = limits.MB


class Call:
    """One request, whose body comes as the test gives it."""

    def __init__(self, front, method, target, reads=True, **headers):
        path, _, query = target.partition("?")
        scope = {"type": "http", "http_version": "1.1", "method": method, "path": path}
        scope["query_string"] = query.encode()
        scope["headers"] = [
            (name.replace("_", "-").encode(), str(value).encode())
            for name, value in headers.items()
        ]
        self._coming, self._reads = asyncio.Queue(), reads
        self.status, self.body = None, b""
        self.task = asyncio.create_task(front(scope, self._coming.get, self._send))
        if method == "GET":
            self.give(b"")

    def give(self, body, more=False):
        self._coming.put_nowait({"type": "http.request", "body": body, "more_body": more})
        return self

    def leave(self):
        self._coming.put_nowait({"type": "http.disconnect"})

    async def _send(self, message):
        self.status = message.get("status", self.status)
        self.body += message.get("body", b"")
        if self.body and not self._reads:
            await asyncio.Future()

    async def ended(self):
        await asyncio.wait_for(self.task, 60)
        return self.status

    async def refusal(self):
        return await self.ended(), json.loads(self.body)["error"]["code"]


@pytest.fixture
def play(cafe):
    """Runs a coroutine function, and hands it a way to begin requests."""
    front = Front(cafe)

    def play(story):
        # On a thread of its own, for Playwright may have left a loop running on this one.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, story(partial(Call, front))).result()

    return play


@pytest.fixture
def as_host(cafe):
    return f"{HOST_COOKIE}={cafe.settings.host_secret()}"


async def settle():
    await asyncio.sleep(0.05)


def test_a_stalled_upload_is_told_so_in_its_language(play, monkeypatch):
    monkeypatch.setattr(limits, "STALL_SECONDS", 0.05)

    async def story(call):
        photo = call("POST", "/api/scan?lang=ko", content_length=3 * MB).give(b"JFIF", more=True)
        assert await photo.refusal() == (408, "upload-stalled")
        assert "와이파이" in json.loads(photo.body)["error"]["message"]

    play(story)


def test_half_a_body_never_reaches_its_route(play, cafe):
    async def story(call):
        body = json.dumps(record()).encode()
        game = call("POST", "/api/games", transfer_encoding="chunked").give(body, more=True)
        game.leave()
        assert await game.ended() is None

    play(story)
    assert not cafe.database.read("SELECT 1 FROM games")


def test_the_longest_silent_upload_gives_its_memory_to_a_new_one(play, monkeypatch):
    monkeypatch.setattr(limits, "UPLOADS_IN_MEMORY", 5 * MB)

    async def story(call):
        slow, stalled = (call("POST", "/api/scan", content_length=3 * MB) for _ in range(2))
        for upload, size in ((slow, MB), (stalled, 2 * MB), (slow, MB)):
            upload.give(bytes(size), more=True)
            await settle()
        new = call("POST", "/api/scan", content_length=2 * MB).give(bytes(2 * MB))
        assert await new.refusal() == (400, "not-a-photo")
        assert await stalled.refusal() == (408, "upload-stalled")
        assert await slow.give(bytes(MB)).refusal() == (400, "not-a-photo")

    play(story)


def test_whole_photos_count_until_they_are_read_and_taps_always_fit(play, cafe, monkeypatch):
    monkeypatch.setattr(limits, "UPLOADS_IN_MEMORY", 3 * MB)
    free = occupy(cafe.pictures)

    async def story(call):
        def photo():
            return call("POST", "/api/scan", content_length=3 * MB).give(bytes(3 * MB))

        first = photo()
        assert await photo().refusal() == (429, "busy")
        body = json.dumps(record()).encode()
        assert await call("POST", "/api/games", content_length=len(body)).give(body).ended() == 201
        free.set()
        assert [await first.ended(), await photo().ended()] == [400, 400]

    play(story)


@pytest.mark.parametrize(
    ("path", "size", "status", "words"),
    [
        ("/api/games", 2 * MB, 413, " 1 MB"),
        ("/api/scan", 65 * MB, 413, " 64 MB"),
        ("/host/backup", 2 * MB, 403, "host"),
        ("/api/nothing", 2 * MB, 404, "not-found"),
    ],
)
def test_a_body_that_is_not_wanted_is_refused_before_it_comes(play, path, size, status, words):
    async def story(call):
        upload = call("POST", path, content_length=size, accept="application/json")
        assert (await upload.ended(), words in upload.body.decode()) == (status, True)

    play(story)


def test_a_body_with_no_length_is_cut_off_at_the_limit(play):
    async def story(call):
        upload = call("POST", "/api/games", transfer_encoding="chunked")
        assert await upload.give(bytes(MB + 1), more=True).refusal() == (413, "too-large")

    play(story)


def backup_form(call, cookie, file):
    head = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.zip"\r\n\r\n'
    body = head + file + b"\r\n--b--\r\n"
    form = {"content_type": "multipart/form-data; boundary=b", "content_length": len(body)}
    return call("POST", "/host/backup", cookie=cookie, **form).give(body)


def test_the_hosts_file_waits_on_disk_outside_the_guests_memory(play, host, as_host, monkeypatch):
    monkeypatch.setattr(limits, "UPLOADS_IN_MEMORY", MB)
    backup = io.BytesIO(host.get("/host/backup/download", buffered=True).data)
    with zipfile.ZipFile(backup, "a") as archive:
        archive.writestr("padding", bytes(2 * MB))

    async def story(call):
        assert await backup_form(call, as_host, backup.getvalue()).ended() == 303

    play(story)


def test_a_disk_that_fills_during_an_upload_is_named(play, as_host, monkeypatch):
    class Full(io.BytesIO):
        def write(self, _):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("tempfile.TemporaryFile", lambda **_: Full())

    async def story(call):
        upload = backup_form(call, as_host, bytes(2 * MB))
        assert (await upload.ended(), b"temporary folder" in upload.body) == (503, True)

    play(story)


def test_a_download_that_is_not_read_is_dropped(play, monkeypatch):
    monkeypatch.setattr("companion.printing.job.Job.pdf", lambda _: bytes(3 * MB))

    async def story(call):
        whole = call("GET", "/print/stickers.pdf")
        assert (await whole.ended(), len(whole.body)) == (200, 3 * MB)
        monkeypatch.setattr(limits, "STALL_SECONDS", 0.05)
        stalled = call("GET", "/print/stickers.pdf", reads=False)
        await stalled.ended()
        assert 0 < len(stalled.body) < MB

    play(story)


def occupy(pool):
    """Keeps the pool's worker until the event is set."""
    begun, free = threading.Event(), threading.Event()
    threading.Thread(target=pool.run, args=[lambda: (begun.set(), free.wait(60))]).start()
    begun.wait()
    return free


def test_waiting_downloads_hold_up_no_photo_and_leave_with_their_phones(play, cafe):
    free = occupy(cafe.downloads)

    async def story(call):
        asked = [call("GET", "/print/stickers.pdf") for _ in range(limits.PRINTS_WAITING + 1)]
        await asyncio.wait([each.task for each in asked], return_when=asyncio.FIRST_COMPLETED)
        assert [each.status for each in asked if each.status] == [429]
        photo = call("POST", "/api/scan", content_length=4).give(b"JFIF")
        assert await photo.refusal() == (400, "not-a-photo")
        assert await call("GET", "/ui/print/stickers/1.png").ended() == 200
        for download in asked:
            download.leave()
            await download.ended()
        wanted = call("GET", "/print/stickers.pdf")
        await settle()
        free.set()
        assert await wanted.ended() == 200

    play(story)


@pytest.mark.parametrize(("form", "step"), [("pdf", "to_pdf"), ("zip", "to_pngs")])
def test_a_download_stops_at_the_next_page_when_its_phone_leaves(play, monkeypatch, form, step):
    drawn, begun, left = [], threading.Event(), threading.Event()

    def pictures(pages, _):
        for page in pages:
            drawn.append(page)
            begun.set()
            left.wait(60)
            yield b"picture"

    draw = {"to_pngs": pictures, "to_pdf": lambda *args: b"".join(pictures(*args))}
    monkeypatch.setattr(f"print.pdf.{step}", draw[step])

    async def story(call):
        download = call("GET", f"/print/high-society.{form}")
        await asyncio.to_thread(begun.wait, 60)
        download.leave()
        await settle()
        left.set()
        await download.ended()

    play(story)
    assert len(drawn) == 1
