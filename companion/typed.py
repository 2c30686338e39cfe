"""Values as people type them, and pydantic's complaints as our own refusals."""

import json
import re
import unicodedata
from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError

from companion import limits
from companion.errors import Invalid

COLOURS = ("purple", "blue", "mint", "orange", "khaki")
_COLOUR_NAMES = dict(zip(("보라", "파랑", "민트", "주황", "카키"), COLOURS, strict=True)) | {
    "파란": "blue",
    "연한-카키": "khaki",
    "연한카키": "khaki",
    **{colour: colour for colour in COLOURS},
}
# Control characters, lone surrogates, and the overrides that reverse the text around a name.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]")

ModelT = TypeVar("ModelT", bound=BaseModel)


class Model(BaseModel):
    """Unknown fields are refused, so that a slip of the pen is never a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def validate(model: type[ModelT], raw: object) -> ModelT:
    try:
        return model.model_validate(raw)
    except ValidationError as error:
        faults = error.errors()
    # A misspelt field is both unknown and missing, and its spelling is the more useful news.
    fault = min(faults, key=lambda fault: fault["type"] != "extra_forbidden")
    field = ".".join(str(part) for part in fault["loc"])[:80]
    if fault["type"] == "missing":
        raise Invalid("missing-field", field=field)
    if fault["type"] == "extra_forbidden":
        raise Invalid("unknown-field", field=field)
    if fault["type"] in ("too_long", "string_too_long"):
        raise Invalid("field-too-long", field=field, most=fault["ctx"]["max_length"])
    if not field:
        raise Invalid("not-an-object")
    raise Invalid("bad-value", field=field, value=shown(fault["input"]))


def shown(value: object) -> str:
    """A user's value, short enough to quote back."""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    text = _NOT_TEXT.sub("?", text[:41])
    return text if len(text) <= 40 else text[:39] + "…"


def fold(text: str) -> str:
    """A keyword without its case, width or spacing: " Banana_Split " is "banana-split"."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", text).strip().casefold())


def choose(value: object, names: Mapping[str, str], code: str) -> str:
    if isinstance(value, str) and (found := names.get(value) or names.get(fold(value))):
        return found
    raise Invalid(code, value=shown(value))


def colour(value: object) -> str:
    name = value.strip().removesuffix("색") if isinstance(value, str) else value
    return choose(name, _COLOUR_NAMES, "unknown-colour")


def clean_text(value: str) -> str:
    """One line of a user's text, with Hangul composed."""
    return " ".join(_NOT_TEXT.sub(" ", unicodedata.normalize("NFC", value)).split())


def _name(value: Any) -> Any:
    if value is None or type(value) is int:
        value = "" if value is None else str(value)
    if isinstance(value, str) and len(value := clean_text(value)) > limits.NAME_LENGTH:
        raise Invalid("name-too-long", most=limits.NAME_LENGTH)
    return value


def _number(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("true and false are not numbers")
    return unicodedata.normalize("NFKC", value).strip() if isinstance(value, str) else value


def _keyword(value: Any) -> Any:
    return fold(value) if isinstance(value, str) else value


Name = Annotated[str, BeforeValidator(_name)]
Number = Annotated[int, BeforeValidator(_number)]
Colour = Annotated[str, BeforeValidator(colour)]
# For a Literal: Annotated[Literal["omaha", "stud"], Folded]
Folded = BeforeValidator(_keyword)
