"""Threads for work that may block, which the event loop waits for."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

Result = TypeVar("Result")


class Workers:
    """Like `run_in_executor`, whose two futures and their locks cost as much as a heartbeat."""

    def __init__(self, count: int, name: str) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]]] = SimpleQueue()
        for _ in range(count):
            threading.Thread(target=self._work, name=name, daemon=True).start()

    def run(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._jobs.put((work, future))
        return future

    def _work(self) -> None:
        while True:
            _do(*self._jobs.get())  # no name here holds the job, so a closed session can be freed


def _do(work: Callable[[], Result], future: asyncio.Future[Result]) -> None:
    outcome: tuple[Callable[[Any], None], object]
    try:
        outcome = future.set_result, work()
    except Exception as error:
        outcome = future.set_exception, error
    with suppress(RuntimeError):  # the loop has closed
        future.get_loop().call_soon_threadsafe(_settle, future, *outcome)


def _settle(future: asyncio.Future[Any], set_outcome: Callable[[Any], None], value: object) -> None:
    if not future.cancelled():
        set_outcome(value)
