"""This module wakes whoever waits for news from the rebuilder."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from functools import partial


class Events:
    """A signal that any thread may post, and that any number of asynchronous readers may wait for."""

    def __init__(self) -> None:
        self._readers: set[Callable[[], object]] = set()
        self._closed = False

    def post(self) -> None:
        for wake in self._readers.copy():
            with suppress(RuntimeError):  # The reader's loop has just ended.
                wake()

    def close(self) -> None:
        self._closed = True
        self.post()

    async def stream(self) -> AsyncGenerator[None]:
        """Yield at once, and then again after each post, until the events are closed."""
        posted = asyncio.Event()
        self._readers.add(wake := partial(asyncio.get_running_loop().call_soon_threadsafe, posted.set))
        try:
            while not self._closed:
                yield
                await posted.wait()
                posted.clear()
        finally:
            self._readers.discard(wake)
