"""A bounded pool for pictures and PDFs, so that they never starve taps."""

import contextlib
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from companion.errors import Busy

P = ParamSpec("P")
T = TypeVar("T")


def yield_to_taps() -> None:
    """Lowers the calling thread's priority, on Linux, where each thread has its own."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 15)


class Workers:
    def __init__(self, name: str, count: int, waiting: int) -> None:
        self._pool = ThreadPoolExecutor(count, name, yield_to_taps)
        self._places = threading.BoundedSemaphore(count + waiting)

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Waits for the job's result. Raises Busy at once when the queue is full."""
        if not self._places.acquire(blocking=False):
            raise Busy("busy")
        try:
            return self._pool.submit(job, *args, **kwargs).result()
        finally:
            self._places.release()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
