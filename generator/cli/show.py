"""The `show` command, which prints the numbers of a hero or an encounter."""

import json
from collections.abc import Iterator

import click

from generator.cli.columns import columns
from generator.cli.current_campaign import campaign_root
from generator.model.campaign import Campaign
from generator.model.encounter import Encounter
from generator.model.heroes.character import Character
from generator.model.heroes.hero import Ability, Hero
from generator.model.mistakes import UsableItems, require_usable, stopped_in
from generator.model.scene import Rated, Scene, scene
from generator.rules.odds import percent
from generator.rules.prerolls import Roll
from generator.sources.loader import load_usable, pick
from generator.text.phrases import counted

EXAMPLES = """\b
Examples:
  hyootrd show vera-kestrel
  hyootrd show stage-door-toughs --json
"""


@click.command("show", epilog=EXAMPLES)
@click.argument("id")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--seed", metavar="SEED", help="The seed that the cards were built with, if not the usual one.")
@click.option("--encounter", is_flag=True, help="Mean the encounter, where a character has the same id.")
def command(id: str, as_json: bool, seed: str | None, encounter: bool) -> None:
    """Show the numbers on a character's sheet or an encounter's card."""
    campaign, item = _find(id, encounter)
    if isinstance(item, Character):
        hero = Hero(campaign.rules, item)
        facts, lines = _hero_facts(hero), _hero_lines(hero)
    else:
        card = scene(campaign.rules, campaign.settings.seed if seed is None else seed, item)
        facts, lines = _scene_facts(card), _scene_lines(card)
    click.echo(json.dumps(facts, indent=2) if as_json else "\n".join(lines))


def _find(id: str, encounter: bool) -> tuple[Campaign, Character | Encounter]:
    """Read the campaign, and return it with the character or encounter that `id` names."""
    campaign = load_usable(campaign_root(), only=["characters", "encounters"])
    if encounter:
        return campaign, pick(campaign.encounters, id, "encounter")
    require_usable(campaign.characters, id)
    stopped = [*stopped_in(campaign.encounters), *stopped_in(campaign.characters)]
    items = UsableItems[Character | Encounter]({**campaign.encounters, **campaign.characters}, stopped)
    return campaign, pick(items, id, "character or encounter")


def _hero_facts(hero: Hero) -> dict[str, object]:
    """Return what --json prints for a hero."""
    return {
        "id": hero.character.id,
        "name": hero.character.name,
        "experience": hero.character.experience,
        "covers": hero.covers,
        "natural": hero.natural,
        "skills": [
            {
                "name": ability.name,
                "kind": ability.kind,
                "dots": ability.dots,
                "bonus": ability.bonus,
                "needs": ability.needs,
                "chance": percent(ability.chance, 2),
                "raise_cost": ability.raise_cost,
                **ability.extent._asdict(),
            }
            for ability in hero.abilities
        ],
    }


def _scene_facts(card: Scene) -> dict[str, object]:
    """Return what --json prints for an encounter."""
    return {
        "id": card.encounter.id,
        "title": card.encounter.title,
        "contest": [{"dice": roll.dice, "total": roll.total} for roll in card.contest],
        "consequences": [roll.total for roll in card.consequences],
        "foes": [
            {
                "name": foe.name,
                "tests": [{"dice": roll.dice, "total": roll.total, "success": roll.marked} for roll in tests],
            }
            for foe, _, tests in card.opponents
        ],
    }


def _hero_lines(hero: Hero) -> Iterator[str]:
    character = hero.character
    status = "" if character.active else character.status
    yield ", ".join(filter(None, [character.name, hero.speciality_name, character.archetype, status]))
    if attributes := [
        f"{name.title()} {score}"
        + ("" if hero.natural[name] is None else f" (natural {hero.natural[name]:+})")
        for name, score in character.attributes.items()
        if score is not None
    ]:
        yield ", ".join(attributes)
    numbers = {
        "Wounds": character.wounds,
        "Hero points": character.hero_points,
        "Resistance": hero.resistance,
        "Essence": hero.essence,
        "Invention points": hero.invention_points,
        "Experience": f"{character.experience} ({counted(hero.covers, 'cover')})",
    }
    yield ", ".join(f"{name} {number}" for name, number in numbers.items() if number is not None)
    yield ""
    head = ("Skill", "Kind", "Dots", "Add", "Needs", "Chance", "Next dot", "")
    yield columns([head, *map(_ability_row, hero.abilities)])


def _ability_row(ability: Ability) -> tuple[object, ...]:
    return (
        ability.name,
        ability.kind.replace("_", " "),
        ability.dots,
        f"{ability.bonus:+}",
        ability.needs,
        f"{percent(ability.chance)}%",
        "at the cap" if ability.raise_cost is None else counted(ability.raise_cost, "cover"),
        "; ".join(f"{name}: {value}" for name, value in ability.extent._asdict().items() if value),
    )


def _scene_lines(card: Scene) -> Iterator[str]:
    strips = [
        _strip("Contest", card.challenge, card.contest),
        *(_strip(foe.name, rating, tests) for foe, rating, tests in card.opponents if tests),
        _strip("Consequences", None, card.consequences),
    ]
    yield from (card.encounter.title, "", columns(strips), "")
    yield "Totals include the rating. * marks a foe's success, or a consequence."


def _strip(name: str, rating: Rated | None, strip: list[Roll]) -> list[str]:
    """Return one strip of dice as the cells of a row."""
    label = f"{rating.name} {rating.bonus:+}".strip() if rating else ""
    return [name, label, *(f"{roll.total:2}{'*' if roll.marked else ''}" for roll in strip)]
