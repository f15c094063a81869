"""The kinds of skill, their bonuses and the dot table."""

from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple

from generator.rules.rolls import RollRange
from generator.rules.rulebook import DotRow, Reach, Rulebook
from generator.text.names import find, fold

Listing = Literal["default", "untrained"]


class Extent(NamedTuple):
    """How far an ability reaches: the line of sight that it needs, its range and its area."""

    sight: str | None = None
    range: str | None = None
    area: str | None = None


def listed(rules: Rulebook) -> list[str]:
    """Return the names of the skills that everyone has, each once."""
    return list({fold(name): name for name in (*rules.skills.default, *rules.skills.untrained)}.values())


def listing(rules: Rulebook, name: str) -> Listing | None:
    """Return whether a skill is a default one or an untrained one, or None if it is neither."""
    if find(name, rules.skills.default):
        return "default"
    return "untrained" if find(name, rules.skills.untrained) else None


def bonus(rules: Rulebook, dots: int, free: bool) -> int:
    """Return what a skill adds to rolls. `free` says whether it is one that everyone has a free point in."""
    return dots + rules.skills.free_point if free else dots


def level(rules: Rulebook, dots: int, free: bool) -> int:
    """Return the dots that count for the price of a raise, for the dot table and for the cap."""
    return bonus(rules, dots, free and rules.rulings.free_point == "dot")


def most_dots(rules: Rulebook, free: bool) -> int:
    """Return how many dots can be bought in a skill before it reaches the cap."""
    return max(0, rules.skills.max_dots - level(rules, 0, free))


def natural_bonus(rules: Rulebook, attribute: int | None, other: int | None) -> int | None:
    """Return the bonus for using an attribute as a skill, or None if a score that it rests on is not known."""
    natural = rules.skills.natural
    if attribute is None:
        return None
    if rules.rulings.natural_bonus == "half":
        return ceil(attribute / natural.divisor)
    if other is None:
        return None
    if attribute == other:
        return natural.equal
    return natural.higher if attribute > other else natural.lower


def usual_reach(rules: Rulebook, name: str) -> Reach | None:
    """Return whether the rules make this skill a ranged one or an area one, or None if they do not."""
    known = find(name, rules.skills.reach)
    return rules.skills.reach[known] if known else None


def extent(rules: Rulebook, dots: int, reach: Reach | None) -> Extent:
    """Return the sight, range and area of an ability with this many dots, from the dot table."""
    if reach is None:
        return Extent()
    row = rules.dot_table[_row_for(rules, dots)]
    return Extent(row.sight, row.range, row.area if reach == "area" else None)


def dot_rows(rules: Rulebook) -> list[tuple[RollRange, DotRow]]:
    """Return each row of the dot table, with the levels that use it."""
    runs = groupby(range(1, rules.skills.max_dots + 1), lambda dots: _row_for(rules, dots))
    levels = {row: list(run) for row, run in runs}
    return [(RollRange(run[0], run[-1]), rules.dot_table[row]) for row, run in levels.items()]


def _row_for(rules: Rulebook, dots: int) -> int:
    """Return the key of the dot table's row that applies at this many dots."""
    return max((n for n in rules.dot_table if n <= dots), default=min(rules.dot_table))
