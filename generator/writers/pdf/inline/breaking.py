"""Breaking a paragraph into lines.

A paragraph has the running width at each letter, so a line's end is found by bisection.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from generator.writers.pdf.inline.fonts import font_of
from generator.writers.pdf.inline.paragraph import Paragraph

Hyphenator = Callable[[str], Sequence[int]]

_UP_TO_A_DASH = re.compile(".*[-–—/]")
_ANY_WORD = re.compile(r"[(“‘]*([^\W\d_]{5,40}+)(?![./@_]?\w)")  # but no part of an address
_WORD = re.compile(_ANY_WORD.pattern + r"(?!\W{0,4}$)")  # nor the last of its paragraph
_TIED = re.compile(r"(?<=\d) (?:[kcm]?m)²?\b|(?<=\w) [+−]\d")  # a unit to its number, a bonus to its word
_SQUEEZE = 0.15  # of each space, in justified text
_LOOSE = 1.0  # each space has to double


class Line(NamedTuple):
    start: int
    end: int
    next: int  # where the following line starts
    hyphen: bool = False


class Lines(NamedTuple):
    """Some lines of a paragraph, to be set in a width and then scaled."""

    paragraph: Paragraph
    lines: Sequence[Line]
    width: float
    scale: float


def break_lines(paragraph: Paragraph, start: int, width: float) -> Iterator[Line]:
    style, font = paragraph.style, font_of(paragraph.style)
    space = font[" "] if style.align == "justify" else 0
    breaker = Breaker(paragraph.text, paragraph.edges, space, font["-"], paragraph.language, style.hyphenate)
    return breaker.lines(start, width, 0 if start else style.indent)


@cache
def hyphenator(language: str) -> Hyphenator | None:
    import pyphen

    known = pyphen.language_fallback("en_GB" if language.lower() == "en" else language)
    return lru_cache(1 << 15)(pyphen.Pyphen(lang=known, left=2, right=3).positions) if known else None


def unhyphenated(text: str, line: Line) -> Line:
    """For the last line of a column, so that no word is parted by the turn of a page."""
    space = text.rfind(" ", line.start + 1, line.end) if line.hyphen else -1
    return Line(line.start, space, space + 1) if space > 0 else line


class Breaker(NamedTuple):
    """Fills each line in turn, with at most two hyphens running."""

    text: str
    edges: Sequence[float]
    space: float  # its width where text is justified, else 0
    hyphen: float  # its width
    language: str  # empty for no hyphenation
    freely: bool = True  # or only where a word is longer than the line

    def lines(self, start: int, width: float, indent: float = 0) -> Iterator[Line]:
        if start >= len(self.text):
            return
        width += 1e-3
        line, hyphens = self._line(start, width - indent, True), 0
        while line.next < len(self.text):
            following = self._line(line.next, width, not (hyphens and line.hyphen))
            if self.space and self._stretch(following, width) > _LOOSE:
                line, following = self._evened(line, following, width, indent)
            yield line
            line, indent, hyphens = following, 0, line.hyphen
        yield line

    def _stretch(self, line: Line, width: float) -> float:
        """How much each space force grow, as a share of its width."""
        text, (start, end, _, hyphen) = self.text, line
        if end == len(text) or text[end] == "\n":
            return 0
        spare = width - self.edges[end] + self.edges[start] - self.hyphen * hyphen
        return spare / (self.space * (text.count(" ", start, end) or 0.5))

    def _evened(self, line: Line, loose: Line, width: float, indent: float) -> tuple[Line, Line]:
        """A line gives its last word to a loose one below, if the two then look more alike."""
        space = self.text.rfind(" ", line.start + 1, line.end)
        if space < 0 or self.text[line.end] == "\n":
            return line, loose
        shorter, fuller = Line(line.start, space, space + 1), self._line(space + 1, width, True)
        worst = max(self._stretch(shorter, width - indent), self._stretch(fuller, width))
        return (shorter, fuller) if worst < self._stretch(loose, width) else (line, loose)

    def _line(self, start: int, width: float, may_hyphenate: bool) -> Line:
        text, edges = self.text, self.edges
        limit = edges[start] + width
        if edges[-1] <= limit and text.find("\n", start) < 0:
            return Line(start, len(text), len(text))
        fits = bisect_right(edges, limit, start) - 1
        if self.space:
            limit += text.count(" ", start, fits - 1) * self.space * _SQUEEZE
            fits = bisect_right(edges, limit, start) - 1
        if (end := text.find("\n", start, fits + 1)) >= 0:
            return Line(start, end, end + 1)
        if fits >= len(text):
            return Line(start, len(text), len(text))
        space = text.rfind(" ", start + 1, fits + 1)
        if space > 0 and _TIED.match(text, space) and (earlier := text.rfind(" ", start + 1, space)) > 0:
            return Line(start, earlier, earlier + 1)
        word = max(space + 1, start)
        if (dash := _UP_TO_A_DASH.match(text, word + 1, fits)) and not text[dash.end()].isdigit():
            return Line(start, dash.end(), dash.end())
        loose = space < 0 or limit - edges[space] > max(self.space * 0.7 * text.count(" ", start, space), 8)
        if (space < 0 or (loose and may_hyphenate and self.freely)) and (
            cut := self._syllable(word, limit, space < 0)
        ):
            return Line(start, cut, cut, True)
        if space > 0:
            return Line(start, space, space + 1)
        end = max(fits, start + 1)
        return Line(start, end, end)

    def _syllable(self, start: int, limit: float, force: bool) -> int:
        word = (_ANY_WORD if force else _WORD).match(self.text, start) if self.language else None
        if not word or not (force or word[1].islower()) or not (positions := hyphenator(self.language)):
            return 0
        first = word.start(1)
        if self.edges[first + 2] + self.hyphen <= limit:
            for position in reversed(positions(word[1])):
                if self.edges[first + position] + self.hyphen <= limit:
                    return first + position
        return 0
