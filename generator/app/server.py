"""Running the app's web server on this computer, until it is told to stop."""

import asyncio
import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import uvicorn

from generator.app.guard import LOOPBACK, own_host_only
from generator.app.library import Library
from generator.app.switchboard import Switchboard
from generator.build.workers import collect_rarely
from generator.problems import Place, Refusal

# Seconds. With Python's usual 5 ms, every step of a reply would wait that long for the rebuilder.
_SWITCH_INTERVAL = 0.0005


class _Server(uvicorn.Server):
    def __init__(self, switchboard: Switchboard) -> None:
        config = uvicorn.Config(
            own_host_only(switchboard),
            lifespan="off",
            ws="none",
            proxy_headers=False,
            log_level="warning" if os.environ.get("HYOOTRD_TRACEBACK") else "critical",
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        self.switchboard = switchboard

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """End the streams of news first. Otherwise the server and the browser would wait for each other."""
        self.switchboard.current.hang_up()
        await super().shutdown(sockets)


def serve(
    root: Path,
    library: Library,
    port: int,
    choices: Mapping[str, str | None],
    announce: Callable[[str], None],
) -> None:
    """Serve the app until Ctrl-C or SIGTERM, and give `announce` its address. `root` need be no campaign yet."""
    switchboard = Switchboard(root, library, choices)
    server, bookmark = _Server(switchboard), switchboard.current.bookmark
    sys.setswitchinterval(_SWITCH_INTERVAL)
    collect_rarely()
    with _listen_again(port, bookmark.port) as listener, _stopping(server):
        switchboard.start(listener.getsockname()[1])
        try:
            announce(f"http://{LOOPBACK}:{bookmark.port}/{bookmark.key}/")
            # The loop that Windows has by default prints a traceback whenever a browser drops a connection.
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(server.serve([listener]))
        finally:
            switchboard.stop()


def _listen_again(port: int, last: int) -> socket.socket:
    """Listen on the port that was asked for, or else on the last one used, or else on any that is free."""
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
def _stopping(server: uvicorn.Server) -> Iterator[None]:
    """Make Ctrl-C and SIGTERM stop the server quietly, even before it runs or when uvicorn raises them again."""

    def stop(*_: object) -> None:
        server.should_exit = True

    before = {number: signal.signal(number, stop) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
