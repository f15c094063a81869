"""The prices of dots and moves, by which a sheet's spending is matched with what it buys."""

from collections.abc import Iterable

from generator.model.heroes.character import Skill
from generator.model.heroes.hero import Ability, ability
from generator.rules import advancement
from generator.rules.rulebook import Rulebook
from generator.sources.forms.sheet import Sheet


def on_sheet(rules: Rulebook, sheet: Sheet) -> list[Ability]:
    """Return the abilities that a sheet's rows stand for."""
    rows = sheet.rows.values()
    return [ability(rules, row.name, row.family, Skill(dots=row.details["dots"])) for row in rows]


def price(rules: Rulebook, old: Iterable[Ability], new: Iterable[Ability]) -> dict[str, int]:
    """Return what it costs, from each total, to go from the old abilities to the new ones."""
    before, after = _worth(rules, list(old)), _worth(rules, list(new))
    return {total: after[total] - before[total] for total in after}


def _worth(rules: Rulebook, abilities: list[Ability]) -> dict[str, int]:
    """Return what it would cost, from each total, to buy all of these abilities from nothing."""
    given = {"signature_moves": rules.signature_move.starting_dots}
    covers = sum(
        advancement.raise_cost(rules, level) or 0
        for each in abilities
        for level in range(each.level - each.dots + given.get(each.family, 0), each.level)
    )
    moves = sum(each.family == "signature_moves" for each in abilities)
    return {
        "experience": advancement.points(rules, covers),
        "hero_points": moves * rules.signature_move.hero_points,
    }
