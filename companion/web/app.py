"""The app factory."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from urllib.parse import urlencode
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, request
from markupsafe import Markup

from companion import limits, qr, words
from companion.cafe import Cafe
from companion.web import context, guards, refusals

_PACKAGE = Path(__file__).parents[1]
# The wheel carries the templates inside the package; a checkout has them beside it.
TEMPLATES = next(p for p in (_PACKAGE / "templates", _PACKAGE.parent / "templates") if p.is_dir())

AREAS = [
    "home",
    "api",
    "table",
    "high_society",
    "the_gang",
    "rules",
    "scan",
    "camera",
    "printing",
    "tents",
    "host",
    "decks",
]


def create_app(cafe: Cafe) -> Flask:
    app = Flask("companion.web", template_folder=TEMPLATES)
    app.extensions["cafe"] = cafe
    # Routes that take a photo or a backup raise it for themselves.
    app.config["MAX_CONTENT_LENGTH"] = limits.JSON_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    _teach_templates(app)
    guards.install(app)
    refusals.install(app)
    for area in AREAS:
        app.register_blueprint(import_module(f"companion.web.{area}").blueprint)
    _serve_under_sub_path(app, cafe)
    return app


def below(sub_path: str, path: str) -> str:
    """A proxy may or may not strip the sub-path, so both are accepted."""
    return (path[len(sub_path) :] or "/") if f"{path}/".startswith(f"{sub_path}/") else path


def _serve_under_sub_path(app: Flask, cafe: Cafe) -> None:
    inner = app.wsgi_app

    def wsgi_app(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if sub_path := cafe.sub_path.encode("utf-8").decode("latin-1"):
            environ["SCRIPT_NAME"] = sub_path
            environ["PATH_INFO"] = below(sub_path, environ["PATH_INFO"])
        return inner(environ, start_response)

    app.wsgi_app = wsgi_app  # type: ignore[method-assign]


def _other_language_url() -> str:
    other = next(lang for lang in words.LANGUAGES if lang != context.lang())
    kept = [pair for pair in request.args.items(multi=True) if pair[0] != "lang"]
    return "?" + urlencode([*kept, ("lang", other)])


def _teach_templates(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        _=context.words,
        lang=context.lang,
        is_host=context.is_host,
        public_url_for=context.public_url_for,
        other_language_url=_other_language_url,
        settings=lambda: context.cafe().settings.current,
        script_words=lambda *prefixes: words.under(context.lang(), "script", *prefixes),
        qr_svg=lambda text: Markup(qr.svg(text)),
    )
    app.jinja_env.filters.update(
        money=lambda amount: words.money(amount, context.lang()),
        card_name=lambda card: words.card_name(card, context.lang()),
    )
