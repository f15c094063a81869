"""What a GM would want to ask a player about. None of it stops an import."""

from collections.abc import Iterator

from generator.model.hero import Hero
from generator.rules import advancement
from generator.sources.forms.form import Form
from generator.sources.ledger import near_miss
from generator.sources.report import quoted

_DERIVED = ("resistance", "essence", "invention_points")


def remarks(form: Form, before: Hero, after: Hero) -> list[str]:
    return [*_unpaid(before, after), *_slips(before, after), *_ignored(form, after)]


def _unpaid(before: Hero, after: Hero) -> Iterator[str]:
    """A hero with no dots is still being made, and pays nothing."""
    rules, old, new = before.rules, before.character, after.character
    if not before.bought_dots:
        return
    moves = len(new.signature_moves) - len(old.signature_moves)
    price = advancement.points(rules, _worth(after) - _worth(before))
    if price > 0 and price != (paid := old.experience - new.experience):
        yield f"The new dots cost {price} experience, but the sheet takes off {max(paid, 0)}."
    price = moves * rules.signature_move.hero_points
    if price > 0 and price != (paid := (old.hero_points or 0) - (new.hero_points or 0)):
        yield f"The new moves cost {price} in hero points, but the sheet takes off {max(paid, 0)}."


def _worth(hero: Hero) -> int:
    """The covers that all the hero's dots would cost."""
    given = {"signature_moves": hero.rules.signature_move.starting_dots}
    return sum(
        advancement.raise_cost(hero.rules, level) or 0
        for each in hero.abilities
        for level in range(each.level - each.dots + given.get(each.family, 0), each.level)
    )


def _slips(before: Hero, after: Hero) -> Iterator[str]:
    old, new = ([each.name for each in hero.abilities] for hero in (before, after))
    kept = [name for name in old if name in new]
    for name in new:
        if name not in old and (meant := near_miss(name, kept)):
            yield f"{quoted(name)} gets a row of its own, though it is very like {quoted(meant)}."


def _ignored(form: Form, hero: Hero) -> Iterator[str]:
    for name in _DERIVED:
        typed = str(form.now.get(name, "")).strip()
        if typed and typed not in (form.made[name], str(getattr(hero, name))):
            yield f"The rules work out {name.replace('_', ' ')}, so the sheet's {quoted(typed)} is left out."
