"""What was done to a hero, in words, for a command to print or a page to show."""

from generator.ledger.awards import Award
from generator.ledger.heroes import Changed
from generator.model.character import TOTALS, Change, Character
from generator.model.hero import Ability, Hero
from generator.rules.creation import budgets
from generator.rules.odds import percent
from generator.rules.rulebook import Rulebook
from generator.text.phrases import counted


def of_award(paid: Award) -> str:
    return f"{paid.before.name} {_earned(paid)}.{_balance(paid.before, paid.after)}"


def of_purchase(changed: Changed, bought: Ability) -> str:
    before, after, _ = changed
    now = f"{bought.name} at {_dots(bought)} ({odds(bought)})"
    return f"{after.name} now has {now}.{_balance(before, after) or ' It cost nothing.'}"


def of_undoing(changed: Changed) -> str:
    before, after, change = changed
    deleted = f" Deleted {before.place.file}." if change.created else ""
    return f"{before.name}: took back {named(change)}.{_balance(before, after)}{deleted}"


def named(change: Change) -> str:
    if change.skill:
        return f"dot {change.dots} of {change.skill}"
    if change.imported:
        return f"the import of {change.imported}"
    if change.adventure:
        return f"the award for “{change.adventure}”"
    points = counted(change.experience, "point")
    return f"the extra {points} for “{change.extra_for}”" if change.extra_for else points


def odds(known: Ability) -> str:
    return f"{known.bonus:+}, {percent(known.chance)}%"


def _earned(paid: Award) -> str:
    if paid.earlier is None:
        return f"earns {counted(paid.given, 'point')}" + f" for “{paid.adventure}”" * bool(paid.adventure)
    already = f"was already given {counted(paid.earlier, 'point')} for “{paid.adventure}”"
    return f"{already}, and earns {paid.given} more" if paid.given else f"{already}: no change"


def _dots(known: Ability) -> str:
    """A ruling decides whether the free point is a dot, for prices and ranges, or only a bonus."""
    if known.level > known.dots:
        return f"{counted(known.level, 'dot')}, {known.dots} bought and {known.level - known.dots} free"
    return counted(known.dots, "dot") + (f" and a free {known.free:+}" if known.free else "")


def _balance(before: Character, after: Character) -> str:
    """A sentence with a space before it, or nothing if no total has moved."""
    moved = [
        f"{name.replace('_', ' ')} from {old} to {new}"
        for name in TOTALS
        if (old := getattr(before, name) or 0) != (new := getattr(after, name) or 0)
    ]
    return f" {' and '.join(moved).capitalize()}." if moved else ""


def dots_spent(rules: Rulebook, character: Character) -> str:
    hero = Hero(rules, character)
    spent = f"{counted(hero.bought_dots, 'dot')} spent"
    if not (choices := budgets(rules, hero.speciality, character.attributes)):
        return f"{spent}. The starting points cannot be worked out without a speciality from the rules and its attribute."
    points = next((each for each in choices if each >= hero.bought_dots), choices[-1])
    over = hero.bought_dots - points
    balance = "none left" if not over else f"{-over} left" if over < 0 else f"{over} over"
    others = "".join(f" By the other attribute, there are {each}." for each in choices if each > points)
    return f"{spent} of {points} starting points: {balance}.{others}"
