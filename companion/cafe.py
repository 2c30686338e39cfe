"""One café's services, which every page and stream shares."""

import threading
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import unquote, urlsplit

from companion import limits
from companion.addresses import Listening, reachable_host
from companion.live import LiveGames
from companion.rates import Rate
from companion.store.database import Database
from companion.store.games import GameStore
from companion.store.settings import SettingsStore
from companion.workers import Workers

T = TypeVar("T")


class Cafe:
    def __init__(self, folder: Path, listening: Listening | None = None) -> None:
        self.folder = folder
        self.listening = listening or Listening()
        with ExitStack() as stack:
            self.database = stack.enter_context(Database(folder))
            self.settings = SettingsStore(self.database)
            # Whatever else must end with the café registers here.
            self.closing = stack.pop_all()
        self.games = LiveGames(GameStore(self.database))
        self.new_games = Rate(*limits.NEW_GAME_RATE)
        # One at a time: a large photo takes a few hundred megabytes while it is read.
        self.pictures = Workers("pictures", 1, limits.PHOTOS_WAITING)
        self.closing.callback(self.pictures.close)
        self._services: dict[object, Any] = {}
        self._starting = threading.RLock()

    def service(self, make: Callable[["Cafe"], T]) -> T:
        """The café's one instance of `make`, started on first use so that start-up stays light."""
        with self._starting:
            if make not in self._services:
                self._services[make] = make(self)
            service: T = self._services[make]
            return service

    @property
    def lan_host(self) -> str:
        return reachable_host(self.listening, self.settings.current.lan_address)

    @property
    def public_url(self) -> str:
        """What QR codes point to, with any sub-path and no closing slash."""
        return self.settings.current.public_url or f"http://{self.lan_host}:{self.listening.port}"

    @property
    def rules_url(self) -> str:
        return self.settings.current.rules_url or self.public_url

    @property
    def secure_url(self) -> str | None:
        """The same over HTTPS, which a phone's live camera needs."""
        if self.public_url.startswith("https:"):
            return self.public_url
        port = self.listening.https_port
        path = urlsplit(self.public_url).path
        return f"https://{self.lan_host}:{port}{path}" if port else None

    @property
    def sub_path(self) -> str:
        return unquote(urlsplit(self.settings.current.public_url).path)

    def close(self) -> None:
        self.closing.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
