"""The guide's own nginx block, in front of a real server, under a sub-path."""

import re
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from companion.limits import MB
from tests.browser.test_tents import start_high_society
from tests.support.nginx import free_port, nginx
from tests.support.paths import ROOT
from tests.support.records import record, reveal
from tests.support.screens import read_code, read_picture

DOCS = ROOT / "docs"


def block_in(guide):
    block = re.search(r"```nginx\n(.*?)```", (DOCS / guide).read_text(encoding="utf-8"), re.S)[1]
    return re.sub(r" *#.*", "", block)


@pytest.fixture
def proxied(request, serve, tmp_path):
    """The public URL, and the server behind it. A parameter is added to the first `proxy_pass`."""
    port = free_port()
    public = f"http://127.0.0.1:{port}/games"
    server = serve("--public-url", public)
    block = block_in("hosting.md").replace("http://127.0.0.1:8080", server.url)
    block = block.replace(server.url, server.url + getattr(request, "param", ""), 1)
    with nginx(tmp_path, port, "location / { return 410; } " + block):
        yield public, server


def test_both_guides_give_the_same_block():
    assert block_in("hosting.ko.md") == block_in("hosting.md")


def test_a_whole_cafe_runs_under_a_sub_path(proxied, phone):
    public, server = proxied
    strays = []

    def watched(url):
        page = phone()
        page.on("response", lambda r: r.status >= 400 and strays.append((r.status, r.url)))
        page.on("request", lambda r: r.url.startswith(public) or strays.append(r.url))
        page.goto(url)
        return page

    at_the_computer = phone(server.host_url)
    at_the_computer.get_by_role("link", name="Connection", exact=True).click()
    at_the_computer.click("#host-link summary")
    host = watched(read_code(at_the_computer.locator("#host-link .qr")))
    assert host.url == f"{public}/host"
    test_code = read_code(host.locator("#wifi-test .qr"))
    expect(watched(test_code).locator("h1")).to_have_text("It works")
    host.get_by_role("link", name="Add your tables").click()
    host.get_by_role("button", name="Add").first.click()
    host.click("#table-1 summary")

    guest = watched(read_code(host.locator("#table-1 .qr")))
    game = start_high_society(guest, "지우")
    guest.click("[data-open=join]")
    friend = watched(read_code(guest.locator("#join .qr")))
    guest.keyboard.press("Escape")
    # Two moves, for the first may arrive as the stream connects; only the stream brings the second.
    for version, button in enumerate(("#reveal-item-7", "#settle-0"), 1):
        guest.click(button)
        expect(friend.locator("#live")).to_have_attribute("data-version", str(version))
    assert friend.request.get(f"{public}/api/games/{game}").json()["url"] == f"{public}/g/{game}"

    picture = friend.request.get(f"{public}/qr/rules/the-gang.png").body()
    friend.goto(read_picture(picture))
    expect(friend.locator("h1")).to_contain_text("The Gang")
    for path in ("", "/", "/print", "/score", "/new/the-gang", "/judge"):
        assert friend.goto(public + path).ok
    assert not [stray for stray in strays if "favicon" not in str(stray)]
    assert friend.goto(f"{public}/host").status == 403


def test_only_the_host_may_send_a_large_file(proxied):
    public, server = proxied
    guest = {"Accept": "application/json"}

    def answer(path, size, headers, sent=b"x"):
        with closing(HTTPConnection(urlsplit(public).netloc, timeout=30)) as connection:
            connection.request("POST", path, sent, {"Content-Length": size, **headers})
            reply = connection.getresponse()
            return reply.status, reply.headers.get_content_type()

    # Each is answered on its first byte: by nginx itself, and by Tableside.
    assert answer("/games/api/scan", 66 * MB, guest) == (413, "text/html")
    assert answer("/games/api/games", 60 * MB, guest) == (413, "application/json")
    assert answer("/games/host/backup", 4000 * MB, guest)[0] == 403

    with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=30)) as connection:
        connection.request("GET", server.host_url.removeprefix(server.url))
        cookie = connection.getresponse().headers["Set-Cookie"].split(";")[0]
    # Let through whole, and only then found to be no backup.
    assert answer("/games/host/backup", 66 * MB, {"Cookie": cookie}, bytes(66 * MB))[0] == 400


@pytest.mark.parametrize("proxied", ["/"], indirect=True)
def test_a_proxy_may_strip_the_sub_path_too(proxied):
    public, server = proxied
    game = server.new_game(record())
    with closing(HTTPConnection(urlsplit(public).netloc, timeout=30)) as connection:
        connection.request("GET", f"/games/g/{game}")
        assert b'href="/games/static/base.css' in connection.getresponse().read()
        connection.request("GET", f"/games/api/games/{game}/stream")
        ids = (line for line in connection.getresponse() if line.startswith(b"id:"))
        assert next(ids) == b"id: 0\n"
        server.call(f"/api/games/{game}/events", {"version": 0, "event": reveal("fake")})
        assert next(ids) == b"id: 1\n"
