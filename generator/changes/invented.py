"""Saving invented items as new files. Nothing that is there is touched."""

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
    if len(getattr(campaign, kind)) + count > limits.ITEMS:
        raise Refusal(too_many(Place(f"content/{kind}")))


def save(root: Path, kind: str, files: Mapping[str, ItemData | list[ItemData]], comment: str) -> list[str]:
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


def _yaml(data: ItemData | list[ItemData]) -> str:
    return "".join(f"\n{item_yaml([item])}" for item in data) if isinstance(data, list) else item_yaml(data)
