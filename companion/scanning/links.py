"""Tells our own QR codes from strangers'. Only ours are ever opened."""

import re
from collections.abc import Iterable

# No dots that climb, no doubled or backward slashes, and nothing that a browser would strip.
_PLAIN_PATH = re.compile(r"(/[\w-]+)*/?(\?[\w=&,%+-]*)?(#[\w-]*)?", re.ASCII)


def own_path(text: str, bases: Iterable[str]) -> str | None:
    """Where on this server a code leads, if it begins with one of the café's addresses."""
    for base in filter(None, bases):
        start, rest = text[: len(base)], text[len(base) :]
        if start.lower() == base.lower() and _PLAIN_PATH.fullmatch(rest):
            return "/" + rest.removeprefix("/")
    return None
