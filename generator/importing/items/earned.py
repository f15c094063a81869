"""Keeping what a hero has earned in play, when an import would take it back."""

from itertools import accumulate

from generator.ledger.heroes import with_ability
from generator.model.character import TOTALS, Character
from generator.text.names import find
from generator.text.phrases import listed


def with_what_was_earned(old: Character, new: Character, notes: list[str]) -> Character:
    """A spreadsheet that was not kept up must not take back the awards and purchases made since."""
    kept = []
    played = [change for change in old.history if not change.imported]
    for total in TOTALS:
        now, typed = getattr(old, total), getattr(new, total)
        moves = [-getattr(change, total) for change in reversed(old.history)]
        earlier = list(accumulate(moves, initial=now or 0))[1:]
        if typed != now and typed in earlier and any(getattr(change, total) for change in played):
            new = new.model_copy(update={total: now})
            kept.append(f"{total.replace('_', ' ')} {now}")
    for change in played:
        held, typed = getattr(old, change.family), getattr(new, change.family)
        if name := find(change.skill, held):
            dots = (typed[name].dots or 0) if name in typed else 0
            if dots < (change.dots or 0) <= (held[name].dots or 0):
                new = with_ability(new, change.family, name, held[name])
                kept.append(f"{name} {held[name].dots}")
    if kept:
        notes.append(
            f"What was earned or spent in play stays: {listed(kept)}. Add --keep sheet to overwrite it."
        )
    return new
