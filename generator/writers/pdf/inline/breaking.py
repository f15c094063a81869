"""This module breaks a paragraph into lines.

A paragraph has the running width at each letter, so a line's end is found by bisection. Ragged text fills
each line in turn. Justified text takes the breaks that space all its lines most evenly.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from generator.writers.pdf.inline.fonts import font_of
from generator.writers.pdf.inline.paragraph import Line, Paragraph

Hyphenator = Callable[[str], Sequence[int]]

SQUEEZE = 0.3  # In justified text, a space may lose this share of its width.
MOST_SPREAD = 0.0118  # Letters may stand so many ems closer or further apart. More would be seen.

_UP_TO_A_DASH = re.compile(r".*[-–—/]")
_ANY_WORD = re.compile(r"[(“‘]*([^\W\d_]{5,40}+)(?![./@_]?\w)")  # No part of an address matches.
_WORD = re.compile(_ANY_WORD.pattern + r"(?!\W{0,4}$)")  # Nor does a paragraph's last word.
# No line breaks before a number's unit, before a word's bonus, or before a last word of three letters or fewer.
_TIED = re.compile(r"(?<=\d) (?:[kcm]?m)²?\b|(?<=\w) [+−]\d| \S{1,3}\.$")
_LOST_KERN = 0.04  # In ems.
_DEEPEST_RAG = 8  # A word is hyphenated rather than leave more than so many points empty.

# A justified line costs the cube of its slack, as a share of its spaces' own width.
_TIGHT = 1.1  # A squeezed line counts as so many times worse than a loose one.
_HYPHEN_COSTS = (0.05, 0.15)  # The cost of a hyphen, and of a second on the next line.
_NAME_COST, _SHORTEST_NAME = 0.6, 6  # These apply to a hyphen in a word with a capital.
_LAST_WORD_COST = 3.0
_THIRD_HYPHEN_COST = 1e6  # A word's own hyphen counts among those on lines running.
_EVEN = 0.45  # No word is hyphenated to mend less slack than this.
_MOST_WAYS, _MOST_DEARER = 4, 3.0  # So many ways are followed up, if they cost at most so much more.
_LOOKAHEAD = 40  # So many lines are weighed at once, so that a long paragraph is broken only as far as asked.
_REFITTED = 5  # So many lines at the foot of a column may be broken anew.


class Lines(NamedTuple):
    """Some lines of a paragraph, with the width to set them in and the scale to draw them at."""

    paragraph: Paragraph
    lines: Sequence[Line]
    width: float
    scale: float


_Break = tuple[int, int, bool]  # A line's end, the next line's start, and whether a hyphen is added.
# One way to break the text so far: its cost, where the next line starts, how many lines running end in a
# hyphen, and its last break together with the way that led there.
_Way = tuple[float, int, int, "tuple[_Break, _Way] | None"]


def breaker_of(paragraph: Paragraph) -> "Breaker":
    """Return the line breaker for a paragraph, set up as its style asks."""
    style, font = paragraph.style, font_of(paragraph.style)
    space = font.space if style.align == "justify" else 0
    # The letter before a hyphen loses its kern. A justified line takes that up, but a ragged one needs room.
    hyphen = font.hyphen if space else font.hyphen + _LOST_KERN * font.size
    return Breaker(
        paragraph.text,
        paragraph.edges,
        space,
        hyphen,
        paragraph.language,
        style.hyphenate,
        font.size * MOST_SPREAD,
    )


@cache
def hyphenator(language: str) -> Hyphenator | None:
    """Return a function that lists where a word may be hyphenated, last place first.

    Return None if there are no patterns for the language.
    """
    import pyphen

    if not (known := pyphen.language_fallback("en_GB" if language.lower() == "en" else language)):
        return None
    positions = pyphen.Pyphen(lang=known, left=2, right=3).positions
    # A break with `data` would respell the word, as Hungarian does.
    return lru_cache(1 << 15)(lambda word: [int(each) for each in reversed(positions(word)) if not each.data])


class Breaker(NamedTuple):
    """The line breaker for one paragraph.

    At most two lines running end in a hyphen, unless a word is longer than the line.
    """

    text: str
    edges: Sequence[float]
    space: float  # The width of a space if the text is justified, and otherwise 0.
    hyphen: float  # The width of a hyphen.
    language: str  # It is empty if no word may be hyphenated.
    freely: bool = True  # If false, only a word that is longer than the line is hyphenated.
    spread: float = 0  # How much closer two letters may stand.

    def lines(self, start: int, width: float, indents: Sequence[float] = ()) -> Iterator[Line]:
        """Yield the lines from the letter at `start` to the end of the text.

        `indents` are those of the first lines.
        """
        text, edges, hyphens = self.text, self.edges, 0
        width += 1e-3
        while start < len(text):
            if (stop := text.find("\n", start)) < 0:
                stop = len(text)
            room = width - indents[0] if indents else width
            if edges[stop] - edges[start] <= room:
                breaks = [(stop, min(stop + 1, len(text)), False)]
            elif self.space:
                breaks = _breaks_of(self._evenest((0, start, hyphens, None), stop, width, indents))
                if breaks[-1][0] < stop:
                    del breaks[_LOOKAHEAD // 2 :]
            else:
                breaks = [self._fullest(start, edges[start] + room, hyphens < 2)]
            for end, following, hyphen in breaks:
                yield Line(start, end, following, hyphen, indents[0] if indents else 0)
                hyphens = hyphens + 1 if hyphen or text[end - 1] == "-" else 0
                start, indents = following, indents[1:]

    def unhyphenated(self, lines: Sequence[Line], width: float) -> list[Line]:
        """Return a column's lines, with the last few broken anew so that the turn of a page parts no word."""
        text, last = self.text, lines[-1]
        space = text.rfind(" ", last.start + 1, last.end) if last.hyphen else -1
        if space < 0:
            return list(lines)
        kept, tail = lines[:-_REFITTED], lines[-_REFITTED:]
        if not self.space or "\n" in text[tail[0].start : space]:
            return [*lines[:-1], Line(last.start, space, space + 1, False, last.indent)]
        indents, hyphens = [line.indent for line in tail], sum(line.hyphen for line in kept[-2:])
        first: _Way = (0, tail[0].start, hyphens if kept and kept[-1].hyphen else 0, None)
        stops = [space]
        after = text.find(" ", last.end)
        if after > 0 and "\n" not in text[space:after] and self.edges[-1] - self.edges[after] > 1.2 * width:
            stops.append(after)  # Taking in the whole word leaves no widow.
        ways = (self._evenest(first, stop, width + 1e-3, indents, full=True) for stop in stops)
        for breaks in map(_breaks_of, sorted(ways, key=itemgetter(0))):
            if len(breaks) == len(tail):
                starts = [tail[0].start, *(following for _, following, _ in breaks)]
                return [*kept, *(Line(starts[n], *each, indents[n]) for n, each in enumerate(breaks))]
        return [*lines[:-1], Line(last.start, space, space + 1, False, last.indent)]

    def _fullest(self, start: int, limit: float, may_hyphenate: bool) -> _Break:
        """Return the break that makes the fullest line.

        `limit` is the running width at which the line must end.
        """
        fits = bisect_right(self.edges, limit, start) - 1
        space = self.text.rfind(" ", start + 1, fits + 1)
        deep = may_hyphenate and limit - self.edges[space] > _DEEPEST_RAG
        return next(self._breaks(start, fits, limit, deep))

    def _evenest(
        self, first: _Way, stop: int, width: float, indents: Sequence[float], full: bool = False
    ) -> _Way:
        """Return the cheapest way to break the text as far as `stop`, or a good many lines towards it.

        The last line may be short, unless it must be `full`.
        """
        text, edges, space, count = self.text, self.edges, self.space, self.text.count
        spread = self.spread
        squeeze = space * SQUEEZE - 2 * spread  # A space has a letter on either side.
        ways, best = [first], None
        for number in range(_LOOKAHEAD):
            room = width - indents[number] if number < len(indents) else width
            reached: dict[int, _Way] = {}
            for way in ways:
                cost, start, hyphens, _ = way
                limit = edges[start] + room
                fits = bisect_right(edges, limit, start, stop + 1) - 1
                gap = max(text.rfind(" ", start, fits + 1), start)
                spaces = count(" ", start, gap)
                hyphenate = hyphens < 2 and limit - edges[gap] > _EVEN * space * spaces
                squeezed = spaces + 1 if start < gap < fits else spaces
                most = limit + squeeze * squeezed + spread * (fits - start - 2)
                fits = bisect_right(edges, most, fits + 1, stop + 1) - 1
                if fits == stop:
                    slack = (limit - edges[stop]) / (space * (count(" ", start, stop) or 0.5))
                    total = cost
                    if slack <= 0:
                        total += (-_TIGHT * slack) ** 3
                    elif full:
                        total += slack**3
                    if not best or total < best[0]:
                        best = total, stop, 0, ((stop, min(stop + 1, len(text)), False), way)
                    if slack >= 0:
                        continue
                    fits -= 1
                for each in self._breaks(start, fits, most, hyphenate):
                    end, following, hyphen = each
                    spare = limit - edges[end] - (self.hyphen if hyphen else 0)
                    slack = spare / (space * (count(" ", start, end) or 0.5))
                    total = cost + (slack**3 if slack > 0 else (-_TIGHT * slack) ** 3)
                    if hyphen:
                        total += _HYPHEN_COSTS[min(hyphens, 1)]
                        if not text[text.rfind(" ", 0, end) + 1 : end].islower():
                            total += _NAME_COST
                        if text.find(" ", end, stop) < 0:
                            total += _LAST_WORD_COST
                    running = hyphens + 1 if hyphen or text[end - 1] == "-" else 0
                    if running > 2:
                        total += _THIRD_HYPHEN_COST
                    if following not in reached or total < reached[following][0]:
                        reached[following] = total, following, running, (each, way)
                    if slack > _EVEN and running <= 2:
                        break
            ways = sorted(reached.values(), key=itemgetter(0))[:_MOST_WAYS]
            if best and not (ways and ways[0][0] < best[0]):
                break
            dearest = ways[0][0] + _MOST_DEARER
            ways = [way for way in ways if way[0] <= dearest]
        return best or ways[0]

    def _breaks(self, start: int, fits: int, limit: float, hyphenate: bool) -> Iterator[_Break]:
        """Yield the places where a line may end, the fullest line first. There is always at least one.

        `fits` is the number of the first letter that does not fit, and `limit` is the running width at the
        margin.
        """
        text, found = self.text, False
        while True:
            space = text.rfind(" ", start + 1, fits + 1)
            if space > 0 and _TIED.match(text, space) and text.find(" ", start + 1, space) > 0:
                fits, hyphenate = space - 1, False
                continue
            word = space + 1 if space > 0 else start
            dash = _UP_TO_A_DASH.match(text, word + 1, fits)
            if dash and not text[dash.end()].isdigit():
                found = True
                if hyphenate and self.freely and text[dash.end() - 1] == "—":
                    yield from ((cut, cut, True) for cut in self._syllables(dash.end(), limit, False))
                yield dash.end(), dash.end(), False
            elif (force := space < 0 and not found) or (hyphenate and self.freely):
                for cut in self._syllables(word, limit, force):
                    found = True
                    yield cut, cut, True
            if space < 0:
                break
            found = True
            yield space, space + 1, False
            fits = space - 1
        if not found:
            yield max(fits, start + 1), max(fits, start + 1), False

    def _syllables(self, start: int, limit: float, force: bool) -> list[int]:
        """Return the places, last first, where the word at `start` can be hyphenated within `limit`."""
        pattern = _ANY_WORD if force or self.space else _WORD
        word = pattern.match(self.text, start) if self.language else None
        if not word or not (force or word[1].islower() or (self.space and len(word[1]) >= _SHORTEST_NAME)):
            return []
        first, edges, limit = word.start(1), self.edges, limit - self.hyphen
        if edges[first + 2] > limit or not (positions := hyphenator(self.language)):
            return []
        return [first + position for position in positions(word[1]) if edges[first + position] <= limit]


def _breaks_of(way: _Way) -> list[_Break]:
    """List the line breaks of one way of breaking a paragraph, from the first line to the last."""
    breaks = []
    while way[3]:
        each, way = way[3]
        breaks.append(each)
    return breaks[::-1]
