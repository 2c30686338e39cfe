"""What programs and printed codes rely on. Add to these lists; never take from them."""

import inspect

import click
import pytest

import companion
from companion import qr
from companion.cli.group import tableside
from tests.support.records import record, reveal

SHARED = {"--data", "--lang", "--json"}
FLAGS = {
    "serve": {"--host", "--port", "--public-url", "--rules-url", "--no-https", "--open"},
    "referee": set(),
    "showdown": set(),
    "scan": {"--deck", "--annotate"},
    "teach": set(),
    "watch": {"--seats", "--first"},
    "print": {"-o", "--paper", "--public-url", "--rules-url", "--png"},
    "site": {"--rules-url", "--box-pictures"},
    "doctor": set(),
}
ROUTES = """
    GET / GET /rules/high-society GET /rules/the-gang GET /t/CODE GET /g/ID
    GET /qr/rules/the-gang.png GET /qr/rules/high-society.svg
    POST /api/games GET /api/games/ID GET /api/games/ID/record POST /api/games/ID/events
    POST /api/games/ID/undo POST /api/games/ID/redo POST /api/games/ID/replace
    POST /api/games/ID/seats POST /api/games/ID/rematch POST /api/scan
"""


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
    command = tableside.get_command(click.Context(tableside), name)
    assert {flag for param in command.params for flag in param.opts} >= FLAGS[name] | SHARED


def test_the_routes(app):
    routes, words = app.url_map.bind(""), ROUTES.split()
    promised = zip(words[::2], words[1::2], strict=True)
    assert [path for method, path in promised if not routes.test(path, method)] == []
