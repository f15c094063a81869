"""A writer's comments: `<!-- -->`, `%% %%` and `[//]: # ( )`, and those of Jekyll, MDX and CriticMarkup.

They are cut as a file is read, so nothing can print them, and put back when a field is rewritten.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

MAY_HOLD_COMMENT = re.compile(r"<\\?![-–—]|%\\?%|\]:|\{\\?(?:%|/\*|>>)")

_TOKEN = re.compile(
    r"""
    (?P<escaped> \\%(?:\\?%)++ | %(?:\\%)++ | \\<\\?!-- | <\\!-- | \{\\(?=%-?[ ]*+comment[ ]*+-?%\}|/\*|>>) )
  | \\[\\`\[]
  | ^[ \t>]*+(?:[-*+][ ]++|\d++[.)][ ]++)? (?P<fence> `{3,}+(?=[^`\n]*+$) | ~{3,}+(?=[^~\n]*+$) )
  | (?P<ticks> `++ )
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
_CLOSINGS = {  # by the first two signs: as it is typed, and as it is found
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
    def __init__(self, opening: str, closing: str, at: int) -> None:
        super().__init__(f"the comment that starts with “{opening}” is never closed")
        self.opening, self.at = opening, at
        literal = opening.isascii() and opening[:2] in _CLOSINGS and f"{opening[0]}\\{opening[1:]}"
        self.hint = f"end it with “{closing}”" + (
            f"; to print these signs, write “{literal}”" if literal else ""
        )


class Cut(NamedTuple):
    start: int
    end: int
    comment: bool = True  # otherwise, a backslash that keeps a comment's signs as text


class Verbatim(str):
    """Text as it is to stand in a file, with its comments and backslashes."""


def without_comments(text: str) -> str:
    """Raises OpenComment."""
    return uncommented(text)[0]


def uncommented(text: str) -> tuple[str, tuple[int, ...]]:
    """The text, and the line on which each of its lines stood, if any has moved."""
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
    return [text[cut.start : cut.end].strip() for cut in _comments(text) if cut.comment]


def escaped(text: str) -> str:
    """What to write in a file, so that these very words are read from it."""
    if isinstance(text, Verbatim) or not MAY_HOLD_COMMENT.search(text):
        return text
    kept, position = list[str](), 0
    while token := next((t for t in _tokens(text, position) if t.lastgroup not in ("escaped", "link")), None):
        signs = re.compile(r"%+|<!|\{.").match(text, token.start())
        assert signs
        kept += text[position : token.start()], "\\".join(signs[0])
        position = signs.end()
    return Verbatim("".join(kept) + text[position:])


def with_comments(written: str, new: str) -> str:
    """What to write in place of `written` so that it reads as `new`, with each comment near its old place."""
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
    """Each comment with the room that it took, so that it leaves no gap and breaks no paragraph or table."""
    position = 0
    for start, end, comment in _joined(text):
        if comment:
            start, end = _with_room(text, start, end, position)
        yield Cut(max(start, position), end, comment)
        position = end


def _joined(text: str) -> list[Cut]:
    """Comments side by side count as one."""
    cuts = list[Cut]()
    for cut in _comments(text):
        if cuts and cut.comment and cuts[-1].comment and _end(_GAP, text, cuts[-1].end) == cut.start:
            cuts[-1] = cuts[-1]._replace(end=cut.end)
        else:
            cuts.append(cut)
    return cuts


def _with_room(text: str, start: int, end: int, position: int) -> tuple[int, int]:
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
    position, unclosed = 0, set[str]()
    while token := next(_tokens(text, position, unclosed), None):
        start, position = token.span()
        if token.lastgroup == "escaped":
            yield from (Cut(at, at + 1, False) for at in range(start, position) if text[at] == "\\")
        else:
            position = _link_end(text, token) if token.lastgroup == "link" else _closed(text, token)
            yield Cut(start, position)


def _tokens(text: str, position: int, unclosed: set[str] | None = None) -> Iterator[re.Match[str]]:
    """The signs that stand outside code. `unclosed` spares a second search for a fence that has no end."""
    unclosed = set() if unclosed is None else unclosed
    while token := _TOKEN.search(text, position):
        position = token.end()
        if (fence := token["fence"]) and fence not in unclosed:
            quoted = ">" in token[0]  # then it ends with its quotation
            closing = (
                rf"(\n[ \t>]*+{fence}{'`*+' * (fence[0] == '`')}[ \t\r]*+$)" + r"|\n(?![ \t]*+>)" * quoted
            )
            found = re.compile(closing, re.MULTILINE).search(text, position)
            if found and found[1]:
                position = found.end()
            elif not found:
                unclosed.add(fence)
        elif ticks := token["ticks"]:
            runs = _TICKS_OR_BLOCK.finditer(text, position)
            found = next((run for run in runs if run[0] == ticks or run[0][0] == "\n"), None)
            position = found.end() if found and found[0] == ticks else position
        elif token.lastgroup and not fence:
            yield token


def _closed(text: str, token: re.Match[str]) -> int:
    """A word processor turns two hyphens into a dash."""
    closing, typed = _CLOSINGS[token[0][:2]]
    pattern = re.compile(typed if token[0].isascii() else "(?:--|[–—])>")
    if found := pattern.search(text, token.start() + 2):
        return found.end()
    raise OpenComment(token[0], closing, token.start())


def _link_end(text: str, token: re.Match[str]) -> int:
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
    found = pattern.match(text, position)
    return found.end() if found else position
