"""The sample campaign shows every feature, and has no problems."""

from generator.bundled import BUNDLED
from generator.model.heroes.families import FAMILIES
from generator.model.heroes.hero import Hero
from generator.sources.loader import load


def test_the_sample_shows_everything_and_raises_no_warning():
    campaign = load(BUNDLED)
    heroes = [Hero(campaign.rules, character) for character in campaign.characters.values()]
    assert campaign.warnings == ()
    assert {hero.speciality_name for hero in heroes} == set(campaign.rules.specialities)
    assert {ability.family for hero in heroes for ability in hero.abilities} == set(FAMILIES)
    assert {scene.challenge for scene in campaign.encounters.values()} == set(campaign.rules.challenges)
    assert len({campaign.handouts[id].style for id in campaign.sessions["episode-1"].handouts}) == 6
    for scene in campaign.encounters.values():
        assert all(any(hero.ability(skill) for hero in heroes) for skill in scene.skills), scene.id
