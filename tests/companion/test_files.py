import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from companion.files import decode
from tests.support.records import record

KOREAN = st.lists(st.sampled_from(["지우", "김민준", "똠방각하", "ㅋㅋㅋ", "洪吉童", "Tom", "♠"]))
ANY = st.lists(st.text(st.characters(categories=["L", "N", "P", "S"]), max_size=12), max_size=5)


LAYOUTS = st.fixed_dictionaries(
    {
        "indent": st.sampled_from([None, 1, 2, 4, "\t"]),
        "separators": st.sampled_from([None, (",", ":")]),
        "players_first": st.booleans(),
        "line_end": st.sampled_from(["\n", "\r\n"]),
    }
)


def text_of(names, players_first=False, line_end="\n", **layout):
    players = {"players": [{"name": name} for name in names]}
    game = (players if players_first else {}) | record() | players
    return json.dumps(game, ensure_ascii=False, **layout).replace("\n", line_end)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@settings(max_examples=150)
@given(KOREAN | ANY, LAYOUTS)
@example(["A¡"], {})
def test_a_record_in_unicode_keeps_its_names(encoding, names, layout):
    text = text_of(names, **layout)
    assert decode(text.encode(encoding)) == text


@given(KOREAN, LAYOUTS)
def test_a_record_in_cp949_keeps_its_names(names, layout):
    text = text_of(names, **layout)
    assert decode(text.encode("cp949")) == text


def test_korean_at_the_very_end_of_a_long_file_decides_its_encoding():
    text = f"{text_of(['Tom'])}\n" * 3000 + text_of(["지우"])
    assert decode(text.encode("cp949")) == decode(text.encode()) == text
