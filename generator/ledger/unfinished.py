"""Making an award to several heroes all or nothing, even if the program is killed in the middle of it.

The award first lists its entries in a hidden file, and deletes that list once every hero is saved. If the list
is ever found, the award was cut off, and whatever part of it was written is taken back.
"""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from generator.files import locked, replace_files
from generator.problems import Refusal

if TYPE_CHECKING:
    from generator.model.heroes.character import Character

UNFINISHED = "content/.unfinished-award.json"


@contextmanager
def all_or_nothing(root: Path, heroes: Sequence["Character"]) -> Iterator[None]:
    """Take back the last entry of each of these heroes unless the block, which saves them, runs to its end."""
    entries = {hero.id: [len(hero.history) - 1, _describe(hero, -1)] for hero in heroes}
    replace_files({root / UNFINISHED: json.dumps(entries).encode()}, within=root)
    try:
        yield
    except BaseException:
        with suppress(Refusal):  # the list stays, and the next command tries again
            take_back_unfinished_award(root)
        raise
    (root / UNFINISHED).unlink()


def take_back_unfinished_award(root: Path) -> bool:
    """Take back whatever an award wrote before it was cut off, and return whether there was such an award."""
    if not os.path.lexists(root / UNFINISHED):
        return False
    # Every command calls this, so the rest of the program is loaded only when there is work to do.
    from generator.changes.edits import edited_files
    from generator.changes.versions import Cause, write_files
    from generator.model.mistakes import stopped_in
    from generator.sources.loader import load_usable

    with locked(root):
        if not os.path.lexists(root / UNFINISHED):  # it was only under way, and has now finished
            return False
        campaign, entries = load_usable(root, ["characters"]), _listed_entries(root)
        unpaid = [
            _without_entry(hero, entries[id][0])
            for id, hero in campaign.characters.items()
            if id in entries and _describe(hero, entries[id][0]) == entries[id][1]
        ]
        files = edited_files(campaign, unpaid)
        write_files(root, {path.relative_to(root).as_posix(): files[path] for path in files}, Cause.LEDGER)
        if waiting := [hero for hero in stopped_in(campaign.characters) if hero.id in (*entries, "")]:
            raise Refusal(*(mistake for hero in waiting for mistake in hero.mistakes))
        (root / UNFINISHED).unlink()
    return True


def _listed_entries(root: Path) -> dict[str, tuple[int, str]]:
    """Return the position and description of the entry that each hero was to get, or nothing if unreadable."""
    with suppress(OSError, ValueError, TypeError, AttributeError):
        listed = json.loads((root / UNFINISHED).read_bytes())
        return {id: (int(position), str(entry)) for id, (position, entry) in listed.items()}
    return {}


def _describe(hero: "Character", position: int) -> str:
    """Return the entry at this position in a hero's history as text, or "" if there is none."""
    with suppress(IndexError):
        return hero.history[position].model_dump_json(exclude_defaults=True)
    return ""


def _without_entry(hero: "Character", position: int) -> "Character":
    history = list(hero.history)
    experience = max(hero.experience - history.pop(position).experience, 0)
    return hero.model_copy(update={"experience": experience, "history": tuple(history)})
