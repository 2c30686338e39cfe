"""Serves the scripts and style sheets, shared and the games'.

Their URLs mirror their paths below companion/. So a relative import such as
"../../../static/core.js" means the same to a browser, an editor and the type checker.
"""

from pathlib import Path

from flask import Blueprint, Response, abort, send_from_directory, url_for

from companion.assets import BY_GAME, SHARED

blueprint = Blueprint("assets", __name__)

# Python takes its types from the Windows registry, where .js may be text/plain.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


def asset_url(name: str) -> str:
    folder, _, rest = name.partition("/")
    if folder in BY_GAME:
        return url_for("assets.of_game", folder=folder, filename=rest)
    return url_for("assets.shared", filename=name)


@blueprint.get("/static/<path:filename>")
def shared(filename: str) -> Response:
    return _send(SHARED, filename)


@blueprint.get("/games/<folder>/static/<path:filename>")
def of_game(folder: str, filename: str) -> Response:
    if folder not in BY_GAME:
        abort(404)
    return _send(BY_GAME[folder], filename)


def _send(folder: Path, filename: str) -> Response:
    mimetype = _TYPES.get(Path(filename).suffix, "application/octet-stream")
    return send_from_directory(folder, filename, mimetype=mimetype)
