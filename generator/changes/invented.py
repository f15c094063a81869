"""Saving invented items as new files, without touching any file that is there."""

import os
from collections.abc import Mapping
from pathlib import Path

from generator import limits
from generator.changes.edits.yaml_text import item_yaml
from generator.files import replace_files
from generator.invent.new_items import Names
from generator.model.campaign import Campaign
from generator.model.item import ItemData
from generator.problems import Place, Refusal
from generator.sources.report import too_many
from generator.text.slugs import file_name, slug


def check_room(campaign: Campaign, kind: str, count: int) -> None:
    """Refuse if this many more items would take the campaign past its limit."""
    if len(getattr(campaign, kind)) + count > limits.ITEMS:
        raise Refusal(too_many(Place(f"content/{kind}")))


def save(root: Path, kind: str, files: Mapping[str, ItemData | list[ItemData]], comment: str) -> list[str]:
    """Write each item, or list of items, to a new file with the comment at its top, and return the files' paths.

    `files` gives the name that each file should have. A name that is taken gets a number.
    """
    folder = f"content/{kind}"
    there = os.listdir(root / folder) if (root / folder).is_dir() else []  # noqa: PTH208
    stems = Names(Path(name).stem for name in there)
    texts = {
        f"{folder}/{stems.claim(file_name(slug(name)))}.yaml": f"# {comment}\n{_yaml(data)}"
        for name, data in files.items()
    }
    replace_files({root / path: text.encode() for path, text in texts.items()}, within=root)
    return list(texts)


def _yaml(data: ItemData | list[ItemData]) -> str:
    return "".join(f"\n{item_yaml([item])}" for item in data) if isinstance(data, list) else item_yaml(data)
