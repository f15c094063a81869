"""Laying an imported hero, foe or encounter over the one that the campaign already has."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from generator.changes.edits.cast import checks_for, overrides
from generator.importing.items.changes_shown import changes_between
from generator.importing.items.earned import Said, merged_with_earnings
from generator.importing.items.key_labels import MODELS
from generator.importing.items.key_values import shaped
from generator.importing.plan import Choices, ItemPlan, TypedItem
from generator.ledger import imports
from generator.ledger.receipts import dots_spent
from generator.model.campaign import Campaign
from generator.model.encounter import Encounter, Foe
from generator.model.heroes.character import Character
from generator.model.heroes.families import FAMILIES
from generator.model.item import Item, Prose
from generator.problems import Place
from generator.rules.rulebook import Record
from generator.sources.items import name_key, name_of
from generator.sources.records.checks import Checks
from generator.sources.records.drafts import Draft, finish
from generator.sources.records.key_spellings import written_fields
from generator.sources.records.plain_values import read_typed
from generator.sources.report import Report
from generator.text.names import find, fold
from generator.text.near_misses import misspelt
from generator.text.phrases import quoted
from generator.text.remedies import choosing
from generator.text.slugs import file_name, slug

NOUNS = {"characters": "hero", "foes": "foe", "encounters": "encounter"}
_NOTES_PRINT = choosing("notes", "secret").within(
    "The notes print on the player's sheet. If they are yours, ", "."
)
_MOST_COMPARED = 50  # new items whose names are compared with the campaign's, as each takes a while
_LIKENESS = 0.8  # “Zoe Marhs” is more like “Zoë Marsh” than this, and “Zoe Smith” less


class ItemImporter:
    """Takes items in turn, so that each meets the campaign as those before it left it. It writes nothing."""

    def __init__(self, campaign: Campaign, choices: Choices, heroes: dict[str, Character]) -> None:
        self.campaign, self.choices = campaign, choices
        self.now: dict[str, Any] = {"characters": heroes}
        self.now |= {"foes": dict(campaign.foes), "encounters": dict(campaign.encounters)}
        self.sources: dict[tuple[str, str], Place] = {}  # the row of each item that was taken
        self._names: dict[str, dict[tuple[str, str], list[str]]] = {}
        self._cast: Checks | None = None

    def take(self, typed: TypedItem, source: str) -> ItemPlan:
        """Merge one item into `now`, and return what changes. `source` names its file in a hero's history."""
        kind, model, report = typed.kind, MODELS[typed.kind], Report()
        moved_notes = typed.values.get("notes", []) if self.choices.notes == "secret" else []
        if moved_notes and kind == "characters":
            typed = _with_notes_as_secret(typed)
        values = shaped(typed, self.campaign, self._in_cast, report)
        draft = read_typed(model, values, self.campaign.root, typed.place, report)
        given = [key for key in written_fields(model) if key in draft and key != "id"]
        id, old = self._identify(kind, draft)
        if isinstance(old, Encounter) and (kind, id) not in self.sources:
            old = old.model_copy(update={"foes": tuple(map(self._recast, old.foes))})
        merged = _over(draft, old, typed.whole_lists, report)
        merged.update(id=id, place=old.place if old else Place(f"content/{kind}/{id}.yaml"))
        if isinstance(old, Encounter):
            self._keep_details(merged, old)
        checks = self._checks(kind, report)
        checks.before(model, merged)
        item = finish(model, merged, report)
        notes, warnings = list[str](), sorted(report.warnings)
        if old and item:
            item = old.model_copy(update={key: getattr(item, key) for key in given})
        if isinstance(item, Character):
            item = _without_notes(item, moved_notes)
            if "notes" in given and item.notes and item != old:
                notes.append(_NOTES_PRINT)
            said = Said(given, None if typed.whole_lists else list(draft.get("skills", ())))
            rules, known = self.campaign.rules, old if isinstance(old, Character) else None
            item, listed, kept = merged_with_earnings(
                rules, known, item, said, self.choices.keep, typed.place, report
            )
            notes += kept
            checks.dots(item, merged)
            if item != old:
                notes.append(dots_spent(self.campaign.rules, item))
        report.close()
        assert item is not None  # or there would have been a fault
        if not old:
            notes += self._likeness(kind, item)
        changes = list(changes_between(old, item))
        if changes:
            notes += [f"{each.message[:1].upper()}{each.message[1:]}; {each.hint}" for each in warnings]
        if isinstance(item, Character):
            item = imports.recorded(known, item, source, listed=listed)
        self._remember(kind, item, typed.place)
        return ItemPlan(NOUNS[kind], id, name_of(item), item.place.file, not old, changes, notes)

    def _likeness(self, kind: str, new: Item) -> list[str]:
        """Return a note if a new item's name is so like an old one's that it may be a new spelling."""
        if len(self.sources) >= _MOST_COMPARED:
            return []
        earlier = getattr(self.campaign, kind).values()
        others = {slug(name_of(item)): item for item in earlier if (kind, item.id) not in self.sources}
        if not (name := misspelt(slug(name_of(new)), others, _LIKENESS)):
            return []
        return [
            f"The campaign already has {quoted(name_of(others[name]))}. If this is the same {NOUNS[kind]}, "
            f"add a column or a line “Id” with {others[name].id} in it, and the name will be corrected."
        ]

    def rows_by_file(self) -> dict[str, Place]:
        """Return the row that each written file came from."""
        return {self.now[kind][id].place.file: row for (kind, id), row in self.sources.items()}

    def _identify(self, kind: str, draft: Draft) -> tuple[str, Item | None]:
        """Return an item's id and the campaign's item of that id, found by the id if given or else by name."""
        items, noun, name = self.now[kind], NOUNS[kind], draft.get(name_key(MODELS[kind]), "")
        typed = self.choices.id or draft.get("id", "")
        if not typed:
            ids = self._called(kind, "name", name) or self._called(kind, "id", name)
        elif not (ids := self._called(kind, "id", typed)) and self.choices.id:
            ids = self._called(kind, "name", typed)
        if len(ids) > 1:
            hint = f"say which with a column headed Id: {' or '.join(ids[:20])}"
            raise draft.place.refusal(f"more than one {noun} is called {quoted(name)}", hint)
        id = ids[0] if ids else file_name(slug(typed or name))
        if (earlier := self.sources.get((kind, id))) and earlier.file == draft.place.file and name:
            hint = "keep one of them, or tell them apart with a column headed Id"
            raise draft.place.refusal(f"{quoted(name)} is on line {earlier.line} as well", hint)
        if not ids and (id in items or os.path.lexists(self.campaign.root / "content" / kind / f"{id}.yaml")):
            message = f"content/{kind}/{id}.yaml is already there, and holds another {noun}"
            raise draft.place.refusal(message, "give this one another id, in a column headed Id")
        return id, items.get(id)

    def _called(self, kind: str, by: str, typed: str) -> list[str]:
        """Return the ids of the items whose name or id, as `by` says, is the one that was typed."""
        return self._known(kind).get((by, slug(typed)), [])

    def _known(self, kind: str) -> dict[tuple[str, str], list[str]]:
        """Return the ids of the items by name and by id, but not of those written in a session's text."""
        if kind not in self._names:
            self._names[kind] = {}
            for item in self.now[kind].values():
                if not item.place.file.lower().startswith("content/sessions"):
                    self._index(kind, item)
        return self._names[kind]

    def _index(self, kind: str, item: Item) -> None:
        for key in (("name", slug(name_of(item))), ("id", slug(item.id))):
            if item.id not in (ids := self._known(kind).setdefault(key, [])):
                ids.append(item.id)

    def _remember(self, kind: str, item: Item, place: Place) -> None:
        self.now[kind][item.id], self.sources[kind, item.id] = item, place
        self._index(kind, item)
        if kind == "foes":
            self._cast = None

    def _in_cast(self, name: str) -> str | None:
        """Return the id of the foe with this name, or None if the cast has no such foe."""
        ids = self._called("foes", "name", name) or self._called("foes", "id", name)
        if len(ids) > 1:
            return name  # the checks will say that it is ambiguous
        return ids[0] if ids else None

    def _checks(self, kind: str, report: Report) -> Checks:
        if kind != "encounters":
            return Checks(self.campaign.rules, {}, {}, report)
        self._cast = self._cast or checks_for(replace(self.campaign, **self.now))
        return replace(self._cast, report=report)

    def _recast(self, foe: Foe) -> Foe:
        """Return an encounter's foe with whatever this import has changed about them in the cast."""
        cast: Foe | None = self.now["foes"].get(foe.id)
        return cast.model_copy(update=overrides(foe, self.campaign.foes)) if cast else foe

    def _keep_details(self, draft: Draft, old: Encounter) -> None:
        """Give each foe that stays in the encounter what the GM wrote about them, which no cell holds."""
        before = {foe.id or fold(foe.name): foe for foe in old.foes}
        for foe in draft.get("foes", ()):
            if earlier := before.get(foe.get("id") or fold(foe.get("name", ""))):
                for key, value in overrides(earlier, self.now["foes"]).items():
                    if key not in ("count", *foe.lines):
                        foe[key], foe.lines[key] = _as_draft(value, foe.place), foe.place.line


