"""A phone as the table's camera: the invitation, the filming page, and what it posts."""

import re
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import Field

from companion import limits
from companion.cameras.crew import FRAME_BYTES, Cameras
from companion.errors import Invalid, Stale
from companion.games.base import Json
from companion.games.high_society.cards import LOTS, money_card
from companion.typed import Model, validate
from companion.web import camera_host
from companion.web.context import cafe, json_body, lang, path_for
from companion.web.scan import scan_upload

if TYPE_CHECKING:
    from companion.cameras.sample import Sample

blueprint = Blueprint("camera", __name__)
camera_host.add_routes(blueprint)


class _Answer(Model):
    question: Annotated[str, Field(max_length=limits.KEY_LENGTH)]
    choice: Annotated[str, Field(max_length=limits.KEY_LENGTH)]


def cameras() -> Cameras:
    return cafe().service(Cameras)


@blueprint.app_template_global()
def camera_status(game_id: str) -> object:
    return cameras().status(game_id)


@blueprint.get("/g/<game_id>/camera")
def invite(game_id: str) -> str:
    game = cameras().game(game_id)
    can_film = bool(cafe().secure_url)
    return render_template("camera/invite.html", game=game, can_film=can_film, warns=_warns())


def _warns() -> bool:
    """Whether filming goes through our own certificate, and not a proxy's trusted one."""
    return cafe().secure_url not in (None, cafe().public_url)


@blueprint.get("/g/<game_id>/camera/film")
def film(game_id: str) -> ResponseReturnValue:
    """Its code holds the plain address, for an app's own browser shows no page behind a warning."""
    game, secure = cameras().game(game_id), cafe().secure_url
    address = (secure or cafe().public_url) + path_for("camera.film", game_id=game.id)
    address += f"?lang={lang()}"
    way_out = _system_browser(request.headers.get("User-Agent", ""), address)
    if _warns() and not (request.is_secure or way_out):
        return redirect(address)
    return render_template(
        "camera/film.html",
        game=game,
        way_out=way_out,
        address=address,
        warns=_warns(),
        addresses=_addresses(game.id),
    )


def _system_browser(agent: str, address: str) -> str | None:
    """A link that leaves KakaoTalk's or Naver's built-in browser, if this is one."""
    if "KAKAOTALK" in agent.upper():
        return f"kakaotalk://web/openExternal?url={quote(address, safe='')}"
    if not re.search(r"NAVER\(inapp", agent, re.I):
        return None
    scheme, _, rest = address.partition("://")
    if "Android" in agent:
        return f"intent://{rest}#Intent;scheme={scheme};action=android.intent.action.VIEW;end"
    return f"x-safari-{address}"


@blueprint.post("/ui/games/<game_id>/camera/frames")
def frames(game_id: str) -> Json:
    request.max_content_length = FRAME_BYTES
    session = cameras().see_jpeg(game_id, _camera_name(), request.get_data(cache=False))
    rematch = cafe().games.get(game_id).rematch
    return {**session.preview(lang()), "next": rematch and _addresses(rematch)}


def _addresses(game_id: str) -> Json:
    pages = {"frames": "camera.frames", "stop": "camera.stop", "film": "camera.film"}
    return {name: url_for(page, game_id=game_id) for name, page in pages.items()} | {
        "game": url_for("table.page", game_id=game_id)
    }


def _camera_name() -> str:
    return request.args.get("camera", "")[: limits.KEY_LENGTH]


@blueprint.post("/ui/games/<game_id>/camera/stop")
def stop(game_id: str) -> Json:
    """A filming phone stops itself. Any phone may put away a camera that has gone silent."""
    cameras().game(game_id)
    cameras().leave(game_id, _camera_name() if game_id in cameras().live() else None)
    return {}


@blueprint.post("/ui/games/<game_id>/camera/answer")
def answer(game_id: str) -> Json:
    given = validate(_Answer, json_body())
    if not (session := cameras().session(cameras().game(game_id).id)):
        raise Stale("question-gone")
    session.answer(given.question, given.choice)
    return {}


@blueprint.post("/ui/games/<game_id>/camera/photo")
def photo(game_id: str) -> Json:
    cameras().game(game_id)
    scan = scan_upload(game="high-society")
    cards = [s for s in scan.sightings if s.sure and (s.card in LOTS or money_card(s.card))]
    if not cards:
        raise Invalid("no-cards-in-photo")
    height, width = scan.photo.pixels.shape[:2]
    cameras().see_photo(game_id, cards, width, height)
    return {}


def _sample() -> "Sample":
    from companion.cameras.sample import sample

    return sample() if sample.cache_info().currsize else cafe().pictures.run(sample)


@blueprint.get("/try/film")
def try_it() -> str:
    return render_template("camera/try.html")


@blueprint.post("/ui/try/film")
def sample_film() -> Json:
    from companion.cameras.sample import PICTURE

    film = _sample()
    pictures = [url_for("camera.sample_picture", number=n) for n in range(len(film.pictures))]
    return {"size": PICTURE, "pictures": pictures, "frames": film.frames[lang()]}


@blueprint.get("/ui/try/film/<int:number>.jpg")
def sample_picture(number: int) -> Response:
    if number >= len(pictures := _sample().pictures):
        abort(404)
    return Response(
        pictures[number], mimetype="image/jpeg", headers={"Cache-Control": "max-age=3600"}
    )
