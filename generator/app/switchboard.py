"""Keeping one campaign open at a time, and switching when the browser goes to another one's address.

Each campaign's address has a key of its own. So a tab that still shows one campaign can never save into another.
"""

import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from generator.app.guard import key_of
from generator.app.library import Library
from generator.app.routes import application
from generator.app.state import AppState
from generator.ledger.unfinished import take_back_unfinished_award
from generator.problems import Refusal

_SWITCHED = "Another campaign has been opened in the app. Reload this tab to come back to this one."


class _OpenCampaign:
    """A campaign's state and routes, with the threads that watch its files and set its pages."""

    def __init__(self, root: Path, library: Library, choices: Mapping[str, str | None]) -> None:
        with suppress(Refusal):
            take_back_unfinished_award(root)
        self.bookmark, self.state = library.bookmark(root), AppState(root, library, choices)
        self.routes = application(self.state, self.bookmark.key)
        jobs = self.state.rebuilder.run, self.state.watcher.run
        self.threads = [Thread(target=job, daemon=True) for job in jobs]  # so a second Ctrl-C need not wait

    def hang_up(self) -> None:
        """Tell the threads to stop, and end the streams of news that browsers are waiting on."""
        self.state.requests.close()
        self.state.rebuilder.events.close()


class Switchboard:
    """The web application. It hands each request to the open campaign, opening another first if need be."""

    def __init__(self, root: Path, library: Library, choices: Mapping[str, str | None]) -> None:
        self.library, self.current = library, _OpenCampaign(root, library, choices)
        self._switching = Lock()

    def start(self, port: int) -> None:
        """Start the open campaign's threads, and remember that it was opened on this port."""
        bookmark = self.current.bookmark
        bookmark.port, bookmark.opened = port, time.time()
        bookmark.write(self.library.bookmarks)
        for thread in self.current.threads:
            thread.start()

    def stop(self) -> None:
        """Stop the open campaign's threads, and wait for them."""
        self.current.hang_up()
        for thread in self.current.threads:
            thread.join()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        current = self.current
        answer: ASGIApp = current.routes
        if key_of(scope) != current.bookmark.key:
            answer = await run_in_threadpool(self._answer_for_another, scope)
        await answer(scope, receive, send)

    def _answer_for_another(self, scope: Scope) -> ASGIApp:
        """Open the campaign that a visit asks for. A script in one of its old tabs is only told of the switch."""
        with self._switching:
            root = self.library.folder_with_key(key_of(scope))
            if root and root != self.current.state.root:
                if (
                    scope["method"] != "GET"
                    or Headers(scope=scope).get("sec-fetch-mode", "navigate") != "navigate"
                ):
                    return PlainTextResponse(_SWITCHED, 409)
                following, port = _OpenCampaign(root, self.library, {}), self.current.bookmark.port
                self.stop()  # first, since neither ReportLab nor PDFium can serve two threads
                self.current = following
                self.start(port)
            return self.current.routes  # they refuse a key that is not theirs
