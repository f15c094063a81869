"""A writer's comments: `<!-- -->`, `%% %%` and `[//]: # ( )`, and those of Jekyll, MDX and CriticMarkup.

Comments are cut as a file is read, so that nothing can print them. They are put back when a field is rewritten.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from generator.sources.markdown.scanner import Fences

MAY_HOLD_COMMENT = re.compile(r"<\\?![-–—]|%\\?%|\]:|\{\\?(?:%|/\*|>>)")

_TOKEN = re.compile(
    r"""
    (?P<escaped> \\%(?:\\?%)++ | %(?:\\%)++ | \\<\\?!-- | <\\!-- | \{\\(?=%-?[ ]*+comment[ ]*+-?%\}|/\*|>>) )
  | \\[\\`\[]
  | (?P<ticks> `++ | ~{3,}+ )
  | (?P<html> <!(?:--|[–—]) )
  | (?P<percent> %% )
  | (?P<braced> \{(?:%-?[ ]*+comment[ ]*+-?%\}|/\*|>>) )
  | (?P<link>
        \[//\]:(?:[ \t]*+(?:\#|<>))?
      | \[(?i:comment)\]:[ \t]*+(?:\#|<>)
      | (?<![^\s>])\[(?!\^)[^\[\]\n]*+\]:[ \t]*+(?:\#|<>)(?=[ \t]++[("'])
      | ^\[(?!\^)[^\[\]\n]*+\]:[ \t]*+(?:\#|<>)(?=[ \t\r]*+$)
    )
    """,
    re.MULTILINE | re.VERBOSE,
)
_CLOSINGS = {  # for a comment's first two signs: its closing as a message shows it, and as a pattern
    "%%": ("%%", "%%"),
    "<!": ("-->", "-->"),
    "{%": ("{% endcomment %}", r"\{%-? *endcomment *-?%\}"),
    "{/": ("*/}", r"\*/\}"),
    "{>": ("<<}", r"<<\}"),
}
_TICKS_OR_BLOCK = re.compile(r"`++|\n[ \t>]*+(?:\r?\n|[-*+] |\d++[.)] |[#|]|<!--|%%|\[//\]|```|:::)")
_LINK_TITLE = re.compile(r"""[ \t]*+(?:\r?\n[ \t]*+)?([("'])""")
_BRACKET = re.compile(r"\\.|[()]")
_REST_OF_LINE = re.compile(r"[^\r\n]*+")
_GAP = re.compile(r"[ \t\xa0]*+")
_LINE_END = re.compile(r"\r?\n|\Z")
_MARGIN = re.compile(r"[ \t\xa0>]*+(?:(?:[-*+]|\d++[.)])[ \t]++)?")
_BLANK_LINE = re.compile(r"[ \t]*+\r?\n")
_RULE = re.compile(r" {0,3}---")
_LONGEST_MARGIN = 80
_WORD = re.compile(r"\w+|\W")


class OpenComment(ValueError):
    """A comment that is never closed. `at` is the offset of its opening."""

    def __init__(self, opening: str, closing: str, at: int) -> None:
        super().__init__(f"the comment that starts with “{opening}” is never closed")
        self.opening, self.closing, self.at = opening, closing, at
        self.hint = f"end it with “{closing}”"
        if opening.isascii() and opening[:2] in _CLOSINGS:
            self.hint += f"; to print these signs, write “{opening[0]}\\{opening[1:]}”"


class Cut(NamedTuple):
    """A stretch of a text that is left out when the text is read."""

    start: int
    end: int
    comment: bool = True  # otherwise, a backslash that keeps a comment's signs as text


class Verbatim(str):
    """Text as it is to stand in a file, with its comments and backslashes."""


def without_comments(text: str) -> str:
    """Return the text without its comments. Raise OpenComment if one is never closed."""
    return uncommented(text)[0]


def uncommented(text: str) -> tuple[str, tuple[int, ...]]:
    """Return the text without its comments and, if any line has moved up, the line on which each one stood."""
    if not MAY_HOLD_COMMENT.search(text):
        return text, ()
    kept, lines, line, position = list[str](), [0], 0, 0
    for start, end, _ in (*_cuts(text), Cut(len(text), len(text))):
        kept.append(piece := text[position:start])
        lines += range(line + 1, line + 1 + piece.count("\n"))
        line += text.count("\n", position, end)
        if not start or text[start - 1] == "\n":
            lines[-1] = line
        position = end
    return "".join(kept), tuple(lines) if lines[-1] >= len(lines) else ()


def comments_in(text: str) -> list[str]:
    """List the comments in a text, with their signs."""
    return [text[start:end].strip() for start, end in comment_spans(text)]


def comment_spans(text: str) -> list[tuple[int, int]]:
    """List the offsets at which each comment starts and ends."""
    return [(cut.start, cut.end) for cut in _comments(text) if cut.comment]


def escaped(text: str) -> str:
    """Return the text with a backslash in each comment's sign, so that a file which holds it reads as these words."""
    if isinstance(text, Verbatim) or not MAY_HOLD_COMMENT.search(text):
        return text
    kept, position, tokens = list[str](), 0, _Tokens(text)
    while token := next((t for t in tokens.after(position) if t.lastgroup not in ("escaped", "link")), None):
        signs = re.compile(r"%+|<!|\{.").match(text, token.start())
        assert signs
        kept += text[position : token.start()], "\\".join(signs[0])
        position = signs.end()
    return Verbatim("".join(kept) + text[position:])


def with_comments(written: str, new: str) -> str:
    """Return text that reads as `new` and keeps each comment of `written` near its old place."""
    cuts = [cut for cut in _cuts(written) if cut.comment]
    if not cuts:
        return escaped(new)
    ends = [0, *(cut.end for cut in cuts)]
    pieces = [written[end : cut.start] for end, cut in zip(ends, cuts, strict=False)]
    old = [_WORD.findall(piece) for piece in (*pieces, written[ends[-1] :])]
    words = _WORD.findall(escaped(new))
    runs = SequenceMatcher(None, [word for piece in old for word in piece], words).get_opcodes()
    count, places = 0, []
    for piece in old[:-1]:
        count += len(piece)
        moved = (j + count - i if tag == "equal" else stop for tag, i, end, j, stop in runs if count <= end)
        places.append(next(moved, len(words)) if count else 0)
    for place, cut in reversed(list(zip(places, cuts, strict=True))):
        words.insert(place, written[cut.start : cut.end])
    try:
        if without_comments(result := "".join(words)).strip() == new.strip():
            return Verbatim(result.strip("\r\n"))
    except OpenComment:
        pass
    gap = "\n\n" if "\n" in written.strip() else " "
    return Verbatim(gap.join([escaped(new), *comments_in(written)]).lstrip())


def _cuts(text: str) -> Iterator[Cut]:
    """Yield each comment with the space around it, so that cutting it leaves no gap and breaks no paragraph."""
    position = 0
    for start, end, comment in _joined(text):
        if comment:
            start, end = _with_room(text, start, end, position)
        yield Cut(max(start, position), end, comment)
        position = end


def _joined(text: str) -> list[Cut]:
    """List the cuts of a text, with comments that stand side by side joined into one."""
    cuts = list[Cut]()
    for cut in _comments(text):
        if cuts and cut.comment and cuts[-1].comment and _end(_GAP, text, cuts[-1].end) == cut.start:
            cuts[-1] = cuts[-1]._replace(end=cut.end)
        else:
            cuts.append(cut)
    return cuts


def _with_room(text: str, start: int, end: int, position: int) -> tuple[int, int]:
    """Widen a comment's span over the spaces beside it or, if it stands alone, over its whole line."""
    near, after = max(0, start - _LONGEST_MARGIN), _end(_GAP, text, end)
    line = max(text.rfind("\n", near, start) + 1, near)
    if not _MARGIN.fullmatch(text, line, start):
        if after > end or not text[end : end + 1].isalnum():
            start = position + len(text[position:start].rstrip(" \t\xa0"))
        return start, end
    if not (ending := _LINE_END.match(text, after)):
        return start, after
    if _RULE.match(text, ending.end()):  # it would make a heading of the line above
        return line, after
    above = text[max(0, line - 3) : line].replace("\r", "")
    below = _BLANK_LINE.match(text, ending.end()) if not line or above.endswith("\n\n") else None
    return line, (below or ending).end()


def _comments(text: str) -> Iterator[Cut]:
    """Yield each comment, and each backslash that escapes a comment's sign."""
    position, tokens = 0, _Tokens(text)
    while token := next(tokens.after(position), None):
        start, position = token.span()
        if token.lastgroup == "escaped":
            yield from (Cut(at, at + 1, False) for at in range(start, position) if text[at] == "\\")
        else:
            position = _link_end(text, token) if token.lastgroup == "link" else _closed(text, token)
            yield Cut(start, position)


class _Tokens:
    """Finds the signs of comments that stand outside code."""

    def __init__(self, text: str) -> None:
        self._text = text

    def after(self, position: int) -> Iterator[re.Match[str]]:
        """Yield each sign from this offset on."""
        while token := _TOKEN.search(self._text, position):
            position = token.end()
            if token["ticks"]:
                position = self._fence_end(token) or self._code_end(token) or position
            elif token.lastgroup:
                yield token

    def _fence_end(self, ticks: re.Match[str]) -> int | None:
        """Return the offset at which the fence that these signs open ends, if they open one."""
        if len(ticks[0]) < 3:
            return None
        last = self._fences.end_of(bisect_right(self._line_starts, ticks.start()) - 1)
        return self._line_starts[last + 1] - 1 if last else None

    def _code_end(self, ticks: re.Match[str]) -> int | None:
        """Return the offset at which the code that these backticks open ends, within their paragraph.

        A backtick that follows a letter, or a closing one that a letter follows, is an apostrophe.
        """
        if ticks[0][0] == "~" or self._text[ticks.start() - 1 : ticks.start()].isalnum():
            return None
        runs = _TICKS_OR_BLOCK.finditer(self._text, ticks.end())
        closing = next((run for run in runs if run[0] == ticks[0] or run[0][0] == "\n"), None)
        if not closing or closing[0] != ticks[0] or self._text[closing.end() : closing.end() + 1].isalpha():
            return None
        return closing.end()

    @cached_property
    def _fences(self) -> Fences:
        return Fences(self._text)

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self._text.split("\n")), initial=0))


def _closed(text: str, token: re.Match[str]) -> int:
    """Return the offset at which a comment ends. A word processor may have turned its hyphens into a dash."""
    closing, typed = _CLOSINGS[token[0][:2]]
    pattern = re.compile(typed if token[0].isascii() else "(?:--|[–—])>")
    if found := pattern.search(text, token.start() + 2):
        return found.end()
    raise OpenComment(token[0], closing, token.start())


def _link_end(text: str, token: re.Match[str]) -> int:
    """Return the offset at which a comment of the form `[//]: # (words)` ends."""
    title = _LINK_TITLE.match(text, token.end())
    if not title:
        return _end(_REST_OF_LINE, text, token.end())
    if title[1] != "(":
        closing = re.compile(
            rf"[^\n]{{0,2000}}{title[1]}(?=[ \t\r]*+$)|(?s:.*?){title[1]}(?!\w)", re.MULTILINE
        )
        if found := closing.match(text, title.end()):
            return found.end()
        raise OpenComment(token[0].strip(), title[1], token.start())
    depth = 1
    for bracket in _BRACKET.finditer(text, title.end()):
        depth += {"(": 1, ")": -1}.get(bracket[0], 0)
        if not depth:  # a bracket with no partner, as in “1) the butler”, does not end it
            rest = text[bracket.end() : bracket.end() + 2000].partition("\n")[0]
            return bracket.end() + (rest.rfind(")") + 1 if rest.count(")") > rest.count("(") else 0)
    raise OpenComment(token[0].strip(), ")", token.start())


def _end(pattern: re.Pattern[str], text: str, position: int) -> int:
    """Return the offset after the pattern's match at this position, or the position if there is none."""
    found = pattern.match(text, position)
    return found.end() if found else position
