"""The steps that turn a manuscript's text into its tree."""

import re
from xml.etree.ElementTree import Element, SubElement

from generator.compose.markdown.manuscript import Manuscript
from generator.compose.markdown.parsing.directives import Directives, Macro
from generator.compose.markdown.parsing.engine import VERBATIM, Engine
from generator.compose.markdown.parsing.html_tags import build_blocks, pair_inline_tags
from generator.compose.markdown.parsing.labels import take_labels
from generator.compose.markdown.parsing.lists import finish_lists
from generator.document.vocabulary import HEADINGS
from generator.limits import NESTING, PARAGRAPH_LENGTH
from generator.model.campaign import Campaign


class ProseParser:
    """The parser of one campaign's Markdown."""

    def __init__(self, campaign: Campaign, macro: Macro) -> None:
        self._campaign, self._macro, self._engine = campaign, macro, Engine()

    def parse(self, manuscript: Manuscript, top_level: int) -> None:
        """Fill in the manuscript's tree and its labels. Its top headings get the level `top_level`."""
        self._engine.begin(manuscript.text)
        try:
            Directives(self._campaign, self._macro, self._engine, manuscript).read()
            finish_lists(manuscript.root)
            if "<" in manuscript.text:
                build_blocks(manuscript.root)
            _refuse_long_paragraphs(manuscript)
            self._engine.add_emphasis(manuscript.root)
            if "<" in manuscript.text:
                pair_inline_tags(manuscript.root)
            deep = _too_deep(manuscript.root)
        except RecursionError:
            deep = True
        if deep:
            self._engine = Engine()
            lines = manuscript.text.split("\n")
            line = max(range(len(lines)), key=lambda n: _nesting_marks(lines[n]))
            manuscript.report(
                line, f"lists, quotations or boxes lie more than {NESTING} deep", "nest them less"
            )
            manuscript.root.clear()
            SubElement(manuscript.root, "pre").text = manuscript.text
        manuscript.labels = take_labels(manuscript.root)
        _close_up_headings(manuscript.root, top_level)


def _refuse_long_paragraphs(manuscript: Manuscript) -> None:
    """Report and empty each paragraph that is too long, since Markdown's time grows with the square of its length."""
    lines: list[str] = []
    start = -1
    for element in manuscript.root.iter():
        if element.text and len(element.text) > PARAGRAPH_LENGTH and element.tag not in VERBATIM:
            lines = lines or manuscript.text.split("\n")
            opening = re.split("[\n\x02]", element.text, maxsplit=1)[0]
            start = next((n for n in range(start + 1, len(lines)) if opening in lines[n]), max(start, 0))
            manuscript.report_long_paragraph(start)
            start, element.text = start + element.text.count("\n"), ""


def _nesting_marks(line: str) -> int:
    """Count the marks of lists, quotations and tags on a line, to guess which line is nested most deeply."""
    return len(line) - len(line.lstrip(" >-+*_[1.)")) + line.count("<")


def _too_deep(root: Element) -> bool:
    """Tell whether the tree is nested more deeply than the limit allows."""
    level = [root]
    for _ in range(2 * NESTING + 4):  # a list and its item are two levels, and the words take a few more
        level = [child for element in level for child in element]
    return bool(level)


def _close_up_headings(root: Element, top_level: int) -> None:
    """Renumber the headings so that they start at `top_level` and skip no level."""
    above: list[str] = []
    for heading in [element for element in root.iter() if element.tag in HEADINGS]:
        if not len(heading) and not (heading.text or "").strip():
            continue
        above = [*(tag for tag in above if tag < heading.tag), heading.tag]
        heading.tag = f"h{min(top_level + len(above) - 1, len(HEADINGS))}"
