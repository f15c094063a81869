"""What the views share: the campaign, and the threads that follow it."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from secrets import token_hex

from generator.app.bookmark import Bookmark
from generator.app.choices import checked
from generator.app.loaded_campaign import CampaignReader, LoadedCampaign
from generator.app.previews.events import Events
from generator.app.previews.rebuild_requests import RebuildRequests
from generator.app.previews.rebuilder import Rebuilder
from generator.app.watcher import Watcher
from generator.problems import Refusal
from generator.sources.root import find_root


class AppState:
    def __init__(self, start: Path, bookmarks: Path, choices: Mapping[str, str | None]) -> None:
        self.start, self._has_campaign = Path(os.path.realpath(start)), False
        with suppress(Refusal):
            self.start, self._has_campaign = find_root(start), True
        self.requests = RebuildRequests(self.start)
        self.reader = CampaignReader(self.requests)
        self.rebuilder = Rebuilder(self.requests, self.reader, Events())
        self.watcher = Watcher(self.rebuilder)
        self.held: dict[str, object] = {}  # an import that awaits a yes, or a file that awaits its download
        self._bookmarks, self.bookmark = bookmarks, Bookmark.read(bookmarks, self.start)
        self._run = token_hex(4)
        with suppress(Refusal, KeyError):  # its theme may have gone
            self.requests.choose(checked(self.root, self.bookmark.choices))
        self.requests.choose(checked(self.root, {name: value for name, value in choices.items() if value}))

    @property
    def root(self) -> Path:
        return self.requests.root

    @property
    def has_campaign(self) -> bool:
        """Once it has had one, a missing folder is a problem and not a fresh start."""
        self._has_campaign = self._has_campaign or os.path.isdir(self.root / "content")  # noqa: PTH112
        return self._has_campaign

    def edition(self, number: int) -> str:
        """A view that was made at another one is out of date."""
        return f"{self._run}-{number}"

    def read(self) -> LoadedCampaign:
        self.watcher.look()
        return self.reader.current()

    def open(self, root: Path) -> None:
        self.requests.root = root
        self.requests.ask_rebuild()
        self.remember()

    def choose(self, choices: Mapping[str, str | None]) -> None:
        self.requests.choose(chosen := checked(self.root, choices))
        self.bookmark.choices |= chosen
        self.remember()

    def remember(self) -> None:
        for folder in {self.start, self.root}:
            self.bookmark.write(self._bookmarks, folder)

    def hold(self, thing: object) -> str:
        """Returns its ticket. Only the last few are kept."""
        self.held = dict([*list(self.held.items())[-3:], (ticket := token_hex(8), thing)])
        return ticket
