"""Prose that is written in many short passages, and printed as one book with links between them."""

from collections.abc import Sequence

from markupsafe import Markup

from generator.compose.markdown.cross_references import ChapterLinks, Targets
from generator.compose.markdown.manuscript import Manuscript
from generator.compose.markdown.plain_text import is_plain
from generator.compose.markdown.setter import ProseSetter
from generator.model.chapter import Chapter
from generator.model.item import Prose
from generator.problems import Place

_BELOW_A_TITLE = 3  # the level of the top headings in prose that was not added as a passage


class LinkedProse:
    """The prose of an adventure's book, which has footnotes, and page numbers on its links.

    A link may lead forwards, so add every chapter, landmark and passage before setting any prose.
    """

    def __init__(self, setter: ProseSetter) -> None:
        self._setter, self._targets = setter, Targets(())
        self._chapters: dict[str, Chapter] = {}  # by the file that each is written in
        self._passages: dict[tuple[Place, str], tuple[Chapter, Manuscript]] = {}

    def add_chapter(self, chapter: Chapter) -> str:
        """Let links lead to a chapter, and return the id that its title must be given."""
        self._chapters.setdefault(chapter.place.file, chapter)
        return self._targets.of(chapter).id

    def add_landmark(self, chapter: Chapter, title: str, names: Sequence[str]) -> str:
        """Let links with these names lead to something that a template prints. Return the id to give it."""
        return self._targets.add(chapter, title, names)

    def add_passage(self, chapter: Chapter, prose: Prose, top_level: int) -> None:
        """Let links lead to the headings and pictures of a passage. Its top headings get this level."""
        if not is_plain(prose):
            manuscript = self._parse(prose, top_level)
            self._targets.add_all(chapter, manuscript)
            self._passages[prose.place, prose] = chapter, manuscript

    def blocks(self, prose: Prose) -> Markup:
        """Set prose as paragraphs and other blocks."""
        return (
            self._setter.blocks(prose) if is_plain(prose) else self._setter.write_blocks(*self._linked(prose))
        )

    def inline(self, prose: Prose) -> Markup:
        """Set prose as the words of one paragraph."""
        return (
            self._setter.inline(prose) if is_plain(prose) else self._setter.write_line(*self._linked(prose))
        )

    def _parse(self, prose: Prose, top_level: int) -> Manuscript:
        """Parse prose, and give its tasks plain bullets. A book is not for ticking, nor may it show old ticks."""
        manuscript = self._setter.parse(prose, top_level)
        for item in manuscript.root.iter("li"):
            item.attrib.pop("mark", None)
        return manuscript

    def _linked(self, prose: Prose) -> tuple[Manuscript, ChapterLinks]:
        """Return the parsed prose, and the means of following its links."""
        if (prose.place, prose) not in self._passages:
            home = self._chapters.get(prose.place.file) or next(iter(self._chapters.values()))
            self._passages[prose.place, prose] = home, self._parse(prose, _BELOW_A_TITLE)
        chapter, manuscript = self._passages[prose.place, prose]
        notes = f"{self._targets.of(chapter).id}-{prose.place.line}"
        # The pack prints an adventure wherever its links lead, so a broken link does not stop its book.
        return manuscript, ChapterLinks(lambda: self._targets, chapter, manuscript, notes, only_warn=True)
