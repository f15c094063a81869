"""Covers, experience and what they buy."""

from generator.rules.hero_points import NotAllowed
from generator.rules.rulebook import Rulebook


def covers(rules: Rulebook, experience: int) -> int:
    """Return how many whole covers this many experience points make."""
    return experience // rules.advancement.points_per_cover


def points(rules: Rulebook, covers: int) -> int:
    """Return how many experience points this many covers are worth."""
    return covers * rules.advancement.points_per_cover


def adventure_award(rules: Rulebook, extra_points: int = 0) -> int:
    """Return the experience points that a hero earns for one adventure."""
    return points(rules, rules.advancement.covers_per_adventure) + extra_points


def raise_cost(rules: Rulebook, level: int) -> int | None:
    """Return the price in covers of a skill's next dot, or None if the skill is at the cap.

    At level 0, that is the price of a new skill.
    """
    if level >= rules.skills.max_dots:
        return None
    return level * rules.advancement.covers_per_dot if level else rules.advancement.new_skill_covers


def buy_dot(rules: Rulebook, experience: int, level: int) -> int:
    """Return the experience that is left after buying a skill's next dot, or raise NotAllowed."""
    cost = raise_cost(rules, level)
    if cost is None:
        raise NotAllowed(f"no skill goes past {rules.skills.max_dots} dots")
    price = points(rules, cost)
    if price > experience:
        raise NotAllowed(f"that costs {price} experience points, and there are {experience} to spend")
    return experience - price


def buy_signature_move(rules: Rulebook, hero_points: int) -> int:
    """Return the hero points that are left after learning a signature move, or raise NotAllowed."""
    cost = rules.signature_move.hero_points
    if cost > hero_points:
        raise NotAllowed(f"a signature move takes {cost} from the hero points, and there are {hero_points}")
    return hero_points - cost
