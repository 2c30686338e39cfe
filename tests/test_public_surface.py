"""What programs and printed codes rely on. Add to these lists; never take from them."""

import inspect
import json
import pkgutil
from functools import reduce

import pytest

import companion
from companion import qr
from companion.cli.group import tableside
from companion.store.tables import TableStore
from tests.support.records import record, reveal
from tests.support.screens import read_picture
from tests.support.server import DIRECT

SHARED = {"--data", "--lang", "--json"}
FLAGS = {
    "serve": {"--host", "--port", "--public-url", "--rules-url", "--no-https", "--open"},
    "referee": set(),
    "showdown": set(),
    "scan": {"--deck", "--annotate"},
    "teach": set(),
    "watch": {"--seats", "--first"},
    "print": {"-o", "--paper", "--public-url", "--rules-url", "--png", "--only"}
    | {"--new", "--again", "--stock", "--start"}
    | {"--plain", "--have", "--blanks", "--square-chips"},
    "site": {"--rules-url", "--box-pictures", "--no-pdfs"},
    "shelf add": {"--dry-run"},
    "shelf list": set(),
    "shelf export": set(),
    "shelf remove": set(),
    "doctor": set(),
}


def test_the_python_names_and_their_arguments():
    assert companion.__all__ == ["Refusal", "referee", "scan", "showdown"]
    arguments = [
        list(inspect.signature(getattr(companion, n)).parameters) for n in companion.__all__[1:]
    ]
    assert arguments == [["record"], ["photo", "deck", "data"], ["table"]]


def test_the_python_functions_answer():
    assert companion.referee(record(reveal("fake")))["over"] is False
    assert companion.scan(qr.png("hello"), deck="printed")["links"] == ["hello"]
    pockets = [["2c", "7d"], ["Kh", "Kd"], ["Ah", "Ad"]]
    players = [{"pocket": pocket, "chip": chip} for chip, pocket in enumerate(pockets, 1)]
    table = {"variant": "holdem", "board": ["3s", "5h", "9c", "Js", "Qd"], "players": players}
    assert companion.showdown(table)["success"] is True


@pytest.mark.parametrize(
    ("function", "given"),
    [(companion.referee, {}), (companion.showdown, {}), (companion.scan, b"")],
)
def test_bad_input_raises_a_refusal_with_a_code_and_words(function, given):
    with pytest.raises(companion.Refusal) as caught:
        function(given)
    assert caught.value.code
    assert str(caught.value) == caught.value.message("en") != caught.value.message("ko")


@pytest.mark.parametrize("name", FLAGS)
def test_the_commands_and_their_flags(name):
    command = reduce(lambda group, word: group.commands[word], name.split(), tableside)
    assert {flag for param in command.params for flag in param.opts} >= FLAGS[name] | SHARED


def test_the_script_that_a_release_installed_still_starts(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["tableside", "--help"])
    with pytest.raises(SystemExit, match="0"):
        pkgutil.resolve_name("companion.cli:main")()
    assert "referee" in capsys.readouterr().out


def test_each_promised_route_answers(cafe, serve):
    tent = TableStore(cafe.database).add("1").code
    server = serve()

    def fetch(path):
        with DIRECT.open(server.url + path, timeout=30) as reply:
            return reply.headers.get_content_type(), reply.read()

    status, game = server.call(f"/api/games?table={tent}", record())
    assert (status, game["version"]) == (201, 0)
    api, page = f"/api/games/{game['id']}", f"/g/{game['id']}"
    assert game["url"].endswith(page)
    assert server.call(api) == (200, game | {"game": "high-society", "over": False})

    assert fetch("/")[0] == "text/html"
    for path in (page, f"/t/{tent}"):
        assert api.encode() in fetch(path)[1]
    for name in ("high-society", "the-gang"):
        assert b'id="summary"' in fetch(f"/rules/{name}")[1]
        assert read_picture(fetch(f"/qr/rules/{name}.png")[1]) == f"{server.url}/rules/{name}"
        assert fetch(f"/qr/rules/{name}.svg")[0] == "image/svg+xml"

    changes = [
        ("events", {"event": reveal("fake")}),
        ("undo", {}),
        ("redo", {}),
        ("replace", {"index": 0, "event": reveal("theft")}),
    ]
    with DIRECT.open(f"{server.url}{api}/stream", timeout=30) as stream:
        assert stream.headers.get_content_type() == "text/event-stream"
        heard = (json.loads(line[5:]) for line in stream if line.startswith(b"data:"))
        assert next(heard) == {"version": 0}
        for version, (op, body) in enumerate(changes, 1):
            answer = server.call(f"{api}/{op}", {"version": version - 1, **body})
            assert answer == (200, {"version": version})
            assert next(heard) == {"version": version}
    assert server.call(f"{api}/record")[1]["events"] == [reveal("theft")]

    status, claim = server.call(f"{api}/seats", {"seats": [1]})
    assert (status, claim["seats"], bool(claim["token"])) == (200, [1], True)
    status, following = server.call(f"{api}/rematch", {})
    assert (status, server.record(following["id"])["events"]) == (201, [])
    status, scanned = server.call("/api/scan?deck=printed", qr.png("hello"))
    assert (status, scanned["links"]) == (200, ["hello"])
