"""Exact chances."""

from fractions import Fraction

from generator.rules.dice import at_least, distribution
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
    higher = at_least(rules.test.dice, opponent_total - bonus + 1)
    level = at_least(rules.test.dice, opponent_total - bonus) - higher
    tie = rules.rulings.contest_tie
    return higher + level * (tie == "hero"), level * (tie == "reroll")


def chance_to_hold(rules: Rulebook, hero_total: int, rating: int) -> Fraction:
    """That the hero's total wins outright, before the opponent has rolled."""
    beaten_from = hero_total - rating + (rules.rulings.contest_tie == "hero")
    return 1 - at_least(rules.test.dice, beaten_from)


def contest_chance(rules: Rulebook, bonus: int, rating: int, hero_points: int = 0) -> Fraction:
    """Hero points are spent as in a test, once both sides have rolled, and on the first roll only."""
    totals = [(rolled + rating, share) for rolled, share in distribution(rules.test.dice).items()]
    rounds = [(share, *chance_to_beat(rules, bonus, total)) for total, share in totals]
    again = sum((share * ties for share, _, ties in rounds), Fraction())
    plain = sum((share * wins for share, wins, _ in rounds), Fraction()) / (1 - again)
    if not hero_points:
        return plain
    boost = most_boosts(rules, hero_points) * rules.hero_points.bonus
    helped = Fraction()
    for (total, _), (share, wins, ties) in zip(totals, rounds, strict=True):
        boosted, _ = chance_to_beat(rules, bonus + boost, total)
        helped += share * (boosted + (1 - boosted) * (wins + ties * plain))
    return helped


def ladder(rules: Rulebook) -> range:
    """Every bonus from a difficult skill's to the cap."""
    return range(min(rules.skills.difficult, 0), rules.skills.max_dots + 1)


def percent(share: Fraction, places: int = 0) -> float:
    """Rounded half up, but never to 0 or 100 unless it is so."""
    steps: int = 100 * 10**places
    rounded = int(share * steps + Fraction(1, 2))
    if 0 < share < 1:
        rounded = min(max(rounded, 1), steps - 1)
    whole, part = divmod(rounded, 10**places)
    return rounded * 100 / steps if part else whole
