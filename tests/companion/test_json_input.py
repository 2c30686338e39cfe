import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion import limits
from companion.errors import Refusal
from companion.json_input import documents, parse_json, read_documents

LINES = '{"name": "지우"}\n\n  \n{"name": "B"}\n'


def read(data, one_a_line=False):
    try:
        return [getattr(item, "code", item) for item in documents(data, one_a_line)]
    except Refusal as refusal:
        assert refusal.message("ko")
        return refusal.code


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949"]
)
def test_every_usual_way_of_saving_gives_the_same(encoding, ending):
    assert read(LINES.replace("\n", ending).encode(encoding)) == [{"name": "지우"}, {"name": "B"}]


def test_one_document_may_span_lines_whatever_the_extension():
    assert read(b'{\n "a": 1\n}\n', one_a_line=True) == [{"a": 1}]


def test_a_line_separator_inside_a_name_does_not_end_the_line():
    assert read('{"a": "x\u2028y"}\n{}'.encode()) == [{"a": "x\u2028y"}, {}]


def test_a_bad_line_is_named_and_the_others_go_on():
    first, bad, last = documents(b'{}\n\n{"a": \n{}', one_a_line=True)
    assert (first, bad.code, bad.values["line"], last) == ({}, "json-cut-off", 3, {})


def test_an_array_holds_many_and_the_limit_is_on_each():
    half, whole = ({"a": "x" * size} for size in (limits.JSON_BYTES // 2, limits.JSON_BYTES))
    data = json.dumps([half, half, whole, half], indent=2).encode()
    assert read(data) == [half, half, "too-large", half]
    assert read(b'[{"a": 1, "a": 2} , {}]\r\n') == ["repeated-field", {}]


@pytest.mark.parametrize(
    "text", ["[{},\n]", "[{}\n {}]", "[{},\n{", "[{}", "[{},", "[{}] x", "[{},\n“a”]", "[{}]]"]
)
def test_a_broken_array_is_refused_whole_and_at_its_place(text):
    with pytest.raises(Refusal) as as_one:
        parse_json(text)
    with pytest.raises(Refusal) as as_many:
        next(documents(text.encode()))
    assert (as_many.value.code, as_many.value.values) == (as_one.value.code, as_one.value.values)


def test_a_line_stays_one_input_even_if_it_is_an_array():
    assert read(b"[{}, {}]\n{}", one_a_line=True) == [[{}, {}], {}]


@pytest.mark.parametrize(
    ("code", "data"),
    [
        ("empty", b" \n"),
        ("not-json", b"{'a': 1}"),
        ("extra-comma", b'{"a": [1, ]}'),
        ("json-cut-off", b'{"a": "b'),
        ("curly-quotes", "{“a”: 1}".encode()),
        ("not-text", b"\x89PNG\xff\xff"),
        ("too-deep", b"[" * 20000),
        ("too-deep", b"[" * 33 + b"]" * 33),
        ("repeated-field", b'{"a": 1, "a": 2}'),
        ("number-too-long", b"9" * 5000),
        ("too-large", b'"' + b"x" * limits.JSON_BYTES + b'"'),
        ("too-large", b'{"a": [\n' + b"true,\n" * (limits.JSON_BYTES // 5) + b"1]}"),
        ("not-json", b"Our games\n" + b"{}\n" * (limits.JSON_BYTES // 2)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_refused_with_its_cause(code, data):
    assert read(data) == code


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    with pytest.raises(Refusal, match="no file named"):
        read_documents(tmp_path / "gone.json")
    with pytest.raises(Refusal, match="is a folder"):
        read_documents(tmp_path)


@settings(max_examples=300)
@given(st.binary() | st.text('{}[]",:\\\n0e-nu\ufeff').map(str.encode), st.booleans())
def test_any_bytes_give_documents_or_a_refusal(data, one_a_line):
    assert read(data, one_a_line)
