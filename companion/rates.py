"""A request rate that allows a burst."""

import time

from companion.errors import Busy


class Rate:
    def __init__(self, burst: int, a_second: float) -> None:
        self._burst, self._a_second = burst, a_second
        self._left, self._checked = float(burst), time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._a_second)
        self._checked = now
        if self._left < 1:
            raise Busy("too-fast")
        self._left -= 1
