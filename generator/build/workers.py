"""Processes that set pages while this one reads and composes."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from importlib import import_module
from typing import Any

MOST_WORKERS = 4


class Here(Executor):
    """Does each task at once, in this process."""

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the main process to answer
    import_module("generator.writers.pdf.pages")
    import_module("generator.build.jobs")
    gc.freeze()
    gc.set_threshold(100_000)


@contextmanager
def workers(most: int = MOST_WORKERS) -> Iterator[Executor]:
    """Open this first: the workers then import ReportLab while the campaign is being read."""
    cores = os.cpu_count() or 1
    if cores == 1 or "generator.writers.pdf.pages" in sys.modules:
        yield Here()
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    forks = sys.platform == "linux" and threading.active_count() == 1
    pool = ProcessPoolExecutor(min(cores, most), get_context("fork" if forks else "spawn"), _prepare)
    try:
        pool.submit(int)
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)
