"""The colours that a seat may have. Each has words at `colour.ID`, and a shape in base.css."""

from collections.abc import Sequence
from functools import cache

from companion.errors import Invalid
from companion.validation import excerpt, fold
from companion.words import messages

PALETTE = (
    *("red", "blue", "yellow", "green", "purple", "orange"),
    *("pink", "mint", "khaki", "black", "white"),
)
_OTHER_SPELLINGS = {
    "red": ("빨간",),
    "blue": ("파란",),
    "yellow": ("노란",),
    "green": ("녹",),
    "pink": ("핑크",),
    "khaki": ("연한-카키", "연한카키"),
    "black": ("검은",),
    "white": ("흰", "하얀"),
}


@cache
def _spellings() -> dict[str, str]:
    return {
        fold(spelling): colour
        for colour in PALETTE
        for spelling in (
            *messages()[f"colour.{colour}"].values(),
            *_OTHER_SPELLINGS.get(colour, ()),
        )
    }


def colour_id(value: object) -> str:
    """The id of a colour in either language. Anything else comes back as text, to be refused."""
    known = isinstance(value, str) and _spellings().get(fold(value.strip().removesuffix("색")))
    return known or excerpt(value)


def parse_colour(value: object, offered: Sequence[str]) -> str:
    if (colour := colour_id(value)) not in offered:
        raise Invalid("unknown-colour", value=excerpt(value), colours=tuple(offered))
    return colour
