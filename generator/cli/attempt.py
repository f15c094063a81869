"""What `odds` and `roll` share: who is rolling, with what, and against whom."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import click

from generator.bundled import BUNDLED
from generator.cli.current_campaign import campaign_root
from generator.model.hero import Hero
from generator.model.scene import Rated, rated
from generator.problems import Place, Refusal
from generator.rules.hero_points import NotAllowed, spend
from generator.rules.rulebook import Rulebook
from generator.sources.loader import load, load_usable, pick
from generator.sources.report import Report
from generator.sources.settings_files import read_rules
from generator.text.names import find, fold
from generator.text.near_misses import suggest
from generator.text.numbers import read_integer


class Attempt(NamedTuple):
    """A test or a contest, before any dice are rolled."""

    rules: Rulebook
    bonus: int
    hero: Hero | None = None
    skill: str | None = None
    modifier: int = 0
    against: Rated | None = None
    hero_points: int = 0

    @property
    def added(self) -> int:
        """The bonus and the modifier together."""
        return self.bonus + self.modifier

    def heading(self) -> str:
        """Describe the attempt in one line, as in “Vera Kestrel: Climb +2, against Difficult +2”."""
        parts = [f"{self.skill or 'Bonus'} {self.bonus:+}"]
        if self.modifier:
            parts.append(f"modifier {self.modifier:+}")
        if self.against:
            parts.append(" ".join(filter(None, ["against", self.against.name, f"{self.against.bonus:+}"])))
        return (f"{self.hero.character.name}: " if self.hero else "") + ", ".join(parts)

    def facts(self) -> dict[str, object]:
        """Return the keys that the JSON of `odds` and of `roll` have in common."""
        return {
            "hero": self.hero and self.hero.character.id,
            "skill": self.skill,
            "bonus": self.bonus,
            "modifier": self.modifier,
            "against": self.against and self.against.bonus,
            "hero_points": self.hero_points,
        }


def plus(*numbers: int) -> str:
    """Write numbers as the tail of a sum, such as ` + 3 - 1`. A nought after the first number is left out."""
    shown = [numbers[0], *filter(None, numbers[1:])]
    return "".join(f" {'-' if number < 0 else '+'} {abs(number)}" for number in shown)


def _modifier(ctx: click.Context, param: click.Parameter, texts: tuple[str, ...]) -> int:
    """Return the sum of all the --modifier options."""
    if wrong := [text for text in texts if read_integer(text) is None]:
        raise click.BadParameter(f"“{wrong[0]}” is not a whole number; write it like 2 or -1")
    return sum(read_integer(text) or 0 for text in texts)


def table_command(name: str, examples: str) -> Callable[[Callable[..., None]], click.Command]:
    """Return a decorator that makes a command with the arguments that `attempt` takes, and --json."""
    params = [
        click.Argument(["words"], metavar="BONUS | HERO SKILL", nargs=-1, required=True),
        click.Option(
            ["--modifier"], metavar="N", multiple=True, callback=_modifier, help="The GM's modifier."
        ),
        click.Option(["--against"], metavar="CHALLENGE", help="Make it a contest: a name or a number."),
        click.Option(["--hero-point"], count=True, help="Spend a hero point if the roll needs it."),
        click.Option(
            ["--hero-points"],
            metavar="N",
            type=click.IntRange(min=0),
            default=0,
            help="Spend up to N, under the stacking ruling.",
        ),
        click.Option(["--json", "as_json"], is_flag=True, help="Print JSON."),
    ]
    # A bonus such as -2 looks like an option, so `attempt` refuses the unknown options itself.
    settings = {"ignore_unknown_options": True}
    return click.command(name, params=params, epilog=examples, context_settings=settings)


def attempt(
    words: tuple[str, ...], modifier: int, against: str | None, hero_point: int, hero_points: int
) -> Attempt:
    """Work out from the command's arguments who is rolling, with what bonus, and against what."""
    _refuse_options(words)
    base = _bare(words[0]) if len(words) == 1 else _with_hero(words[0], " ".join(words[1:]))
    spent = hero_point + hero_points
    pool = base.hero.character.hero_points if base.hero else None
    try:
        spend(base.rules, spent if pool is None else pool, spent)
    except NotAllowed as error:
        raise Place().refusal(str(error), "spend fewer hero points") from None
    challenge = None if against is None else _challenge(base.rules, against)
    return base._replace(modifier=modifier, against=challenge, hero_points=spent)


def _refuse_options(words: tuple[str, ...]) -> None:
    """Refuse a mistyped option, or a signed number that lacks its --modifier, among the command's words."""
    ctx = click.get_current_context()
    for word in words:
        if word.startswith("-") and read_integer(word) is None:
            known = [name for param in ctx.command.params for name in param.opts if name.startswith("-")]
            ctx.fail(f"there is no option “{word}”; {suggest(word, known)}")
    if len(words) > 1 and read_integer(words[-1]) is not None and words[-1][0] in "+-−–":
        ctx.fail(f"“{words[-1]}” stands alone; write --modifier {words[-1]}")


def _bare(word: str) -> Attempt:
    """Return the attempt for a bonus that is given without a hero."""
    bonus = read_integer(word)
    if bonus is None and fold(word) != "difficult":
        raise click.UsageError(f"“{word}” is not a bonus; give a whole number, or a hero and a skill")
    rules = _rules_at_hand()
    if bonus is None:
        return Attempt(rules, rules.skills.difficult, skill="Difficult skill")
    return Attempt(rules, bonus)


def _rules_at_hand() -> Rulebook:
    """Return the campaign's rules or, outside any campaign, the bundled ones."""
    try:
        root = campaign_root()
    except Refusal:
        return read_rules(BUNDLED, None, Report())
    return load(root, only=()).rules


def _with_hero(id: str, skill: str) -> Attempt:
    """Return the attempt that a hero makes with a skill, an attribute or a difficult skill."""
    campaign = load_usable(campaign_root(), only=["characters"])
    hero = Hero(campaign.rules, pick(campaign.characters, id, "character"))
    if ability := hero.ability(skill):
        return Attempt(hero.rules, ability.bonus, hero, ability.name)
    if fold(skill) == "difficult":
        return Attempt(hero.rules, hero.rules.skills.difficult, hero, "Difficult skill")
    name, place = hero.character.name, hero.character.place
    for attribute, bonus in hero.natural.items():
        if find(skill, [attribute, f"natural {attribute}", f"natural:{attribute}"]):
            if bonus is None:
                message = f"{name} has no natural bonus yet"
                raise place.refusal(message, "fill in strength and willpower")
            return Attempt(hero.rules, bonus, hero, f"Natural {attribute.title()}")
    if fold(skill) == "natural":
        raise click.UsageError("a natural skill rests on an attribute; name strength or willpower")
    hint = suggest(
        skill, [*(ability.name for ability in hero.abilities), *hero.natural, "difficult"], most=60
    )
    raise Place().refusal(f"{name} has no skill “{skill}”", hint)


def _challenge(rules: Rulebook, text: str) -> Rated:
    """Return the challenge or foe rating that was typed, by its name or as a number."""
    number = read_integer(text)
    for table in (rules.challenges, rules.foe_ratings):
        with suppress(KeyError):
            return rated(text if number is None else number, table)
    hint = suggest(text, [*rules.challenges, *rules.foe_ratings])
    raise Place().refusal(f"there is no challenge “{text}”", hint)
