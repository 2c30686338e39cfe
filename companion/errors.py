"""Why something was refused: a stable code and its values. Its message is at `error.CODE`."""

from typing import Any, Self

from companion.words import say
from vision.errors import Unreadable


class Refusal(Exception):
    """`details` are extra keys for programs, such as the index of an illegal event."""

    status = 400

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code, self.values = code, values
        self.details: dict[str, Any] = {}

    def __str__(self) -> str:
        return self.message("en")

    def with_details(self, **details: object) -> Self:
        self.details.update(details)
        return self

    def message(self, lang: str = "en") -> str:
        reason = say(f"error.{self.code}", lang, **self.values)
        if "event" in self.details:
            return say("error.at-event", lang, number=self.details["event"] + 1, reason=reason)
        return reason


class Invalid(Refusal):
    """The input is not what was asked for."""


class Illegal(Refusal):
    """A well-formed move that the rules forbid."""

    status = 422


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class TimedOut(Refusal):
    status = 408


class Stale(Refusal):
    """Someone else got there first."""

    status = 409


class TooLarge(Refusal):
    status = 413


class Busy(Refusal):
    status = 429


class ServerError(Refusal):
    """The fault is the server's own: its disk, its database or a port."""

    status = 503


def as_refusal(error: Refusal | Unreadable) -> Refusal:
    return error if isinstance(error, Refusal) else Invalid(error.code, **error.values)


def explain(error: Refusal | Unreadable, lang: str) -> dict[str, Any]:
    """The error object of the command line and the API."""
    refusal = as_refusal(error)
    return {"error": {**refusal.details, "code": refusal.code, "message": refusal.message(lang)}}
