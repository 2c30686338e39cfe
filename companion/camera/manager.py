"""Keeps a session for each game that has a camera. OpenCV is loaded when the first starts."""

import threading
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from companion.camera.films import Films
from companion.engine.live import LiveGames
from companion.errors import Busy, Invalid, NotFound, Refusal, Stale
from companion.scanning.readers import TaughtDecks
from companion.store.games import Game
from companion.workers import Workers
from vision.sighting import Sighting

if TYPE_CHECKING:
    from companion.camera.session import Kind, Session, Status
    from vision.frames import Frame

MOST_CAMERAS = 16
FRAME_BYTES = 4 * 1024 * 1024
KEEP_SILENT = 30 * 60  # seconds for which a silent camera's session is kept


class CameraManager:
    def __init__(self, games: LiveGames, decks: TaughtDecks, films: Films) -> None:
        self._games, self._decks, self._films = games, decks, films
        self._joined: deque[tuple[str, str]] = deque(maxlen=8 * MOST_CAMERAS)  # camera and game
        self._sessions: dict[str, Session] = {}
        self._replaced: dict[str, list[str]] = {}  # by game, the cameras that must now stop
        self._lock = threading.Lock()
        self._workers = Workers("cameras", 2, MOST_CAMERAS - 2)
        self._closed = threading.Event()
        self._checker = threading.Thread(target=self._keep_checking, name="cameras", daemon=True)

    def live(self) -> dict[str, str]:
        """The kind of camera, for each game that has a live one."""
        return {game: own.kind for game, own in self._sessions.copy().items() if own.live}

    def session(self, game_id: str) -> "Session | None":
        return self._sessions.get(game_id)

    def status(self, game_id: str) -> "Status | None":
        session = self.session(game_id)
        return session.status if session else None

    def game(self, game_id: str) -> Game:
        """The game, if a camera can follow it."""
        game = self._games.get(game_id)
        if not game.definition.has_camera:
            raise Invalid("camera-wrong-game", game=game.setup.game)
        return game

    def see_jpeg(self, game_id: str, name: str, data: bytes) -> "Session":
        from vision.frames import Frame

        now, frame = time.monotonic(), Frame.of_jpeg(data)
        session = self.join(game_id, "phone", name)
        self._workers.run(self.see, session, frame, now)
        return session

    def see(self, session: "Session", frame: "Frame", now: float, wait: bool = False) -> None:
        """Only frames that were read are kept, so that a replay meets the same ones."""
        session.see(frame, now, wait)
        if self._films.keeps(game_id := session.game_id):
            self._films.add(game_id, frame.jpeg)
            if self._games.get(game_id).over:
                self._films.stop(game_id)
            if not self._films.keeps(game_id):
                self._games.announce(game_id)

    def see_photo(self, game_id: str, cards: Sequence[Sighting], width: int, height: int) -> None:
        if game_id in self.live():
            raise Stale("camera-replaced")
        self.join(game_id, "photo", str(time.monotonic())).see_photo(cards, width, height)

    def join(self, game_id: str, kind: "Kind", name: str) -> "Session":
        """That camera's session. A camera that is new to the game takes over from the last."""
        from companion.camera.session import Session

        self.game(game_id)
        with self._lock:
            old = self._sessions.get(game_id)
            if old and (old.kind, old.name) == (kind, name):
                return old
            if old and old.live and name in self._replaced.get(game_id, ()):
                raise Stale("camera-replaced")
            if kind != "photo" and len(self.live().keys() - {game_id}) >= MOST_CAMERAS:
                raise Busy("cameras-full", most=MOST_CAMERAS)
            if old:
                self._replaced[game_id] = [*self._replaced.get(game_id, [])[-8:], old.name]
            after_a_game = any(own == name and game != game_id for own, game in self._joined)
            session = Session(self._games, self._decks, game_id, kind, name, after_a_game)
            self._sessions[game_id] = session
            if name:
                self._joined.append((name, game_id))
            if self._checker.ident is None:
                self._checker.start()
        for faces in session.decks:
            faces.prepare()
        self._games.announce(game_id)
        return session

    def leave(self, game_id: str, name: str | None = None) -> None:
        """Ends the named camera's session, or any camera's if no name is given."""
        with self._lock:
            session = self._sessions.get(game_id)
            if not session or name not in (None, session.name):
                return
            del self._sessions[game_id]
            self._replaced.pop(game_id, None)
        with suppress(NotFound):
            self._games.announce(game_id)

    def _keep_checking(self) -> None:
        while not self._closed.wait(1):
            quiet = [own for own in self._sessions.copy().values() if not own.live]
            quiet.sort(key=lambda session: session.heard, reverse=True)
            for place, session in enumerate(quiet):
                with suppress(Refusal):  # such as a full disk, which the next tap reports
                    if place >= 4 * MOST_CAMERAS or time.monotonic() - session.heard > KEEP_SILENT:
                        self.leave(session.game_id, session.name)
                    else:
                        session.check()

    def close(self) -> None:
        self._closed.set()
        self._workers.close()
        if self._checker.is_alive():
            self._checker.join()
