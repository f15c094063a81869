"""New ids and new files. Nothing that is there is touched."""

import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from generator import limits
from generator.files import replace_files
from generator.model.campaign import Campaign
from generator.problems import Place, Refusal
from generator.sources.campaign import KINDS
from generator.sources.dump import item_yaml
from generator.sources.report import too_many
from generator.text.slugs import file_name, slug


def written(**keys: Any) -> dict[str, Any]:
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
        super().__init__(id for kind in KINDS for id in getattr(campaign, kind))


def check_room(campaign: Campaign, kind: str, count: int) -> None:
    if len(getattr(campaign, kind)) + count > limits.ITEMS:
        raise Refusal(too_many(Place(f"content/{kind}")))


def save(root: Path, kind: str, files: dict[str, Any], comment: str) -> list[str]:
    """`files` holds an item or a list under each wanted name. Returns the paths that they got."""
    folder = f"content/{kind}"
    there = os.listdir(root / folder) if (root / folder).is_dir() else []  # noqa: PTH208
    stems = Names(Path(name).stem for name in there)
    texts = {
        f"{folder}/{stems.claim(file_name(slug(name)))}.yaml": f"# {comment}\n{_yaml(data)}"
        for name, data in files.items()
    }
    replace_files({root / path: text.encode() for path, text in texts.items()}, within=root)
    return list(texts)


def _yaml(data: Any) -> str:
    return "".join(f"\n{item_yaml([item])}" for item in data) if isinstance(data, list) else item_yaml(data)
