"""The hero whose sheet the guide explains. She is made up, so that she suits any campaign's rules."""

from generator.model.heroes.character import Character, Skill
from generator.model.heroes.hero import Hero
from generator.rules import skills
from generator.rules.rulebook import Rulebook


def specimen(rules: Rulebook) -> Hero:
    """Return the made-up hero, with dots that are legal under these rules."""
    most = rules.skills.max_dots
    bought = {
        "Fly Aeroplane": Skill(dots=min(max(rules.creation.main_skill_dots, 1), most)),
        "Flare Pistol": Skill(dots=min(2, most), reach="ranged"),
    }
    bought |= {name: Skill(dots=min(1, skills.most_dots(rules, True))) for name in rules.skills.default[:1]}
    character = Character.model_construct(
        name="Vera Kestrel",
        player="You",
        speciality=next(iter(rules.specialities), ""),
        archetype="Stunt pilot",
        strength=3,
        willpower=2,
        wounds=8,
        hero_points=5,
        skills=bought,
    )
    return Hero(rules, character)
