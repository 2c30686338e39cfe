"""What a table's tent opens, and the code with which the host tests the guests' Wi-Fi."""

import hmac
import time
from contextlib import suppress

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from companion.errors import NotFound, ServerError
from companion.store.history import History, Play
from companion.store.tables import Table, TableStore
from companion.web.context import cafe, my_seats

blueprint = Blueprint("tents", __name__)

# A game with a move this recent is joined at once. After that the tent asks, and in the end it
# no longer tells strangers who sat there.
IN_PLAY = 15 * 60
PAUSED = 3 * 60 * 60


def game_at(table: Table) -> Play | None:
    """The game that the tent still leads to: one just finished, or an unfinished one."""
    if not (game_id := TableStore(cafe().database).current_game(table)):
        return None
    play = History(cafe().database).get(game_id)
    return play if _idle(play) < (IN_PLAY if play.result else PAUSED) else None


def _idle(play: Play) -> float:
    return max(0, time.time() - play.updated)


def wifi_token() -> str:
    """Known only from the host's screen, and different for each address."""
    secret = cafe().settings.host_secret().encode()
    return hmac.new(secret, cafe().public_url.encode(), "sha256").hexdigest()[:10]


def _table(code: str) -> Table:
    if not (found := TableStore(cafe().database).by_code(code)):
        raise NotFound("old-tent")
    return found


@blueprint.get("/t/<code>", strict_slashes=False)
def table(code: str) -> ResponseReturnValue:
    here = _table(code)
    play = game_at(here)
    if play and not play.result:
        # A damaged game must not take its table out of use.
        with suppress(ServerError):
            if my_seats(cafe().games.get(play.id)) or _idle(play) < IN_PLAY:
                return redirect(url_for("table.page", game_id=play.id, table=here.code))
    return start(code)


@blueprint.get("/t/<code>/new")
def start(code: str) -> str:
    here = _table(code)
    return render_template("tents/start.html", table=here, play=game_at(here))


@blueprint.get("/ui/wifi-test/<token>")
def wifi_test(token: str) -> str:
    """An old code still proves to this phone that it gets through, but ticks nothing off."""
    if token == wifi_token() and not cafe().settings.current.wifi_tested:
        cafe().settings.update(wifi_tested=True)
    return render_template("tents/wifi_test.html")
