"""Spending hero points on a roll."""

from typing import NamedTuple

from generator.rules.rulebook import Rulebook


class NotAllowed(ValueError):
    """The rules forbid this. The message says why."""


class Spent(NamedTuple):
    added: int
    left: int


def most_boosts(rules: Rulebook, pool: int) -> int:
    """How many points of the pool may add to one roll."""
    return pool if rules.rulings.hero_points == "stacking" else min(pool, 1)


def boosts_to_close(rules: Rulebook, shortfall: int) -> int:
    return max(0, -(-shortfall // rules.hero_points.bonus))


def enough_boosts(rules: Rulebook, pool: int, shortfall: int) -> int:
    """The points that would close the gap, or 0 if the pool or the ruling does not stretch to it."""
    boosts = boosts_to_close(rules, shortfall)
    return boosts if boosts <= most_boosts(rules, pool) else 0


def spend(rules: Rulebook, pool: int, boosts: int = 0, reroll: bool = False) -> Spent:
    cost = boosts + reroll
    if cost > pool:
        raise NotAllowed(f"that takes {cost} from the hero points, and the pool holds {pool}")
    if boosts and reroll:
        raise NotAllowed("hero points add to a roll or roll it again, never both")
    if boosts > most_boosts(rules, pool):
        raise NotAllowed("the ruling in force allows one hero point a roll")
    return Spent(boosts * rules.hero_points.bonus, pool - cost)
