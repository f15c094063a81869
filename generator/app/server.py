"""Starting the page's three threads (server, watcher and rebuilder), and stopping them."""

import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

import uvicorn

from generator.app.guard import LOOPBACK
from generator.app.previews.rebuild_requests import RebuildRequests
from generator.app.routes import application
from generator.app.state import AppState
from generator.build.workers import collect_rarely
from generator.problems import Place, Refusal

# Seconds. With Python's usual 5 ms, every step of a reply would wait that long for the rebuilder.
_SWITCH_INTERVAL = 0.0005


class _Server(uvicorn.Server):
    def __init__(self, app: AppState) -> None:
        config = uvicorn.Config(
            application(app),
            lifespan="off",
            ws="none",
            proxy_headers=False,
            log_level="warning" if os.environ.get("HYOOTRD_TRACEBACK") else "critical",
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self.rebuilder = app.rebuilder

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """A browser would otherwise wait for events for ever, and the server for the browser."""
        self.rebuilder.requests.close()
        self.rebuilder.events.close()
        await super().shutdown(sockets)


def serve(
    start: Path,
    bookmarks: Path,
    port: int,
    choices: Mapping[str, str | None],
    announce: Callable[[str], None],
) -> None:
    """`start` need not be in a campaign yet. Returns after Ctrl-C or SIGTERM."""
    app = AppState(start, bookmarks, choices)
    server, jobs = _Server(app), (app.rebuilder.run, app.watcher.run)
    with (
        _listen_again(port, app.bookmark.port) as listener,
        _working(app.requests, *jobs),
        _stopping(server),
    ):
        app.bookmark.port = listener.getsockname()[1]
        app.remember()
        announce(f"http://{LOOPBACK}:{app.bookmark.port}/{app.bookmark.key}/")
        server.run([listener])


def _listen_again(port: int, last: int) -> socket.socket:
    with suppress(Refusal):
        return _listen(port or last)
    return _listen(port)


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        message = f"port {port} cannot be used ({os.strerror(error.errno or 0)})"
        raise Place().refusal(message, "leave out --port, and a free one is picked") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def _working(requests: RebuildRequests, *jobs: Callable[[], None]) -> Iterator[None]:
    sys.setswitchinterval(_SWITCH_INTERVAL)
    collect_rarely()
    threads = [Thread(target=job, daemon=True) for job in jobs]  # so a second Ctrl-C need not wait
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        requests.close()
        for thread in threads:
            thread.join()


@contextmanager
def _stopping(server: uvicorn.Server) -> Iterator[None]:
    """Uvicorn listens for a signal only while it runs, and raises it again afterwards."""

    def stop(*_: object) -> None:
        server.should_exit = True

    before = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
