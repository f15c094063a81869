"""What every invented item needs: an id that nothing else has, and its keys as a person would write them."""

from collections import Counter
from collections.abc import Iterable

from generator.model.campaign import Campaign
from generator.model.item import ItemData
from generator.sources.kinds import KINDS
from generator.sources.usable_items import stopped_items
from generator.text.slugs import slug


def written(**keys: object) -> ItemData:
    """Return an item's keys without the empty ones, as a person would type them."""
    return {key: value for key, value in keys.items() if value or type(value) is int}


class Names:
    """Hands out slugs that differ from all those taken, even on a disk that ignores case and accents."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(map(slug, taken))
        self._tries = Counter[str]()

    def claim(self, name: str) -> str:
        """Return the name's slug, with a number added if it is taken, and count it as taken from now on."""
        stem = free = slug(name)
        while free in self._taken:
            self._tries[stem] += 1
            free = f"{stem}-{self._tries[stem] + 1}"
        self._taken.add(free)
        return free


class Ids(Names):
    """Hands out ids that no item of any kind has, since commands such as `show` take an id of any kind."""

    def __init__(self, campaign: Campaign) -> None:
        stopped = [item.id for item in stopped_items(campaign)]
        super().__init__([*stopped, *(id for kind in KINDS for id in getattr(campaign, kind))])
