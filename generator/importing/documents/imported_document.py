"""A document as the Markdown file of a session or chapter."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from generator import limits
from generator.changes.named_files import NamedFile
from generator.changes.new_yaml import item_yaml
from generator.importing.documents.pictures import Pictures
from generator.importing.filled_sheets.conflicts import Difference
from generator.importing.plan import Choices, ItemPlan
from generator.model.campaign import Campaign
from generator.model.findings import found_in
from generator.model.item import Item
from generator.problems import Place, Problem, Refusal
from generator.sources.adventure.titles import section_of
from generator.sources.file_text import read_text, tidy
from generator.sources.loader import folder_of
from generator.sources.markdown.headings import opening_heading, title_of_file
from generator.sources.source import MARKDOWN, Source, parse_source
from generator.text.phrases import quoted
from generator.text.slugs import file_name, numbered_after, slug

_TITLE_KEY = re.compile(r"^(?:title|name) *:.*\n", re.IGNORECASE | re.MULTILINE)
_NUMBER = re.compile(r"^\d{1,9}-")
_MARKS = re.compile(r"[*\\]|^[#> ]+")
_FOUND = {"encounters": "scene", "foes": "cast", "handouts": "handout for the players"}


class ImportedDocument:
    """Its `writes` are ready at once. What they hold is known only when the campaign is read with them."""

    def __init__(
        self,
        campaign: Campaign,
        file: NamedFile,
        pictures: Sequence[NamedFile],
        choices: Choices,
        taken: Sequence[str],
    ) -> None:
        """`taken` holds the files that other documents of this import will be."""
        self.source, self.notes = file, list[str]()
        self.kind = "chapters" if choices.kind == "chapter" else "sessions"
        self.id, self.file, self.old = self._place(campaign, slug(choices.id or file.path.stem), taken)
        if self.file in taken:
            raise file.refusal(f"would be {self.file}, as would another of these files", "rename one of them")
        text, inside = markdown_of(file, campaign, self.notes)
        self.pictures = Pictures(campaign.root, f"pictures/{self.id}", file, inside or pictures)
        text = self.pictures.relinked(text)
        if not text.strip():
            raise file.refusal("is empty", "check that it is the right file")
        self.text = self._with_keys(text)
        self.shift = self.text.count("\n") - text.count("\n")
        self.writes = {
            path: data for path, data in self.pictures.files.items() if not (campaign.root / path).exists()
        }
        if self.text != self.old:
            self.writes[self.file] = self.text.encode()
            if self.old:
                self._keep_old(campaign)
        if self.kind == "chapters" and not _own(campaign.chapters):
            self.notes.append(
                "A campaign with chapters of its own no longer gets the bundled guide. "
                "To have both, run “hyootrd new guide”."
            )

    def _place(self, campaign: Campaign, name: str, taken: Sequence[str]) -> tuple[str, str, str]:
        """Its id, its file, and what that file holds now."""
        others, folder = _own(getattr(campaign, self.kind)), f"content/{folder_of(self.kind)}"
        is_chapter, id = self.kind == "chapters", file_name(name)
        for other in others:
            stem = slug(other.place.file.rpartition("/")[2].rpartition(".")[0])
            if id in (slug(other.id), stem, _NUMBER.sub("", stem) * is_chapter):
                if not other.place.file.lower().endswith(MARKDOWN):
                    message = f"would be {quoted(other.id)}, which is already in {other.place.file}"
                    raise self.source.refusal(message, "rename it, or choose another id with --as")
                old = read_text(campaign.root, other.place.file).replace("\r\n", "\n")
                return other.id, other.place.file, tidy(old, other.place.file)
        if is_chapter and not _NUMBER.match(id):
            names = [*(other.id for other in others), *(path.rpartition("/")[2] for path in taken)]
            id = numbered_after(names, id)
        file = f"{folder}/{id}.md"
        return id, file, read_text(campaign.root, file) if os.path.lexists(campaign.root / file) else ""

    def _with_keys(self, text: str) -> str:
        """The keys that the GM has added above an earlier import stay, and a session needs a title."""
        new = self._parsed(text)
        heading = opening_heading(new.body)
        titled = bool(_TITLE_KEY.search(new.data) or (heading and not section_of(heading.title)))
        keys = _keys(new) or _keys(parse_source(self.file, self.old))
        if titled and not new.data:
            keys = _TITLE_KEY.sub("", keys)
        elif not titled and not _TITLE_KEY.search(keys) and self.kind == "sessions":
            keys = item_yaml({"title": title_of_file(self.source.path.stem)}) + keys
        if new.data:
            return text if keys == _keys(new) else f"---\n{keys}{text[len(new.data) :]}"
        return f"---\n{keys}---\n\n{text}" if keys else text

    def _parsed(self, text: str) -> Source:
        self.text, self.shift = text, 0
        try:
            return parse_source(self.file, text)
        except Refusal as refusal:
            raise Refusal(*map(self.located, refusal.problems)) from None

    def _keep_old(self, campaign: Campaign) -> None:
        """The GM may have written in it since, and a name that ends in .bak is never read."""
        names = (f"{self.file}{f'.{number}' * (number > 1)}.bak" for number in count(1))
        spare = next(name for name in names if not os.path.lexists(campaign.root / name))
        self.writes[spare] = (campaign.root / self.file).read_bytes()
        self.notes.append(f"The text that it replaces is kept as {spare}.")

    def located(self, problem: Problem) -> Problem:
        """A problem of the file to be written, at its place in the document. Word shows no line numbers."""
        words = "".join(self.text.split("\n")[problem.line - 1 : problem.line])
        if any(path in words for path in self.pictures.missing):
            problem = problem._replace(hint="put the picture beside the document, or import the two together")
        if self.source.suffix != ".docx":
            return problem._replace(file=self.source.name, line=max(problem.line - self.shift, 0))
        where = f"at {quoted(_MARKS.sub('', words))}, " * bool(words.strip())
        return Place(self.source.name).problem(where + problem.message, problem.hint, warning=problem.warning)

    def outcome(self, after: Campaign) -> ItemPlan:
        """`after` is the campaign as it would be."""
        item = next(each for each in getattr(after, self.kind).values() if each.place.file == self.file)
        changes, noun = list[Difference](), self.kind.removesuffix("s")
        found = [Difference(what, None, name) for what, name in self._found(after)]
        if self.old and self.old != self.text:
            changes.append(Difference("text", self.old, self.text))
        elif not self.old:
            changes += [
                Difference(
                    "words", None, len(re.findall(r"\w[\w'’-]*", parse_source(self.file, self.text).body))
                ),
                *found,
            ]
        changes += [Difference("picture", None, path) for path in self.pictures.files if path in self.writes]
        notes = list[str]()
        if self.kind == "sessions" and changes:
            notes.append(f"It has {found_in(after, item)}.")
            if not item.encounters:
                notes.append("For a scene to get its card, give it a heading such as “Scene 1: The Morgue”.")
        return ItemPlan(noun, item.id, item.title, self.file, not self.old, changes, notes)

    def _found(self, after: Campaign) -> Iterator[tuple[str, str]]:
        for kind, what in _FOUND.items():
            for item in getattr(after, kind).values():
                if item.place.file == self.file:
                    yield what, getattr(item, "title", "") or item.name
                    if kind == "handouts" and item.text:  # where an unmarked note of the GM's would be
                        yield "  its last line", item.text.strip().rpartition("\n")[2]


def markdown_of(file: NamedFile, campaign: Campaign, notes: list[str]) -> tuple[str, list[NamedFile]]:
    """With the pictures that were inside it."""
    if file.suffix == ".docx":
        from generator.importing.word.conversion import word_markdown

        return word_markdown(file, notes)
    file.check_size(limits.FILE_BYTES)
    return file.text(campaign.settings.language, notes), []


def _keys(source: Source) -> str:
    """The lines between the two rules of its front matter."""
    return source.text[: len(source.data)].lstrip().partition("\n")[2]


def _own(items: Mapping[str, Item]) -> list[Item]:
    return [item for item in items.values() if item.place.file.startswith("content/")]
