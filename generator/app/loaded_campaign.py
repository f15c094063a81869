"""This module reads the campaign once after each change, for the rebuilder and every screen."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from threading import Lock

from generator.app.previews.printable_files import orders_of, subject
from generator.app.previews.rebuild_requests import RebuildRequests
from generator.app.problem_list import gathered
from generator.build.load import with_settings
from generator.build.orders import Order
from generator.changes.edits.whole_text import require_campaign
from generator.compose.composer import Composer
from generator.model.campaign import Campaign
from generator.model.mistakes import StoppedItem
from generator.model.settings import Settings
from generator.problems import Problem, Refusal
from generator.sources.items import name_of
from generator.sources.kinds import KINDS
from generator.sources.loader import Loaded, load_all
from generator.sources.reloading import reload
from generator.sources.report import Report
from generator.sources.settings_files import read_rules
from generator.sources.usable_items import stopped_items


@dataclass
class LoadedCampaign:
    """One reading of the campaign, with its problems and the files that can be made from it."""

    number: int  # The number of the request that it answers.
    campaign: Campaign  # As much as could be read, with any faulty items.
    problems: list[Problem] = field(default_factory=list)
    stopped: list[StoppedItem] = field(default_factory=list)  # The items that a mistake keeps out of use.
    orders: dict[str, Order] = field(default_factory=dict)  # Every file that the app shows, by its path.
    buildable: dict[str, Order] = field(default_factory=dict)  # Those that are not for a stopped item.
    composer: Composer | None = None  # None if a mistake stops everything. Only the rebuilder may use it.

    @cached_property
    def faulty_files(self) -> set[str]:
        """The files that have a mistake in them, not counting warnings."""
        return {problem.file for problem in self.problems if not problem.warning}

    @cached_property
    def names(self) -> dict[str, str]:
        """The name that the app shows for each file that holds one item, or a session."""
        found = defaultdict[str, list[str]](list)
        for kind in KINDS:
            for item in getattr(self.campaign, kind).values():
                found[item.place.file].append(name_of(item))
        alone = {file: names[0] for file, names in found.items() if len(names) == 1}
        return alone | {it.place.file: it.title for it in self.campaign.sessions.values()}


class CampaignReader:
    """Reads the campaign again whenever a file has changed, and otherwise hands out the last reading."""

    def __init__(self, requests: RebuildRequests) -> None:
        self.requests, self._lock = requests, Lock()
        self._last = LoadedCampaign(0, _nothing(requests.root))
        self._loaded: Loaded | None = None

    def current(self) -> LoadedCampaign:
        """Return the campaign as it now is, and read it first if anything has changed."""
        with self._lock:
            if self._last.number != self.requests.latest:
                number, changed_files = self.requests.take_changes()
                self._last = self._read(LoadedCampaign(number, _nothing(self.requests.root)), changed_files)
            return self._last

    def _read(self, new: LoadedCampaign, changed_files: set[str]) -> LoadedCampaign:
        earlier, self._loaded = self._loaded, None
        with gathered(new.problems):
            require_campaign(root := new.campaign.root)
            is_same = earlier and earlier.campaign.root == root
            self._loaded = loaded = reload(earlier, changed_files) if earlier and is_same else load_all(root)
            new.campaign = loaded.campaign
            new.problems += sorted([*loaded.faults, *new.campaign.warnings])
            usable = None
            with suppress(Refusal):  # Its problems are listed already.
                usable = loaded.usable()
            if usable:
                composer = self._composer_for(usable)
                new.orders = new.buildable = orders_of(composer)
                new.composer, new.stopped = composer, stopped_items(usable)
            if loaded.faults:
                new.orders = orders_of(self._composer_for(new.campaign)) | new.buildable
        if new.faulty_files:
            new.orders = new.orders | self._orders_of_half_typed_items(new)
        return new

    def _composer_for(self, campaign: Campaign) -> Composer:
        return Composer(with_settings(campaign, **self.requests.choices))

    def _orders_of_half_typed_items(self, new: LoadedCampaign) -> dict[str, Order]:
        """Return the orders that the last reading had and a new mistake has removed, so that their pages stay in view."""
        return {
            path: order
            for path, order in self._last.orders.items()
            if path not in new.orders
            and (not new.composer or ((item := subject(order)) and item.place.file in new.faulty_files))
        }


@lru_cache(maxsize=1)
def _nothing(root: Path) -> Campaign:
    """Return an empty campaign, to stand in for one that has not been read."""
    return Campaign(root, Settings(title=root.name), read_rules(root, None, Report()))
