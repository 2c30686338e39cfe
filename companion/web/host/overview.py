"""The host's first page: what needs attention, what is left to set up, and every table now."""

import time
from datetime import date

from flask import Blueprint, render_template

from companion.store.history import History, Span
from companion.store.tables import TableStore
from companion.web import dates
from companion.web.context import cafe
from companion.web.host import network
from companion.web.tents import PAUSED, game_at

blueprint = Blueprint("overview", __name__, url_prefix="/host")

_MOST_SHOWN = 200


@blueprint.get("", strict_slashes=False)
def index() -> str:
    history = History(cafe().database)
    tables = [(table, game_at(table)) for table in TableStore(cafe().database).all()]
    seated = {play.id for _, play in tables if play}
    recent = history.newest(Span(time.time() - PAUSED), _MOST_SHOWN)
    return render_template(
        "host/index.html",
        tables=tables,
        elsewhere=[play for play in recent if not play.result and play.id not in seated],
        cameras=cafe().cameras.live(),
        today=history.count(Span(dates.midnight(date.today().isoformat()))),
        **network.address_values(),
    )
