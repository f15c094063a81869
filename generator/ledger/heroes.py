"""Opening the heroes of a campaign, and saving changed copies of them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from generator.changes.edits import item_files
from generator.changes.versions import Cause, write_files
from generator.files import locked
from generator.ledger.unfinished import all_or_nothing, take_back_unfinished_award
from generator.model.campaign import Campaign
from generator.model.heroes.character import Change, Character, Skill
from generator.model.heroes.families import Family
from generator.model.heroes.hero import Hero
from generator.problems import Refusal
from generator.sources.loader import load_usable, pick
from generator.text.names import find


class Changed(NamedTuple):
    """A hero before and after one purchase or one undoing."""

    before: Character
    after: Character
    change: Change  # the entry that was added, or taken back


def open_heroes(root: Path, *other_kinds: str) -> Campaign:
    """Load only the heroes, and any other kinds of item that are named. A faulty item stops only itself."""
    return load_usable(root, only=["characters", *other_kinds])


@contextmanager
def changing(root: Path, *other_kinds: str) -> Iterator[Campaign]:
    """Load the heroes, and keep every other command from writing until the block ends."""
    with locked(root):
        take_back_unfinished_award(root)
        yield open_heroes(root, *other_kinds)


def hero_of(campaign: Campaign, id: str) -> Hero:
    """Return the hero with this id or name, or refuse with the nearest that there is."""
    return Hero(campaign.rules, pick(campaign.characters, id, "character"))


def with_ability(character: Character, family: Family, name: str, entry: Skill | None) -> Character:
    """Return the hero with this skill, power or move set to `entry`, or removed if that is None."""
    entries = getattr(character, family)
    changed = entries | {find(name, entries) or name: entry}
    return character.model_copy(update={family: {k: v for k, v in changed.items() if v is not None}})


def save(campaign: Campaign, *characters: Character, other_files: Mapping[str, bytes] | None = None) -> None:
    """Write the heroes into their files, along with any `other_files`. New entries go to all of them, or none."""
    root, known = campaign.root, campaign.characters
    files = {
        path.relative_to(root).as_posix(): data for path, data in item_files(campaign, characters).items()
    }
    paid = [
        hero for hero in characters if hero.id in known and len(hero.history) > len(known[hero.id].history)
    ]
    files = {**(other_files or {}), **files}
    with all_or_nothing(root, paid) if len(files) > 1 else nullcontext():
        write_files(root, files, Cause.LEDGER)


def remove(campaign: Campaign, character: Character) -> None:
    """Delete a hero's file. It stays among the versions, from where it can be brought back."""
    write_files(campaign.root, {character.place.file: None}, Cause.DELETED)


def refusal(character: Character, message: str, hint: str) -> Refusal:
    """Return a refusal at the hero's file, whose message starts with the hero's name."""
    return character.place.refusal(f"{character.name} {message}", hint)
