"""What an import must mind in a hero alone: what they have earned in play, and their starting points."""

from itertools import accumulate

from generator.changes.heroes import with_ability
from generator.model.character import TOTALS, Character
from generator.model.hero import Hero
from generator.rules.rulebook import Rulebook
from generator.text.names import find
from generator.text.phrases import counted, listed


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


def dots_spent(rules: Rulebook, character: Character) -> str:
    hero = Hero(rules, character)
    spent = f"{counted(hero.bought_dots, 'dot')} spent"
    if (points := hero.starting_points) is None:
        return f"{spent}. The starting points cannot be worked out without a speciality from the rules and its attribute."
    over = hero.bought_dots - points
    balance = "none left" if not over else f"{-over} left" if over < 0 else f"{over} over"
    return f"{spent} of {points} starting points: {balance}."
