"""A hero as the words in the boxes of a form, and back. The loader does all the checking."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from generator.changes.edits import edited_files, typed_item
from generator.changes.edits.whole_text import plain_ends
from generator.model.campaign import Campaign
from generator.model.character import Character, SignatureMove
from generator.model.families import FAMILIES
from generator.model.hero import Hero
from generator.problems import Place
from generator.sources.markdown.comments import escaped
from generator.text.names import find, fold

AbilityRow = dict[str, str]

_LINES = ("equipment", "ties")
_KEYS = tuple(key for key in Character.model_fields if key not in (*FAMILIES, "id", "place", "history"))
_DETAILS = tuple(SignatureMove.model_fields)


@dataclass
class TypedHero:
    """A row is one ability. One that is `offered` stands on the form, but in the file only once it has dots."""

    values: dict[str, str]
    rows: list[AbilityRow]

    @classmethod
    def of(cls, hero: Hero) -> Self:
        values = {key: _words(getattr(hero.character, key)) for key in _KEYS}
        written = {
            (family, fold(name)): name for family in FAMILIES for name in getattr(hero.character, family)
        }
        rows = [
            {key: _words(getattr(each.entry, key, None)) for key in _DETAILS}
            | {"family": each.family, "dots": str(each.dots), "offered": _words(bool(each.listing))}
            | {"name": written.get((each.family, fold(each.name)), each.name)}
            for each in hero.abilities
        ]
        return cls(values | {"speciality": hero.speciality_name}, rows)

    @classmethod
    def posted(cls, fields: Mapping[str, str]) -> Self:
        """A row's fields are named like `3.dots`."""
        rows = defaultdict[str, AbilityRow](lambda: _row(""))
        for name, value in fields.items():
            number, _, key = name.partition(".")
            if number.isdecimal() and key in _row(""):
                rows[number][key] = value
        known = [row for row in rows.values() if row["family"] in FAMILIES]
        return cls({key: fields[key] for key in _KEYS if key in fields}, known)

    def offer(self, suggested: Iterable[tuple[str, str]], everyones: Iterable[str]) -> None:
        """Leaves one empty row in each family, and a row for each suggested family and name."""
        pairs, kept = list(suggested), list(everyones)
        kept += [name for _, name in pairs]
        self.rows = [row for row in self.rows if not _is_spare(row) or find(row["name"], kept)]
        names = [row["name"] for row in self.rows]
        if new := [(family, name) for family, name in pairs if not find(name, names)]:
            self.rows = [row for row in self.rows if row["name"]]  # the empty ones come last
            self.rows += [
                _row(family) | {"name": name, "dots": "0", "offered": "yes"} for family, name in new
            ]
        empty = {row["family"] for row in self.rows if not row["name"]}
        self.rows += [_row(family) for family in FAMILIES if family not in empty]

    def entries(self, family: str) -> dict[str, AbilityRow]:
        entries: dict[str, AbilityRow] = {}
        for row in self.rows:
            if row["family"] == family and (name := row["name"].strip()) and not _is_spare(row):
                if name in entries:
                    raise Place().refusal(f"“{name}” is here twice", "clear one of the two names")
                entries[name] = {key: row[key] for key in _DETAILS if row[key]}
        return entries


def typed_into(hero: Hero, campaign: Campaign, typed: TypedHero, changed: Collection[str]) -> str | None:
    """The text of the hero's file with the `changed` boxes in it, if that differs. Nothing is written."""
    old, shown = hero.character, TypedHero.of(hero)
    values = shown.values | {key: words for key, words in typed.values.items() if key in changed}
    rows = typed if any(name[:1].isdecimal() for name in changed) else shown
    data: dict[str, Any] = {key: _value(key, words) for key, words in values.items() if words.strip()}
    data |= {family: entries for family in FAMILIES if (entries := rows.entries(family))}
    read = typed_item(campaign, old, data)
    update = {key: getattr(read, key) for key in _KEYS if values[key] != shown.values[key]}
    for family in FAMILIES:
        before, now = shown.entries(family), rows.entries(family)
        same = {
            name: it
            for name, it in getattr(old, family).items()
            if name in now and before.get(name) == now[name]
        }
        update[family] = getattr(read, family) | same
    written = edited_files(campaign, [old.model_copy(update=update)]).values()
    return next((plain_ends(data.decode("utf-8-sig")) for data in written), None)


def _row(family: str) -> AbilityRow:
    return dict.fromkeys((*_DETAILS, "name", "offered"), "") | {"family": family}


def _is_spare(row: AbilityRow) -> bool:
    return bool(row["offered"]) and row["dots"] == "0" and not any(row[k] for k in _DETAILS if k != "dots")


def _words(value: object) -> str:
    """As a file would hold it, since that is how a box is read."""
    if isinstance(value, tuple):
        return "\n".join(map(escaped, value))
    return "" if value is None or value is False else "yes" if value is True else escaped(str(value))


def _value(key: str, words: str) -> str | list[str]:
    return [line for line in words.splitlines() if line.strip()] if key in _LINES else words
