"""The host's page for webcams. All of /host is closed to guests, so they can open no camera."""

import time
from base64 import b64encode

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.cameras.crew import Cameras
from companion.cameras.webcams import Webcams
from companion.games.base import Json
from companion.games.high_society import RULES
from companion.store.history import History, Span
from companion.web.context import cafe, lang
from companion.web.host.forms import refused_on
from companion.web.tents import PAUSED

_MOST_GAMES = 200


def host() -> str:
    webcams, history = cafe().service(Webcams), History(cafe().database)
    recent = history.newest(Span(time.time() - PAUSED), _MOST_GAMES)
    live, running = cafe().service(Cameras).live(), webcams.running()
    return render_template(
        "camera/host.html",
        running=[(webcam, history.get(webcam.game_id)) for webcam in running.values()],
        free=webcams.free(),
        games=[play for play in recent if play.setup.game == RULES.name and not play.result],
        phones=[play for play in recent if live.get(play.id) == "phone"],
    )


@refused_on(host)
def start_webcam(number: int) -> ResponseReturnValue:
    cafe().service(Webcams).start(number, request.form.get("game", ""))
    return redirect(url_for("camera.host"), 303)


def stop_webcam(number: int) -> ResponseReturnValue:
    cafe().service(Webcams).stop(number)
    return redirect(url_for("camera.host"), 303)


def webcam_preview(number: int) -> Json:
    webcam = cafe().service(Webcams).running().get(number)
    session = webcam and cafe().service(Cameras).session(webcam.game_id)
    if webcam and webcam.trouble:
        return {"trouble": webcam.trouble.message(lang())}
    if not (webcam and session and (picture := webcam.picture())):
        return {}
    return {**session.preview(lang()), "jpeg": b64encode(picture).decode("ascii")}


def add_routes(blueprint: Blueprint) -> None:
    blueprint.get("/host/cameras")(host)
    one = "/host/cameras/<int(max=99):number>"
    blueprint.post(f"{one}/start")(start_webcam)
    blueprint.post(f"{one}/stop")(stop_webcam)
    blueprint.post(f"{one}/preview")(webcam_preview)
