"""This module starts the processes that render pages while the main process reads and composes."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from importlib import import_module
from multiprocessing import active_children, get_context, parent_process
from typing import Any

from generator.bundled import BUNDLED

MOST_WORKERS = 4


class InProcess(Executor):
    """An executor that does each task at once, in this process."""

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


@contextmanager
def workers(aids: Collection[str] = ()) -> Iterator[Executor]:
    """Start a worker on each core, and yield the pool.

    Open it before the campaign is read, because meanwhile the workers load what `aids` need, or what any aid
    needs.
    """
    # Without this, pydantic searches every installed package for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    collect_rarely()
    count = min(os.cpu_count() or 1, MOST_WORKERS)
    if count < 2:
        yield InProcess()
        return
    forks = sys.platform == "linux" and threading.active_count() == 1
    context = get_context("fork" if forks else "spawn")
    pool = ProcessPoolExecutor(count, context, _prepare, (context.Semaphore(count - 1), aids))
    try:
        pool.submit(int)
        yield pool
        for worker in active_children():  # The work is done, so none need finish warming up.
            worker.kill()
    finally:
        # Python would wait for the pool anyway as it exits, and may print a traceback if it is closing just then.
        pool.shutdown(cancel_futures=True)
        gc.freeze()  # Otherwise Python would look through every object once more as it exits.


def collect_rarely() -> None:
    """Make the garbage collector run seldom. Setting pages makes millions of objects, and few cycles."""
    gc.set_threshold(200_000, 20, 100)


def _prepare(spare_cores: AbstractContextManager[bool], aids: Collection[str]) -> None:
    """Get a new worker ready: compile the aids' templates, and load the PDF writer and the fonts."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the main process to answer.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    collect_rarely()
    with spare_cores:  # One core is left to the main process, which is reading the campaign.
        if aids:
            import_module("generator.compose.templates.compiler").compile_ahead(aids)
        import_module("generator.build.jobs")
        fonts, hyphens = BUNDLED.glob("templates/fonts/*/*.ttf"), not aids or "guide" in aids
        import_module("generator.writers.pdf.pages").warm_up(fonts, hyphens)


def _end_with_parent() -> None:
    """Wait for the main process to end, and then end this worker too."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
