"""Starting the preview's three threads (server, watcher and rebuilder), and stopping them."""

import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import uvicorn

from generator.build.workers import collect_rarely
from generator.preview.controls import Controls
from generator.preview.events import Events
from generator.preview.guard import LOOPBACK
from generator.preview.rebuilder import Rebuilder
from generator.preview.requests import Requests
from generator.preview.routes import Routes
from generator.preview.watcher import Watcher
from generator.problems import Place, Refusal

_SWITCH_INTERVAL = (
    0.0005  # seconds; with Python's usual 5 ms, every step of a reply would wait that long for the rebuilder
)


class _Server(uvicorn.Server):
    def __init__(self, rebuilder: Rebuilder) -> None:
        config = uvicorn.Config(
            Routes(rebuilder).app(),
            lifespan="off",
            ws="none",
            proxy_headers=False,
            log_level="warning" if os.environ.get("HYOOTRD_TRACEBACK") else "critical",
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self.rebuilder = rebuilder

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """A browser would otherwise wait for events for ever, and the server for the browser."""
        self.rebuilder.requests.close()
        self.rebuilder.events.close()
        await super().shutdown(sockets)


def serve(root: Path, port: int, choices: Mapping[str, str | None], announce: Callable[[str], None]) -> None:
    """Returns after Ctrl-C or SIGTERM."""
    requests, events = Requests(), Events()
    rebuilder = Rebuilder(root, requests, events, Controls(root, requests, events))
    rebuilder.controls.choose(choices)
    server, watcher = _Server(rebuilder), Watcher(root, requests, events, rebuilder.files_used)
    with _listen(port) as listener, _working(requests, rebuilder.run, watcher.run), _stopping(server):
        announce(f"http://{LOOPBACK}:{listener.getsockname()[1]}/")
        server.run([listener])


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        message = f"port {port} cannot be used ({os.strerror(error.errno or 0)})"
        raise Refusal(Place().problem(message, "leave out --port, and a free one is picked")) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def _working(requests: Requests, *jobs: Callable[[], None]) -> Iterator[None]:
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
