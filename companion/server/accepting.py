"""Accepts connections, and goes on after one that fails.

On Windows, asyncio's own server closes its port for good when a phone drops off in mid-connection
(CPython issue 93821). The selector loop does not, but there it stops at 512 sockets.
"""

import asyncio
import contextlib
import socket
import ssl
from collections.abc import Callable
from typing import Any

# A fault that lasts, such as having no file handle left, must not spin a core.
_PAUSE_SECONDS = 0.05


async def accept_forever(
    listener: socket.socket, protocol: Callable[[], asyncio.Protocol], tls: ssl.SSLContext | None
) -> None:
    loop = asyncio.get_running_loop()

    async def connect(link: socket.socket) -> None:
        # Every phone first breaks off the handshake, to warn of our certificate.
        with contextlib.suppress(OSError):
            await loop.connect_accepted_socket(protocol, link, ssl=tls)

    listener.setblocking(False)
    connecting: set[asyncio.Task[None]] = set()
    while True:
        try:
            link, _ = await loop.sock_accept(listener)
        except OSError:
            await asyncio.sleep(_PAUSE_SECONDS)
        else:
            connecting.add(task := asyncio.create_task(connect(link)))
            task.add_done_callback(connecting.discard)


def report_unless_network(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows, asyncio prints a traceback for each phone that drops off."""
    if not isinstance(context.get("exception"), OSError):
        loop.default_exception_handler(context)
