"""Recording an import as one entry in a hero's history, and reversing it, whatever file it came from."""

import json
from collections import Counter
from hashlib import sha256
from pathlib import Path
from typing import Any

from generator.changes.edits import new_file
from generator.changes.edits.patch import as_data, differences
from generator.ledger import history
from generator.ledger.heroes import refusal
from generator.model.heroes.character import TOTALS, Change, Character, Snapshot
from generator.text.phrases import quoted
from generator.text.plain import UNPRINTABLE, plain
from generator.text.remedies import Remedy


def recorded(before: Character | None, after: Character, source: str, **facts: object) -> Character:
    """Return the hero `after` an import, with an entry that `undo` can take back.

    `before` is None for a new hero, `source` names the file, and `facts` are further keys for the entry.
    """
    facts["imported"] = plain(UNPRINTABLE.sub("_", source)) or "a file"
    if before is None:
        return history.recorded(after, created=_hero_checksum(after), **facts)
    changed = [key for key in differences(before, after) if key in Snapshot.model_fields]
    if not changed and not facts.get("listed"):  # the next row is compared with what this one listed
        return after
    # A total is kept as the amount that it moved by, which can be given back whatever it has become.
    totals = [key for key in TOTALS if None not in (getattr(before, key), getattr(after, key))]
    facts |= {key: getattr(after, key) - getattr(before, key) for key in totals}
    for side, character in {"before": before, "after": after}.items():
        facts[side] = Snapshot(**{key: getattr(character, key) for key in changed if key not in totals})
    unmoved = after.model_copy(update={key: getattr(before, key) for key in totals})
    return history.recorded(unmoved, **facts)


def reverted(character: Character, change: Change) -> Character:
    """Return the hero with what an import replaced put back.

    Edits that were made since then stay. If one of them is in the way, refuse.
    """
    update: dict[str, object] = {}
    sides = change.before or Snapshot(), change.after or Snapshot()
    for key in differences(*sides):
        before, after, now = (getattr(side, key) for side in (*sides, character))
        if isinstance(now, dict):
            entries = {
                name: _reverted(character, name, before.get(name), after.get(name), now.get(name))
                for name in before | now | after
            }
            update[key] = {name: entry for name, entry in entries.items() if entry is not None}
        elif isinstance(now, tuple):
            update[key] = _reverted_lines(before, after, now)
        else:
            update[key] = _reverted(character, key, before, after, now)
    return character.model_copy(update=update)


def check_as_created(root: Path, character: Character) -> None:
    """Refuse unless the hero's file holds nothing but what an import put there."""
    text = (root / character.place.file).read_bytes()
    untouched = character.history[-1].created == _hero_checksum(character)
    written = {*new_file(character).splitlines(), b"experience: 0"}  # as an award that was undone leaves it
    if not untouched or not written.issuperset(text.splitlines()):
        message = "was made by an import, but has been edited since"
        hint = Remedy(
            "if you no longer want this hero, delete the file", "if you no longer want them, press Delete"
        )
        raise refusal(character, message, hint)


def checksum(data: object) -> str:
    """Return a short checksum of plain data."""
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]


def _hero_checksum(character: Character) -> str:
    return checksum(as_data(character.model_copy(update={"id": "", "history": ()})))


def _reverted(character: Character, what: str, before: Any, after: Any, now: Any) -> Any:
    """Return the value that one key had before an import, or refuse if it has been edited since."""
    if before == after:
        return now
    if now not in (before, after):
        message = f"has had {quoted(what)} edited since the import, and undoing it would lose that"
        hint = Remedy(
            "put back what stands under “after” in the last entry of the history, or delete that entry",
            "change it back first, or look under Versions",
        )
        raise refusal(character, message, hint)
    return before


def _reverted_lines(before: tuple[str, ...], after: tuple[str, ...], now: tuple[str, ...]) -> tuple[str, ...]:
    """Return a list as it was before an import, with the lines added or dropped by hand since then."""
    lines = list(before)
    for line in (Counter(after) - Counter(now)).elements():  # dropped by hand since
        if lines.count(line) > now.count(line):
            lines.remove(line)
    return (*lines, *(Counter(now) - (Counter(after) | Counter(before))).elements())
