"""Serves the games' scripts and style sheets.

Their URLs mirror their paths below companion/, as /static/ does. So a relative import such as
"../../../static/core.js" means the same to a browser, an editor and the type checker.
"""

from flask import Blueprint, Response, abort, send_from_directory, url_for

from companion.assets import BY_GAME

blueprint = Blueprint("assets", __name__)


def asset_url(name: str) -> str:
    folder, _, rest = name.partition("/")
    if folder in BY_GAME:
        return url_for("assets.of_game", folder=folder, filename=rest)
    return url_for("static", filename=name)


@blueprint.get("/games/<folder>/static/<path:filename>")
def of_game(folder: str, filename: str) -> Response:
    if folder not in BY_GAME:
        abort(404)
    return send_from_directory(BY_GAME[folder], filename)
