import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import limits
from companion.cafe import Cafe
from companion.web.app import create_app
from tests.support.fuzz import JSON
from tests.support.records import bid, passes, record, reveal, whole_game
from tests.support.table import Table

LOT = reveal("item-5")


@pytest.fixture
def table(client):
    return Table(client, record())


def refusal(reply):
    assert reply.json["error"]["message"]
    return reply.status_code, reply.json["error"]["code"]


def test_a_record_comes_back_as_it_was_posted(client):
    game = whole_game(3, seats=5)
    assert client.get(f"{Table(client, game).api}/record").json == game


def test_a_stale_move_gets_the_current_version(table):
    table.play(LOT)
    reply = table.post("events", version=0, event=reveal("fake"))
    assert (refusal(reply), reply.json["version"]) == ((409, "stale"), 1)


def test_eight_taps_at_once_make_one_move(app, table):
    def tap(_):
        return app.test_client().post(f"{table.api}/events", json={"version": 0, "event": LOT})

    with ThreadPoolExecutor(8) as pool:
        assert sorted(reply.status_code for reply in pool.map(tap, range(8))) == [200] + [409] * 7


def test_an_illegal_move_says_why_in_the_users_language(client, table):
    table.play(LOT, bid(0, 12))
    move = {"version": 2, "event": bid(1, 4)}
    reply = client.post(f"{table.api}/events", json=move, headers={"Accept-Language": "ko-KR"})
    assert refusal(reply) == (422, "bid-too-low")
    assert "12보다" in reply.json["error"]["message"]


def test_a_repeated_key_gets_the_first_answer_even_after_a_restart(cafe, table):
    move = {"version": 0, "event": LOT, "key": "tap-1"}
    table.post("events", **move)
    table.play(bid(0, 1))
    with Cafe(cafe.folder) as restarted:
        again = create_app(restarted).test_client().post(f"{table.api}/events", json=move)
    assert (again.status_code, again.json) == (200, {"version": 1})


def test_events_sent_together_apply_and_undo_together(table):
    table.play(LOT)
    assert table.post("events", events=[*passes(0), bid(1, 5)]).status_code == 422
    table.post("events", events=[*passes(0), bid(1, 4)])
    assert len(table.events) == 3
    table.post("undo")
    assert table.events == [LOT]


def test_undo_and_redo_each_add_a_version_and_a_new_move_ends_redo(table):
    assert refusal(table.post("undo")) == (422, "nothing-to-undo")
    table.play(LOT, bid(0, 1))
    assert [table.post(op).json["version"] for op in ("undo", "redo", "undo")] == [3, 4, 5]
    table.play(bid(0, 2))
    assert refusal(table.post("redo")) == (422, "nothing-to-redo")
    assert table.events == [LOT, bid(0, 2)]


def test_a_replacement_keeps_later_moves_or_names_them_and_asks(cafe, table):
    table.play(LOT, bid(0, 1), bid(1, 3), *passes(2))
    table.post("replace", index=1, event=bid(0, 2))
    kept = [LOT, bid(0, 2), bid(1, 3), *passes(2)]
    asked = table.post("replace", index=1, event=bid(0, 4))
    assert (refusal(asked), asked.json["error"]["events"]) == ((422, "breaks-later-events"), [2, 3])
    assert table.events == kept
    table.post("replace", index=1, event=bid(0, 4), drop_later=True)
    with cafe.games.paused():  # so that the log is folded again from its rows
        pass
    assert table.events == [LOT, bid(0, 4)]
    table.post("undo")
    assert table.events == kept


def test_a_seat_has_one_holder_until_it_is_given_up(app, client, table):
    other = app.test_client()
    assert table.claim(client, 0, 1).json["seats"] == [0, 1]
    assert refusal(table.claim(other, 1)) == (409, "seat-taken")
    table.claim(client, 0)
    assert table.claim(other, 1).json["seats"] == [1]


def test_two_rematch_taps_start_one_game_with_the_next_opener(client, table):
    first, second = (client.post(f"{table.api}/rematch").json["id"] for _ in range(2))
    assert first == second != table.id
    assert client.get(f"/api/games/{first}/record").json == record(first=1)


def test_a_flood_slows_only_its_own_game(client, monkeypatch):
    monkeypatch.setattr(limits, "MOVE_RATE", (2, 0))
    flooded, calm = Table(client, record()), Table(client, record())
    flooded.play(LOT, bid(0, 1))
    assert refusal(flooded.post("undo")) == (429, "too-fast")
    calm.play(LOT)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "json-cut-off")),
        (b"[]", (400, "not-an-object")),
        (b"[" * 20000, (400, "too-deep")),
        (b" " * (limits.JSON_BYTES + 1), (413, "too-large")),
        (b'{"version": 0}', (400, "event-or-events")),
        (b'{"version": "x", "event": {}}', (400, "bad-value")),
    ],
    ids=range(6),
)
def test_a_bad_body_is_refused_with_its_cause(client, table, body, expected):
    assert refusal(client.post(f"{table.api}/events", data=body)) == expected


def test_unknown_games_and_routes_answer_in_json(client):
    assert refusal(client.get("/api/games/없음/record")) == (404, "no-such-game")
    assert refusal(client.get("/api/nothing")) == (404, "not-found")
    assert refusal(client.delete("/api/games")) == (405, "wrong-method")


@settings(max_examples=200)
@given(
    op=st.sampled_from(["events", "undo", "replace", "seats"]),
    field=st.sampled_from(["version", "key", "event", "events", "index", "count", "seats"]),
    junk=JSON,
)
def test_no_junk_gives_a_server_error(client, table, op, field, junk):
    sound = {"version": table.version, "event": LOT, "index": 0, "count": 0, "seats": []}
    needs = {"events": ["version", "event"], "undo": ["version"], "seats": ["seats"]}
    body = {name: sound[name] for name in needs.get(op, list(sound)[:4])} | {field: junk}
    assert client.post(f"{table.api}/{op}", data=json.dumps(body)).status_code < 500
