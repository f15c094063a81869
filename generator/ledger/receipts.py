"""The sentences that tell the GM what was done to a hero, in the terminal and in the app."""

from generator.ledger.awards import Award, PartyAward
from generator.ledger.heroes import Changed
from generator.model.heroes.character import TOTALS, Change, Character
from generator.model.heroes.hero import Ability, Hero
from generator.rules.creation import budgets
from generator.rules.odds import percent
from generator.rules.rulebook import Rulebook
from generator.text.names import fold
from generator.text.phrases import counted, listed
from generator.text.remedies import Remedy


def of_party_award(paid: PartyAward, *, briefly: bool = False) -> list[Remedy]:
    """Return a line for each hero who was awarded, and then anything that the GM might want to change.

    `briefly`, heroes who all earned the same share one line.
    """
    lines = [Remedy(of_award(each)) for each in paid.awards]
    are_alike = len({_earned(each) for each in paid.awards}) == 1
    if briefly and are_alike and len(paid.awards) > 1:
        names = listed([each.before.name for each in paid.awards])
        lines = [Remedy(f"Each of {names} {_earned(paid.awards[0])}.")]
    if not paid.session:
        return lines
    if paid.absent:
        names, ids = listed([hero.name for hero in paid.absent]), " ".join(hero.id for hero in paid.absent)
        remedy = Remedy(f" To pay them anyway, run “hyootrd award {ids} --session {paid.session.id}”.", " ")
        lines.append(remedy.within(f"Not there, and so not paid: {names}."))
    if any(
        each.earlier is not None and fold(each.adventure) != fold(paid.session.title) for each in paid.awards
    ):
        remedy = Remedy("add --new", "say so under “After the game”")
        lines.append(remedy.within(f"If “{paid.session.title}” is a different adventure, ", "."))
    return lines


def of_award(paid: Award) -> str:
    """Return a sentence that says what one hero earned, and their new total."""
    return f"{paid.before.name} {_earned(paid)}.{_balance(paid.before, paid.after)}"


def of_purchase(changed: Changed, bought: Ability) -> str:
    """Return a sentence that says what a hero bought, its odds, and what they have left."""
    before, after, _ = changed
    now = f"{bought.name} at {_dots(bought)} ({odds(bought)})"
    return f"{after.name} now has {now}.{_balance(before, after) or ' It cost nothing.'}"


def of_undoing(changed: Changed) -> str:
    """Return a sentence that says which entry was taken back, and the hero's new totals."""
    before, after, change = changed
    deleted = f" Deleted {before.place.file}." if change.created else ""
    return f"{before.name}: took back {named(change)}.{_balance(before, after)}{deleted}"


def named(change: Change) -> str:
    """Return a phrase for an entry of a history, such as “dot 2 of Climb”."""
    if change.skill:
        return f"dot {change.dots} of {change.skill}"
    if change.imported:
        return f"the import of {change.imported}"
    if change.adventure:
        return f"the award for “{change.adventure}”"
    points = counted(change.experience, "point")
    return f"the extra {points} for “{change.extra_for}”" if change.extra_for else points


def amounts(change: Change) -> str:
    """Return the points that an entry gained or spent, such as “−10 points”, or "" if there were none."""
    moved = {"point": change.experience, "hero point": change.hero_points}
    signed = [f"{'+' if n > 0 else '−'}{counted(abs(n), noun)}" for noun, n in moved.items() if n]
    return ", ".join(signed)


def odds(known: Ability) -> str:
    """Return an ability's bonus and chance of success, as in “+2, 64%”."""
    return f"{known.bonus:+}, {percent(known.chance)}%"


def _earned(paid: Award) -> str:
    if paid.earlier is None:
        earns = f"earns {counted(paid.given, 'point')}"
        return f"{earns} for “{paid.adventure}”" if paid.adventure else earns
    already = f"was already given {counted(paid.earlier, 'point')} for “{paid.adventure}”"
    return f"{already}, and earns {paid.given} more" if paid.given else f"{already}: no change"


def _dots(known: Ability) -> str:
    """Return an ability's dots in words. A ruling decides whether its free point is a dot or only a bonus."""
    if known.level > known.dots:
        return f"{counted(known.level, 'dot')}, {known.dots} bought and {known.level - known.dots} free"
    return counted(known.dots, "dot") + (f" and a free {known.free:+}" if known.free else "")


def _balance(before: Character, after: Character) -> str:
    """Return a space and then a sentence about the totals that moved, or "" if none did."""
    moved = [
        f"{name.replace('_', ' ')} from {old} to {new}"
        for name in TOTALS
        if (old := getattr(before, name) or 0) != (new := getattr(after, name) or 0)
    ]
    return f" {' and '.join(moved).capitalize()}." if moved else ""


def dots_spent(rules: Rulebook, character: Character) -> str:
    """Return a sentence that compares a hero's bought dots with their starting points."""
    hero = Hero(rules, character)
    spent = f"{counted(hero.bought_dots, 'dot')} spent"
    if not (choices := budgets(rules, hero.speciality, character.attributes)):
        return f"{spent}. The starting points cannot be worked out without a speciality from the rules and its attribute."
    points = next((each for each in choices if each >= hero.bought_dots), choices[-1])
    over = hero.bought_dots - points
    balance = "none left" if not over else f"{-over} left" if over < 0 else f"{over} over"
    others = "".join(f" By the other attribute, there are {each}." for each in choices if each > points)
    return f"{spent} of {points} starting points: {balance}.{others}"
