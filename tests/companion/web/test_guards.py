import gzip
import re

import pytest

from tests.support.records import record
from tests.support.table import Table


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://localhost", 201),
        ("https://cafe.example", 201),
        ("https://other.example", 403),
        ("http://localhost:9", 403),
        ("null", 403),
    ],
)
def test_only_our_own_pages_may_post(cafe, client, origin, status):
    cafe.settings.update(public_url="https://cafe.example/games")
    assert (
        client.post("/api/games", json=record(), headers={"Origin": origin}).status_code == status
    )


@pytest.mark.parametrize("path", ["/", "/nothing", "/api/nothing", "/static/core.js"])
def test_every_answer_carries_the_strict_policy(client, path):
    policy = client.get(path, buffered=True).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_the_secret_link_opens_the_hosts_page_and_leaves_the_address_bar(cafe, client):
    assert client.get("/host").status_code == 403
    assert client.get("/host?key=틀림").status_code == 403
    opened = client.get(f"/host?key={cafe.settings.host_secret()}", follow_redirects=True)
    assert opened.status_code == 200
    assert "key" not in opened.request.url


@pytest.mark.parametrize("prefix", ["", "/games"])
def test_under_a_sub_path_every_link_keeps_it(cafe, client, prefix):
    table = Table(client, record())
    cafe.settings.update(public_url="https://cafe.example/games")
    for path in ("/", table.url):
        links = re.findall(r'(?:href|src|data-api)="(/[^"]*)"', client.get(prefix + path).text)
        assert len(links) > 5
        assert all(link.startswith("/games/") for link in links)
    assert client.get(prefix + table.api).json["url"] == f"https://cafe.example/games{table.url}"


def test_the_language_follows_the_browser_until_one_is_chosen(client):
    korean = {"Accept-Language": "ja, ko-KR;q=0.8, en;q=0.5"}
    assert '<html lang="ko">' in client.get("/", headers=korean).text
    client.get("/?lang=en")
    assert '<html lang="en">' in client.get("/", headers=korean).text


def test_text_is_compressed_for_those_who_accept_it(client):
    packed = client.get("/static/base.css", headers={"Accept-Encoding": "gzip"}, buffered=True)
    assert gzip.decompress(packed.data) == client.get("/static/base.css", buffered=True).data
