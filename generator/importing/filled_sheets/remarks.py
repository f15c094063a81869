"""Remarks on an imported sheet that a GM might want to ask the player about. None stops the import."""

from collections.abc import Iterator

from generator.importing.filled_sheets.baseline import Baseline
from generator.importing.filled_sheets.prices import price
from generator.model.heroes.hero import Hero
from generator.sources.forms.returned_form import ReturnedForm
from generator.text.near_misses import near_miss
from generator.text.phrases import quoted

_DERIVED = ("resistance", "essence", "invention_points")


def remarks(form: ReturnedForm, base: Baseline, before: Hero, after: Hero) -> list[str]:
    """Return every remark on one form, given the hero before and after its import."""
    return [*_unpaid(before, after), *_slips(before, after), *_ignored(form, after), *_lacking(base)]


def _unpaid(before: Hero, after: Hero) -> Iterator[str]:
    """Yield a remark if the points taken off do not match what was bought.

    A hero with no dots is still being made, and pays nothing.
    """
    if not before.bought_dots:
        return
    words = {
        "experience": "The new dots cost {} experience",
        "hero_points": "The new moves cost {} in hero points",
    }
    for total, cost in price(before.rules, before.abilities, after.abilities).items():
        paid = (getattr(before.character, total) or 0) - (getattr(after.character, total) or 0)
        if cost > 0 and cost != paid:
            yield f"{words[total].format(cost)}, but the sheet takes off {max(paid, 0)}."


def _lacking(base: Baseline) -> Iterator[str]:
    """Yield a remark if this copy of the form lacks changes that were imported from another copy."""
    if earlier := base.lacking:
        yield (
            f"This copy lacks changes that were imported from {earlier.imported} on {earlier.date}. "
            "They stay, unless you undo that import first."
        )


def _slips(before: Hero, after: Hero) -> Iterator[str]:
    """Yield a remark for each new ability whose name is very like an old one's."""
    old, new = ([each.name for each in hero.abilities] for hero in (before, after))
    kept = [name for name in old if name in new]
    for name in new:
        if name not in old and (meant := near_miss(name, kept)):
            yield f"{quoted(name)} gets a row of its own, though it is very like {quoted(meant)}."


def _ignored(form: ReturnedForm, hero: Hero) -> Iterator[str]:
    """Yield a remark for each number that the player typed where the rules work it out."""
    for name in _DERIVED:
        typed = str(form.now.get(name, "")).strip()
        if typed and typed not in (form.made[name], str(getattr(hero, name))):
            yield f"The rules work out {name.replace('_', ' ')}, so the sheet's {quoted(typed)} is left out."
