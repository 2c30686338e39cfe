"""Takes the data folder and the ports, or says plainly who has them."""

import contextlib
import errno
import socket
import sys
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from companion import limits
from companion.errors import ServerError
from companion.store.database import folder_faults

# 8080 pairs with 8443, and any other port with the one as far above it.
_HTTPS_OFFSET = 363


@contextlib.contextmanager
def only_server(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / "server.lock", timeout=0)
    with folder_faults():
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise ServerError("already-serving", folder=folder) from None
    try:
        yield
    finally:
        lock.release()


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise ServerError("port-busy", port=port, other=port % 65535 + 1) from None
        reason = getattr(error, "strerror", None) or str(error)
        raise ServerError("cannot-listen", host=host, port=port, reason=reason) from None
    # asyncio sets this only on sockets of its own making; without it a reply may wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # Or a phone that left the Wi-Fi before it asked for anything would keep its socket for good.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    return listener


def listen_beside(host: str, http_port: int) -> socket.socket:
    """The HTTPS port. Only QR codes on screen name it, so any free one will do."""
    with contextlib.suppress(ServerError):
        if http_port + _HTTPS_OFFSET <= 65535:
            return listen(host, http_port + _HTTPS_OFFSET)
    return listen(host, 0)


def allow_many_connections() -> None:
    """macOS starts a process with 256 open files, which is fewer than a full café's phones."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.STREAMS
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        if 0 <= soft < wanted:
            with contextlib.suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
