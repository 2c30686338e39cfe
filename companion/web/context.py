"""What a view asks about its request."""

import hmac
import re
from typing import Any

from flask import current_app, request, url_for
from werkzeug.datastructures import LanguageAccept

from companion import json_input, limits
from companion.cafe import Cafe
from companion.engine.rules import Seats
from companion.engine.seats import shown_names
from companion.errors import NotFound, TooLarge
from companion.files import decode
from companion.store.games import Game
from companion.words import LANGUAGES, say

HOST_COOKIE = "tableside-host"
SEAT_COOKIE = "tableside-seat"
LANG_COOKIE = "tableside-lang"


def cafe() -> Cafe:
    found: Cafe = current_app.extensions["cafe"]
    return found


def choose_language(asked: str | None, remembered: str | None, accepted: LanguageAccept) -> str:
    wishes = [asked, remembered, *(tag for tag, quality in accepted if quality)]
    return next((w[:2].lower() for w in wishes if w and w[:2].lower() in LANGUAGES), "en")


def lang() -> str:
    if "tableside.lang" not in request.environ:
        request.environ["tableside.lang"] = choose_language(
            request.args.get("lang"), request.cookies.get(LANG_COOKIE), request.accept_languages
        )
    return str(request.environ["tableside.lang"])


def words(key: str, /, **values: object) -> str:
    """`say` in this request's language; `_` in templates."""
    return say(key, lang(), **values)


def json_body() -> Any:
    """Whatever the content type says, for scripts often leave it out."""
    if (request.content_length or 0) > limits.JSON_BYTES:
        raise TooLarge("too-large", megabytes=limits.JSON_BYTES // limits.MB)
    return json_input.parse_json(decode(request.get_data(cache=False)))


def is_host() -> bool:
    return is_host_secret(request.cookies.get(HOST_COOKIE, ""))


def is_host_secret(given: str) -> bool:
    typed = given.encode("utf-8", "replace")
    return bool(typed) and hmac.compare_digest(typed, cafe().settings.host_secret().encode())


def seat_token() -> str | None:
    token = request.headers.get("X-Seat-Token") or request.cookies.get(SEAT_COOKIE, "")
    return token if re.fullmatch(r"[\w-]{16,64}", token, re.ASCII) else None


def game_of(kind: str, game_id: str) -> Game:
    """For a route that only one kind of game has."""
    game = cafe().games.get(game_id)
    if game.setup.game != kind:
        raise NotFound("not-found")
    return game


def my_seats(game: Game) -> Seats:
    return game.seats_of(seat_token())


def seat_names(game: Game) -> list[str]:
    return shown_names(game.setup, lang())


def path_for(endpoint: str, **values: Any) -> str:
    """The path below any sub-path, to put after a base URL."""
    return url_for(endpoint, **values).removeprefix(request.script_root)


def public_url_for(endpoint: str, **values: Any) -> str:
    """An address that another phone can open."""
    return cafe().public_url + path_for(endpoint, **values)
