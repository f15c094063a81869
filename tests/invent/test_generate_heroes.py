"""The starting heroes that `hyootrd generate` invents."""

import pytest

from generator.model.heroes.hero import Hero
from generator.rules import skills
from generator.sources.loader import load
from generator.text.names import find


def generate(folder, count, seed=1):
    folder.run("generate", "heroes", "--count", count, "--seed", seed)
    campaign = load(folder.root)
    assert campaign.warnings == ()
    return [Hero(campaign.rules, character) for character in campaign.characters.values()]


def test_heroes_spend_exactly_their_starting_points(folder):
    heroes = generate(folder, 100)
    assert len({hero.character.name for hero in heroes}) == 100
    for hero in heroes:
        dots = [skill.dots for skill in hero.character.skills.values()]
        assert hero.bought_dots == hero.starting_points
        assert dots[0] == max(dots) == 3
        assert len(dots) >= 6
        assert bool(hero.character.spells) == (hero.character.speciality == "Mystic")


def test_heroes_put_dots_in_the_default_and_untrained_skills_that_suit_them(folder):
    heroes = {hero.character.archetype: hero for hero in generate(folder, 24)}
    suited = {"Tugboat skipper": "Brawl", "Fencing teacher": "Melee Weapon", "Newshound": "Perception"}
    assert [heroes[archetype].ability(skill).bonus for archetype, skill in suited.items()] == [2, 2, 2]
    assert heroes["Defence lawyer"].ability("Brawl").bonus == 1
    for hero in heroes.values():
        invented = [it for it in hero.best if not find(it.name, skills.listed(hero.rules))]
        assert 6 <= len(invented) < len(hero.best)


@pytest.mark.parametrize(
    "rules",
    [
        "creation: {skill_points: 40, main_skill_dots: 5, fewest_skills: 9}",
        "creation: {skill_points: 0}",
        "skills: {max_dots: 2, default: [Perception, Climb, Radio, Science]}",
        "signature_move: {hero_points: 50}",
    ],
)
def test_heroes_follow_the_rules_in_force(folder, rules):
    folder.write("rules.yaml", rules)
    for hero in generate(folder, 24):
        assert hero.bought_dots == hero.starting_points


def test_rules_that_no_hero_can_meet_are_refused(folder):
    folder.write("rules.yaml", "creation: {skill_points: 900}")
    assert "more than the skills in the tables can hold" in folder.run("generate", "heroes", status=1).output


def test_hero_points_count_moves_and_disabilities(folder):
    folder.write("tables/mine.yaml", "ranges: {hero_points: {least: 20, most: 20}}")
    pools = {
        (bool(hero.character.disability), bool(hero.character.signature_moves), hero.character.hero_points)
        for hero in generate(folder, 80)
    }
    assert pools == {(False, False, 20), (False, True, 19), (True, False, 22), (True, True, 21)}


def test_a_party_of_three_has_each_speciality_and_knows_each_other(folder):
    party = [hero.character for hero in generate(folder, 3)]
    assert {hero.speciality for hero in party} == {"Adventurer", "Mystic", "Academic"}
    for hero in party:
        assert all(other.name in " ".join(hero.ties) for other in party if other is not hero)


def test_running_again_gives_other_heroes(folder):
    first = generate(folder, 5)
    both = generate(folder, 5)
    assert len({hero.character.archetype for hero in both}) == 10
    assert all(hero.character in [other.character for other in both] for hero in first)
