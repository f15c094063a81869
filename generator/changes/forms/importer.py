"""Whose sheet each form is, and the files that would hold what the forms say."""

import os
from pathlib import Path
from typing import NamedTuple

from generator.changes.edits import edited_files
from generator.changes.edits.patch import plain
from generator.changes.forms.conflicts import Difference, Keep, Verdicts
from generator.changes.forms.merge import merged
from generator.changes.forms.remarks import remarks
from generator.model.campaign import Campaign
from generator.model.character import Character
from generator.model.hero import Hero
from generator.problems import Place, Refusal
from generator.rules.names import find, fold
from generator.sources.dump import item_yaml
from generator.sources.forms.form import Form, read_form
from generator.sources.forms.sheet import Sheet, read_sheet, with_its_lines
from generator.sources.paths import file_name, slug
from generator.sources.report import Report, quoted


class Imported(NamedTuple):
    character: Character
    is_new: bool
    differences: list[Difference]
    remarks: list[str]


class Importer:
    """Each sheet meets its hero as the sheets before it left them. Nothing is written here."""

    def __init__(self, campaign: Campaign, keep: Keep | None = None) -> None:
        self.campaign, self.keep = campaign, keep
        self.characters = dict(campaign.characters)

    def take(self, path: Path, id: str | None = None) -> Imported:
        """`id` names the hero that it is for, who may be a new one."""
        form, report, rules = read_form(path), Report(), self.campaign.rules
        made = read_sheet({**form.facts, **form.made}, form.place, Report())
        sheet = with_its_lines(read_sheet({**form.facts, **form.now}, form.place, report), made)
        if not sheet.values.get("name"):
            report.add(form.place.problem("the hero has no name", "on the sheet, type one"))
        report.close()
        known = self._named(id) if id else self._owner(form, made, sheet)
        before = known or self._newcomer(id or sheet.values["name"])
        if not known:
            made = _as_blank(sheet, before)
        verdicts = Verdicts(form.place, report, self.keep)
        since = before.history[int(form.facts.get("history") or 0) :]
        after = merged(Hero(rules, before), made, sheet, since, verdicts)
        if known and not (id or form.facts.get("hero")) and (verdicts.differences or report.faults):
            message = f"there is already a hero called {quoted(known.name)}, in {known.place.file}"
            hint = f"add --as {known.id} if this is the same one, or --as with a new id if not"
            raise Refusal(form.place.problem(message, hint))
        report.close()
        self.characters[after.id] = after
        said = remarks(form, Hero(rules, before), Hero(rules, after))
        return Imported(after, not known, verdicts.differences, said)

    def files(self) -> dict[Path, bytes]:
        old = self.campaign.characters
        return edited_files(self.campaign, [self.characters[id] for id in old]) | {
            self.campaign.root / new.place.file: _new_file(new)
            for id, new in self.characters.items()
            if id not in old
        }

    def _named(self, *typed: str) -> Character | None:
        """By the first of these that is an id, or the name of just one hero."""
        for each in typed:
            if id := find(each, self.characters) or find(slug(each), self.characters):
                return self.characters[id]
            namesakes = [hero for hero in self.characters.values() if fold(hero.name) == fold(each)]
            if len(namesakes) == 1:
                return namesakes[0]
        return None

    def _owner(self, form: Form, made: Sheet, sheet: Sheet) -> Character | None:
        if not (id := str(form.facts.get("hero", ""))):
            return self._named(sheet.values["name"])
        if known := self._named(id, made.values["name"]):
            return known
        message = f"is the sheet of {quoted(id)}, who is not in this campaign"
        hint = f"add --as with the hero's present id, or --as {id} to make a new file from the sheet"
        raise Refusal(form.place.problem(message, hint))

    def _newcomer(self, name: str) -> Character:
        id = file_name(slug(name))
        file = f"content/characters/{id}.yaml"
        if find(id, self.characters) or os.path.lexists(self.campaign.root / file):
            raise Refusal(Place(file).problem("is already there", "choose another id with --as"))
        return Character(id=id, name="", place=Place(file))


def _new_file(character: Character) -> bytes:
    said = plain(character.model_copy(update={"id": ""}))
    return item_yaml({key: value for key, value in said.items() if value != {}}).encode()


def _as_blank(sheet: Sheet, nobody: Character) -> Sheet:
    """Beside this, all that a sheet says is a change."""
    return Sheet({key: getattr(nobody, key) for key in sheet.values}, {}, {}, {})
