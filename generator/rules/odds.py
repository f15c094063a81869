"""The exact chances of passing tests and winning contests."""

from fractions import Fraction
from functools import cache

from generator.rules.dice import Dice, at_least, distribution
from generator.rules.hero_points import most_boosts
from generator.rules.rolls import needs
from generator.rules.rulebook import Rulebook


def chance(rules: Rulebook, bonus: int, hero_points: int = 0) -> Fraction:
    """Return the chance of passing a test with this bonus.

    Hero points are spent well: they are added if that is enough, and otherwise one is spent to roll again.
    """
    plain = at_least(rules.test.dice, needs(rules, bonus))
    if not hero_points:
        return plain
    boosted = chance(rules, bonus + most_boosts(rules, hero_points) * rules.hero_points.bonus)
    return boosted + (1 - boosted) * plain


def chance_to_beat(rules: Rulebook, bonus: int, opponent_total: int) -> tuple[Fraction, Fraction]:
    """Return the chance of beating an opponent's known total, and the chance of a tie that is rolled again."""
    return _against(rules.test.dice, rules.rulings.contest_tie, opponent_total - bonus)


@cache
def _against(dice: Dice, tie: str, drawn_level_by: int) -> tuple[Fraction, Fraction]:
    """Return the chances of winning and of rolling again, in a contest that a roll of `drawn_level_by` would tie."""
    higher = at_least(dice, drawn_level_by + 1)
    level = at_least(dice, drawn_level_by) - higher
    wins = higher + level if tie == "hero" else higher
    return wins, level if tie == "reroll" else Fraction()


def chance_to_hold(rules: Rulebook, hero_total: int, rating: int) -> Fraction:
    """Return the chance that the hero's total wins outright, before the opponent has rolled."""
    draws_level = hero_total - rating
    beaten_from = draws_level + 1 if rules.rulings.contest_tie == "hero" else draws_level
    return 1 - at_least(rules.test.dice, beaten_from)


def contest_chance(rules: Rulebook, bonus: int, rating: int, hero_points: int = 0) -> Fraction:
    """Return the chance that a hero with this bonus wins a contest against an opponent with this rating.

    Hero points are spent as in a test, once both sides have rolled, and on the first roll only.
    """
    plain = _plain_contest(rules.test.dice, rules.rulings.contest_tie, bonus - rating)
    if not hero_points:
        return plain
    boost = most_boosts(rules, hero_points) * rules.hero_points.bonus
    helped = Fraction()
    for rolled, share in distribution(rules.test.dice).items():
        wins, ties = chance_to_beat(rules, bonus, rolled + rating)
        boosted, _ = chance_to_beat(rules, bonus + boost, rolled + rating)
        helped += share * (boosted + (1 - boosted) * (wins + ties * plain))
    return helped


@cache
def _plain_contest(dice: Dice, tie: str, lead: int) -> Fraction:
    """Return the chance of winning a contest without hero points, when the hero's bonus is higher by `lead`."""
    rounds = [(share, *_against(dice, tie, rolled - lead)) for rolled, share in distribution(dice).items()]
    again = sum((share * ties for share, _, ties in rounds), Fraction())
    return sum((share * wins for share, wins, _ in rounds), Fraction()) / (1 - again)


def ladder(rules: Rulebook) -> range:
    """Return every bonus that a skill can have, from a difficult skill's up to the cap."""
    return range(min(rules.skills.difficult, 0), rules.skills.max_dots + 1)


def percent(share: Fraction, places: int = 0) -> float:
    """Return a chance as a percentage, rounded half up. It is never rounded to 0 or 100 unless it is exactly that."""
    steps: int = 100 * 10**places
    # This is floor(share × steps + ½), in whole numbers.
    rounded = (2 * share.numerator * steps + share.denominator) // (2 * share.denominator)
    if 0 < share.numerator < share.denominator:
        rounded = min(max(rounded, 1), steps - 1)
    whole, part = divmod(rounded, 10**places)
    return rounded * 100 / steps if part else whole
