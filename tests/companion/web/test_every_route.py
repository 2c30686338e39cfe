"""Junk in the path, the query and the body of every route, sent by the host."""

import io
import os
import random
import re
from pathlib import Path

from companion.store.tables import TableStore
from companion.web.context import HOST_COOKIE
from tests.support import heists
from tests.support.history import finished_heists, keep
from tests.support.records import bid, record, reveal, whole_game, won
from tests.support.sheets import filled, sheet

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "6"))
TEXTS = ["", " ", "0", "1", "-1", "²", "nan", "1e999", "9" * 5000, "\0", "a\r\nb", "<b>=1", "한😀"]
TEXTS += ["../x", "http://[", "9999-12-31", "0001-01-01", "omaha,,stud", "the-gang", "item-1"]
VALUES = [*TEXTS, "\ud800", None, True, 0, 1, -1, 2**70, 0.5, [], {}, [[]], [None], [{}], ["As"]]
NUMBERS = [0, 1, 1, 99, 2**70]
# These would open a real webcam, or draw a film or whole decks for seconds.
LEFT_OUT = re.compile(r"/start$|/try/film|/print/<kind>|/site\.zip")


def fields_read_by(view):
    """Every short word that the view's own module quotes or declares: its fields are among them."""
    source = Path(view.__code__.co_filename).read_text(encoding="utf-8")
    found = re.findall(r'(?:get|getlist)\("(\w+)"|\["(\w+)"\]|^    (\w+): ', source, re.MULTILINE)
    return sorted({"lang", *("".join(groups) for groups in found)})


def junk_request(rng, fields):
    def some(values):
        return {field: rng.choice(values) for field in fields if rng.random() < 0.5}

    upload = (io.BytesIO(rng.choice([b"", b"\xff\xd8\xff", b"{}", rng.randbytes(99)])), "f.json")
    bodies = [
        {"json": some(VALUES)},
        {"json": rng.choice(VALUES)},
        {"data": some(TEXTS)},
        {"data": some(TEXTS) | {"file": upload}},
        {"data": rng.randbytes(rng.randrange(40))},
    ]
    return {"query_string": some(TEXTS), **rng.choice(bodies)}


def test_no_route_fails_on_junk(app, cafe, host):
    rng = random.Random(0)
    records = [record(*won("fake", 0), reveal("item-1"), bid(0, 1)), whole_game(1), heists.record()]
    records += [finished_heists(), sheet(*filled([1, 2]))]
    parts = {
        "game_id": lambda: keep(cafe, rng.choice(records)).id,
        "code": lambda: TableStore(cafe.database).add_numbered(1)[0].code,
    }

    def fill(match):
        kind, _, name = match[1].rpartition(":")
        if kind.startswith("any"):
            return rng.choice(re.findall(r"\w+", kind)[1:])
        if kind.startswith("int"):
            return str(rng.choice(NUMBERS))
        return parts[name]() if name in parts and rng.random() < 0.9 else rng.choice(TEXTS[2:])

    statuses = set()
    for rule in app.url_map.iter_rules():
        if LEFT_OUT.search(rule.rule):
            continue
        method = "POST" if "POST" in rule.methods else "GET"
        fields = fields_read_by(app.view_functions[rule.endpoint])
        for _ in range(ROUNDS):
            host.set_cookie(HOST_COOKIE, cafe.settings.host_secret())
            path, junk = re.sub(r"<([^>]+)>", fill, rule.rule), junk_request(rng, fields)
            with host.open(path, method=method, **junk) as reply:
                assert reply.status_code < 500, (path, junk, reply.text)
                reply.get_data()
                statuses.add(reply.status_code)
    assert {200, 400, 404} <= statuses
