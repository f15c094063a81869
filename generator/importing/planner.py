"""From the files of one import to the files that it would write."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from generator import limits
from generator.changes.edits import item_files
from generator.changes.named_files import NamedFile
from generator.importing.documents.imported_document import ImportedDocument, markdown_of
from generator.importing.filled_sheets.importer import FormImporter
from generator.importing.items.hero_text import heroes_in
from generator.importing.items.item_importer import ItemImporter
from generator.importing.items.key_labels import MODELS
from generator.importing.plan import Choices, FilePlan, ItemPlan, TypedItem
from generator.importing.spreadsheets.cells import separated, separator_of, worksheets
from generator.importing.spreadsheets.table_reader import TableReader, known_headings
from generator.importing.trial import tried
from generator.pictures import SUFFIXES as PICTURES
from generator.problems import Place, Problem
from generator.sources.loader import load
from generator.sources.report import Report
from generator.sources.source import MARKDOWN, YAML
from generator.text.phrases import counted, quoted

_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_SEPARATED = (".csv", ".tsv")
_DOCUMENTS = (".docx", *MARKDOWN)
_TEXT = (".txt", ".text", "")
_SAVE_AS = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages", ".gdoc", ".html"), "save or download it as .docx"),
    **dict.fromkeys((".xls", ".numbers", ".gsheet"), "save or download it as .xlsx"),
    **dict.fromkeys(YAML, "put it in its folder under content/, where it is read as it is"),
}
_KNOWN = "import takes .pdf, .csv, .xlsx, .ods, .txt, .docx and .md files"
_CAMPAIGNS_WORD = {"heroes": "characters", "foes": "foes", "encounters": "encounters"}
_HEADINGS_OF_A_TABLE = 3  # on one line of a .txt file


class Planner:
    """Hands each file to the reader of its kind, and gathers what they would write."""

    def __init__(self, root: Path, files: Sequence[NamedFile], choices: Choices) -> None:
        self.root, self.choices, self.report = root, choices, Report()
        self.pictures = [file for file in files if file.suffix in PICTURES]
        self.files = [(file, FilePlan(file.name, [], [])) for file in files if file.suffix not in PICTURES]

    def run(self) -> tuple[list[FilePlan], list[Problem], dict[str, bytes]]:
        """Raises Refusal with every problem at once."""
        self._check_choices()
        forms_only = all(_is_pdf(file) for file, _ in self.files)
        # A slip in an encounter need not hold up a player's sheet.
        self.campaign = load(self.root, ["characters"]) if forms_only else load(self.root)
        forms = FormImporter(self.campaign, self.choices.keep)
        items = ItemImporter(self.campaign, self.choices, forms.characters)
        typed, documents = self._read(forms)
        for item, file, plan in sorted(typed, key=lambda each: list(MODELS).index(each[0].kind)):
            with self.report.gathering():
                plan.outcomes.append(items.take(item, file.path.name))
        self.report.close()
        changed = [*forms.characters.values(), *(items.now[kind][id] for kind, id in items.sources)]
        writes = {
            path.relative_to(self.root).as_posix(): data
            for path, data in item_files(self.campaign, changed).items()
        }
        for document, _ in documents:
            writes |= document.writes
        if forms_only:
            warnings = sorted(tried(self.campaign, writes)[1]) if writes else []
        else:
            warnings = self._try(writes, items, documents)
        used = {name for document, _ in documents for name in document.pictures.used}
        spare = [
            FilePlan(file.name, [], ["No document names this picture, so it is left out."])
            for file in self.pictures
            if file.name not in used
        ]
        return [*(plan for _, plan in self.files), *spare], warnings, writes

    def _check_choices(self) -> None:
        if not self.files:
            hint = "import a picture together with the document that names it" if self.pictures else _KNOWN
            raise Place().refusal("there is nothing to import", hint)
        if self.choices.id and len(self.files) > 1:
            raise Place().refusal("an id names one item, so it takes one file", "import it alone")

    def _read(
        self, forms: FormImporter
    ) -> tuple[list[tuple[TypedItem, NamedFile, FilePlan]], list[tuple[ImportedDocument, FilePlan]]]:
        typed, documents = [], list[tuple[ImportedDocument, FilePlan]]()
        for file, plan in self.files:
            with self.report.gathering():
                file.check_size(limits.IMPORT_BYTES)
                if _is_pdf(file):
                    self._check_kind(file, "heroes")
                    hero, is_new, differences, notes = forms.take(file.name, file.data, self.choices.id)
                    outcome = ItemPlan(
                        "hero", hero.id, hero.name, hero.place.file, is_new, differences, notes
                    )
                    plan.outcomes.append(outcome)
                elif self._is_document(file):
                    taken = [document.file for document, _ in documents]
                    documents.append(
                        (ImportedDocument(self.campaign, file, self.pictures, self.choices, taken), plan)
                    )
                else:
                    found = self._typed(file, plan.notes)
                    if self.choices.id and len(found) > 1:
                        message = f"has {counted(len(found), 'item')}, but an id names only one"
                        raise file.refusal(message, "give them their ids in a column headed Id")
                    typed += [(item, file, plan) for item in found]
        return typed, documents

    def _is_document(self, file: NamedFile) -> bool:
        if self.choices.kind in ("session", "chapter"):
            return file.suffix in (*_DOCUMENTS, *_TEXT)
        return file.suffix in _DOCUMENTS and not self.choices.kind

    def _check_kind(self, file: NamedFile, *kinds: str) -> None:
        if self.choices.kind not in (None, *kinds):
            raise file.refusal(
                f"cannot be imported as {quoted(str(self.choices.kind))}", "import it by itself"
            )

    def _typed(self, file: NamedFile, notes: list[str]) -> list[TypedItem]:
        if file.suffix not in (*_WORKBOOKS, *_SEPARATED, *_DOCUMENTS, *_TEXT):
            raise file.refusal(
                "is not a kind of file that can be imported", _SAVE_AS.get(file.suffix, _KNOWN)
            )
        self._check_kind(file, *_CAMPAIGNS_WORD)
        tables = TableReader(
            self.campaign, file.name, _CAMPAIGNS_WORD.get(self.choices.kind or ""), self.report, notes
        )
        if file.suffix in _WORKBOOKS:
            return tables.items(worksheets(file, notes))
        text, _ = markdown_of(file, self.campaign, notes)
        separator, headings = separator_of(text, known_headings)
        if file.suffix in _SEPARATED or (file.suffix in _TEXT and headings >= _HEADINGS_OF_A_TABLE):
            return tables.items([separated(file.name, text, separator)])
        self._check_kind(file, "heroes")
        return heroes_in(file.name, text, notes)

    def _try(
        self,
        writes: Mapping[str, bytes],
        items: ItemImporter,
        documents: Sequence[tuple[ImportedDocument, FilePlan]],
    ) -> list[Problem]:
        """Each problem that the new files would bring is told at its place in what was imported."""
        after, problems = tried(self.campaign, writes) if writes else (self.campaign, set())
        by_file = {document.file: document for document, _ in documents}
        rows = items.rows_by_file()
        for problem in problems:
            if problem.file in by_file:
                self.report.add(by_file[problem.file].located(problem))
            elif problem.file not in rows:
                self.report.add(problem)
            elif not problem.warning:  # its warnings are among its notes already
                self.report.add(rows[problem.file].problem(problem.message, problem.hint))
        warnings = self.report.close()
        for document, plan in documents:
            plan.outcomes.append(document.outcome(after))
            plan.notes.extend(document.notes)
        return list(warnings)


def _is_pdf(file: NamedFile) -> bool:
    return file.suffix == ".pdf" or file.data[:1024].lstrip().startswith(b"%PDF-")


def campaign_digest(root: Path) -> str:
    """It changes with the name of any file in content/, and with the text of any that is read."""
    digest = sha256()
    for folder, _, names in sorted(os.walk(root / "content", followlinks=False)):
        for path in (Path(folder, name) for name in sorted(names)):
            digest.update(os.fsencode(path) + b"\0")
            with suppress(OSError):
                if path.suffix.lower() in (*YAML, *MARKDOWN) and path.is_file():
                    digest.update(sha256(path.read_bytes()).digest())
    return digest.hexdigest()
