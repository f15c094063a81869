"""The campaign as it stands, read once after each change for the rebuilder and every view."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from threading import Lock

from generator.app.previews.printable_files import orders_of
from generator.app.previews.rebuild_requests import RebuildRequests
from generator.app.problem_list import gathered
from generator.build.load import with_settings
from generator.build.orders import Order
from generator.changes.edits.whole_text import require_campaign
from generator.compose.composer import Composer
from generator.model.campaign import Campaign
from generator.model.settings import Settings
from generator.problems import Problem
from generator.sources.items import name_of
from generator.sources.loader import KINDS, load_with_faults
from generator.sources.report import Report
from generator.sources.settings_files import read_rules


@dataclass
class LoadedCampaign:
    number: int  # of the request that it answers
    campaign: Campaign  # as much as could be read
    problems: list[Problem] = field(default_factory=list)
    orders: dict[str, Order] = field(default_factory=dict)
    composer: Composer | None = None  # none while there is a fault; it is for the rebuilder's thread alone

    @cached_property
    def names(self) -> dict[str, str]:
        """What the page calls each file that is one item's own."""
        found = defaultdict[str, list[str]](list)
        for kind in KINDS:
            for item in getattr(self.campaign, kind).values():
                found[item.place.file].append(name_of(item))
        alone = {file: names[0] for file, names in found.items() if len(names) == 1}
        return alone | {it.place.file: it.title for it in self.campaign.sessions.values()}


class CampaignReader:
    def __init__(self, requests: RebuildRequests) -> None:
        self.requests, self._lock = requests, Lock()
        self._last = LoadedCampaign(0, _nothing(requests.root))

    def current(self) -> LoadedCampaign:
        with self._lock:
            if self._last.number != self.requests.latest:
                self._last = self._read(LoadedCampaign(self.requests.latest, _nothing(self.requests.root)))
            return self._last

    def _read(self, new: LoadedCampaign) -> LoadedCampaign:
        with gathered(new.problems):
            require_campaign(root := new.campaign.root)
            new.campaign, faults = load_with_faults(root)
            new.problems += sorted([*faults, *new.campaign.warnings])
            composer = Composer(with_settings(new.campaign, **self.requests.choices))
            new.orders = orders_of(composer)
            new.composer = None if faults else composer
        if not new.composer:  # a half-typed item keeps its last good pages
            new.orders = self._last.orders | new.orders
        return new


def _nothing(root: Path) -> Campaign:
    return Campaign(root, Settings(title=root.name), read_rules(root, None, Report()))
