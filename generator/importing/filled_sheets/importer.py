"""Importing filled forms: finding whose sheet each one is, and working out the hero that it leaves."""

import os
from pathlib import PurePath
from typing import NamedTuple

from generator.form_record import Values
from generator.importing.filled_sheets.baseline import Baseline, baseline, filled, form_id
from generator.importing.filled_sheets.conflicts import Difference, Keep, Resolver
from generator.importing.filled_sheets.merge import merged
from generator.importing.filled_sheets.remarks import remarks
from generator.ledger import imports
from generator.model.campaign import Campaign
from generator.model.heroes.character import TOTALS, Character
from generator.model.heroes.hero import Hero
from generator.problems import Place
from generator.sources.forms.returned_form import ReturnedForm, read_form, without_gm_comments
from generator.sources.forms.sheet import Sheet, read_sheet, with_its_lines
from generator.sources.report import Report
from generator.text.names import find, fold
from generator.text.phrases import quoted
from generator.text.remedies import Remedy
from generator.text.slugs import file_name, slug


class Imported(NamedTuple):
    """The result of importing one form."""

    character: Character
    is_new: bool
    differences: list[Difference]
    remarks: list[str]


class FormImporter:
    """An importer that applies each form to its hero as the earlier ones left them. It writes nothing."""

    def __init__(self, campaign: Campaign, keep: Keep | None = None) -> None:
        self.campaign, self.keep = campaign, keep
        self.characters = dict(campaign.characters)

    def take(self, name: str, data: bytes, id: str | None = None) -> Imported:
        """Merge one PDF, given its name and bytes, into its hero. `id` names that hero, who may be new."""
        form, report, rules = without_gm_comments(read_form(name, data)), Report(), self.campaign.rules
        sheet = _sheet(form, form.now, report)
        if not sheet.words("name"):
            report.add(form.place.problem("the hero has no name", "on the sheet, type one"))
        report.close()
        known = self._named(id) if id else self._owner(form, sheet)
        before = known or self._newcomer(id or sheet.words("name"))
        if known:
            saved = self.campaign.characters.get(known.id)
            base = baseline(form, known.history, len(saved.history) if saved else 0)
            was = _sheet(form, base.fields, Report())
        else:
            base, was = Baseline({}, dict.fromkeys(TOTALS, 0)), _as_blank(sheet, before)
        resolver = Resolver(
            form.place, report, self.keep, again=bool(base.earlier), unrecorded=base.unrecorded
        )
        after = merged(Hero(rules, before), was, sheet, base.moved, resolver)
        if known and not (id or form.facts.get("hero")) and (resolver.differences or report.faults):
            message = f"there is already a hero called {quoted(known.name)}, in {known.place.file}"
            hint = Remedy(
                f"add --as {known.id} if this is the same one, or --as with a new id if not",
                f"fill in “Its id” with {known.id} if this is the same one, or with a new id if not",
            )
            raise form.place.refusal(message, hint)
        report.close()
        after = imports.recorded(known, after, PurePath(name).name, form=form_id(form), filled=filled(form))
        self.characters[after.id] = after
        said = remarks(form, base, Hero(rules, before), Hero(rules, after))
        return Imported(after, not known, resolver.differences, said)

    def _named(self, *typed: str) -> Character | None:
        """Return the hero for the first of these words that is an id, or the name of just one hero."""
        for each in typed:
            if id := find(each, self.characters) or find(slug(each), self.characters):
                return self.characters[id]
            namesakes = [hero for hero in self.characters.values() if fold(hero.name) == fold(each)]
            if len(namesakes) == 1:
                return namesakes[0]
        return None

    def _owner(self, form: ReturnedForm, sheet: Sheet) -> Character | None:
        """Return the hero that the form was made for or, for a blank form, the one named on it."""
        if not (id := str(form.facts.get("hero", ""))):
            return self._named(sheet.words("name"))
        if known := self._named(id, str(form.made.get("name", ""))):
            return known
        message = f"is the sheet of {quoted(id)}, who is not in this campaign"
        hint = Remedy(
            f"add --as with the hero's present id, or --as {id} to make a new file from the sheet",
            f"fill in “Its id” with the hero's present id, or with {id} to make a new hero from the sheet",
        )
        raise form.place.refusal(message, hint)

    def _newcomer(self, name: str) -> Character:
        """Return an empty hero with a file named after `name`, or refuse if that file is taken."""
        id = file_name(slug(name))
        file = f"content/characters/{id}.yaml"
        if find(id, self.characters) or os.path.lexists(self.campaign.root / file):
            raise Place(file).refusal(
                "is already there", Remedy("choose another id with --as", "fill in “Its id” with another id")
            )
        return Character(id=id, name="", place=Place(file))


def _sheet(form: ReturnedForm, fields: Values, report: Report) -> Sheet:
    """Return what the form says when its fields have these values."""
    made = read_sheet({**form.facts, **form.made}, form.place, Report())
    return with_its_lines(read_sheet({**form.facts, **fields}, form.place, report), made)


def _as_blank(sheet: Sheet, nobody: Character) -> Sheet:
    """Return an empty sheet to compare a new hero's with, so that all that it says counts as a change."""
    return Sheet({key: getattr(nobody, key) for key in sheet.values}, {}, {}, {})
