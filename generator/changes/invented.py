"""Inventing heroes and encounters, and saving them as new files, without touching any file that is there."""

import os
from collections.abc import Mapping
from pathlib import Path
from secrets import randbelow
from typing import NamedTuple

from generator import limits
from generator.changes.edits.yaml_text import item_yaml
from generator.files import replace_files
from generator.invent.encounters import EncounterInventor
from generator.invent.new_items import Names
from generator.invent.starting_heroes import HeroInventor
from generator.invent.table_files import read_tables
from generator.model.campaign import Campaign
from generator.model.item import ItemData
from generator.problems import Place, Refusal
from generator.sources.report import too_many
from generator.text.slugs import file_name, slug

MOST_AT_ONCE = 10_000  # so that a file of encounters stays well within the limits of one file


class Invented(NamedTuple):
    """New items, and the files that they were written to."""

    items: list[ItemData]
    files: list[str]


def seed_from(typed: str | None) -> str:
    """Return the seed that was typed, or else a fresh one."""
    return " ".join(typed.split()) if typed else str(randbelow(1_000_000))


def encounter_kinds(campaign: Campaign) -> list[str]:
    """List the kinds of encounter that the campaign's tables can make, such as “ambush”."""
    tables, _ = read_tables(campaign)
    return sorted({situation.kind for situation in tables.situations})


def add_heroes(campaign: Campaign, count: int, seed: str) -> Invented:
    """Invent starting heroes, and write each to a new file. The caller must hold the campaign's lock."""
    check_room(campaign, "characters", count)
    heroes = list(HeroInventor(campaign, *read_tables(campaign), seed).heroes(count))
    files = {str(hero["id"]): hero for hero in heroes}
    return Invented(
        heroes, save(campaign.root, "characters", files, "Made by “hyootrd generate”. Change what you like.")
    )


def add_encounters(
    campaign: Campaign, count: int, kind: str | None, challenge: int | str | None, seed: str
) -> Invented:
    """Invent encounters, and write them all to one new file. The caller must hold the campaign's lock."""
    check_room(campaign, "encounters", count)
    scenes = list(
        EncounterInventor(campaign, *read_tables(campaign), seed).encounters(count, kind, challenge)
    )
    comment = "Made by “hyootrd generate”. Change what you like, but keep each id: its dice depend on it."
    return Invented(scenes, save(campaign.root, "encounters", {f"generated {seed}": scenes}, comment))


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
