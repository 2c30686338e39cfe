"""The games played here: listed, exported, imported and deleted."""

import json
import math
from collections.abc import Iterator
from datetime import date, datetime
from itertools import islice

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion import limits
from companion.exports import bg_stats, records, spreadsheet
from companion.store.games import GameStore
from companion.store.history import ALWAYS, History, Span
from companion.web.context import cafe, lang
from companion.web.dates import midnight
from companion.web.host.forms import as_download, done, refused_on, uploaded
from companion.web.uploads import accepts

blueprint = Blueprint("history", __name__, url_prefix="/host")

PAGE = 30
# A short import ends within this, so that its first page is its result.
_IMPORT_WAIT_SECONDS = 1
# A longer link makes a code too dense to read off a screen.
_QR_LENGTH = 2000


def _history() -> History:
    return History(cafe().database)


def _asked_days() -> Span:
    first, last = request.args.get("from"), request.args.get("to")
    return Span(midnight(first) if first else -math.inf, midnight(last, 1) if last else math.inf)


def _list(days: Span) -> str:
    history, below = _history(), request.args.get("below")
    plays = history.newest(days.after(history.get(below)) if below else days, PAGE + 1)
    return render_template(
        "host/history.html",
        plays=plays[:PAGE],
        more=len(plays) > PAGE,
        count=history.count(days),
        days={name: request.args[name] for name in ("from", "to") if request.args.get(name)},
        job=cafe().imports.latest,
    )


def _all_days() -> str:
    return _list(ALWAYS)


@blueprint.get("/history")
def history() -> str:
    return _list(_asked_days())


@blueprint.get("/history/games.<any(xlsx, jsonl, csv):kind>")
def export(kind: str) -> Response:
    plays = _history().every(_asked_days())
    if kind == "xlsx":
        from companion.exports import workbook  # openpyxl would slow every start by a quarter

        response = Response(workbook.xlsx_pieces(plays, lang()), mimetype=workbook.MIMETYPE)
    elif kind == "csv":
        response = Response(_in_pieces(spreadsheet.csv_lines(plays, lang())), mimetype="text/csv")
    else:
        lines = records.json_lines(GameStore(cafe().database), plays, lang())
        response = Response(_in_pieces(lines), mimetype="application/jsonl")
    return as_download(response, f"tableside-games-{date.today()}.{kind}")


def _in_pieces(lines: Iterator[str]) -> Iterator[str]:
    while piece := "".join(islice(lines, 100)):
        yield piece


@blueprint.post("/history")
@accepts(limits.FILE_BYTES)
@refused_on(_all_days)
def import_games() -> ResponseReturnValue:
    file = uploaded()
    cafe().imports.start(file.read(), file.filename or "").ended.wait(_IMPORT_WAIT_SECONDS)
    return redirect(url_for("history.import_status"), 303)


@blueprint.get("/history/import")
def import_status() -> str:
    return render_template("host/import.html", job=cafe().imports.latest)


@blueprint.get("/history/delete")
def ask_to_delete() -> str:
    before = request.args.get("before", "")
    count = _history().count(Span(end=midnight(before)))
    return render_template("host/delete.html", before=before, count=count)


@blueprint.post("/history/delete")
@refused_on(_all_days)
def delete_old() -> ResponseReturnValue:
    span = Span(end=midnight(request.form.get("before", "")))
    with cafe().games.paused():
        _history().delete(span)
    cafe().films.delete(lambda game_id: not GameStore(cafe().database).versions([game_id]))
    return done("history.history", "deleted")


@blueprint.get("/games/<game_id>")
def game(game_id: str) -> str:
    play = _history().get(game_id)
    name = cafe().settings.current.cafe_name
    link = bg_stats.play_link(play, name, lang()) if play.result else ""
    return render_template(
        "host/game.html",
        play=play,
        bg_stats=link,
        fits_a_code=len(link) <= _QR_LENGTH,
    )


@blueprint.get("/games/<game_id>/record")
def game_record(game_id: str) -> Response:
    play = _history().get(game_id)
    record = records.record_of_play(GameStore(cafe().database), play)
    response = Response(json.dumps(record, ensure_ascii=False) + "\n", mimetype="application/json")
    moment = datetime.fromtimestamp(play.updated)
    return as_download(response, f"{play.setup.game}-{moment:%Y-%m-%d-%H%M}.json")


@blueprint.post("/games/<game_id>/free-seats")
def free_seats(game_id: str) -> ResponseReturnValue:
    cafe().games.free_seats(game_id)
    return done("history.game", "seats-freed", game_id=game_id)


@blueprint.post("/games/<game_id>/delete")
def delete_game(game_id: str) -> ResponseReturnValue:
    cafe().games.delete(game_id)
    cafe().films.delete(game_id.__eq__)
    return done("history.history", "deleted")
