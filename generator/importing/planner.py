"""Working out which files an import would write, and what would change in them."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.changes.edits import item_files
from generator.changes.format_number import current_format_file
from generator.changes.named_files import NamedFile
from generator.importing import emails
from generator.importing.documents.imported_document import ImportedDocument
from generator.importing.documents.reviewed_file import ReviewedFile
from generator.importing.filled_sheets.importer import FormImporter
from generator.importing.items.item_importer import ItemImporter
from generator.importing.items.key_labels import MODELS
from generator.importing.items.typed_items import SEPARATED, TEXT, WORKBOOKS, typed_items
from generator.importing.plan import Choices, FilePlan, ItemPlan, Reviewing, TypedItem, check_kind
from generator.importing.trial import tried
from generator.model.mistakes import mistakes_of, stopped_in
from generator.pictures import SUFFIXES as PICTURES
from generator.problems import Place, Problem, Refusal
from generator.sources.kinds import KINDS, kind_of_file
from generator.sources.loader import load_all
from generator.sources.report import Report
from generator.sources.source import MARKDOWN, YAML
from generator.text.phrases import counted, quoted

DOCUMENTS = (".docx", *MARKDOWN)
_ATTACHMENTS = (".pdf", *WORKBOOKS, *SEPARATED)  # those of an email that are imported with it
_SAVE_AS = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages", ".gdoc", ".html"), "save or download it as .docx"),
    **dict.fromkeys((".xls", ".numbers", ".gsheet"), "save or download it as .xlsx"),
    **dict.fromkeys(YAML, "put it in its folder under content/, where it is read as it is"),
    ".msg": "open the email, copy its text, and paste it on the Heroes screen or into a .txt file",
    ".zip": "if it is a campaign, open it on the app's Campaigns screen; if not, unzip it first",
}
_KNOWN = "import takes .pdf, .csv, .xlsx, .ods, .txt, .eml, .docx and .md files"


class _Row(NamedTuple):
    """A hero, foe or encounter that has been read, with the file that it came from."""

    item: TypedItem
    file: NamedFile
    plan: FilePlan


class Planner:
    """Hands each file to the reader of its kind, and gathers what they would write."""

    def __init__(
        self, root: Path, files: Sequence[NamedFile], choices: Choices, reviewing: Reviewing
    ) -> None:
        self.root, self.choices, self.report = root, choices, Report()
        self.pictures = [file for file in files if file.suffix in PICTURES]
        self.files = [file for file in files if file.suffix not in PICTURES]
        self.plans: list[FilePlan] = []
        self.rows: list[_Row] = []
        self.documents: list[tuple[ImportedDocument, FilePlan]] = []
        self.reviewing = reviewing
        self.adventures: list[ReviewedFile] = []
        self.used_pictures: set[str] = set()

    def run(self) -> tuple[list[FilePlan], list[Problem], dict[str, bytes]]:
        """Return the changes, the warnings and the files to write, or refuse with every problem at once."""
        self._check_choices()
        forms_only = all(map(_is_pdf, self.files))
        self.loaded = load_all(self.root, ["characters"] if forms_only else KINDS)
        self.campaign = self.loaded.usable()
        self.forms = FormImporter(self.campaign, self.choices.keep)
        for file in self.files:
            with self.report.gathering():
                file.check_size(limits.IMPORT_BYTES)
                if emails.is_email(file):
                    self._read_email(file)
                else:
                    self._read(file)
        items = ItemImporter(self.campaign, self.choices, self.forms.characters)
        for item, file, plan in sorted(self.rows, key=lambda row: list(MODELS).index(row.item.kind)):
            with self.report.gathering():
                plan.outcomes.append(items.take(item, file.path.name))
        self.report.close()
        changed = [*self.forms.characters.values(), *(items.now[kind][id] for kind, id in items.sources)]
        writes = {
            path.relative_to(self.root).as_posix(): data
            for path, data in item_files(self.campaign, changed).items()
        }
        for document, _ in self.documents:
            writes |= document.writes
        if writes and any(document.review for document, _ in self.documents):
            writes |= {file: text.encode() for file, text in current_format_file(self.root).items()}
        if forms_only:
            warnings = sorted(tried(self.campaign, writes)[1]) if writes else []
        else:
            warnings = self._try(writes, items, self.documents)
        return [*self.plans, *self._unused_pictures()], warnings, writes

    def _check_choices(self) -> None:
        if not self.files:
            hint = "import a picture together with the document that names it" if self.pictures else _KNOWN
            raise Place().refusal("there is nothing to import", hint)
        if self.choices.id and len(self.files) > 1:
            raise Place().refusal("an id names one item, so it takes one file", "import it alone")

    def _read_email(self, file: NamedFile) -> None:
        """Read the sheets that are attached to an email or, if there are none, its text."""
        email = emails.opened(file, _ATTACHMENTS)
        if self.choices.id and len(email.attachments) > 1:
            raise file.refusal("has several attachments, but an id names one item", "import each alone")
        notes = [f"The attachment {quoted(name)} is left out." for name in email.left_out]
        if email.attachments:
            notes.append("Its attachments are imported, and its own text is not.")
        for part in email.attachments or [email.text]:
            self._read(part)
        self.plans[-1].notes.extend(notes)

    def _read(self, file: NamedFile) -> None:
        """Read one file as a filled-in sheet, a document or a list of items."""
        self.plans.append(plan := FilePlan(file.name, [], []))
        if _is_pdf(file):
            check_kind(file, self.choices.kind, "heroes")
            self._require_readable(["characters"])
            hero, is_new, differences, notes = self.forms.take(file.name, file.data, self.choices.id)
            plan.outcomes.append(
                ItemPlan("hero", hero.id, hero.name, hero.place.file, is_new, differences, notes)
            )
        elif self._is_document(file):
            for part, pictures in self._documents_in(file, plan.notes):
                self._read_document(part, pictures, plan)
        elif file.suffix in (*WORKBOOKS, *SEPARATED, *DOCUMENTS, *TEXT):
            found = typed_items(file, self.campaign, self.choices.kind, self.report, plan.notes)
            if self.choices.id and len(found) > 1:
                message = f"has {counted(len(found), 'item')}, but an id names only one"
                raise file.refusal(message, "give them their ids in a column headed Id")
            self._require_readable({item.kind for item in found})
            self.rows += [_Row(item, file, plan) for item in found]
        else:
            raise file.refusal(
                "is not a kind of file that can be imported", _SAVE_AS.get(file.suffix, _KNOWN)
            )

    def _read_document(self, file: NamedFile, pictures: list[NamedFile], plan: FilePlan) -> None:
        """Add a chapter or an adventure to the plan, unless it is an adventure that is to be reviewed later."""
        taken = [*(each.file for each, _ in self.documents), *(each.file for each in self.adventures)]
        document = ImportedDocument(self.loaded.campaign, file, pictures, self.choices, taken)
        self.used_pictures |= document.pictures.used
        if reviewed := document.reviewed_file():
            reviewed.review.answers = self.reviewing.answers.get(file.name, reviewed.review.answers)
            self.adventures.append(reviewed)
        if reviewed and self.reviewing.later:
            plan.notes.append("This is an adventure. Its review comes next.")
        else:
            self.documents.append((document, plan))

    def _is_document(self, file: NamedFile) -> bool:
        if self.choices.kind in ("session", "chapter"):
            return file.suffix in (*DOCUMENTS, *TEXT)
        return file.suffix in DOCUMENTS and not self.choices.kind

    def _documents_in(self, file: NamedFile, notes: list[str]) -> list[tuple[NamedFile, list[NamedFile]]]:
        """Return each document in a file, with its pictures. Only a Word file for the guide can hold several."""
        if file.suffix == ".docx" and self.choices.kind == "chapter" and not self.choices.id:
            from generator.importing.word.chapters import chapter_files
            from generator.importing.word.conversion import read_word

            word = read_word(file, left_out := list[str]())
            if chapters := chapter_files(word, file):
                notes += left_out
                return [(chapter, word.pictures) for chapter in chapters]
        return [(file, self.pictures)]

    def _require_readable(self, kinds: Iterable[str]) -> None:
        """Refuse while a mistake stops a file of these kinds, since it may hold the item that is imported."""
        stopped = [item for kind in kinds for item in stopped_in(getattr(self.campaign, kind))]
        if mistakes := mistakes_of(item for item in stopped if kind_of_file(item.file) != "sessions"):
            raise Refusal(*mistakes)

    def _unused_pictures(self) -> Iterator[FilePlan]:
        for file in self.pictures:
            if file.name not in self.used_pictures:
                yield FilePlan(file.name, [], ["No document names this picture, so it is left out."])

    def _try(
        self,
        writes: Mapping[str, bytes],
        items: ItemImporter,
        documents: Sequence[tuple[ImportedDocument, FilePlan]],
    ) -> list[Problem]:
        """Try the import on a copy, and return its warnings. Each problem is placed in the imported file."""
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
            plan.notes.extend(note for note in document.notes if note not in plan.notes)
        return list(warnings)


def _is_pdf(file: NamedFile) -> bool:
    return file.suffix == ".pdf" or file.data[:1024].lstrip().startswith(b"%PDF-")


def campaign_digest(root: Path) -> str:
    """Return a digest of the names of the files in content/, and of the text of those that are read."""
    digest = sha256()
    for folder, folders, names in os.walk(root / "content"):
        folders[:] = sorted(name for name in folders if not name.startswith("."))  # those hold versions
        for path in (Path(folder, name) for name in sorted(names)):
            digest.update(os.fsencode(path) + b"\0")
            with suppress(OSError):
                if path.suffix.lower() in (*YAML, *MARKDOWN) and path.is_file():
                    digest.update(sha256(path.read_bytes()).digest())
    return digest.hexdigest()
