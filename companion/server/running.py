"""Runs HTTP and HTTPS in one event loop until one signal stops both."""

import asyncio
import contextlib
import signal
import socket
import ssl
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from companion.cafe import Cafe
from companion.errors import ServerError
from companion.server import certificate
from companion.server.accepting import accept_forever, report_unless_network
from companion.server.front import Front

_CERTIFICATE_CHECK_SECONDS = 60


class _Server(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """`run` takes them, for the streams must end before uvicorn waits for them."""
        yield

    def protocol(self) -> asyncio.Protocol:
        return H11Protocol(self.config, self.server_state, app_state={})


def _server(front: Front) -> _Server:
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
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(report_unless_network)
    front = Front(cafe)
    server = _server(front)
    chores = [loop.create_task(accept_forever(http, server.protocol, None))]
    if https:
        pem = cafe.folder / certificate.FILE_NAME
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(pem)
        chores.append(loop.create_task(accept_forever(https, server.protocol, tls)))
        chores.append(loop.create_task(_keep_current(cafe, pem, tls)))

    def stop() -> None:
        for chore in chores:
            chore.cancel()
        front.streams.end_all()
        server.should_exit = True

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
    ready()
    await server.serve(sockets=[])
