"""Taking back the last entry in a hero's history."""

from pathlib import Path

from generator.ledger import imports
from generator.ledger.heroes import Changed, changing, hero_of, refusal, remove, save, with_ability
from generator.ledger.history import without_last
from generator.model.heroes.character import Change, Character
from generator.model.heroes.hero import Hero
from generator.text.names import fold
from generator.text.remedies import Remedy


def undo(root: Path, id: str, entries: int | None = None) -> Changed:
    """Take back the last entry in a hero's history, and save the hero.

    If that entry is the import that made the hero, their file is deleted. `entries` is the length of the
    history that the GM was shown, if any.
    """
    with changing(root) as campaign:
        hero = hero_of(campaign, id)
        before = hero.character
        if not before.history:
            raise refusal(before, "has nothing to undo", "only what stands under history can be taken back")
        if entries not in (None, len(before.history)):
            raise refusal(before, "has had another change since this was shown", "look again, and then undo")
        change = before.history[-1]
        if change.created:
            imports.check_as_created(root, before)
            remove(campaign, before)
            return Changed(before, before, change)
        after = without_last(_without_dot(hero, change) if change.skill else imports.reverted(before, change))
        save(campaign, after)
    return Changed(before, after, change)


def _without_dot(hero: Hero, change: Change) -> Character:
    """Return the hero without the dot or the move that an entry bought, or refuse if more would be lost."""
    character, family = hero.character, change.family
    now = next((a for a in hero.abilities if (a.family, fold(a.name)) == (family, fold(change.skill))), None)
    if now is None or not now.dots or now.dots != change.dots:
        message = f"no longer has {change.skill} at the {change.dots} dots that were recorded"
        hint = Remedy("put them back, or delete the last entry under history", "put those dots back first")
        raise refusal(hero.character, message, hint)
    details = now.entry.model_dump(exclude_defaults=True, exclude={"dots", "skill"})
    learnt = family == "signature_moves" and not change.experience
    if learnt and now.dots == hero.rules.signature_move.starting_dots:
        if details:
            message = f"would lose what is written about {now.name}"
            raise refusal(hero.character, message, f"delete its {' and '.join(details)} first")
        return with_ability(character, family, now.name, None)
    if now.dots > 1 or details or family == "signature_moves":
        return with_ability(character, family, now.name, now.entry.model_copy(update={"dots": now.dots - 1}))
    moves = [name for name, move in character.signature_moves.items() if fold(move.skill) == fold(now.name)]
    if moves and not now.listing:
        raise refusal(hero.character, f"needs {now.name} for {moves[0]}", "delete that signature move first")
    return with_ability(character, family, now.name, None)
