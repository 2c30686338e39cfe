"""Server-sent events, beside Flask: a stream inside it would hold a thread for each phone."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from companion import limits
from companion.engine.live import LiveGames
from companion.errors import Busy
from companion.server.asgi import Receive, Send, until_disconnect

# Keeps proxies from closing a quiet stream, and lets a page notice a dead one (transports.js).
HEARTBEAT_SECONDS = 10
# The first comes early, so that a page soon learns whether a proxy holds the stream back.
_FIRST_HEARTBEAT_SECONDS = 0.5
# EventSource hides comments, so a page asks for events. Programs take every event for a version.
_COMMENT, _EVENT = ": still here\n\n", "event: heartbeat\ndata: {}\n\n"
_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


@dataclass(eq=False, slots=True)
class _Follower:
    """Holds only the latest version, so a slow phone costs no memory."""

    version: int = 0
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    ended: bool = False

    def end(self) -> None:
        self.ended = True
        self.woken.set()


class Streams:
    def __init__(self, games: LiveGames) -> None:
        self._games = games
        self._loop: asyncio.AbstractEventLoop | None = None
        self._followers: dict[str, set[_Follower]] = {}
        self.count = 0
        games.listeners.append(self._changed)

    async def serve(
        self, game_id: str, receive: Receive, send: Send, *, heartbeat_events: bool = False
    ) -> None:
        """Raises a Refusal only before anything was sent."""
        self._loop = asyncio.get_running_loop()
        at_game = len(self._followers.get(game_id, ()))
        if self.count >= limits.STREAMS or at_game >= limits.STREAMS_A_GAME:
            raise Busy("too-many-streams")
        follower = _Follower()
        # Join before reading the version, so that no change falls between the two.
        self._followers.setdefault(game_id, set()).add(follower)
        self.count += 1
        watching = asyncio.create_task(_end_on_disconnect(receive, follower))
        try:
            game = await asyncio.to_thread(self._games.get, game_id)
            follower.version = max(follower.version, game.log.version)
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            await _follow(follower, send, heartbeat_events)
        finally:
            watching.cancel()
            self.count -= 1
            self._followers[game_id].discard(follower)
            if not self._followers[game_id]:
                del self._followers[game_id]

    def end_all(self) -> None:
        for followers in self._followers.values():
            for follower in followers:
                follower.end()

    def _changed(self, game_id: str, version: int) -> None:
        if self._loop and game_id in self._followers:
            self._loop.call_soon_threadsafe(self._wake, game_id, version)

    def _wake(self, game_id: str, version: int) -> None:
        for follower in self._followers.get(game_id, ()):
            follower.version = version
            follower.woken.set()


async def _follow(follower: _Follower, send: Send, heartbeat_events: bool) -> None:
    pause = _FIRST_HEARTBEAT_SECONDS if heartbeat_events else HEARTBEAT_SECONDS
    follower.woken.set()
    while not follower.ended:
        text = _EVENT if heartbeat_events else _COMMENT
        if follower.woken.is_set():
            follower.woken.clear()
            text = f'id: {follower.version}\ndata: {{"version": {follower.version}}}\n\n'
        await send({"type": "http.response.body", "body": text.encode(), "more_body": True})
        with suppress(TimeoutError):
            async with asyncio.timeout(pause):
                await follower.woken.wait()
        pause = HEARTBEAT_SECONDS
    await send({"type": "http.response.body", "body": b""})


async def _end_on_disconnect(receive: Receive, follower: _Follower) -> None:
    await until_disconnect(receive)
    follower.end()
