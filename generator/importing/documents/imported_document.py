"""A Word or Markdown document, as the file of a session or a chapter that it would become."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator import limits
from generator.changes.edits.whole_text import open_text
from generator.changes.named_files import NamedFile
from generator.importing.documents.front_matter import with_front_matter
from generator.importing.documents.pictures import Pictures
from generator.importing.documents.reviewed_file import ReviewedFile, cast_names
from generator.importing.filled_sheets.conflicts import Difference
from generator.importing.plan import Choices, ItemPlan
from generator.model.campaign import Campaign
from generator.model.chapter import Chapter
from generator.model.evenings.findings import found_in
from generator.model.item import Item
from generator.model.session import Session
from generator.problems import Place, Problem, Refusal
from generator.review.document_review import Review
from generator.review.later_draft import with_record_of_play
from generator.sources.adventure.format_gate import needs_review, old_documents
from generator.sources.kinds import folder_of
from generator.sources.markdown.headings import title_of_file
from generator.sources.source import MARKDOWN, Source, parse_source
from generator.text.phrases import listed, quoted
from generator.text.remedies import Remedy, naming
from generator.text.slugs import file_name, numbered_after, slug

_LEADING_NUMBER = re.compile(r"^\d{1,9}-")
_MARKS = re.compile(r"[*\\]|^[#> ]+")
_WORD = re.compile(r"\w[\w'’-]*")
_FOUND = {"encounters": "scene", "foes": "cast", "handouts": "handout for the players"}


class Converted(NamedTuple):
    """A document as Markdown, whatever it was written in."""

    text: str
    pictures: list[NamedFile]  # those that were inside it
    red_lines: list[int]  # those that hold words which were red in Word


def converted(file: NamedFile, campaign: Campaign, notes: list[str]) -> Converted:
    """Read a Word or text file, and add to `notes` whatever the GM should know about how it was read."""
    if file.suffix == ".docx":
        from generator.importing.word.conversion import read_word

        word = read_word(file, notes)
        return Converted(word.text, word.pictures, [red.line for red in word.red])
    file.check_size(limits.FILE_BYTES)
    return Converted(file.text(campaign.settings.language, notes), [], [])


class ImportedDocument:
    """One document of an import. If it is to be a session, its `review` decides which marks it gets."""

    def __init__(
        self,
        campaign: Campaign,
        file: NamedFile,
        pictures: Sequence[NamedFile],
        choices: Choices,
        taken: Sequence[str],
    ) -> None:
        """Read the document. `taken` lists the files that other documents of this import will become."""
        self.source, self.notes = file, list[str]()
        self.kind = "chapters" if choices.kind == "chapter" else "sessions"
        self.id, self.file = self._id_and_file(campaign, slug(choices.id or file.path.stem), taken)
        if self.file in taken:
            raise file.refusal(f"would be {self.file}, as would another of these files", "rename one of them")
        if self.kind == "sessions" and (unreviewed := old_documents(campaign.root)):
            raise Refusal(*(needs_review(Place(each)) for each in unreviewed))
        self.old, self.revision = open_text(campaign.root, self.file)
        document = converted(file, campaign, self.notes)
        if not document.text.strip():
            raise file.refusal("is empty", "check that it is the right file")
        self.pictures = Pictures(campaign.root, f"pictures/{self.id}", file, document.pictures or pictures)
        self.review: Review | None = None
        self._unmarked, self._added_lines = self.pictures.relinked(document.text), 0
        self._add_front_matter()
        if self.kind == "sessions":
            self.review = Review(
                with_record_of_play(self._unmarked, self.old),
                campaign.rules,
                cast_names(campaign),
                earlier=self.old,
                red_lines={line + self._added_lines for line in document.red_lines},
            )
        self._note_on_the_guide(campaign)

    @property
    def text(self) -> str:
        """The text of the file that would be written."""
        return self.review.outcome.text if self.review else self._unmarked

    @property
    def writes(self) -> dict[str, bytes]:
        """The files that would be written, by their paths in the campaign."""
        return self.pictures.new_files() | ({self.file: self.text.encode()} if self.text != self.old else {})

    def reviewed_file(self) -> ReviewedFile | None:
        """Return an adventure with its review, or None for a chapter."""
        if not self.review:
            return None
        source, pictures = self.source.name, self.pictures.new_files()
        return ReviewedFile(self.file, self.review, self.old, self.revision, source, self.notes, pictures)

    def _id_and_file(self, campaign: Campaign, name: str, taken: Sequence[str]) -> tuple[str, str]:
        """Return the id and the file of the item that has this name, or else those of a new one."""
        others, id = _own(getattr(campaign, self.kind)), file_name(name)
        for other in others:
            stem = slug(other.place.file.rpartition("/")[2].rpartition(".")[0])
            names = [slug(other.id), stem]
            if self.kind == "chapters":
                names.append(_LEADING_NUMBER.sub("", stem))
            if id in names and other.place.file.lower().endswith(MARKDOWN):
                return other.id, other.place.file
            if id in names:
                message = f"would be {quoted(other.id)}, which is already in {other.place.file}"
                raise self.source.refusal(message, naming("with a new id").within("rename it, or "))
        if self.kind == "chapters" and not _LEADING_NUMBER.match(id):
            id = numbered_after([*(other.id for other in others), *map(os.path.basename, taken)], id)
        return id, f"content/{folder_of(self.kind)}/{id}.md"

    def _add_front_matter(self) -> None:
        """Give the text the keys that it needs, and note how many lines that adds."""
        text, is_session = self._unmarked, self.kind == "sessions"
        title = title_of_file(self.source.path.stem) if is_session else ""
        try:
            new = parse_source(self.file, text)
        except Refusal as refusal:
            raise Refusal(*map(self.located, refusal.problems)) from None
        model = Session if is_session else Chapter
        self._unmarked = with_front_matter(new, text, self._old_source(), model, title, self.notes)
        self._added_lines = self._unmarked.count("\n") - text.count("\n")

    def _old_source(self) -> Source:
        """Return the file that is replaced. One that cannot be read has no keys to keep."""
        try:
            return parse_source(self.file, self.old)
        except Refusal:
            return parse_source(self.file, "")

    def _notes_on_writing(self) -> Iterator[str]:
        """Yield what the GM should know about missing pictures, and about the text that is replaced."""
        if self.pictures.missing:
            remedy = Remedy("Put it beside the document, and import that again.", "Add it in the editor.")
            names = listed(map(quoted, self.pictures.missing))
            yield remedy.within(f"A marked gap stands where a picture was not found: {names}. ")
        if self.old and self.old != self.text:
            yield "The text that it replaces is kept among the file's versions."

    def _note_on_the_guide(self, campaign: Campaign) -> None:
        """Warn that a campaign's first chapter of its own replaces the bundled guide."""
        if self.kind == "chapters" and not _own(campaign.chapters):
            remedy = Remedy("run “hyootrd new guide”.", "choose “Add the standard chapters”.")
            warning = "A campaign with chapters of its own no longer gets the bundled guide. To have both, "
            self.notes.append(remedy.within(warning))

    def located(self, problem: Problem) -> Problem:
        """Move a problem of the file that would be written to its place in the imported document.

        Word shows no line numbers, so there the place is given by its words.
        """
        if self.source.suffix != ".docx":
            line = self.review.outcome.source_line(problem.line) if self.review else problem.line
            return problem._replace(file=self.source.name, line=max(line - self._added_lines, 0))
        words = _MARKS.sub("", "".join(self.text.split("\n")[problem.line - 1 : problem.line]))
        message = f"at {quoted(words)}, {problem.message}" if words.strip() else problem.message
        return Place(self.source.name).problem(message, problem.hint, warning=problem.warning)

    def outcome(self, after: Campaign) -> ItemPlan:
        """Describe what the import would change. `after` is the campaign as it would then be."""
        items = getattr(after, self.kind).values()
        item = next((each for each in items if each.place.file == self.file), None)
        noun, changes, notes = self.kind.removesuffix("s"), list[Difference](), list(self._notes_on_writing())
        if not self.old:
            words = len(_WORD.findall(parse_source(self.file, self.text).body))
            changes += [Difference("words", None, words), *self._found(after)]
        elif self.old != self.text:
            changes.append(Difference("text", self.old, self.text))
        changes += [Difference("picture", None, path) for path in self.pictures.new_files()]
        if item is None:
            notes.append("It is marked as a draft, so it is left out of the guide.")
        elif self.kind == "sessions" and changes:
            notes.append(f"It has {found_in(after, item)}.")
            if not item.encounters:
                remedy = Remedy(f"run “hyootrd review {item.id}”.", "open its review.")
                notes.append(remedy.within("To mark its scenes, so that each gets a card, "))
        id, title = (item.id, item.title) if item else (self.id, self.source.path.stem)
        return ItemPlan(noun, id, title, self.file, not self.old, changes, notes)

    def _found(self, after: Campaign) -> Iterator[Difference]:
        """Yield each scene, person and handout that the document makes."""
        for kind, what in _FOUND.items():
            for item in getattr(after, kind).values():
                if item.place.file == self.file:
                    name = item.gm_name if kind == "handouts" else item.name if kind == "foes" else item.title
                    yield Difference(what, None, name)


def _own(items: Mapping[str, Item]) -> list[Item]:
    """Return the items that are in the campaign's own files, and not bundled with the program."""
    return [item for item in items.values() if item.place.file.startswith("content/")]
