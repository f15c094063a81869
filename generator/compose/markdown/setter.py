"""The setter, which templates call to turn the Markdown of a campaign into markup."""

from collections.abc import Callable
from copy import copy, deepcopy
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

from markupsafe import Markup

from generator.compose.markdown.block_runs import Block, Blocks, blocks_in
from generator.compose.markdown.cross_references import ChapterLinks, Targets
from generator.compose.markdown.manuscript import Manuscript
from generator.compose.markdown.openings import mark_opening
from generator.compose.markdown.plain_text import plain_paragraphs
from generator.compose.markdown.typography import running_text, tidy
from generator.model.campaign import Campaign
from generator.model.chapter import Chapter
from generator.model.item import LocatedText
from generator.problems import Place, Problem
from generator.sources.folder.content_paths import Lookups

if TYPE_CHECKING:
    from generator.compose.markdown.parsing.parser import ProseParser

_PARSES_KEPT = 500


class ProseSetter:
    """Sets the prose of one campaign, and gathers what is wrong with it.

    `macro(file, name, **arguments)` calls a macro of templates/macros/, for a table or a worked example.
    Most prose is plain, so the modules that parse Markdown are imported only when some is not.
    """

    def __init__(self, campaign: Campaign, macro: Callable[..., Markup]) -> None:
        self._campaign, self._macro = campaign, macro
        self._problems: dict[Problem, None] = {}
        self._lookups = Lookups()
        self._chapters: dict[str, Manuscript] = {}
        # Several aids may print the same prose. The same words in another place are parsed for themselves.
        self._parse_at = lru_cache(_PARSES_KEPT)(lambda _place, prose: self.parse(prose))

    @property
    def problems(self) -> list[Problem]:
        """The mistakes in the prose that has been set so far, each listed once."""
        return [problem for problem in self._problems if not problem.warning]

    @property
    def warnings(self) -> list[Problem]:
        """The problems in the prose set so far that do not stop it from being printed."""
        return [problem for problem in self._problems if problem.warning]

    def blocks(self, prose: str, *, breaks: bool = False) -> Markup:
        """Set prose as paragraphs and other blocks. With `breaks`, the ends of its lines are kept."""
        paragraphs = plain_paragraphs(tidy(prose))
        if paragraphs is None:
            return self.write_blocks(self._parse_once(prose), breaks=breaks)
        return Blocks.of([Block("p", f"<p>{running_text(text, breaks=breaks)}</p>") for text in paragraphs])

    def inline(self, prose: str) -> Markup:
        """Set prose for a cell or a line of a card, where paragraphs and list items become lines."""
        paragraphs = plain_paragraphs(tidy(prose))
        if paragraphs is None:
            return self.write_line(self._parse_once(prose))
        return Markup("<br/>".join(map(running_text, paragraphs)))

    def anchor(self, chapter: Chapter) -> str:
        """Return the id that a chapter's title must be given, so that links can lead to it."""
        return self._targets.of(chapter).id

    def chapter(self, chapter: Chapter, opening: bool = False) -> Markup:
        """Set a chapter of the guide, with its ids, cross-references, footnotes and index marks.

        With `opening`, its first paragraph is marked for a drop cap.
        """
        self._read_chapters(up_to=chapter)
        manuscript = self._read_chapter(chapter)
        if opening:
            manuscript = copy(manuscript)  # other aids share the original
            manuscript.root = deepcopy(manuscript.root)
            mark_opening(manuscript.root)
        # If a faulty chapter was left unread, a link that leads nowhere may have been meant for it.
        is_whole = "chapters" not in self._campaign.unread
        links = ChapterLinks(self._all_targets, chapter, manuscript, self.anchor(chapter), is_whole=is_whole)
        return self.write_blocks(manuscript, links)

    def parse(self, prose: str, top_level: int = 2) -> Manuscript:
        """Parse Markdown into a new manuscript, whose top headings get this level."""
        placed = prose if isinstance(prose, LocatedText) else LocatedText(prose)
        manuscript = Manuscript(placed, self._campaign.root, self._problems, self._lookups)
        self._parser.parse(manuscript, top_level)
        return manuscript

    def write_blocks(
        self, manuscript: Manuscript, links: ChapterLinks | None = None, *, breaks: bool = False
    ) -> Markup:
        """Write a parsed manuscript as the markup of its blocks."""
        return Blocks.of(blocks_in(_translated(manuscript, links, breaks=breaks)))

    def write_line(self, manuscript: Manuscript, links: ChapterLinks | None = None) -> Markup:
        """Write a parsed manuscript as markup that one paragraph can hold."""
        from generator.compose.markdown.markup import markup_inside

        return Markup(markup_inside(_translated(manuscript, links, one_line=True)))

    def _parse_once(self, prose: str) -> Manuscript:
        return self._parse_at(prose.place if isinstance(prose, LocatedText) else Place(), prose)

    def _all_targets(self) -> Targets:
        self._read_chapters()
        return self._targets

    def _read_chapters(self, up_to: Chapter | None = None) -> None:
        """Read the chapters in order, which settles their ids. Later ones wait until a link needs them."""
        while self._unread and not (up_to and up_to.id in self._chapters):
            self._read_chapter(self._unread.pop())

    def _read_chapter(self, chapter: Chapter) -> Manuscript:
        if chapter.id not in self._chapters:
            self._chapters[chapter.id] = manuscript = self.parse(chapter.text)
            self._targets.add_all(chapter, manuscript)
        return self._chapters[chapter.id]

    @cached_property
    def _unread(self) -> list[Chapter]:
        return list(self._campaign.chapters.values())[::-1]

    @cached_property
    def _targets(self) -> Targets:
        return Targets(self._campaign.chapters.values())

    @cached_property
    def _parser(self) -> "ProseParser":
        from generator.compose.markdown.parsing.parser import ProseParser

        return ProseParser(self._campaign, self._macro)


def _translated(
    manuscript: Manuscript, links: ChapterLinks | None, *, breaks: bool = False, one_line: bool = False
) -> Element:
    from generator.compose.markdown.markup import Translator

    return Translator(manuscript, links, breaks=breaks, one_line=one_line).translate()
