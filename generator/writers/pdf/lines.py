"""Breaking a paragraph into lines.

Platypus's `Paragraph` reads its text as markup, has no font fallback and takes most of a book's
time. Here a paragraph is one string with the running width at each letter, so a line's end is
found by bisection.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

Hyphenator = Callable[[str], Sequence[int]]

_AFTER = "-–—/"
_WORD = re.compile(r"[^\W\d_]{6,40}")
_SQUEEZE = 0.15  # of each space, in justified text


class Line(NamedTuple):
    start: int
    end: int
    next: int  # where the following line starts
    hyphen: bool = False


@cache
def hyphenator(language: str) -> Hyphenator | None:
    import pyphen

    known = pyphen.language_fallback("en_GB" if language.lower() == "en" else language)
    return pyphen.Pyphen(lang=known, left=3, right=3).positions if known else None


class Breaker(NamedTuple):
    text: str
    edges: Sequence[float]
    space: float  # its width where text is justified, else 0
    hyphen: float
    language: str  # empty for no hyphenation

    def lines(self, start: int, width: float, indent: float = 0) -> Iterator[Line]:
        hyphens = 0
        while start < len(self.text):
            line = self._line(start, width - indent + 1e-3, hyphens < 2)
            yield line
            start, indent, hyphens = line.next, 0, (hyphens + 1) * line.hyphen

    def _line(self, start: int, width: float, may_hyphenate: bool) -> Line:
        text, edges = self.text, self.edges
        limit = edges[start] + width
        fits = bisect_right(edges, limit, start) - 1
        if self.space:
            limit += text.count(" ", start, fits - 1) * self.space * _SQUEEZE
            fits = bisect_right(edges, limit, start) - 1
        if (end := text.find("\n", start, fits + 1)) >= 0:
            return Line(start, end, end + 1)
        if fits >= len(text):
            return Line(start, len(text), len(text))
        space = text.rfind(" ", start + 1, fits + 1)
        word = max(space + 1, start)
        dash = max(text.rfind(mark, word + 1, fits) for mark in _AFTER) + 1
        if dash and not text[dash].isdigit():
            return Line(start, dash, dash)
        loose = space < 0 or limit - edges[space] > max(self.space * 0.7 * text.count(" ", start, space), 8)
        if loose and may_hyphenate and self.language and (cut := self._syllable(word, limit)):
            return Line(start, cut, cut, True)
        if space > 0:
            return Line(start, space, space + 1)
        end = max(fits, start + 1)
        return Line(start, end, end)

    def _syllable(self, start: int, limit: float) -> int:
        word = _WORD.match(self.text, start)
        if not word or not word[0].islower() or not (positions := hyphenator(self.language)):
            return 0
        cuts = (start + position for position in positions(word[0]))
        return max((cut for cut in cuts if self.edges[cut] + self.hyphen <= limit), default=0)
