"""Spending hero points on a roll."""

from math import ceil
from typing import NamedTuple

from generator.rules.rulebook import Rulebook


class NotAllowed(ValueError):
    """Raised when the rules forbid something. Its message says why."""


class Spent(NamedTuple):
    """What spending hero points adds to a roll, and how many points are left in the pool."""

    added: int
    left: int


def most_boosts(rules: Rulebook, pool: int) -> int:
    """Return how many of the pool's hero points may be added to one roll."""
    return pool if rules.rulings.hero_points == "stacking" else min(pool, 1)


def boosts_to_close(rules: Rulebook, shortfall: int) -> int:
    """Return how many hero points would make up a roll that falls short by this much."""
    return max(0, ceil(shortfall / rules.hero_points.bonus))


def enough_boosts(rules: Rulebook, pool: int, shortfall: int) -> int:
    """Return how many hero points would make up the shortfall, or 0 if the pool or the ruling allows too few."""
    boosts = boosts_to_close(rules, shortfall)
    return boosts if boosts <= most_boosts(rules, pool) else 0


def spend(rules: Rulebook, pool: int, boosts: int = 0, reroll: bool = False) -> Spent:
    """Spend hero points to add to a roll or to roll again, or raise NotAllowed if the rules forbid it."""
    cost = boosts + 1 if reroll else boosts
    if cost > pool:
        raise NotAllowed(f"that takes {cost} from the hero points, and the pool holds {pool}")
    if boosts and reroll:
        raise NotAllowed("hero points add to a roll or roll it again, never both")
    if boosts > most_boosts(rules, pool):
        raise NotAllowed("the ruling in force allows one hero point a roll")
    return Spent(boosts * rules.hero_points.bonus, pool - cost)
