"""What every request passes on its way in and out."""

import gzip
from urllib.parse import urlencode, urlsplit

from flask import Flask, Response, redirect, request
from werkzeug.wrappers import Response as BaseResponse

from companion.errors import Forbidden
from companion.web.context import HOST_COOKIE, LANG_COOKIE, cafe, is_host, is_host_secret
from companion.words import LANGUAGES

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "media-src 'self' blob:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)
_COMPRESSED = ("text/", "application/json", "application/javascript", "image/svg+xml")
_YEAR = 365 * 24 * 3600


def install(app: Flask) -> None:
    app.before_request(_refuse_other_sites)
    app.before_request(_guard_host_pages)
    app.after_request(_compress)
    app.after_request(_add_headers)


def is_our_origin(origin: str | None, host: str, public_url: str) -> bool:
    """No Origin means a script. A proxy may rewrite Host, so the public URL counts too."""
    ours = (host.lower(), urlsplit(public_url).netloc.removesuffix(":443").removesuffix(":80"))
    return origin is None or origin.partition("://")[2].lower() in filter(None, ours)


def is_host_page() -> bool:
    return request.path.strip("/").split("/")[0] == "host"


def remember(response: BaseResponse, name: str, value: str) -> None:
    response.set_cookie(name, value, _YEAR, httponly=True, samesite="Lax")


def _refuse_other_sites() -> None:
    public_url = cafe().settings.current.public_url
    if not is_our_origin(request.headers.get("Origin"), request.host, public_url):
        raise Forbidden("other-site")


def _guard_host_pages() -> BaseResponse | None:
    """Closes all of /host. The secret link is traded for a cookie, to keep it off the screen."""
    if not is_host_page():
        return None
    if request.method == "GET" and is_host_secret(key := request.args.get("key", "")):
        rest = urlencode([pair for pair in request.args.items() if pair[0] != "key"])
        path = request.script_root + "/" + request.path.lstrip("/")
        response = redirect(f"{path}?{rest}" if rest else path)
        remember(response, HOST_COOKIE, key)
        return response
    if not is_host():
        raise Forbidden("host-only")
    return None


def _add_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    # A game's address is its key, so it must not travel to other sites.
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    if response.mimetype == "text/html" and (asked := request.args.get("lang")) in LANGUAGES:
        remember(response, LANG_COOKIE, str(asked))
    return response


def _compress(response: Response) -> Response:
    if not (response.mimetype or "").startswith(_COMPRESSED):
        return response
    response.vary.add("Accept-Encoding")
    wanted = request.accept_encodings["gzip"] and response.status_code == 200
    if (
        wanted
        and 500 < (response.content_length or 0) < 5_000_000
        and not response.content_encoding
    ):
        response.direct_passthrough = False
        response.set_data(gzip.compress(response.get_data(), 6))
        response.content_encoding = "gzip"
    return response
