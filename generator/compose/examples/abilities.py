"""Who acts in a worked example, and with what skill."""

from typing import NamedTuple, cast, get_args

from generator.compose.examples.inputs import Inputs, count
from generator.compose.examples.rule_queries import choose
from generator.model.campaign import Campaign
from generator.model.heroes.character import Character, Skill
from generator.model.heroes.families import FAMILIES, Family
from generator.model.heroes.hero import Ability, Hero, ability
from generator.rules.rulebook import Attribute, Reach
from generator.text.names import find, fold
from generator.text.near_misses import did_you_mean, near_miss

_FAMILIES: dict[str, Family] = {
    names.noun: family for family, names in FAMILIES.items() if family != "skills"
}
KINDS = ("trained", "default", "natural", "difficult", "untrained", *_FAMILIES)
_ATTRIBUTES = get_args(Attribute)


class RolledSkill(NamedTuple):
    """The skill that is rolled in an example. A natural or difficult skill is on no sheet, so it has no `ability`."""

    name: str
    kind: str
    bonus: int
    ability: Ability | None = None
    score: int | None = None  # of the attribute behind a natural skill


def hero_of(campaign: Campaign, inputs: Inputs) -> Hero:
    """Return the hero who acts in an example: one of the campaign's, or one made up for it.

    Numbers that the example gives replace the hero's own.
    """
    if "hero" in inputs:
        hint = "a hero of this campaign (for anyone else write “name:”)"
        known = {character.name: id for id, character in campaign.characters.items()}
        known |= {id: id for id in campaign.characters}
        character = campaign.characters[
            known[inputs.read("hero", lambda typed: choose(typed, list(known), hint))]
        ]
    else:
        character = Character.model_construct(name="The hero")
    fields = {"strength": "strength", "willpower": "willpower", "pool": "hero_points"}
    own: dict[str, object] = {field: inputs.count(key) for key, field in fields.items() if key in inputs}
    return Hero(
        campaign.rules, character.model_copy(update=own | {"name": inputs.text("name") or character.name})
    )


def rolled_skill(hero: Hero, inputs: Inputs) -> RolledSkill:
    """Return the skill that an example rolls, with its bonus. Raise ProseError if the hero cannot roll it so."""
    name, kind = inputs.read("skill", str), inputs.choice("kind", KINDS)
    if kind == "difficult":
        inputs.refuse(["dots", "reach"], "beside a difficult skill")
        if known := hero.ability(name):
            raise inputs.error("kind", f"{hero.character.name} has {known.name}", "take this line out")
        return RolledSkill(name, kind, hero.rules.skills.difficult)
    if kind == "natural" or (not kind and "dots" not in inputs and find(name, _ATTRIBUTES)):
        inputs.refuse(["dots", "reach"], "beside a natural skill")
        return _natural(hero, inputs)
    found = ability_of(hero, inputs, name)
    if not found.dots and not found.listing:
        meant = near_miss(name, (known.name for known in hero.abilities))
        hint = did_you_mean(meant) if meant else "give its “dots:”, or write “kind: difficult”"
        raise inputs.error("skill", f"{hero.character.name} has no skill “{name}”", hint)
    if kind and fold(kind) != found.kind:
        message = f"the kind of {found.name} is “{found.kind.replace('_', ' ')}” here, not “{kind}”"
        raise inputs.error("kind", message, "change the kind or the dots")
    return RolledSkill(found.name, found.kind.replace("_", " "), found.bonus, found)


def _natural(hero: Hero, inputs: Inputs) -> RolledSkill:
    """Return the natural skill of the attribute that the example names."""
    what = "the attribute behind a natural skill"
    attribute = cast(Attribute, inputs.read("skill", lambda typed: choose(typed, _ATTRIBUTES, what)))
    if (bonus := hero.natural[attribute]) is None:
        raise inputs.error(
            "skill", "a natural skill rests on the attributes", "give “strength:” and “willpower:”"
        )
    return RolledSkill(attribute.capitalize(), "natural", bonus, score=hero.character.attributes[attribute])


def ability_of(hero: Hero, inputs: Inputs, name: str) -> Ability:
    """Return the hero's ability of this name, with the dots and reach that the example gives, if it gives any.

    An ability that is not on the sheet starts with no dots.
    """
    family = _FAMILIES.get(inputs.choice("kind", KINDS), "skills")
    found = hero.ability(name) or ability(hero.rules, name, family, Skill.model_construct(dots=0))
    changes: dict[str, object] = {}
    if "reach" in inputs:
        changes["reach"] = inputs.choice("reach", get_args(Reach))
    if "dots" in inputs:
        wanted = inputs.read("dots", lambda typed: count(typed.lower().removeprefix("up to")))
        if wanted > found.most_dots and not inputs.text("dots").lower().startswith("up to"):
            raise inputs.error(
                "dots", f"{found.name} cannot have {wanted} dots", f"give {found.most_dots} at most"
            )
        changes["dots"] = min(wanted, found.most_dots)
    return ability(hero.rules, found.name, found.family, found.entry.model_copy(update=changes))
