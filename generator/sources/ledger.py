"""Awards and purchases, as the character that each one leaves. Every one is recorded under `history:`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from difflib import SequenceMatcher
from typing import Any

from generator.model.character import Change, Character, Family, SignatureMove, Skill
from generator.model.hero import Ability, Hero, ability
from generator.problems import Refusal, suggest
from generator.rules import advancement
from generator.rules.hero_points import NotAllowed
from generator.rules.names import find, fold


def earlier_award(character: Character, adventure: str) -> Change | None:
    return next((change for change in character.history if fold(change.adventure) == fold(adventure)), None)


def awarded(hero: Hero, adventure: str, extra_points: int = 0) -> Character:
    points = advancement.adventure_award(hero.rules, extra_points)
    return _recorded(hero.character, adventure=adventure, experience=points)


def to_buy(hero: Hero, name: str, family: Family | None = None, *, new: bool = False) -> Ability:
    """The ability that a name means: one that the hero has, or else a new one without dots."""
    own = [a for a in hero.abilities if family in (None, a.family)]
    matches = [a for a in own if fold(a.name) == fold(name)]
    if len(matches) > 1:
        lists = " and ".join(a.family for a in matches)
        raise _refusal(hero, f"has “{name}” under {lists}", "say which with --kind")
    if matches:
        return matches[0]
    if not new:
        if attribute := find(name, hero.character.attributes):
            hint = "if you mean a new skill of that name, add --new"
            raise _refusal(hero, f"cannot buy {attribute}, which is an attribute", hint)
        _refuse_near_miss(hero, name, [a.name for a in hero.abilities])
    if family == "signature_moves":
        raise _refusal(hero, f"has no move “{name}”", "to learn it, name its master skill with --signature")
    return ability(hero.rules, name, family or "skills", Skill(dots=0))


def raised(hero: Hero, bought: Ability) -> Character:
    character, dots = hero.character, bought.dots + 1
    hint = "choose another skill" if bought.raise_cost is None else "earn more with `hyootrd award`"
    with _allowed(hero, f"cannot buy a dot of {bought.name}", hint):
        left = advancement.buy_dot(hero.rules, character.experience, bought.level)
    changed = _with(character, bought.family, bought.name, bought.entry.model_copy(update={"dots": dots}))
    spent = left - character.experience
    return _recorded(changed, skill=bought.name, family=bought.family, dots=dots, experience=spent)


def with_move(hero: Hero, name: str, master: str, *, new: bool = False) -> Character:
    character, dots = hero.character, hero.rules.signature_move.starting_dots
    if known := hero.ability(name):
        raise _refusal(hero, f"has {known.name} already", "leave out --signature to raise it")
    if not new:
        _refuse_near_miss(hero, name, character.signature_moves)
    masters = [a.name for a in hero.abilities if a.family != "signature_moves"]
    if not (skill := find(master, masters)):
        raise _refusal(hero, f"has no master skill “{master}”", suggest(master, masters))
    if character.hero_points is None:
        raise _refusal(hero, "has no hero points to spend", "fill in hero_points")
    with _allowed(hero, f"cannot learn {name}", "check hero_points"):
        spent = advancement.buy_signature_move(hero.rules, character.hero_points) - character.hero_points
    changed = _with(character, "signature_moves", name, SignatureMove(skill=skill, dots=dots))
    return _recorded(changed, skill=name, family="signature_moves", dots=dots, hero_points=spent)


def undone(hero: Hero) -> Character:
    """Without the last change in the history."""
    character = hero.character
    if not character.history:
        raise _refusal(hero, "has nothing to undo", "only what stands under history can be taken back")
    change = character.history[-1]
    for name, now in {"experience": character.experience, "hero_points": character.hero_points}.items():
        if (gained := getattr(change, name)) > (now or 0):
            message = f"has {name}: {now or 0}, too few to give back {gained}"
            raise _refusal(hero, message, f"mend {name}, or delete the last entry under history")
    if change.skill:
        character = _without_dot(hero, change)
    return _paid(character, -change.experience, -change.hero_points, character.history[:-1])


def _without_dot(hero: Hero, change: Change) -> Character:
    character, family = hero.character, change.family
    now = next((a for a in hero.abilities if (a.family, fold(a.name)) == (family, fold(change.skill))), None)
    if now is None or not now.dots or now.dots != change.dots:
        message = f"no longer has {change.skill} at the {change.dots} dots that were recorded"
        raise _refusal(hero, message, "put them back, or delete the last entry under history")
    details = now.entry.model_dump(exclude_defaults=True, exclude={"dots", "skill"})
    learnt = family == "signature_moves" and not change.experience
    if learnt and now.dots == hero.rules.signature_move.starting_dots:
        if details:
            message = f"would lose what is written about {now.name}"
            raise _refusal(hero, message, f"delete its {' and '.join(details)} first")
        return _with(character, family, now.name, None)
    if now.dots > 1 or details or family == "signature_moves":
        return _with(character, family, now.name, now.entry.model_copy(update={"dots": now.dots - 1}))
    moves = [name for name, move in character.signature_moves.items() if fold(move.skill) == fold(now.name)]
    if moves and not now.listing:
        raise _refusal(hero, f"needs {now.name} for {moves[0]}", "delete that signature move first")
    return _with(character, family, now.name, None)


def _with(character: Character, family: Family, name: str, entry: Skill | None) -> Character:
    entries = getattr(character, family)
    changed = entries | {find(name, entries) or name: entry}
    return character.model_copy(update={family: {k: v for k, v in changed.items() if v is not None}})


def _recorded(character: Character, **facts: Any) -> Character:
    change = Change(date=date.today().isoformat(), **facts)
    return _paid(character, change.experience, change.hero_points, (*character.history, change))


def _paid(character: Character, experience: int, hero_points: int, history: tuple[Change, ...]) -> Character:
    update = {"experience": character.experience + experience, "history": history}
    if hero_points:
        update["hero_points"] = (character.hero_points or 0) + hero_points
    return character.model_copy(update=update)


def near_miss(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that `name` may be a slip for."""
    likeness = {known: _likeness(fold(name), fold(known)) for known in names}
    nearest = max(likeness, key=likeness.__getitem__, default="")
    return nearest if likeness.get(nearest, 0) >= 0.75 else None


def _refuse_near_miss(hero: Hero, name: str, names: Iterable[str]) -> None:
    if nearest := near_miss(name, names):
        hint = f"did you mean “{nearest}”? If it really is a new one, add --new"
        raise _refusal(hero, f"has no “{name}”", hint)


def _likeness(typed: str, known: str) -> float:
    """Slips seldom touch the first letter, so Research is not taken for Search."""
    if set(typed.split("_")) <= set(known.split("_")) or sorted(typed) == sorted(known):
        return 0.9
    if typed in (f"{known}ing", f"{known}{known[-1:]}ing", f"{known[:-1]}ing"):
        return 0.9
    ratio = SequenceMatcher(None, typed, known).ratio()
    return ratio if typed[0] == known[0] or ratio >= 0.88 else 0


def _refusal(hero: Hero, message: str, hint: str) -> Refusal:
    return Refusal(hero.character.place.problem(f"{hero.character.name} {message}", hint))


@contextmanager
def _allowed(hero: Hero, message: str, hint: str) -> Iterator[None]:
    try:
        yield
    except NotAllowed as error:
        raise _refusal(hero, f"{message}: {error}", hint) from None
