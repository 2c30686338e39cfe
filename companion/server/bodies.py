"""Receives request bodies outside Flask's threads, so that a stalled upload holds up nobody."""

import asyncio
import io
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import IO

from companion import limits
from companion.errors import Busy, TimedOut, TooLarge
from companion.server.asgi import Receive
from companion.store.scratch import temporary_faults
from companion.web import uploads

# uvicorn buffers this much for any connection, so a tap is never refused for want of room.
_ALWAYS_FITS = 64 * 1024


class Disconnected(Exception):
    """The client went before its body was whole."""


@dataclass(eq=False)
class _Upload:
    size: int = 0
    timeout: asyncio.Timeout | None = None
    """Set while more is awaited."""


class Bodies:
    """Guests' bodies share a bound on memory. The host's files, far larger, wait on disk."""

    def __init__(self) -> None:
        # In the order in which they were last heard from.
        self._in_memory: dict[_Upload, None] = {}

    @asynccontextmanager
    async def whole(self, receive: Receive, declared: int, most: int) -> AsyncIterator[IO[bytes]]:
        """Raises Disconnected, or a Refusal that says why the body was not taken."""
        if declared > most:
            raise _too_large(most)
        upload, on_disk = _Upload(), uploads.on_disk(most)
        with temporary_faults():
            # Unbuffered, so that a full disk shows in a write and not in the closing.
            file = tempfile.TemporaryFile(buffering=0) if on_disk else io.BytesIO()  # noqa: SIM115
        try:
            async for chunk in _chunks(upload, receive, most):
                if on_disk:
                    await asyncio.to_thread(_write_all, file, chunk)
                else:
                    self._make_room(upload)
                    file.write(chunk)
            file.seek(0)
            yield file
        finally:
            self._in_memory.pop(upload, None)
            file.close()

    def _make_room(self, upload: _Upload) -> None:
        """Uploads that have stalled give way to one that is moving, the longest silent first."""
        if upload.size <= _ALWAYS_FITS:
            return
        self._in_memory.pop(upload, None)
        self._in_memory[upload] = None
        excess = sum(held.size for held in self._in_memory) - limits.UPLOADS_IN_MEMORY
        for other in list(self._in_memory):
            if excess > 0 and other.timeout and not other.timeout.expired():
                other.timeout.reschedule(0)
                excess -= other.size
                del self._in_memory[other]
        if excess > 0:
            raise Busy("busy")


async def _chunks(upload: _Upload, receive: Receive, most: int) -> AsyncIterator[bytes]:
    more = True
    while more:
        try:
            async with asyncio.timeout(limits.STALL_SECONDS) as upload.timeout:
                message = await receive()
        except TimeoutError:
            raise TimedOut("upload-stalled") from None
        upload.timeout = None
        if message["type"] != "http.request":
            raise Disconnected
        chunk, more = message.get("body", b""), message.get("more_body", False)
        upload.size += len(chunk)
        if upload.size > most:
            raise _too_large(most)
        yield chunk


def _write_all(file: IO[bytes], chunk: bytes) -> None:
    with temporary_faults():
        while chunk:
            chunk = chunk[file.write(chunk) :]


def _too_large(most: int) -> TooLarge:
    return TooLarge("too-large", megabytes=most // limits.MB)
