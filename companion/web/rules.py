"""The rules pages and their QR codes. Printed codes point here, so the addresses never change."""

import re
from typing import Any

from flask import Blueprint, Response, abort, current_app, redirect, request, url_for
from werkzeug.wrappers import Response as BaseResponse

from companion import catalog, qr
from companion.rulebook.book import Rulebook
from companion.rulebook.mix import RuleFilter
from companion.rulebook.page import Links, render
from companion.web.assets import asset_url
from companion.web.box_pictures import shown_pictures
from companion.web.context import cafe, lang, path_for
from companion.web.my_table import my_table
from companion.words import other_language

blueprint = Blueprint("rules", __name__)


@blueprint.get("/rules/", strict_slashes=False)
def index() -> BaseResponse:
    """A reader who shortens the address finds every game on the home page."""
    return redirect(url_for("home.index"))


@blueprint.get("/rules/<game>", strict_slashes=False)
def page(game: str) -> str:
    mix = _asked_mix(game)
    in_play: dict[str, Any] = {"game": game, "with": mix.query or None}
    table = my_table()
    here: dict[str, Any] = {"table": table.code} if table else {}
    links = Links(
        asset=asset_url,
        picture=lambda card: url_for("printing.card", card=card),
        code=lambda anchor: url_for(".code", kind="svg", at=anchor or None, **in_play),
        home=url_for("home.index", **here),
        other_language=url_for(".page", lang=other_language(lang()), **in_play, **here),
        whole=url_for(".page", game=game, **here),
        address=_address(game),
        new_game=url_for("table.new", **in_play, **here),
        boxed=shown_pictures() if game == catalog.boxed_edition().game else {},
    )
    return render(
        current_app.jinja_env, catalog.get(game), lang(), mix, cafe().settings.current, links
    )


@blueprint.get("/qr/rules/<game>.<any(svg, png):kind>")
def code(game: str, kind: str) -> Response:
    mix, anchor = _asked_mix(game), request.args.get("at", "")
    if not re.fullmatch(r"[a-z0-9-]{0,60}", anchor):
        abort(404)
    address = _address(game) + f"?with={mix.query}" * bool(mix.chosen) + f"#{anchor}" * bool(anchor)
    if kind == "png":
        return Response(qr.png(address), mimetype="image/png")
    return Response(qr.svg(address), mimetype="image/svg+xml")


def _asked_mix(game: str) -> RuleFilter:
    definition = catalog.find(game)
    if not (rulebook := definition and definition.rulebook()):
        abort(404)
    return asked_mix(rulebook)


def asked_mix(rulebook: Rulebook) -> RuleFilter:
    return RuleFilter.parse(request.args.getlist("with"), rulebook.modes, rulebook.modules)


def _address(game: str) -> str:
    return cafe().rules_url + path_for("rules.page", game=game)
