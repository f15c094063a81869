"""A hero's history. An entry and the totals that it moves are always written together."""

from collections.abc import Iterable
from datetime import date

from generator.ledger.heroes import refusal
from generator.model.character import TOTALS, Change, Character


def recorded(character: Character, **facts: object) -> Character:
    """With a new entry, and with its points added."""
    change = Change.model_validate({"date": date.today().isoformat(), **facts})
    return _moved(character, change, +1, (*character.history, change))


def without_last(character: Character) -> Character:
    """Without the last entry, and with its points given back."""
    change = character.history[-1]
    for name in TOTALS:
        if (gained := getattr(change, name)) > (now := getattr(character, name) or 0):
            message = f"has {name}: {now}, too few to give back {gained}"
            raise refusal(character, message, f"mend {name}, or delete the last entry under history")
    return _moved(character, change, -1, character.history[:-1])


def points(changes: Iterable[Change], total: str) -> int:
    """What these entries have added to one of the totals."""
    return sum(getattr(change, total) for change in changes)


def _moved(character: Character, change: Change, sign: int, history: tuple[Change, ...]) -> Character:
    totals = {
        name: (getattr(character, name) or 0) + sign * getattr(change, name)
        for name in TOTALS
        if getattr(change, name)
    }
    return character.model_copy(update={**totals, "history": history})
