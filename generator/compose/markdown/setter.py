"""What the templates call to set prose."""

from collections.abc import Callable
from copy import copy, deepcopy
from functools import cached_property
from typing import TYPE_CHECKING

from markupsafe import Markup

from generator.compose.markdown.cross_references import Referent, Targets, site_page
from generator.compose.markdown.flatten import flatten
from generator.compose.markdown.manuscript import Manuscript, ProseError
from generator.compose.markdown.openings import mark_opening
from generator.compose.markdown.plain_text import plain_paragraphs
from generator.compose.markdown.typography import running_text, tidy, unshield
from generator.document.tree import plain_text
from generator.document.vocabulary import HEADINGS
from generator.model.campaign import Campaign
from generator.model.chapter import Chapter
from generator.model.item import LocatedText
from generator.problems import Problem
from generator.sources.content_paths import Lookups

if TYPE_CHECKING:
    from generator.compose.markdown.parser import ProseParser


class ProseSetter:
    """`macro(file, name, **arguments)` calls a macro of templates/macros/."""

    def __init__(self, campaign: Campaign, macro: Callable[..., Markup]) -> None:
        self._campaign, self._macro = campaign, macro
        self._problems: dict[Problem, None] = {}
        self._lookups = Lookups()
        self._chapters: dict[str, Manuscript] = {}

    @property
    def problems(self) -> list[Problem]:
        """All that is wrong with the prose set so far, each once."""
        return [problem for problem in self._problems if not problem.warning]

    @property
    def warnings(self) -> list[Problem]:
        """What does not stop it from being printed."""
        return [problem for problem in self._problems if problem.warning]

    def blocks(self, prose: str, *, breaks: bool = False) -> Markup:
        """`breaks` keeps the ends of lines."""
        paragraphs = plain_paragraphs(tidy(prose))
        if paragraphs is None:
            return Markup(self._through_markdown(prose, breaks))
        return Markup("".join([f"<p>{running_text(text, breaks=breaks)}</p>" for text in paragraphs]))

    def inline(self, prose: str) -> Markup:
        """For a cell or a line of a card: paragraphs and list items become lines."""
        paragraphs = plain_paragraphs(tidy(prose))
        if paragraphs is None:
            return Markup(flatten(self._through_markdown(prose, False, one_line=True)))
        return Markup("<br/>".join(map(running_text, paragraphs)))

    def anchor(self, chapter: Chapter) -> str:
        return self._targets.of(chapter).id

    def chapter(self, chapter: Chapter, opening: bool = False) -> Markup:
        """With ids, cross-references, footnotes and index marks. `opening` marks its first paragraph."""
        from generator.compose.markdown.markup import ChapterLinks, MarkupWriter

        self._read_up_to(chapter)
        manuscript = self._read_chapter(chapter)
        if opening:
            manuscript = copy(manuscript)  # other aids share it
            manuscript.root = deepcopy(manuscript.root)
            mark_opening(manuscript.root)

        def find_page(page: str, heading: str) -> Referent | None:
            self._read_up_to(None)
            return self._targets.page(page, heading, chapter)

        def find(href: str) -> Referent | None:
            if page := site_page(href):
                return find_page(*page)
            self._read_up_to(None)
            if "chapters" in self._campaign.unread:
                return None
            try:
                return self._targets.find(href, chapter)
            except ProseError as error:
                for place in manuscript.places_of(href):
                    manuscript.report(place, error.message, error.hint, warning=error.warning)
                return None

        return Markup(MarkupWriter(manuscript, ChapterLinks(self.anchor(chapter), find, find_page)).write())

    def _through_markdown(self, prose: str, breaks: bool, *, one_line: bool = False) -> str:
        from generator.compose.markdown.markup import MarkupWriter

        manuscript = self._manuscript(prose)
        self._reader.read(manuscript)
        return MarkupWriter(manuscript, breaks=breaks, one_line=one_line).write()

    def _read_up_to(self, last: Chapter | None) -> None:
        """Always in order, which settles the ids. Later chapters wait until a link may lead to them."""
        while self._unread and not (last and last.id in self._chapters):
            self._read_chapter(self._unread.pop())

    def _read_chapter(self, chapter: Chapter) -> Manuscript:
        if chapter.id not in self._chapters:
            self._chapters[chapter.id] = manuscript = self._manuscript(chapter.text)
            for element, labels in self._reader.read(manuscript).items():
                title = unshield(element.get("title") or element.get("alt") or plain_text(element))
                if element.tag in HEADINGS and not title:
                    continue
                if element.tag not in (*HEADINGS, "img", "dt"):
                    title = labels[0]
                element.set("id", self._targets.add(chapter, title, labels, 2 if element.tag == "dt" else 1))
        return self._chapters[chapter.id]

    def _manuscript(self, prose: str) -> Manuscript:
        placed = prose if isinstance(prose, LocatedText) else LocatedText(prose)
        return Manuscript(placed, self._campaign.root, self._problems, self._lookups)

    @cached_property
    def _unread(self) -> list[Chapter]:
        return list(self._campaign.chapters.values())[::-1]

    @cached_property
    def _targets(self) -> Targets:
        return Targets(self._campaign.chapters.values())

    @cached_property
    def _reader(self) -> "ProseParser":
        from generator.compose.markdown.parser import ProseParser

        return ProseParser(self._campaign, self._macro)
