"""A hero's numbers, under each ruling."""

import pytest

from generator.rules import advancement, hero_points, rolls, skills
from generator.rules.hero_points import NotAllowed


@pytest.mark.parametrize(
    ("scores", "ranked", "half"),
    [
        ((3, 2), (2, 1), (2, 1)),
        ((3, 4), (1, 2), (2, 2)),
        ((5, 5), (1, 1), (3, 3)),
        ((0, 1), (1, 2), (0, 1)),
        ((3, None), (None, None), (2, None)),
    ],
)
def test_natural_bonus_ruling(hero, ruled, scores, ranked, half):
    for ruling, bonuses in {"ranked": ranked, "half": half}.items():
        natural = hero(ruled(natural_bonus=ruling), strength=scores[0], willpower=scores[1]).natural
        assert (natural["strength"], natural["willpower"]) == bonuses


@pytest.mark.parametrize(
    ("ruling", "dots", "bonus", "cost", "range"),
    [
        ("dot", 0, 1, 1, "a table top"),
        ("dot", 1, 2, 2, "a room"),
        ("dot", 7, 8, 8, "5 km"),
        ("dot", 9, 10, None, "5 km"),
        ("bonus", 0, 1, 1, "a table top"),
        ("bonus", 1, 2, 1, "a table top"),
        ("bonus", 7, 8, 7, "200 m"),
        ("bonus", 9, 10, 9, "5 km"),
        ("bonus", 10, 11, None, "5 km"),
    ],
)
def test_free_point_ruling(hero, ruled, ruling, dots, bonus, cost, range):
    gun = hero(ruled(free_point=ruling), skills={"ranged weapon": {"dots": dots}}).ability("Ranged Weapon")
    assert (gun.bonus, gun.raise_cost, gun.extent.range, gun.extent.area) == (bonus, cost, range, None)
    assert gun.most_dots == {"dot": 9, "bonus": 10}[ruling]


@pytest.mark.parametrize("ruling", ["reroll", "hero", "opponent"])
def test_contest_tie_ruling(ruled, ruling):
    outcomes = [rolls.contest(ruled(contest_tie=ruling), total, 10) for total in (9, 10, 11)]
    assert outcomes == ["opponent", ruling, "hero"]


@pytest.mark.parametrize("ruling", ["one_per_roll", "stacking"])
def test_what_both_hero_point_rulings_share(ruled, ruling):
    rules = ruled(hero_points=ruling)
    assert hero_points.spend(rules, 3, 1) == (1, 2)
    assert hero_points.spend(rules, 3, reroll=True) == (0, 2)
    with pytest.raises(NotAllowed, match="never both"):
        hero_points.spend(rules, 3, 1, reroll=True)
    with pytest.raises(NotAllowed, match="pool holds 0"):
        hero_points.spend(rules, 0, 1)


def test_the_dot_table(rules, changed):
    areas = [skills.extent(rules, dots, "area").area for dots in range(1, 11)]
    assert areas == ["2 m²", "4 m²", "8 m²", "16 m²", *["32 m²"] * 3, *["5 km²"] * 3]
    assert skills.extent(rules, 3, None) == (None, None, None)
    assert [str(span) for span, _ in skills.dot_rows(rules)] == ["1", "2", "3", "4", "5–7", "8–10"]
    assert str(skills.dot_rows(changed(skills={"max_dots": 6}))[-1][0]) == "5–6"


def test_levels_below_the_first_row_are_printed_with_it(rules):
    late = rules.model_copy(update={"dot_table": {n: rules.dot_table[n] for n in (3, 8)}})
    assert [str(span) for span, _ in skills.dot_rows(late)] == ["1–7", "8–10"]


def test_sustained_phases(rules):
    assert rolls.phases(rules) == {1: ("test",), 2: ("effect",), 3: ("test",), 4: ("effect",)}


def test_a_signature_move_stands_on_its_own_dots(hero, rules):
    pilot = hero(skills={"Fly": {"dots": 4}}, signature_moves={"Loop": {"skill": "Fly"}})
    assert (pilot.ability("Loop").bonus, pilot.bought_dots) == (1, 4)
    assert advancement.buy_signature_move(rules, 6) == 5
    with pytest.raises(NotAllowed):
        advancement.buy_signature_move(rules, 0)


def test_only_skills_get_the_free_point(hero):
    spell = hero(spells={"Hide": {"dots": 2}}).abilities[-1]
    assert (spell.name, spell.bonus) == ("Hide", 2)


def test_a_skill_listed_twice_is_one_skill(hero, changed):
    rules = changed(skills={"default": ["Ride"], "untrained": ["ride"]})
    assert [ability.kind for ability in hero(rules).abilities] == ["default"]


@pytest.mark.parametrize("typed", ["ZO\u0308E'S_trick", "zöe’s-Trick "])
def test_names_as_typed(hero, typed):
    assert hero(skills={"Zöe’s Trick": {"dots": 2}}).ability(typed).bonus == 2


@pytest.mark.parametrize(
    ("keys", "resistance", "essence", "starting", "invention"),
    [
        ({"speciality": "adventurer"}, 3, 0, 10, None),
        ({"speciality": "MYSTIC"}, 0, 4, 11, 4),
        ({"speciality": "Academic"}, 0, 0, 10, None),
        ({"speciality": "Academic", "gadgets": {"Torch": {}}}, 0, 0, 10, 4),
        ({"speciality": "Academic", "archetype": "Weird scientist"}, 0, 0, 10, 4),
        ({"speciality": "Adventurer", "spells": {"Amulet": {}}}, 3, 0, 10, None),
        ({}, None, None, None, None),
    ],
)
def test_specialities(hero, keys, resistance, essence, starting, invention):
    ada = hero(strength=3, willpower=4, **keys)
    assert (ada.resistance, ada.essence) == (resistance, essence)
    assert (ada.starting_points, ada.invention_points) == (starting, invention)


def test_what_experience_buys(hero, rules):
    ada = hero(experience=29, skills={"Fly": {"dots": 3}, "Swim": {"dots": 2}})
    names = [ability.name for ability in ada.affordable]
    assert (ada.covers, ada.can_learn, "Swim" in names, "Fly" in names) == (2, True, True, False)
    assert not hero(experience=9).can_learn
    with pytest.raises(NotAllowed, match=r"30 .* 29"):
        advancement.buy_dot(rules, 29, 3)
    with pytest.raises(NotAllowed, match="past 10"):
        advancement.buy_dot(rules, 999, 10)
