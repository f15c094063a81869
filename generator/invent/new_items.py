"""What invented items need: names and ids that nothing has yet, and their keys as they are written."""

from collections import Counter
from collections.abc import Iterable

from generator.model.campaign import Campaign
from generator.model.item import ItemData
from generator.sources.kinds import KINDS
from generator.sources.usable_items import stopped_items
from generator.text.slugs import slug


def written(**keys: object) -> ItemData:
    """An item as a person would type it, without its empty keys."""
    return {key: value for key, value in keys.items() if value or type(value) is int}


class Names:
    """Slugs that differ from those taken, whatever a disk makes of case and accents."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(map(slug, taken))
        self._tries = Counter[str]()

    def claim(self, name: str) -> str:
        stem = free = slug(name)
        while free in self._taken:
            self._tries[stem] += 1
            free = f"{stem}-{self._tries[stem] + 1}"
        self._taken.add(free)
        return free


class Ids(Names):
    """Commands such as `show` take an id of any kind, so a new one differs from them all."""

    def __init__(self, campaign: Campaign) -> None:
        stopped = [item.id for item in stopped_items(campaign)]
        super().__init__([*stopped, *(id for kind in KINDS for id in getattr(campaign, kind))])
