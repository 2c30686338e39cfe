"""Bounded pools for pictures and PDFs, so that they never starve taps."""

import contextlib
import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextvars import ContextVar, copy_context
from typing import Any, ParamSpec, TypeVar

from companion.errors import Busy

P = ParamSpec("P")
T = TypeVar("T")

disconnected: ContextVar[Future[None]] = ContextVar("disconnected")
"""Done once the client of the present request has gone. Outside a request it is not set."""


def yield_to_taps() -> None:
    """Lowers the calling thread's priority, on Linux, where each thread has its own."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), 15)


def while_wanted(steps: Iterable[T]) -> Iterator[T]:
    """Ends a long job between two steps, with Busy, once its client has gone."""
    gone = disconnected.get(Future())
    for step in steps:
        if gone.done():
            raise Busy("busy")
        yield step


class Workers:
    def __init__(self, name: str, count: int, waiting: int) -> None:
        self._pool = ThreadPoolExecutor(count, name, yield_to_taps)
        self._places = threading.BoundedSemaphore(count + waiting)

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Waits for the job's result.

        Raises Busy at once when the queue is full, or when the client goes before the job's turn.
        """
        if not self._places.acquire(blocking=False):
            raise Busy("busy")
        try:
            context = copy_context()
            result = self._pool.submit(lambda: context.run(job, *args, **kwargs))
            either: list[Future[Any]] = [result, disconnected.get(Future())]
            wait(either, return_when=FIRST_COMPLETED)
            if result.cancel():
                raise Busy("busy")
            return result.result()
        finally:
            self._places.release()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
