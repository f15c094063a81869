"""What the views share while one campaign is open: its files, and the threads that follow them."""

from collections.abc import Mapping
from pathlib import Path
from secrets import token_hex

from generator.app.choices import checked
from generator.app.library import Library, is_campaign
from generator.app.loaded_campaign import CampaignReader, LoadedCampaign
from generator.app.previews.events import Events
from generator.app.previews.rebuild_requests import RebuildRequests
from generator.app.previews.rebuilder import Rebuilder
from generator.app.watcher import Watcher

_MOST_HELD = 4


class AppState:
    """One open campaign. Its folder never changes: to switch campaigns, the server makes a new state."""

    def __init__(self, root: Path, library: Library, choices: Mapping[str, str | None]) -> None:
        self.root, self.library = root, library
        self.requests = RebuildRequests(root)
        self.reader = CampaignReader(self.requests)
        self.rebuilder = Rebuilder(self.requests, self.reader, Events())
        self.watcher = Watcher(self.rebuilder)
        self.held: dict[str, object] = {}  # an import that awaits a yes, or a file that awaits its download
        self._has_campaign = is_campaign(root)
        self._run = token_hex(4)
        self.choose({name: value for name, value in choices.items() if value})

    @property
    def has_campaign(self) -> bool:
        """Whether the folder has held a campaign at any time in this run.

        If the campaign then goes missing, the app reports that instead of offering to start a new one.
        """
        self._has_campaign = self._has_campaign or is_campaign(self.root)
        return self._has_campaign

    def edition(self, number: int) -> str:
        """Return a label for the campaign as it stood after change `number`, by which a screen tells if it is stale."""
        return f"{self._run}-{number}"

    def read(self) -> LoadedCampaign:
        """Return the campaign as its files stand now."""
        self.watcher.look()
        return self.reader.current()

    def choose(self, choices: Mapping[str, str | None]) -> None:
        """Use this paper or theme for the rest of the run. None goes back to the campaign's own."""
        self.requests.choose(checked(self.root, choices))

    def hold(self, thing: object) -> str:
        """Keep something for a later request, and return its ticket. Only the last few things are kept."""
        ticket = token_hex(8)
        self.held = dict([*self.held.items(), (ticket, thing)][-_MOST_HELD:])
        return ticket
