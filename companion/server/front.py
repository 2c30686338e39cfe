"""The ASGI front: streams and slow clients wait here, and all else goes to Flask's threads."""

import asyncio
import io
import json
import re
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import AsyncExitStack
from typing import Any
from urllib.parse import parse_qs
from wsgiref.types import StartResponse, WSGIEnvironment

from a2wsgi import WSGIMiddleware
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from companion import limits, workers
from companion.cafe import Cafe
from companion.errors import Forbidden, Refusal, explain
from companion.server.asgi import Message, Receive, Send, until_disconnect
from companion.server.bodies import Bodies, Disconnected
from companion.server.streams import Streams
from companion.web import uploads
from companion.web.app import below, body_limit, create_app
from companion.web.context import choose_language
from companion.web.guards import is_our_origin

# Well above all the jobs that may wait for a worker, so that a tap always finds one.
_THREADS = 64
_STREAM = re.compile(r"/api/games/([^/]+)/stream")
_PIECE = 256 * 1024


class Front:
    def __init__(self, cafe: Cafe) -> None:
        self._cafe = cafe
        self._flask = create_app(cafe)
        self._threads: Any = WSGIMiddleware(self._wsgi, workers=_THREADS)  # type: ignore[arg-type]
        self._bodies = Bodies()
        self.streams = Streams(cafe.games)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        headers = {k.decode("latin-1"): v.decode("latin-1") for k, v in scope["headers"]}
        path = below(self._cafe.sub_path, scope["path"])
        if (stream := _STREAM.fullmatch(path)) and scope["method"] == "GET":
            try:
                public_url = self._cafe.settings.current.public_url
                if not is_our_origin(headers.get("origin"), headers.get("host", ""), public_url):
                    raise Forbidden("other-site")
                asked = "heartbeat" in parse_qs(scope["query_string"].decode("latin-1"))
                await self.streams.serve(stream[1], receive, send, heartbeat_events=asked)
            except Refusal as refusal:
                await _refuse(refusal, scope, headers, send)
            return

        declared, most = int(headers.get("content-length", 0)), limits.JSON_BYTES
        if declared > most or "transfer-encoding" in headers:
            most = body_limit(self._flask, scope["method"], path, headers.get("cookie", ""))
        async with AsyncExitStack() as stack:
            try:
                body = await stack.enter_async_context(self._bodies.whole(receive, declared, most))
            except Disconnected:
                return
            except Refusal as refusal:
                # Flask words it, as a page or as JSON.
                given = {"wsgi.input": io.BytesIO(), uploads.REFUSAL: refusal}
            else:
                given = {"wsgi.input": body}
                stack.callback(_tell_workers_of_disconnect(receive).cancel)
            await self._threads({**scope, "environ": given}, None, _unless_stalled(send))

    def _wsgi(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ |= environ["asgi.scope"]["environ"]
        # Lets Flask read a chunked body, which has no length.
        environ["wsgi.input_terminated"] = True
        return self._flask(environ, start_response)


def _tell_workers_of_disconnect(receive: Receive) -> asyncio.Task[None]:
    gone: Future[None] = Future()
    workers.disconnected.set(gone)
    watching = asyncio.create_task(until_disconnect(receive))
    watching.add_done_callback(lambda _: gone.set_result(None))
    return watching


def _unless_stalled(send: Send) -> Send:
    """Drops the rest of an answer that is not being read, which frees its thread and memory."""
    stalled = False

    async def send_in_pieces(message: Message) -> None:
        nonlocal stalled
        for piece in _pieces(message):
            if stalled:
                return
            try:
                async with asyncio.timeout(limits.STALL_SECONDS):
                    await send(piece)
            except TimeoutError:
                stalled = True

    return send_in_pieces


def _pieces(message: Message) -> Iterable[Message]:
    body = message.get("body", b"")
    for start in range(0, len(body) or 1, _PIECE):
        more = message.get("more_body", False) or start + _PIECE < len(body)
        yield {**message, "body": body[start : start + _PIECE], "more_body": more}


async def _refuse(refusal: Refusal, scope: Message, headers: dict[str, str], send: Send) -> None:
    asked = parse_qs(scope["query_string"].decode("latin-1")).get("lang", [""])[0]
    accepted = parse_accept_header(headers.get("accept-language"), LanguageAccept)
    body = json.dumps(explain(refusal, choose_language(asked, None, accepted))).encode()
    head = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": refusal.status, "headers": head})
    await send({"type": "http.response.body", "body": body})
