"""What the page shows, by topic. Any thread may post, and each browser is sent only what is new to it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial


class Events:
    def __init__(self) -> None:
        self._notices: dict[str, object] = {}
        self._readers: set[Callable[[], object]] = set()
        self._closed = False

    def post(self, topic: str, notice: object) -> None:
        if topic not in self._notices or self._notices[topic] != notice:
            self._notices[topic] = notice
            self._wake()

    def close(self) -> None:
        self._closed = True
        self._wake()

    def _wake(self) -> None:
        for wake in self._readers.copy():
            with suppress(RuntimeError):  # its loop has just ended
                wake()

    async def stream(self) -> AsyncIterator[dict[str, object]]:
        """Everything at first, then the changes."""
        posted, told = asyncio.Event(), dict[str, object]()
        self._readers.add(wake := partial(asyncio.get_running_loop().call_soon_threadsafe, posted.set))
        try:
            while not self._closed:
                before, told = told, self._notices.copy()
                yield {topic: notice for topic, notice in told.items() if before.get(topic) is not notice}
                await posted.wait()
                posted.clear()
        finally:
            self._readers.discard(wake)
