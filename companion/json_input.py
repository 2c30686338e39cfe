"""Parses users' JSON and JSON Lines, and names the cause of a syntax error."""

import json
import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import starmap
from pathlib import Path
from typing import Any, cast

from companion import limits
from companion.errors import Invalid, Refusal, TooLarge
from companion.files import decode, read_bytes

# Not str.splitlines: that also breaks at U+2028, which may stand inside a name.
_LINE = re.compile(r"([^\r\n]*)(?:\r\n|\r|\n|\Z)")
_PADDING = " \t\r\n\ufeff\u00a0\u3000\x1a"
_ARRAY_OF_OBJECTS = re.compile(r"[\ufeff \t\r\n]*\[[ \t\r\n]*(?=\{)")
_AFTER_ITEM = re.compile(r"[ \t\r\n]*(,?)[ \t\r\n]*")


def parse_json(text: str, first_line: int = 1) -> Any:
    if not text.strip(_PADDING):
        raise Invalid("empty")
    if len(text) > limits.JSON_BYTES:
        raise TooLarge("too-large", megabytes=limits.JSON_BYTES // limits.MB)
    with _syntax_faults(first_line):
        value = json.loads(
            text.rstrip(_PADDING).lstrip("\ufeff"), object_pairs_hook=_without_repeats
        )
    _check_depth(value)
    return value


def documents(data: bytes, one_a_line: bool = False) -> Iterator[Any | Refusal]:
    """Each JSON document in a file: the only one, one a line, or each of an array of objects.

    A line or an item that cannot be read yields its Refusal.
    """
    text = decode(data)
    try:
        found = _whole(text)
    except Refusal:
        # The extension may be wrong, so a first line that is a whole object means JSON Lines too.
        first = next(_lines(text), None)
        if not first or not (one_a_line or isinstance(_or_refusal(*first), dict)):
            raise
        found = starmap(_or_refusal, _lines(text))
    yield from found


def read_documents(path: Path) -> Iterator[Any | Refusal]:
    return documents(read_bytes(path), path.suffix.lower() in (".jsonl", ".ndjson"))


def _whole(text: str) -> Iterator[Any | Refusal]:
    if opening := _ARRAY_OF_OBJECTS.match(text):
        text = text.rstrip(_PADDING)
        # A broken array is refused before any of it is used.
        deque(_items(text, opening.end()), maxlen=0)
        return map(_or_refusal, _items(text, opening.end()))
    if len(text) > limits.JSON_BYTES:
        # If it is not JSON at all, its size is not the cause. No token spans a line's end.
        start = _or_refusal(text[: text.rfind("\n", 0, limits.JSON_BYTES) + 1])
        if isinstance(start, Refusal) and start.code not in ("empty", "json-cut-off"):
            raise start
    return iter([parse_json(text)])


def _items(text: str, start: int) -> Iterator[str]:
    """The text of each item of an array, which parsed whole would take ten times its size."""
    decoder = json.JSONDecoder()
    with _syntax_faults():
        while True:
            end = decoder.raw_decode(text, start)[1]
            yield text[start:end]
            gap = cast(re.Match[str], _AFTER_ITEM.match(text, end))
            start = gap.end()
            if not gap[1]:
                break
        if text[start:] != "]":
            rest = text[start:].removeprefix("]").lstrip(" \t\r\n")
            raise json.JSONDecodeError("Expecting the array's end", text, len(text) - len(rest))


def _lines(text: str) -> Iterator[tuple[str, int]]:
    for number, line in enumerate(_LINE.finditer(text), 1):
        if line[1].strip(_PADDING):
            yield line[1], number


def _or_refusal(text: str, first_line: int = 1) -> Any | Refusal:
    try:
        return parse_json(text, first_line)
    except Refusal as refusal:
        return refusal


@contextmanager
def _syntax_faults(first_line: int = 1) -> Iterator[None]:
    try:
        yield
    except json.JSONDecodeError as error:
        near = "".join(filter(str.isprintable, error.doc[error.pos : error.pos + 20]))
        line = first_line + error.lineno - 1
        raise Invalid(_cause(error), line=line, column=error.colno, near=near) from None
    except RecursionError:
        raise Invalid("too-deep", depth=limits.JSON_DEPTH) from None
    except ValueError:
        raise Invalid("number-too-long") from None


def _cause(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not rest or error.msg.startswith("Unterminated"):
        return "json-cut-off"
    if re.match(r",\s*[\]}]", before[-1:] + rest) or re.match(r",\s*[\]}]", rest):
        return "extra-comma"
    return "curly-quotes" if rest[0] in "“”‘’" else "not-json"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key, value in pairs:
        if key in result:
            raise Invalid("repeated-field", field=key[:40])
        result[key] = value
    return result


def _check_depth(value: Any) -> None:
    level = [value]
    for _ in range(limits.JSON_DEPTH + 1):
        nested = [item for item in level if isinstance(item, (dict, list))]
        if not nested:
            return
        level = [v for item in nested for v in (item.values() if isinstance(item, dict) else item)]
    raise Invalid("too-deep", depth=limits.JSON_DEPTH)
