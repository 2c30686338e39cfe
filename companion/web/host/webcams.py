"""The host's page for webcams and kept films.

All of /host is closed to guests, so they can open no camera.
"""

import time
from base64 import b64encode
from contextlib import suppress

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion import catalog
from companion.engine.rules import Json
from companion.errors import NotFound
from companion.store.history import History, Play, Span
from companion.web.context import cafe, lang
from companion.web.host.forms import refused_on
from companion.web.tents import PAUSED

blueprint = Blueprint("webcams", __name__, url_prefix="/host")

_MOST_GAMES = 200


@blueprint.get("/cameras")
def index() -> str:
    webcams, history = cafe().webcams, History(cafe().database)
    recent = history.newest(Span(time.time() - PAUSED), _MOST_GAMES)
    live, running = cafe().cameras.live(), webcams.running()
    return render_template(
        "camera/host.html",
        running=[(webcam, history.get(webcam.game_id)) for webcam in running.values()],
        followed=tuple(game.id for game in catalog.GAMES if game.has_camera),
        free=webcams.free(),
        need_permission=webcams.need_permission,
        just_asked=webcams.just_asked,
        games=[play for play in recent if play.definition.has_camera and not play.result],
        films=[(film, _play(history, film.game_id)) for film in cafe().films.all()],
        phones=[play for play in recent if live.get(play.id) == "phone"],
    )


def _play(history: History, game_id: str) -> Play | None:
    """A restored backup may lack a film's game."""
    with suppress(NotFound):
        return history.get(game_id)
    return None


@blueprint.post("/cameras/films")
@refused_on(index)
def keep_film() -> ResponseReturnValue:
    game = cafe().cameras.game(request.form.get("game", ""))
    cafe().films.start(game.id)
    return _told(game.id)


@blueprint.post("/cameras/films/<game_id>/stop")
def stop_film(game_id: str) -> ResponseReturnValue:
    cafe().films.stop(game_id)
    return _told(game_id)


@blueprint.post("/cameras/films/<game_id>/delete")
def delete_film(game_id: str) -> ResponseReturnValue:
    cafe().films.delete(game_id.__eq__)
    return _told(game_id)


def _told(game_id: str) -> ResponseReturnValue:
    """Every phone at that game shows whether its film is being kept."""
    with suppress(NotFound):
        cafe().games.announce(game_id)
    return redirect(url_for("webcams.index", _anchor="films"), 303)


@blueprint.post("/cameras/<int(max=99):number>/start")
@refused_on(index)
def start_webcam(number: int) -> ResponseReturnValue:
    cafe().webcams.start(number, request.form.get("game", ""))
    return redirect(url_for("webcams.index"), 303)


@blueprint.post("/cameras/<int(max=99):number>/stop")
def stop_webcam(number: int) -> ResponseReturnValue:
    cafe().webcams.stop(number)
    return redirect(url_for("webcams.index"), 303)


@blueprint.post("/cameras/<int(max=99):number>/preview")
def webcam_preview(number: int) -> Json:
    webcam = cafe().webcams.running().get(number)
    session = webcam and cafe().cameras.session(webcam.game_id)
    if webcam and webcam.error:
        return {"trouble": webcam.error.message(lang())}
    if not (webcam and session and (picture := webcam.picture())):
        return {}
    return {**session.preview(lang()), "jpeg": b64encode(picture).decode("ascii")}
