"""Runs HTTP and HTTPS in one event loop until one signal stops both."""

import asyncio
import contextlib
import signal
import socket
import ssl
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import uvicorn

from companion.cafe import Cafe
from companion.errors import ServerError
from companion.server import certificate
from companion.server.front import Front

_CERTIFICATE_CHECK_SECONDS = 60


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Each server would take the signals for itself alone."""
        yield


def _server(front: Front, **tls: Any) -> _Server:
    config = uvicorn.Config(
        front,
        interface="asgi3",
        lifespan="off",
        ws="none",
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_keep_alive=65,
        timeout_graceful_shutdown=2,
        **tls,
    )
    config.load()
    return _Server(config)


async def _keep_current(cafe: Cafe, pem: Path, context: ssl.SSLContext) -> None:
    """A café's server runs for months, through changes of date and of address."""
    while True:
        await asyncio.sleep(_CERTIFICATE_CHECK_SECONDS)
        # On a full disk the old certificate serves on, and the next round tries again.
        with contextlib.suppress(ServerError):
            if await asyncio.to_thread(certificate.renew, pem, [cafe.lan_host]):
                context.load_cert_chain(pem)


async def run(
    cafe: Cafe, http: socket.socket, https: socket.socket | None, ready: Callable[[], None]
) -> None:
    # A tap changes threads many times, and by default may wait 5 ms for a picture at each.
    sys.setswitchinterval(0.0005)
    front = Front(cafe)
    servers = {_server(front): http}
    chores = []
    if https:
        pem = cafe.folder / certificate.FILE_NAME
        secure = _server(front, ssl_certfile=pem)
        assert secure.config.ssl
        servers[secure] = https
        chores.append(asyncio.create_task(_keep_current(cafe, pem, secure.config.ssl)))

    def stop() -> None:
        front.streams.end_all()
        for server in servers:
            server.should_exit = True

    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
    ready()
    await asyncio.gather(*(server.serve([listener]) for server, listener in servers.items()))
