"""A character with the changes that a player made on a sheet, and no others."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from generator.changes.forms.conflicts import Verdicts
from generator.changes.forms.rows import Tables
from generator.model.character import Change, Character
from generator.model.hero import Hero
from generator.rules.names import fold
from generator.sources.forms.sheet import Sheet
from generator.sources.report import quoted


def merged(hero: Hero, made: Sheet, sheet: Sheet, since: Sequence[Change], verdicts: Verdicts) -> Character:
    """`since` is the part of the history that is later than the form."""
    character = hero.character
    (tables := Tables(hero, verdicts)).merge(made.rows, sheet.rows)
    update: dict[str, Any] = dict(tables.tables.items())
    after = Hero(hero.rules, character.model_copy(update=update))
    buys = {
        "experience": after.bought_dots > hero.bought_dots or _move_dots(after) > _move_dots(hero),
        "hero_points": len(after.character.signature_moves) > len(character.signature_moves),
    }
    for key, typed in sheet.values.items():
        what = "story" if key == "background" else key.replace("_", " ")
        old, file = made.values[key], getattr(character, key)
        if key == "speciality":  # the sheet spells it as the rules do
            old, typed = (file if fold(each) == fold(file) else each for each in (old, typed))
        if key in buys:
            update[key] = verdicts.total(
                what, old, typed, file, sum(getattr(c, key) for c in since), buys[key]
            )
        else:
            update[key] = verdicts.value(what, old, typed, file)
    update["equipment"] = _lines("equipment", made.equipment, sheet.equipment, character.equipment, verdicts)
    update["ties"] = _lines("tie", made.ties, sheet.ties, character.ties, verdicts)
    return character.model_copy(update=update)


def _move_dots(hero: Hero) -> int:
    return sum(each.dots for each in hero.abilities if each.family == "signature_moves")


def _lines(
    what: str, made: dict[str, str], sheet: dict[str, str], file: Sequence[str], verdicts: Verdicts
) -> tuple[str, ...]:
    """Lines are counted, so two ropes stay two and a second import adds no third."""
    before, after, held = Counter(made.values()), Counter(sheet.values()), Counter(file)
    lost, gained = before - after, after - before
    to_drop, to_add = lost & (held - after), gained & (after - held)
    lines = list(file)
    for place in made | sheet:
        old, new = made.get(place, ""), sheet.get(place, "")
        drop, add = old != new and to_drop[old] > 0, old != new and to_add[new] > 0
        to_drop[old] -= drop
        to_add[new] -= add
        if add and lost[old] and not held[old]:
            conflict = (
                f"{what} {quoted(old)} has become {quoted(new)} on the sheet, but is gone from the file"
            )
            add = verdicts.sheet_wins(conflict)
        if drop or add:
            at = lines.index(old) if drop else len(lines)
            lines[at : at + drop] = [new] * add
            verdicts.taken(what, old if drop else None, new if add else None)
    return tuple(lines)
