"""Exact chances."""

from fractions import Fraction
from functools import cache

from generator.rules.dice import Dice, at_least, distribution
from generator.rules.hero_points import most_boosts
from generator.rules.rolls import needs
from generator.rules.rulebook import Rulebook


def chance(rules: Rulebook, bonus: int, hero_points: int = 0) -> Fraction:
    """Of passing a test. Hero points are spent well: added if that is enough, else to roll again."""
    plain = at_least(rules.test.dice, needs(rules, bonus))
    if not hero_points:
        return plain
    boosted = chance(rules, bonus + most_boosts(rules, hero_points) * rules.hero_points.bonus)
    return boosted + (1 - boosted) * plain


def chance_to_beat(rules: Rulebook, bonus: int, opponent_total: int) -> tuple[Fraction, Fraction]:
    """Of winning, and of having to roll the contest again, once the opponent's total is known."""
    return _against(rules.test.dice, rules.rulings.contest_tie, opponent_total - bonus)


@cache
def _against(dice: Dice, tie: str, drawn_level_by: int) -> tuple[Fraction, Fraction]:
    higher = at_least(dice, drawn_level_by + 1)
    level = at_least(dice, drawn_level_by) - higher
    return higher + level * (tie == "hero"), level * (tie == "reroll")


def chance_to_hold(rules: Rulebook, hero_total: int, rating: int) -> Fraction:
    """That the hero's total wins outright, before the opponent has rolled."""
    beaten_from = hero_total - rating + (rules.rulings.contest_tie == "hero")
    return 1 - at_least(rules.test.dice, beaten_from)


def contest_chance(rules: Rulebook, bonus: int, rating: int, hero_points: int = 0) -> Fraction:
    """Hero points are spent as in a test, once both sides have rolled, and on the first roll only."""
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
    rounds = [(share, *_against(dice, tie, rolled - lead)) for rolled, share in distribution(dice).items()]
    again = sum((share * ties for share, _, ties in rounds), Fraction())
    return sum((share * wins for share, wins, _ in rounds), Fraction()) / (1 - again)


def ladder(rules: Rulebook) -> range:
    """Every bonus from a difficult skill's to the cap."""
    return range(min(rules.skills.difficult, 0), rules.skills.max_dots + 1)


def percent(share: Fraction, places: int = 0) -> float:
    """Rounded half up, but never to 0 or 100 unless it is so."""
    steps: int = 100 * 10**places
    rounded = (2 * share.numerator * steps + share.denominator) // (2 * share.denominator)
    if 0 < share.numerator < share.denominator:
        rounded = min(max(rounded, 1), steps - 1)
    whole, part = divmod(rounded, 10**places)
    return rounded * 100 / steps if part else whole
