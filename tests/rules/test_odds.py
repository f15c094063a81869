"""The exact odds, against a count of every way that the dice can fall."""

from fractions import Fraction
from itertools import product

import pytest

from generator.rules import odds
from generator.rules.attempts import play

SUMS = [a + b for a, b in product(range(1, 11), repeat=2)]


def share(outcomes):
    outcomes = list(outcomes)
    return Fraction(sum(outcomes), len(outcomes))


def test_the_published_figures(rules):
    ladder = [odds.percent(odds.chance(rules, bonus)) for bonus in odds.ladder(rules)]
    assert ladder == [28, 36, 45, 55, 64, 72, 79, 85, 90, 94, 97, 99, 100]
    assert [odds.percent(odds.chance(rules, bonus, 1), 2) for bonus in (0, 2)] == [75.25, 89.92]
    assert [odds.percent(odds.contest_chance(rules, 2, rating)) for rating in (0, 2)] == [64, 50]


def test_tests(rules):
    for bonus in range(-12, 14):
        assert odds.chance(rules, bonus) == share(rolled + bonus >= 12 for rolled in SUMS)


def test_other_dice(changed):
    rules = changed(test={"dice": "3d6", "target": 11})
    assert odds.chance(rules, 1) == share(sum(faces) + 1 >= 11 for faces in product(range(1, 7), repeat=3))


@pytest.mark.parametrize(("ruling", "pool", "most"), [("one_per_roll", 3, 1), ("stacking", 3, 3)])
def test_hero_points(ruled, ruling, pool, most):
    for bonus in range(-10, 11):
        passes = (first + bonus + most >= 12 or again + bonus >= 12 for first in SUMS for again in SUMS)
        assert odds.chance(ruled(hero_points=ruling), bonus, pool) == share(passes)


@pytest.mark.parametrize("rating", [-2, 0, 2, 4, 8])
def test_contests(ruled, rating):
    for bonus in (-20, -2, 0, 3, 10, 30):
        leads = [own + bonus - theirs - rating for own in SUMS for theirs in SUMS]
        counted = {
            "hero": share(lead >= 0 for lead in leads),
            "opponent": share(lead > 0 for lead in leads),
            "reroll": share(lead > 0 for lead in leads if lead),
        }
        assert {tie: odds.contest_chance(ruled(contest_tie=tie), bonus, rating) for tie in counted} == counted


@pytest.mark.parametrize("tie", ["reroll", "hero", "opponent"])
@pytest.mark.parametrize("ruling", ["one_per_roll", "stacking"])
@pytest.mark.parametrize("rating", [None, 2])
def test_the_odds_are_those_of_the_roll_as_played(changed, tie, ruling, rating):
    rules = changed(test={"dice": "1d8", "target": 7}, rulings={"contest_tie": tie, "hero_points": ruling})
    plain = odds.contest_chance(rules, 1, rating or 0)

    def worth(faces):
        # A contest that needs more than three throws is tied and starts again, without hero points.
        throws = play(rules, iter([*faces, (99,), (1,)]), 1, rating, 2)
        return plain if throws[-1].dice == (99,) else throws[-1].result == "success"

    counted = share(map(worth, product([(face,) for face in range(1, 9)], repeat=3)))
    exact = odds.chance(rules, 1, 2) if rating is None else odds.contest_chance(rules, 1, rating, 2)
    assert exact == counted


def test_rounding_never_promises_a_certainty():
    shares = [Fraction(0), Fraction(1, 1000), Fraction(1, 8), Fraction(999, 1000), Fraction(1)]
    assert [odds.percent(share) for share in shares] == [0, 1, 13, 99, 100]
