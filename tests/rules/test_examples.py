"""The book's worked examples."""

import pytest

from generator.rules import advancement, hero_points, rolls
from generator.rules.hero_points import NotAllowed


@pytest.mark.parametrize("free_point", ["dot", "bonus"])
@pytest.mark.parametrize(
    ("family", "name", "dots", "kind", "rolled", "bonus", "total", "success"),
    [
        ("skills", "Climb", 2, "trained", 11, 2, 13, True),
        ("skills", "Hide", None, "default", 3, 1, 4, False),
        ("skills", "Pick Lock", 2, "trained", 7, 3, 10, False),
        ("skills", "Ranged Weapon", None, "untrained", 9, 1, 10, False),
        ("skills", "Jump", None, "untrained", 10, 1, 11, False),
        ("skills", "Ranged Weapon", 1, "trained", 8, 2, 10, False),
        ("gadgets", "Grapnel", 2, "gadget", 15, 2, 17, True),
        ("weird_science", "Ray", 2, "weird_science", 20, 2, 22, True),
        ("spells", "Amulet", 3, "spell", 10, 3, 13, True),
    ],
)
def test_skill_tests(hero, ruled, free_point, family, name, dots, kind, rolled, bonus, total, success):
    rules = ruled(free_point=free_point)
    ability = hero(rules, **{family: {name: {"dots": dots}} if dots else {}}).ability(name)
    assert (ability.kind, ability.bonus) == (kind, bonus)
    assert rolls.skill_test(rules, rolled, ability.bonus) == (total, success)


@pytest.mark.parametrize("ruling", ["ranked", "half"])
def test_natural_strength(hero, ruled, ruling):
    rules = ruled(natural_bonus=ruling)
    bonus = hero(rules, strength=3, willpower=2).natural["strength"]
    assert rolls.skill_test(rules, 17, bonus, -1) == (18, True)
    assert (14 + bonus, 11 + rules.challenges["Difficult"]) == (16, 13)
    assert rolls.contest(rules, 16, 13) == "hero"


def test_a_difficult_skill(rules):
    assert rolls.skill_test(rules, 14, rules.skills.difficult) == (12, True)


def test_five_hero_points_on_one_roll(ruled):
    stacking = ruled(hero_points="stacking")
    spent = hero_points.spend(stacking, 6, 5)
    assert (rolls.skill_test(stacking, 4, 3 + spent.added), spent.left) == ((12, True), 1)
    with pytest.raises(NotAllowed, match="one hero point a roll"):
        hero_points.spend(ruled(hero_points="one_per_roll"), 6, 5)


def test_the_six_sided_die(rules):
    assert [rolls.is_trouble(rules, face) for face in range(1, 7)] == [False] * 5 + [True]
    reveals = [rolls.reveal(rules, face) for face in range(1, 7)]
    assert reveals == ["minimal", "minimal", "most", "most", "all", "all"]


@pytest.mark.parametrize(
    ("dots", "extent"),
    [(3, ("an accurate guess, within 50 m", "50 m", "8 m²")), (2, ("partial view", "a room", "4 m²"))],
)
def test_an_area_skill(hero, dots, extent):
    assert hero(spells={"Fog": {"dots": dots, "reach": "area"}}).ability("Fog").extent == extent


def test_advancement(rules):
    assert advancement.adventure_award(rules, 2) == 12
    assert advancement.buy_dot(rules, 12, 0) == 2
    assert advancement.buy_dot(rules, 30, 2) == 10
    assert advancement.raise_cost(rules, 3) == 3
