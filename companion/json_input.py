"""Parses users' JSON and JSON Lines, and names the cause of a syntax error."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from companion import limits
from companion.errors import Invalid, Refusal, TooLarge
from companion.files import decode, read_bytes

# Not str.splitlines: that also breaks at U+2028, which may stand inside a name.
_LINE_END = re.compile(r"\r\n|\r|\n")
_PADDING = " \t\r\n\ufeff\u00a0\u3000\x1a"


def parse_json(text: str, first_line: int = 1) -> Any:
    if not text.strip(_PADDING):
        raise Invalid("empty")
    if len(text) > limits.JSON_BYTES:
        raise TooLarge("too-large", megabytes=limits.JSON_BYTES // limits.MB)
    try:
        value = json.loads(
            text.rstrip(_PADDING).lstrip("\ufeff"), object_pairs_hook=_without_repeats
        )
    except json.JSONDecodeError as error:
        near = "".join(filter(str.isprintable, error.doc[error.pos :][:20]))
        line = first_line + error.lineno - 1
        raise Invalid(_cause(error), line=line, column=error.colno, near=near) from None
    except RecursionError:
        raise Invalid("too-deep", depth=limits.JSON_DEPTH) from None
    except ValueError:
        raise Invalid("number-too-long") from None
    _check_depth(value)
    return value


def documents(data: bytes, one_a_line: bool = False) -> Iterator[Any | Refusal]:
    """Each JSON document in a file. A line that cannot be parsed yields its Refusal."""
    text = decode(data)
    lines = [(n, line) for n, line in enumerate(_LINE_END.split(text), 1) if line.strip(_PADDING)]
    try:
        whole = parse_json(text)
    except Refusal:
        # The extension may be wrong, so a first line that is a whole object means JSON Lines too.
        if not lines or not (one_a_line or isinstance(_line(*lines[0]), dict)):
            raise
        yield from (_line(number, line) for number, line in lines)
    else:
        yield whole


def read_documents(path: Path) -> Iterator[Any | Refusal]:
    return documents(read_bytes(path), path.suffix.lower() in (".jsonl", ".ndjson"))


def _line(number: int, line: str) -> Any | Refusal:
    try:
        return parse_json(line, number)
    except Refusal as refusal:
        return refusal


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