def _with_notes_as_secret(typed: TypedItem) -> TypedItem:
    values = dict(typed.values)
    values["secret"] = [*values.get("secret", ()), *values.pop("notes")]
    return typed._replace(values=values)


def _without_notes(hero: Character, moved: Sequence[str]) -> Character:
    """Return the hero without notes if they equal the text that this import has `moved` into the secret.

    An earlier import may have left that text in the notes, where the player would read it.
    """
    is_same = moved and hero.notes.split() == " ".join(moved).split()
    return hero.model_copy(update={"notes": Prose()}) if is_same else hero


def _over(draft: Draft, old: Item | None, whole_lists: bool, report: Report) -> Draft:
    """Lay a draft over the old item. An ability that is listed again keeps its details, and any other goes."""
    if old is None:
        return draft
    keys = (
        {name_key(type(old)), *draft} if not isinstance(old, Character) else written_fields(Character).keys()
    )
    base = _as_draft({key: getattr(old, key) for key in keys - {"history", "foes"}}, draft.place)
    for key in FAMILIES:
        if isinstance(table := draft.get(key), Draft) and (whole_lists or key != "skills"):
            for name in [name for name in base[key] if not find(name, map(str, table.lines))]:
                del base[key][name], base[key].lines[name]
    merged: Draft = _as_draft(draft.over(base, report), draft.place)
    return merged


def _as_draft(value: Any, place: Place) -> Any:
    """Turn a record or a table into a draft. A key that has no line yet is given that of `place`."""
    if not isinstance(value, Record | dict):
        return value
    draft = Draft(value.place if isinstance(value, Draft) else place)
    parts = dict(value)
    draft.update({key: _as_draft(part, place) for key, part in parts.items()})
    draft.lines = dict.fromkeys(parts, place.line) | getattr(value, "lines", {})
    return draft
