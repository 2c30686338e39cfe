"""Webcams on the host's computer. Only the host's page reaches this."""

import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue

from companion.camera.manager import CameraManager
from companion.engine.live import LiveGames
from companion.errors import NotFound, Refusal, Stale, as_refusal
from companion.store.tables import TableStore
from companion.workers import yield_to_taps
from vision.errors import Unreadable

RETRY = 2.0  # seconds between tries at a camera that was unplugged
ASKING = 60.0  # seconds from the first search, in which the system's question may be answered


class Webcam:
    """Follows a game, then its rematches and the next games at its permanent table."""

    def __init__(
        self,
        cameras: CameraManager,
        games: LiveGames,
        tables: TableStore,
        number: int,
        game_id: str,
    ) -> None:
        self.number, self.game_id = number, game_id
        self.error: Refusal | None = None
        self._viewers: SimpleQueue[SimpleQueue[bytes]] = SimpleQueue()
        self._cameras, self._games, self._tables = cameras, games, tables
        self._name = f"webcam {number} {id(self)}"
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name=self._name, daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive() and not self._stopped.is_set()

    def picture(self) -> bytes | None:
        """The next frame as a small JPEG, for the host to aim by. None is kept."""
        viewer: SimpleQueue[bytes] = SimpleQueue()
        self._viewers.put(viewer)
        with suppress(Empty):
            return viewer.get(timeout=1)
        return None

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join(5)  # a driver may hang on a camera that is gone

    def _run(self) -> None:
        yield_to_taps()
        while not self._stopped.is_set():
            try:
                self._cameras.join(self.game_id, "webcam", self._name)
                self._film()
            except (NotFound, Stale):  # the game was deleted, or a phone took over
                self._stopped.set()
            except (Refusal, Unreadable) as error:
                self.error = as_refusal(error)
                self._stopped.wait(RETRY)
        self._cameras.leave(self.game_id, self._name)

    def _film(self) -> None:
        from vision.photo import jpeg, shrunk
        from vision.video import Video

        with Video(self.number) as video:
            for count, (now, frame) in enumerate(video.frames(self._stopped.is_set)):
                if count % 10 == 0:
                    self._follow_next_game()
                self.error = None
                while not self._viewers.empty():
                    self._viewers.get().put(jpeg(shrunk(frame.colour, 960), 75))
                session = self._cameras.join(self.game_id, "webcam", self._name)
                self._cameras.see(session, frame, now, wait=True)
        raise Unreadable("no-webcam", source=self.number)

    def _follow_next_game(self) -> None:
        game, tables = self._games.get(self.game_id), self._tables
        following = game.rematch
        with suppress(Refusal):
            if game.table_id is not None:
                following = tables.current_game(tables.get(game.table_id)) or following
            if following and following != game.id:
                self.game_id = self._cameras.game(following).id
                self._cameras.leave(game.id, self._name)


class Webcams:
    def __init__(self, cameras: CameraManager, games: LiveGames, tables: TableStore) -> None:
        self._cameras, self._games, self._tables = cameras, games, tables
        self._webcams: dict[int, Webcam] = {}
        self._lock = threading.RLock()
        self._first_search: float | None = None

    def running(self) -> dict[int, Webcam]:
        return {number: own for number, own in self._webcams.copy().items() if own.running}

    def free(self) -> list[int]:
        from vision.video import webcams

        with self._lock:
            if self._first_search is None:
                self._first_search = time.monotonic()
            return webcams(but=self.running())

    @property
    def need_permission(self) -> bool:
        from vision.video import asks_permission

        return asks_permission()

    @property
    def just_asked(self) -> bool:
        """Whether the system's question, which the first search raises, may still be up."""
        since = self._first_search
        return self.need_permission and since is not None and time.monotonic() - since < ASKING

    def start(self, number: int, game_id: str) -> None:
        self._cameras.game(game_id)
        with self._lock:
            self.stop(number)
            self._webcams[number] = Webcam(
                self._cameras, self._games, self._tables, number, game_id
            )

    def stop(self, number: int) -> None:
        with self._lock:
            if webcam := self._webcams.pop(number, None):
                webcam.stop()

    def close(self) -> None:
        for number in list(self._webcams):
            self.stop(number)
