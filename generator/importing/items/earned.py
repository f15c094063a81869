"""Merging a spreadsheet's or an email's hero with what that hero has earned and bought in play.

The rule is the one for fillable sheets. Only the points and dots that the player has changed since their last
import are applied. If the campaign has changed the same number meanwhile, that is a conflict for the GM.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from generator.importing.filled_sheets.conflicts import Keep, Resolver
from generator.importing.filled_sheets.prices import price
from generator.importing.filled_sheets.totals import Total, settled
from generator.ledger.heroes import with_ability
from generator.ledger.history import points
from generator.model.heroes.character import TOTALS, Change, Character, Skill
from generator.model.heroes.families import FAMILIES, Family
from generator.model.heroes.hero import Ability, Hero, ability
from generator.problems import Place
from generator.rules.rulebook import Rulebook
from generator.sources.report import Report
from generator.text.names import find, fold
from generator.text.phrases import listed
from generator.text.remedies import choosing

# A hero's totals and dots, as a history keeps them: {"experience": 20, "skills/Climb": 2}.
Numbers = dict[str, int]


class Said(NamedTuple):
    """Which of a hero's numbers a row speaks of."""

    keys: Collection[str]  # the keys that it has a value for
    skills: Collection[str] | None = None  # the only skills that it speaks of, unless it lists them all

    def covers(self, key: str) -> bool:
        """Return whether the imported row gives a value for this total or ability.

        If the row has a whole list of abilities, it covers those that it leaves out too: they are gone.
        """
        family, _, name = key.partition("/")
        is_partial = family == "skills" and self.skills is not None
        return family in self.keys and (not is_partial or bool(find(name, self.skills or ())))


class Merged(NamedTuple):
    character: Character
    listed: Numbers  # what the row said, for the history; empty if that is nothing new
    notes: list[str]


def merged_with_earnings(
    rules: Rulebook,
    old: Character | None,
    typed: Character,
    said: Said,
    keep: Keep | None,
    place: Place,
    report: Report,
) -> Merged:
    """Return the hero that a row leaves, and report any conflict. `typed` is `old` with the row laid over it."""
    row = {key: number for key, number in _numbers(rules, typed).items() if said.covers(key)}
    if old is None:
        return Merged(typed, _numbers(rules, typed), [])
    base, since = _last_row(rules, old, row, said)
    spelling = {fold(key): key for key in (*row, *base, *_numbers(rules, old))}
    row, base = ({spelling[fold(key)]: n for key, n in each.items()} for each in (row, base))
    sheet = {key: number for key, number in base.items() if not said.covers(key)} | row
    merged = typed
    if keep != "sheet":
        resolver = Resolver(place, report, keep, made_when="the hero was last imported")
        merged = _with_dots_settled(rules, old, typed, base, sheet, said, resolver)
        merged = _with_totals_settled(rules, old, merged, base, sheet, since, resolver)
    is_news = sheet != base or merged != old
    return Merged(merged, sheet if is_news else {}, _note_on_what_stays(rules, typed, merged))


def _numbers(rules: Rulebook, hero: Character) -> Numbers:
    """Return a hero's totals, and the dots of each ability that their file names."""
    totals = {total: getattr(hero, total) for total in TOTALS if getattr(hero, total) is not None}
    return totals | {
        f"{family}/{name}": ability(rules, name, family, entry).dots
        for family in FAMILIES
        for name, entry in getattr(hero, family).items()
    }


def _last_row(rules: Rulebook, old: Character, row: Numbers, said: Said) -> tuple[Numbers, list[Change]]:
    """Return the hero's totals and dots as their last imported row gave them, and the history's entries since.

    If no row was recorded, the numbers are those of the hero's last state that the new `row` matches, or else those
    from before any play.
    """
    states = list(_past_states(rules, old))
    numbers, since = states[-1]
    last_import = old.history[-len(since) - 1] if len(since) < len(old.history) else None
    if last_import and last_import.listed:
        return last_import.listed, since
    wanted = {fold(key): number for key, number in row.items()}
    for state in states:
        if {fold(key): number for key, number in state[0].items() if said.covers(key)} == wanted:
            return state
    return numbers, since


