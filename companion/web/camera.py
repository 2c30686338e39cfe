"""A phone as the table's camera: the invitation, the filming page, and what it posts."""

import re
from typing import Annotated
from urllib.parse import quote

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from pydantic import Field

from companion import limits
from companion.camera.manager import FRAME_BYTES
from companion.engine.rules import Json
from companion.errors import Invalid, Stale
from companion.validation import Model, validate
from companion.web.context import cafe, json_body, lang, path_for
from companion.web.scan import scan_upload
from companion.web.uploads import accepts

blueprint = Blueprint("camera", __name__)


class _Answer(Model):
    question: Annotated[str, Field(max_length=limits.KEY_LENGTH)]
    choice: Annotated[str, Field(max_length=limits.KEY_LENGTH)]


@blueprint.app_template_global()
def camera_status(game_id: str) -> object:
    return cafe().cameras.status(game_id)


@blueprint.app_template_global()
def film_is_kept(game_id: str) -> bool:
    return cafe().films.keeps(game_id)


@blueprint.get("/g/<game_id>/camera")
def invite(game_id: str) -> str:
    game = cafe().cameras.game(game_id)
    can_film = bool(cafe().secure_url)
    return render_template("camera/invite.html", game=game, can_film=can_film, warns=_warns())


def _warns() -> bool:
    """Whether filming goes through our own certificate, and not a proxy's trusted one."""
    return cafe().secure_url not in (None, cafe().public_url)


@blueprint.get("/g/<game_id>/camera/film")
def film(game_id: str) -> ResponseReturnValue:
    """Its code holds the plain address, for an app's own browser shows no page behind a warning."""
    game, secure = cafe().cameras.game(game_id), cafe().secure_url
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
@accepts(FRAME_BYTES)
def frames(game_id: str) -> Json:
    session = cafe().cameras.see_jpeg(game_id, _camera_name(), request.get_data(cache=False))
    rematch = cafe().games.get(game_id).rematch
    more = {"next": rematch and _addresses(rematch), "kept": film_is_kept(game_id)}
    return session.preview(lang()) | more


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
    cafe().cameras.game(game_id)
    cafe().cameras.leave(game_id, _camera_name() if game_id in cafe().cameras.live() else None)
    return {}


@blueprint.post("/ui/games/<game_id>/camera/answer")
def answer(game_id: str) -> Json:
    given = validate(_Answer, json_body())
    if not (session := cafe().cameras.session(cafe().cameras.game(game_id).id)):
        raise Stale("question-gone")
    session.answer(given.question, given.choice)
    return {}


@blueprint.post("/ui/games/<game_id>/camera/photo")
@accepts(limits.PHOTO_BYTES)
def photo(game_id: str) -> Json:
    game = cafe().cameras.game(game_id).definition
    scan, card_set = scan_upload(game=game.id), game.cards()
    cards = [seen for seen in scan.sightings if card_set and seen.card in card_set.ids]
    if not any(seen.sure for seen in cards):
        raise Invalid("no-cards-in-photo", game=game.id)
    height, width = scan.photo.pixels.shape[:2]
    cafe().cameras.see_photo(game_id, cards, width, height)
    return {}
