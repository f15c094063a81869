"""Opening the heroes of a campaign, and saving changed copies of them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from generator.changes.edits import item_files
from generator.files import locked, replace_files
from generator.model.campaign import Campaign
from generator.model.character import Change, Character, Skill
from generator.model.families import Family
from generator.model.hero import Hero
from generator.problems import Refusal
from generator.sources.loader import load, pick
from generator.text.names import find


class Changed(NamedTuple):
    before: Character
    after: Character
    change: Change  # the entry that was added, or taken back


def open_heroes(root: Path, *other_kinds: str) -> Campaign:
    """A slip in an encounter need not hold up an award."""
    return load(root, only=["characters", *other_kinds])


@contextmanager
def changing(root: Path, *other_kinds: str) -> Iterator[Campaign]:
    """No other command writes between this reading and the end of the block."""
    with locked(root):
        yield open_heroes(root, *other_kinds)


def hero_of(campaign: Campaign, id: str) -> Hero:
    return Hero(campaign.rules, pick(campaign.characters, id, "character"))


def with_ability(character: Character, family: Family, name: str, entry: Skill | None) -> Character:
    entries = getattr(character, family)
    changed = entries | {find(name, entries) or name: entry}
    return character.model_copy(update={family: {k: v for k, v in changed.items() if v is not None}})


def save(campaign: Campaign, *characters: Character) -> list[Path]:
    """Returns the files that changed."""
    files = item_files(campaign, characters)
    replace_files(files, within=campaign.root)
    return list(files)


def remove(campaign: Campaign, character: Character) -> None:
    try:
        (campaign.root / character.place.file).unlink()
    except OSError as error:
        message = f"has a file that cannot be deleted ({error.strerror})"
        raise refusal(character, message, "delete it yourself") from None


def refusal(character: Character, message: str, hint: str) -> Refusal:
    return character.place.refusal(f"{character.name} {message}", hint)
