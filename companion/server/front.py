"""The ASGI front: streams are answered here, and all else goes to Flask's threads."""

import json
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIEnvironment

from a2wsgi import WSGIMiddleware
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from companion import limits
from companion.cafe import Cafe
from companion.errors import Forbidden, Refusal, explain
from companion.server.streams import Message, Receive, Send, Streams
from companion.web.app import below, create_app
from companion.web.context import choose_language
from companion.web.guards import is_our_origin

# Well above the photos and frames that may wait for a worker, so that a tap always finds one.
_THREADS = 48
_STREAM = re.compile(r"/api/games/([^/]+)/stream")


class Front:
    def __init__(self, cafe: Cafe) -> None:
        self._cafe = cafe
        self._flask = create_app(cafe)
        self._threads: Any = WSGIMiddleware(self._wsgi, workers=_THREADS)  # type: ignore[arg-type]
        self.streams = Streams(cafe.games)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        headers = {k.decode("latin-1"): v.decode("latin-1") for k, v in scope["headers"]}
        stream = _STREAM.fullmatch(below(self._cafe.sub_path, scope["path"]))
        if stream and scope["method"] == "GET":
            try:
                public_url = self._cafe.settings.current.public_url
                if not is_our_origin(headers.get("origin"), headers.get("host", ""), public_url):
                    raise Forbidden("other-site")
                await self.streams.serve(stream[1], receive, send)
            except Refusal as refusal:
                await _refuse(refusal, scope, headers, send)
            return
        if 0 < int(headers.get("content-length", 0)) <= limits.JSON_BYTES:
            if (body := await _whole_body(receive)) is None:
                return
            receive = _replaying(body, receive)
        await self._threads(scope, receive, send)

    def _wsgi(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # Lets Flask read a chunked body, which has no length.
        environ["wsgi.input_terminated"] = True
        return self._flask(environ, start_response)


async def _whole_body(receive: Receive) -> bytes | None:
    """Waits here, so that a phone that loses the Wi-Fi in mid-request holds no thread."""
    parts = []
    while (message := await receive())["type"] == "http.request":
        parts.append(message.get("body", b""))
        if not message.get("more_body"):
            return b"".join(parts)
    return None


def _replaying(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay


async def _refuse(refusal: Refusal, scope: Message, headers: dict[str, str], send: Send) -> None:
    asked = parse_qs(scope["query_string"].decode("latin-1")).get("lang", [""])[0]
    accepted = parse_accept_header(headers.get("accept-language"), LanguageAccept)
    body = json.dumps(explain(refusal, choose_language(asked, None, accepted))).encode()
    head = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": refusal.status, "headers": head})
    await send({"type": "http.response.body", "body": body})
