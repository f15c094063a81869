"""Spending experience on dots, and hero points on signature moves."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from generator.ledger.heroes import Changed, changing, hero_of, refusal, save, with_ability
from generator.ledger.history import recorded
from generator.model.heroes.character import Character, SignatureMove, Skill
from generator.model.heroes.families import Family
from generator.model.heroes.hero import Ability, Hero, ability
from generator.rules import advancement
from generator.rules.hero_points import NotAllowed
from generator.text.names import find, fold
from generator.text.near_misses import near_miss, suggest
from generator.text.phrases import counted
from generator.text.remedies import Remedy

_EARN_MORE = Remedy("earn more with `hyootrd award`", "award more points first")


def advance(
    root: Path,
    id: str,
    name: str,
    family: Family | None = None,
    *,
    master: str = "",
    new: bool = False,
    covers: int | None = None,
) -> tuple[Changed, Ability]:
    """Buy the next dot of `name`, or a signature move that hangs from `master`, and save the hero.

    `new` says that a name which is very like another is no slip. `covers` is the price that the GM was
    shown, if any, and no other price is charged. Return the change, and the ability as it now is.
    """
    with changing(root) as campaign:
        hero = hero_of(campaign, id)
        if master:
            after = _with_move(hero, name, master, new=new)
        else:
            wanted = _to_buy(hero, name, family, new=new)
            _check_price(hero, wanted, covers)
            after = _raised(hero, wanted)
        save(campaign, after)
    change = after.history[-1]
    bought = ability(hero.rules, change.skill, change.family, Skill(dots=change.dots))
    return Changed(hero.character, after, change), bought


def with_next_dot(hero: Hero, now: Ability) -> Ability:
    """Return an ability as it would be with one more dot."""
    return ability(hero.rules, now.name, now.family, now.entry.model_copy(update={"dots": now.dots + 1}))


def _to_buy(hero: Hero, name: str, family: Family | None, *, new: bool) -> Ability:
    """Return the ability that a name means: one that the hero has, or else a new one without dots."""
    own = [a for a in hero.abilities if family in (None, a.family)]
    matches = [a for a in own if fold(a.name) == fold(name)]
    if len(matches) > 1:
        lists = " and ".join(a.family for a in matches)
        raise refusal(hero.character, f"has “{name}” under {lists}", "say which with --kind")
    if matches:
        return matches[0]
    if not new:
        if attribute := find(name, hero.character.attributes):
            hint = "if you mean a new skill of that name, add --new"
            raise refusal(hero.character, f"cannot buy {attribute}, which is an attribute", hint)
        _refuse_near_miss(hero, name, [a.name for a in hero.abilities])
    if family == "signature_moves":
        raise refusal(
            hero.character,
            f"has no move “{name}”",
            Remedy("to learn it, name its master skill with --signature", "choose its master skill"),
        )
    return ability(hero.rules, name, family or "skills", Skill(dots=0))


def _check_price(hero: Hero, wanted: Ability, shown: int | None) -> None:
    """Refuse if the next dot does not cost the covers that the GM was shown."""
    if shown is not None and wanted.raise_cost not in (shown, None):
        cost = counted(wanted.raise_cost or 0, "cover")
        message = f"already has {wanted.name}, and its next dot costs {cost}, not {shown}"
        raise refusal(hero.character, message, "to buy that dot, click the price in its row")


def _raised(hero: Hero, bought: Ability) -> Character:
    """Return the hero with one more dot of an ability, paid for and recorded."""
    character, dots = hero.character, bought.dots + 1
    hint = "choose another skill" if bought.raise_cost is None else _EARN_MORE
    with _allowed(hero, f"cannot buy a dot of {bought.name}", hint):
        left = advancement.buy_dot(hero.rules, character.experience, bought.level)
    changed = with_ability(
        character, bought.family, bought.name, bought.entry.model_copy(update={"dots": dots})
    )
    spent = left - character.experience
    return recorded(changed, skill=bought.name, family=bought.family, dots=dots, experience=spent)


def _with_move(hero: Hero, name: str, master: str, *, new: bool) -> Character:
    """Return the hero with a new signature move, paid for and recorded."""
    character, dots = hero.character, hero.rules.signature_move.starting_dots
    if known := hero.ability(name):
        raise refusal(
            hero.character,
            f"has {known.name} already",
            Remedy("leave out --signature to raise it", "click the price in its row to raise it"),
        )
    if not new:
        _refuse_near_miss(hero, name, character.signature_moves)
    if not (skill := find(master, hero.masters)):
        raise refusal(hero.character, f"has no master skill “{master}”", suggest(master, hero.masters))
    if character.hero_points is None:
        raise refusal(
            hero.character,
            "has no hero points to spend",
            Remedy("fill in hero_points", "fill in Hero points"),
        )
    with _allowed(hero, f"cannot learn {name}", Remedy("check hero_points", "check Hero points")):
        spent = advancement.buy_signature_move(hero.rules, character.hero_points) - character.hero_points
    changed = with_ability(character, "signature_moves", name, SignatureMove(skill=skill, dots=dots))
    return recorded(changed, skill=name, family="signature_moves", dots=dots, hero_points=spent)


def _refuse_near_miss(hero: Hero, name: str, names: Iterable[str]) -> None:
    """Refuse a name that looks like a slip for one of these."""
    if nearest := near_miss(name, names):
        hint = f"did you mean “{nearest}”? If it really is a new one, add --new"
        raise refusal(hero.character, f"has no “{name}”", hint)


@contextmanager
def _allowed(hero: Hero, message: str, hint: str) -> Iterator[None]:
    """Turn the rules' objection to a purchase into a refusal that names the hero."""
    try:
        yield
    except NotAllowed as error:
        raise refusal(hero.character, f"{message}: {error}", hint) from None
