"""The page's title, and its switches for paper and theme."""

from collections.abc import Mapping
from pathlib import Path
from typing import get_args

from generator.bundled import BUNDLED
from generator.compose.templates.aids import template_folders
from generator.compose.templates.themes import theme_names
from generator.model.settings import Paper, Settings
from generator.preview.events import Events
from generator.preview.requests import Requests
from generator.problems import Place, Refusal
from generator.text.names import find
from generator.text.near_misses import suggest


class Controls:
    def __init__(self, root: Path, requests: Requests, events: Events) -> None:
        self.root, self.requests, self.events = root, requests, events
        self._settings = Settings(title=root.name)  # until campaign.yaml has been read

    def choose(self, choices: Mapping[str, str | None]) -> None:
        """None goes back to following campaign.yaml."""
        offered = self._offered()
        self.requests.choose(
            {name: value and _known(name, value, offered[name]) for name, value in choices.items()}
        )

    def show(self, settings: Settings | None = None) -> None:
        self._settings = settings or self._settings
        switches = {}
        for name, values in self._offered().items():
            own = getattr(self._settings, name)
            own = find(own, values) or own
            switches[name] = {"values": values, "own": own, "value": self.requests.choices.get(name) or own}
        self.events.post("controls", {"title": self._settings.title, "switches": switches})

    def _offered(self) -> dict[str, list[str]]:
        try:
            folders = template_folders(self.root)
        except Refusal:  # the page shows it among the problems
            folders = [BUNDLED / "templates"]
        return {"paper": list(get_args(Paper)), "theme": theme_names(folders)}


def _known(name: str, value: str, values: list[str]) -> str:
    if known := find(value, values):
        return known
    raise Refusal(Place().problem(f"there is no {name} “{value}”", suggest(value, values)))
