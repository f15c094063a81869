"""The arguments and options that `odds` and `roll` share."""

from collections.abc import Callable

import click

from generator.bundled import BUNDLED
from generator.cli.current_campaign import campaign_root
from generator.model.heroes.hero import Hero
from generator.problems import Refusal
from generator.rolling.attempt import DIFFICULT, Attempt, under_conditions, with_skill
from generator.rules.rulebook import Rulebook
from generator.sources.loader import load, load_usable, pick
from generator.sources.report import Report
from generator.sources.settings_files import read_rules
from generator.text.names import fold
from generator.text.near_misses import suggest
from generator.text.numbers import read_integer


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
    return under_conditions(base, modifier, against, hero_point + hero_points)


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
    """Return the attempt for a bonus that is given without a hero, as a number or as the word “difficult”."""
    bonus = read_integer(word)
    if bonus is None and fold(word) != DIFFICULT:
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
    """Return the attempt that the hero with this id or name makes with a skill."""
    campaign = load_usable(campaign_root(), only=["characters"])
    hero = Hero(campaign.rules, pick(campaign.characters, id, "character"))
    if fold(skill) == "natural" and not hero.ability(skill):
        raise click.UsageError("a natural skill rests on an attribute; name strength or willpower")
    return with_skill(hero, skill)
