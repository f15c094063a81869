"""The changes to a hero, foe or encounter, in the words that an import's preview shows."""

from collections import Counter
from collections.abc import Iterator, Mapping

from generator.changes.edits.patch import as_data, differences
from generator.importing.filled_sheets.conflicts import Difference
from generator.model.encounter import Foe
from generator.model.heroes.character import SignatureMove, Skill
from generator.model.item import Item
from generator.rules.rulebook import Record
from generator.sources.items import name_key


def changes_between(old: Item | None, new: Item) -> Iterator[Difference]:
    """Yield every difference between an item and what it becomes, with the secret last."""
    before = old or type(new).model_validate({name_key(type(new)): ""})
    for key in sorted(differences(before, new), key=lambda key: key == "secret"):
        was, now, what = getattr(before, key), getattr(new, key), key.replace("_", " ")
        if isinstance(now, Record | dict):
            yield from _in_table(what, dict(was), dict(now))
        elif isinstance(now, tuple):
            yield from _in_list(what, was, now)
        elif key != "id":
            yield Difference(what, was if old else None, now)


def _in_table(what: str, was: Mapping[str, object], now: Mapping[str, object]) -> Iterator[Difference]:
    for name in {**was, **now}:
        if as_data(was.get(name, ())) != as_data(now.get(name, ())):
            yield Difference(f"{what}, {name}", _described(was.get(name)), _described(now.get(name)))


def _in_list(what: str, was: tuple[object, ...], now: tuple[object, ...]) -> Iterator[Difference]:
    """Yield the entries that go and those that come, or both lists if only their order changes."""
    before, after = ([str(_described(entry)) for entry in side] for side in (was, now))
    going, coming = Counter(before) - Counter(after), Counter(after) - Counter(before)
    yield from (Difference(what, entry, None) for entry in going.elements())
    yield from (Difference(what, None, entry) for entry in coming.elements())
    if not going and not coming:
        yield Difference(what, "; ".join(before), "; ".join(after))


def _described(value: object) -> object:
    if isinstance(value, Foe):
        return _foe_in_words(value)
    return _skill_in_words(value) if isinstance(value, Skill) else value


def _foe_in_words(foe: Foe) -> str:
    details = [
        foe.name if foe.count == 1 else f"{foe.count} {foe.name}",
        str(foe.rating) if foe.rating else "",
        f"{foe.wounds} wounds" if foe.wounds else "",
        "mob" if foe.mob else "",
    ]
    return ", ".join(filter(None, details))


def _skill_in_words(skill: Skill) -> str | int:
    """Return a skill's dots and all else that the sheet prints of it, such as “2, ranged, 3 damage”."""
    details = [
        f"from {skill.skill}" if isinstance(skill, SignatureMove) else "",
        skill.reach,
        f"{skill.damage} damage" if skill.damage else "",
        "sustained" if skill.sustained else "",
        skill.text,
        skill.limits,
    ]
    words = ", ".join(filter(None, details))
    if skill.dots is None:
        return words or "listed"
    return f"{skill.dots}, {words}" if words else skill.dots
