"""Applying the changes that a player made on a sheet to their hero, and no other changes."""

from collections import Counter
from collections.abc import Mapping, Sequence

from generator.importing.filled_sheets.conflicts import Resolver
from generator.importing.filled_sheets.prices import on_sheet, price
from generator.importing.filled_sheets.rows import RowMerger
from generator.importing.filled_sheets.totals import Total, settled
from generator.model.heroes.character import TOTALS, Character
from generator.model.heroes.hero import Hero
from generator.sources.forms.sheet import Sheet
from generator.text.names import fold
from generator.text.phrases import quoted


def merged(
    hero: Hero, made: Sheet, sheet: Sheet, moved: Mapping[str, int | None], resolver: Resolver
) -> Character:
    """Return the hero with each difference between the sheet as `made` and the returned `sheet` applied.

    `moved` is what the history has added to each total since the sheet stood as in `made`.
    """
    character, rules = hero.character, hero.rules
    rows = RowMerger(hero, resolver)
    rows.merge(made.rows, sheet.rows)
    update: dict[str, object] = dict(rows.tables.items())
    new = price(rules, hero.abilities, Hero(rules, character.model_copy(update=update)).abilities)
    bought = price(rules, on_sheet(rules, made), on_sheet(rules, sheet))
    for key, typed in sheet.values.items():
        what = "story" if key == "background" else key.replace("_", " ")
        old, file = made.values[key], getattr(character, key)
        if key == "speciality":  # the sheet spells it as the rules do
            old, typed = (file if fold(str(each)) == fold(file) else each for each in (old, typed))
        if key in TOTALS and isinstance(old, int) and isinstance(typed, int) and file is not None:
            total = Total(old, typed, file, moved[key], new[key], bought[key] - new[key])
            update[key] = settled(what, total, resolver)
        else:
            update[key] = resolver.value(what, old, typed, file)
    update["equipment"] = _lines("equipment", made.equipment, sheet.equipment, character.equipment, resolver)
    update["ties"] = _lines("tie", made.ties, sheet.ties, character.ties, resolver)
    return character.model_copy(update=update)


def _lines(
    what: str, made: dict[str, str], sheet: dict[str, str], file: Sequence[str], resolver: Resolver
) -> tuple[str, ...]:
    """Return the file's equipment or ties, with the lines that the player added, changed or cleared.

    Lines are counted, so two ropes stay two, and a second import adds no third.
    """
    before, after, held = Counter(made.values()), Counter(sheet.values()), Counter(file)
    lost, gained = before - after, after - before
    to_drop, to_add = lost & (held - after), gained & (after - held)
    lines = list(file)
    for place in made | sheet:
        old, new = made.get(place, ""), sheet.get(place, "")
        drop, add = old != new and to_drop[old] > 0, old != new and to_add[new] > 0
        if drop:
            to_drop[old] -= 1
        if add:
            to_add[new] -= 1
        if add and lost[old] and not held[old]:
            conflict = (
                f"{what} {quoted(old)} has become {quoted(new)} on the sheet, but is gone from the file"
            )
            add = resolver.sheet_wins(conflict)
        if drop and add:
            lines[lines.index(old)] = new
        elif drop:
            lines.remove(old)
        elif add:
            lines.append(new)
        if drop or add:
            resolver.taken(what, old if drop else None, new if add else None)
    return tuple(lines)
