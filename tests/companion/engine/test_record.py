import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.record import read_record, referee
from companion.errors import Refusal
from tests.support.fuzz import JSON, places
from tests.support.paths import FIXTURES
from tests.support.records import bid, passes, record, reveal, tally, whole_game, won


def test_a_record_as_people_type_it_gives_the_clean_result():
    typed = {
        "format": "1",
        "game": " High Society ",
        "first": "０",
        "players": [{"name": None, "colour": "민트"}, {"colour": "BLUE "}, {"colour": "연한 카키"}],
        "events": [
            {"type": "Reveal", "card": "물건 5"},
            {"type": " BID", "seat": "0", "cards": [" 4", 1.0]},
            *passes("1", 2),
            {"type": "reveal", "card": "Faux Pas"},
        ],
    }
    clean = record(reveal("item-5"), bid(0, 4, 1), *passes(1, 2), reveal("theft"))
    assert referee(typed) == referee(clean)
    assert read_record(typed).setup == read_record(clean).setup


def test_names_are_composed_and_lose_only_control_characters():
    names = ["\u110c\u1175\u110b\u116e", "👩‍👩‍👧 <b>", "=1\n+\u202e2"]
    setup = read_record(record() | {"players": [{"name": name} for name in names]}).setup
    assert [player.name for player in setup.players] == ["지우", "👩‍👩‍👧 <b>", "=1 + 2"]


@pytest.mark.parametrize(
    ("code", "change"),
    [
        ("newer-format", {"format": 2, "moves": []}),
        ("unknown-game", {"game": "chess"}),
        ("player-count", {"players": [{}, {}]}),
        ("colour-twice", {"players": [{"colour": "mint"}, {"colour": "민트"}, {}]}),
        ("unknown-colour", {"players": [{"colour": "pink"}, {}, {}]}),
        ("name-too-long", {"players": [{"name": "가" * 41}, {}, {}]}),
        ("no-such-seat", {"first": 3}),
        ("bad-value", {"first": True}),
        ("bad-value", {"played": "0001-01-01T00:00:00"}),
        ("unknown-field", {"options": {"open_mony": True}}),
        ("unknown-event", {"events": [{"type": "steal"}]}),
        ("unknown-lot", {"events": [reveal("item-11")]}),
        ("missing-field", {"events": [{"type": "reveal"}]}),
        ("field-too-long", {"events": [{}] * 5001}),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(code, change):
    with pytest.raises(Refusal) as caught:
        referee(record() | change)
    assert caught.value.code == code


SEEDS = [
    whole_game(1, eagerness=0.2) | {"played": "2026-01-01T20:00:00+09:00"},
    record(*won("item-1", 0, 2), tally((["fake"], 1), ([], 2), ([], 3)), open_money=True),
]


@settings(max_examples=300)
@given(st.sampled_from(SEEDS), st.data(), JSON)
def test_any_damage_gives_a_result_or_a_refusal_in_both_languages(seed, data, junk):
    damaged = copy.deepcopy(seed)
    parent, key = data.draw(st.sampled_from(places(damaged)))
    parent[key] = junk
    try:
        assert len(referee(damaged)["players"]) >= 3
    except Refusal as refusal:
        assert refusal.message("en").encode()
        assert refusal.message("ko").encode()


def test_the_format_1_record_still_opens():
    result = referee(json.loads((FIXTURES / "high-society-format-1.json").read_bytes()))
    assert result["winners"] == [1]
    assert [(p["score"], p["money"]) for p in result["players"]] == [(3, 90), (20, 95), (0, 80)]


def test_each_game_has_its_own_seat_colours():
    players = [{"colour": "빨간색"}, {}, {}]
    game = {"format": 1, "players": players}
    assert read_record(game | {"game": "score-sheet"}).setup.players[0].colour == "red"
    with pytest.raises(Refusal, match="Use one of: Purple, Blue, Mint, Orange, Khaki"):
        read_record(game | {"game": "high-society"})
