"""A hero's history. An entry and the totals that it moves are always written together."""

from collections.abc import Iterable
from datetime import date

from generator.ledger.heroes import refusal
from generator.model.heroes.character import TOTALS, Change, Character, Snapshot
from generator.model.heroes.families import FAMILIES, Family
from generator.text.remedies import Remedy


def recorded(character: Character, **facts: object) -> Character:
    """Return the hero with a new entry in their history, dated today, and with its points added."""
    change = Change.model_validate({"date": date.today().isoformat(), **facts})
    return _moved(character, change, +1, (*character.history, change))


def without_last(character: Character) -> Character:
    """Return the hero without the last entry of their history, and with its points reversed."""
    change = character.history[-1]
    for name in TOTALS:
        if (gained := getattr(change, name)) > (now := getattr(character, name) or 0):
            message = f"has {name}: {now}, too few to give back {gained}"
            hint = Remedy(f"mend {name}, or delete the last entry under history", "correct that number first")
            raise refusal(character, message, hint)
    return _moved(character, change, -1, character.history[:-1])


def raised_abilities(change: Change) -> list[tuple[Family, str]]:
    """Return the family and name of each ability whose dots an entry bought or imported."""
    if change.skill:
        return [(change.family, change.skill)]
    before, after = change.before or Snapshot(), change.after or Snapshot()
    return [
        (family, name)
        for family in FAMILIES
        for old, new in [(getattr(before, family), getattr(after, family))]
        for name in old | new
        if name not in old or name not in new or old[name].dots != new[name].dots
    ]


def points(changes: Iterable[Change], total: str) -> int:
    """Return the sum that these entries have added to one total, such as experience."""
    return sum(getattr(change, total) for change in changes)


def _moved(character: Character, change: Change, sign: int, history: tuple[Change, ...]) -> Character:
    """Return the hero with this history, and with an entry's points added, or taken off if `sign` is -1."""
    totals = {
        name: (getattr(character, name) or 0) + sign * getattr(change, name)
        for name in TOTALS
        if getattr(change, name)
    }
    return character.model_copy(update={**totals, "history": history})