def _past_states(rules: Rulebook, hero: Character) -> Iterator[tuple[Numbers, list[Change]]]:
    """Yield the hero's totals and dots as they are now, and then as they were before each entry of the history.

    It goes back as far as the last row that was imported. Each state comes with the entries made since.
    """
    numbers, since = _numbers(rules, hero), list[Change]()
    yield dict(numbers), []
    for change in reversed(hero.history):
        if change.created or (change.imported and not change.form):
            return
        for total in numbers.keys() & set(TOTALS):
            numbers[total] -= getattr(change, total)
        for key, dots in _dots_before(rules, change).items():
            numbers.pop(find(key, numbers) or key, None)
            if dots is not None:
                numbers[key] = dots
        since.insert(0, change)
        yield dict(numbers), list(since)


def _dots_before(rules: Rulebook, change: Change) -> dict[str, int | None]:
    """Return the dots that each ability had before an entry changed it, or None if the entry added it."""
    if change.skill:
        was_learnt = change.dots == 1 or bool(change.hero_points)
        return {f"{change.family}/{change.skill}": None if was_learnt else (change.dots or 1) - 1}
    before, after = (
        _numbers(rules, Character(name="", **{f: getattr(side, f) for f in FAMILIES})) if side else {}
        for side in (change.before, change.after)
    )
    return {
        key: before.get(key) for key in before | after if "/" in key and before.get(key) != after.get(key)
    }


def _with_dots_settled(
    rules: Rulebook,
    old: Character,
    typed: Character,
    base: Numbers,
    sheet: Numbers,
    said: Said,
    resolver: Resolver,
) -> Character:
    """Return the typed hero, with the campaign's dots wherever the row has not changed them."""
    in_file = _numbers(rules, old)
    for family in FAMILIES:
        for key in (key for key in in_file | sheet if key.startswith(f"{family}/") and said.covers(key)):
            name = key.partition("/")[2]
            dots = resolver.value(name, base.get(key), sheet.get(key), in_file.get(key))
            if dots != sheet.get(key):
                typed = with_ability(typed, family, name, _entry_from_file(old, typed, family, name))
    return _with_masters_kept(rules, old, typed)


def _entry_from_file(old: Character, typed: Character, family: Family, name: str) -> Skill | None:
    """Return an ability with the dots that the campaign has, and whatever else the row says of it."""
    held, row = (getattr(hero, family).get(find(name, getattr(hero, family))) for hero in (old, typed))
    entry: Skill | None = row.model_copy(update={"dots": held.dots}) if held and row else held
    return entry


def _with_masters_kept(rules: Rulebook, old: Character, merged: Character) -> Character:
    """Return the hero with the master skill of each move that has stayed, even if the row dropped that skill."""
    for move in merged.signature_moves.values():
        master = Hero(rules, old).ability(move.skill)
        if master and not find(move.skill, Hero(rules, merged).masters):
            merged = with_ability(merged, master.family, master.name, master.entry)
    return merged


def _with_totals_settled(
    rules: Rulebook,
    old: Character,
    merged: Character,
    base: Numbers,
    sheet: Numbers,
    since: list[Change],
    resolver: Resolver,
) -> Character:
    """Return the hero with experience and hero points settled, so that each change to them counts once."""
    new = price(rules, Hero(rules, old).abilities, Hero(rules, merged).abilities)
    bought = price(rules, _abilities(rules, base), _abilities(rules, sheet))
    update = {}
    for key in TOTALS:
        in_file = getattr(old, key)
        if key in base and key in sheet and in_file is not None:
            total = Total(
                base[key], sheet[key], in_file, points(since, key), new[key], bought[key] - new[key]
            )
            update[key] = settled(key.replace("_", " "), total, resolver)
    return merged.model_copy(update=update)


def _abilities(rules: Rulebook, numbers: Mapping[str, int]) -> list[Ability]:
    return [
        ability(rules, key.partition("/")[2], family, Skill.model_construct(dots=dots))
        for family in FAMILIES
        for key, dots in numbers.items()
        if key.startswith(f"{family}/")
    ]


def _note_on_what_stays(rules: Rulebook, typed: Character, merged: Character) -> list[str]:
    """Return a note that names each number in which the hero will differ from the row, if there are any."""
    row, result = _numbers(rules, typed), _numbers(rules, merged)
    kept = [
        f"{key.partition('/')[2] or key.replace('_', ' ')} {result.get(key, 'removed')}"
        for key in row | result
        if row.get(key) != result.get(key)
    ]
    before = f"What was earned, spent or corrected here stays: {listed(kept)}. To overwrite it, "
    return [choosing("keep", "sheet").within(before, ".")] if kept else []
