"""Processes that set pages while this one reads and composes. Once it must wait, it joins in."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, wait
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import Any

from generator.bundled import BUNDLED

MOST_WORKERS = 3
_WRITER = "generator.writers.pdf.pages"
_FEW_TASKS = 8
_WARM_UP = 0.15  # seconds, about what it takes this process to load the writer and its fonts


class Here(Executor):
    """Does each task at once, in this process."""

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


class Crew(Executor):
    def __init__(self, pool: Executor) -> None:
        self._pool = pool
        self._tasks = deque[_Task]()

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        self._tasks.append(task := _Task(self, partial(fn, *args, **kwargs), self._pool))
        return task

    def lend_a_hand(self, awaited: Future[Any]) -> bool:
        """Does the first task that no worker has taken, unless the workers will be done sooner."""
        if len(self._tasks) <= _FEW_TASKS and _WRITER not in sys.modules:
            wait([awaited], _WARM_UP)
        while self._tasks and not awaited.done():
            task = self._tasks.popleft()
            if task.work.cancel():
                task.work = Here().submit(task.call)
                return True
        return False

    def forget_finished(self) -> None:
        while self._tasks and self._tasks[0].work.done():
            self._tasks.popleft()


class _Task(Future[Any]):
    def __init__(self, crew: Crew, call: Callable[[], Any], pool: Executor) -> None:
        super().__init__()
        self.crew, self.call, self.work = crew, call, pool.submit(call)

    def result(self, timeout: float | None = None) -> Any:
        while not self.work.done() and self.crew.lend_a_hand(self.work):
            pass
        self.crew.forget_finished()
        return self.work.result(timeout)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the main process to answer
    collect_rarely()
    import_module("generator.build.jobs")
    import_module(_WRITER).warm_up(BUNDLED.glob("templates/fonts/*/*.ttf"))


def collect_rarely() -> None:
    """Setting pages makes millions of short-lived objects, and few cycles."""
    gc.set_threshold(200_000, 20, 100)


@contextmanager
def workers() -> Iterator[Executor]:
    """Open this first: the workers then import ReportLab while the campaign is being read."""
    if _WRITER in sys.modules:  # a process that is already warm gains little
        yield Here()
        return
    collect_rarely()
    count = min((os.cpu_count() or 1) - 1, MOST_WORKERS)
    if not count:
        yield Here()
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    forks = sys.platform == "linux" and threading.active_count() == 1
    pool = ProcessPoolExecutor(count, get_context("fork" if forks else "spawn"), _prepare)
    try:
        pool.submit(int)
        yield Crew(pool)
    finally:
        pool.shutdown(cancel_futures=True)
        gc.freeze()  # or Python would look through everything once more as it exits
