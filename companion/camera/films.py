"""The films that the host chose to keep. Each is a folder of frames, which `watch` replays."""

import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

MOST_BYTES = 4 * 2**30  # of one film: over an hour of lively play
LEAST_FREE = 2**30  # on the disk, so that a film never costs a game its moves
_KEEPING = "keeping"  # a film's folder holds a file of this name while frames are added


@dataclass(frozen=True, slots=True)
class Film:
    game_id: str
    folder: Path
    size: int  # in bytes
    keeping: bool


class Films:
    def __init__(self, data: Path) -> None:
        self._folder = data / "films"
        self._sizes = {film.game_id: film.size for film in self.all() if film.keeping}

    def all(self) -> list[Film]:
        return [
            Film(own.name, own, sum(f.stat().st_size for f in own.glob("*.jpg")), keeping)
            for own in sorted(self._folder.glob("*/"))
            for keeping in [(own / _KEEPING).exists()]
        ]

    def keeps(self, game_id: str) -> bool:
        return game_id in self._sizes

    def start(self, game_id: str) -> None:
        """The id must be a stored game's, for it names a folder."""
        (folder := self._folder / game_id).mkdir(parents=True, exist_ok=True)
        (folder / _KEEPING).touch()
        self._sizes[game_id] = sum(frame.stat().st_size for frame in folder.glob("*.jpg"))

    def stop(self, game_id: str) -> None:
        if self._sizes.pop(game_id, None) is not None:
            (self._folder / game_id / _KEEPING).unlink(missing_ok=True)

    def add(self, game_id: str, jpeg: bytes) -> None:
        """Named by its time in milliseconds. A film that has no more room is ended."""
        with suppress(OSError, KeyError):
            size = self._sizes[game_id] + len(jpeg)
            if size < MOST_BYTES and shutil.disk_usage(self._folder).free > LEAST_FREE:
                (self._folder / game_id / f"{round(1000 * time.time())}.jpg").write_bytes(jpeg)
                self._sizes[game_id] += len(jpeg)
                return
        self.stop(game_id)

    def delete(self, which: Callable[[str], bool]) -> None:
        """Those whose game's id passes the test."""
        for folder in self._folder.glob("*/"):
            if which(folder.name):
                self.stop(folder.name)
                shutil.rmtree(folder, ignore_errors=True)
