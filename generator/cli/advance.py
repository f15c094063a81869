"""`hyootrd advance`"""

from collections.abc import Iterator

import click

from generator.cli.columns import columns
from generator.cli.current_campaign import campaign_root
from generator.cli.options import name_of
from generator.ledger import receipts
from generator.ledger.heroes import hero_of, open_heroes
from generator.ledger.purchases import advance, with_next_dot
from generator.ledger.undo import undo as take_back
from generator.model.heroes.character import Skill
from generator.model.heroes.families import FAMILIES
from generator.model.heroes.hero import Ability, Hero, ability
from generator.rules.odds import percent
from generator.text.phrases import counted

EXAMPLES = """\b
Examples:
  hyootrd advance vera-kestrel                    what can she afford?
  hyootrd advance vera-kestrel "Pick Lock"
  hyootrd advance vera-kestrel "Smoke Bomb" --kind gadget
  hyootrd advance vera-kestrel "Dead Stick" --signature "Fly Aeroplane"
  hyootrd advance vera-kestrel --undo
"""
_KINDS = {names.option: family for family, names in FAMILIES.items()}


@click.command("advance", epilog=EXAMPLES)
@click.argument("id")
@click.argument("skill", metavar="[SKILL]", nargs=-1, callback=name_of)
@click.option(
    "--kind", type=click.Choice(list(_KINDS), case_sensitive=False), help="What it is, if not a plain skill."
)
@click.option("--signature", metavar="MASTER", callback=name_of, help="Learn a move of this skill.")
@click.option("--new", is_flag=True, help="It is new, though its name is like one on the sheet.")
@click.option("--undo", is_flag=True, help="Take back the last award, purchase or import.")
def command(
    id: str, skill: str | None, kind: str | None, signature: str | None, new: bool, undo: bool
) -> None:
    """Buy a new skill or the next dot of one. Without SKILL, list what the hero can afford."""
    if undo and skill:
        raise click.UsageError("--undo takes back the last change, so it takes no SKILL")
    if not skill and (kind or signature or new):
        raise click.UsageError("name the SKILL or move to buy")
    if signature and kind not in (None, "move"):
        raise click.UsageError("--signature makes a move, so it takes no --kind")
    if undo:
        click.echo(receipts.of_undoing(take_back(campaign_root(), id)))
    elif not skill:
        click.echo("\n".join(_offers(hero_of(open_heroes(campaign_root()), id))))
    else:
        family = _KINDS.get(kind or "")
        bought = advance(campaign_root(), id, skill, family, master=signature or "", new=new)
        click.echo(receipts.of_purchase(*bought))


def _offers(hero: Hero) -> Iterator[str]:
    """Yield the lines that say what the hero can afford."""
    character, rules = hero.character, hero.rules
    yield f"{character.name} has {character.experience} experience ({counted(hero.covers, 'cover')})."
    rows = [_offer(hero, known) for known in sorted(hero.affordable, key=lambda a: (-a.dots, a.raise_cost))]
    if hero.can_learn:
        first = ability(rules, "", "skills", Skill(dots=1))
        cost = counted(rules.advancement.new_skill_covers, "cover")
        rows.append(["Anything new", cost, "", receipts.odds(first), ""])
    if rows:
        yield from ("", columns([["Buy", "Cost", "Now", "After", "Gain"], *rows]), "")
    else:
        costs = [rules.advancement.new_skill_covers, *filter(None, (a.raise_cost for a in hero.abilities))]
        yield f"Nothing is affordable yet: the cheapest dot costs {counted(min(costs), 'cover')}."
    price, pool = rules.signature_move.hero_points, character.hero_points
    if pool is not None and price <= pool:
        yield f"A signature move costs {counted(price, 'hero point')} of {pool}, for good."


def _offer(hero: Hero, now: Ability) -> list[str]:
    """Return the cells of one row: the ability, its price, its odds now and afterwards, and the gain."""
    after = with_next_dot(hero, now)
    gains = [f"+{percent(after.chance) - percent(now.chance)} in 100"]
    gains += [
        f"{name} {new}" for name, new in after.extent._asdict().items() if new != getattr(now.extent, name)
    ]
    return [
        now.name,
        counted(now.raise_cost or 0, "cover"),
        receipts.odds(now),
        receipts.odds(after),
        "; ".join(gains),
    ]
