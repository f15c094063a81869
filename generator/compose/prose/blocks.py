"""Lists and tables as people type them: nested by any indent, and right under a line of text."""

import re
from itertools import takewhile
from xml.etree.ElementTree import Element, SubElement

from markdown.blockprocessors import BlockProcessor

from generator.compose.prose.plain import is_plain_block

_MARKER = re.compile(
    r"(?! *(?:[-*] *){3,}$)(?P<indent> *)"
    r"(?:(?P<ul>[-+*](?= |$)|[•◦▪‣●○■·])|(?P<ol>\d{1,9})[.)](?= |$)"
    r"|(?P<dl>:)(?= )|\[\^(?P<note>[^\]\s]+)\]:) *"
)
_RULE = re.compile(r"^(?=.*\|)(?=.*-)[ |:-]+$", re.MULTILINE)
_NEXT_TERM = re.compile(r"\n(?=[^:\n].*\n: )")
_BREAK = re.compile(r" ?#{1,6} .*|(?:[-=*_] *){3,}$")  # a heading or a rule
_SEAM = re.compile(rf"^(?:{_BREAK.pattern}|[^|\n]++(?=\n\|.*\n\|[ :]*-))\n(?!\n)", re.MULTILINE)
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_ALIGNMENTS = {(True, True): "center", (False, True): "right", (True, False): "left"}
_NESTED = 2  # spaces past an item's marker that put a line inside it

Entry = tuple[re.Match[str], list[str]]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _outdent(line: str, spaces: int) -> str:
    return line[min(spaces, _indent(line)) :]


class PlainParagraphs(BlockProcessor):
    """Spares most paragraphs the questions of every other processor."""

    def test(self, parent: Element, block: str) -> bool:
        return is_plain_block(block)

    def run(self, parent: Element, blocks: list[str]) -> None:
        if text := blocks.pop(0).strip():
            SubElement(parent, "p").text = text


class Seams(BlockProcessor):
    """Parts blocks that no blank line parts, all at once, so that the rest is not read again for each."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(_SEAM.search(block))

    def run(self, parent: Element, blocks: list[str]) -> None:
        blocks[:1] = _SEAM.sub("\\g<0>\n", blocks[0]).split("\n\n")


class Indented(BlockProcessor):
    """An indented paragraph is a typist's habit, not computer code."""

    def test(self, parent: Element, block: str) -> bool:
        return block.startswith(" ")

    def run(self, parent: Element, blocks: list[str]) -> None:
        spaces = _indent(blocks[0])
        blocks[0] = "\n".join(_outdent(line, spaces) for line in blocks[0].split("\n"))


class Lists(BlockProcessor):
    """Whatever hangs from a marker: bullets, numbers, definitions and footnotes."""

    def test(self, parent: Element, block: str) -> bool:
        lines = block.split("\n")
        self.start = next((n for n in range(len(lines)) if _opens_list(lines, n, parent)), -1)
        return self.start >= 0

    def run(self, parent: Element, blocks: list[str]) -> None:
        start, lines = self.start, blocks.pop(0).split("\n")
        self.parser.parseBlocks(parent, ["\n".join(lines[:start])])
        previous = 0
        for marker, body in _entries(lines[start:], blocks):
            item = _new_item(parent, marker, previous)
            previous = int(marker["ol"] or 0)
            self.parser.parseChunk(item, "\n".join(body))
            if len(item.findall("p")) == 1 and item[0].tag == "p":
                item.text = item[0].text
                del item[0]


def _opens_list(lines: list[str], n: int, parent: Element) -> bool:
    marker = _MARKER.match(lines[n])
    if not marker or marker.end() == len(lines[n]):
        return False
    if marker["dl"]:
        return n > 0 or (len(parent) > 0 and parent[-1].tag in ("p", "dl"))
    if not marker["ol"] or n == 0 or marker["ol"] == "1":
        return True
    # A sentence may wrap just before its last word, and that may be a number.
    following = _MARKER.match(lines[n + 1]) if n + 1 < len(lines) else None
    return lines[n - 1].rstrip().endswith((":", ".")) or bool(following and following["ol"])


def _entries(lines: list[str], blocks: list[str]) -> list[Entry]:
    """Takes from `blocks` those that are indented under the last entry."""
    entries: list[Entry] = []
    inside = _indent(lines[0]) + _NESTED
    while True:
        for n, line in enumerate(lines):
            marker = _MARKER.match(line)
            if marker and _indent(line) < inside:
                entries.append((marker, [line[marker.end() :]]))
                inside = _indent(line) + _NESTED
            elif _BREAK.match(line):
                blocks.insert(0, "\n".join(lines[n:]))
                return entries
            elif entries[-1][0]["dl"] and line and lines[n + 1 : n + 2] and lines[n + 1].startswith(": "):
                blocks[:0] = _NEXT_TERM.split("\n".join(lines[n:]))
                return entries
            else:
                entries[-1][1].append(_outdent(line, inside))
        while blocks and not blocks[0]:
            del blocks[0]
        if not blocks or _indent(blocks[0].lstrip("\n")) < inside:
            return entries
        lines = ["", *blocks.pop(0).split("\n")]


def _new_item(parent: Element, marker: re.Match[str], previous: int) -> Element:
    if marker["note"]:
        return SubElement(parent, "note", name=marker["note"])
    if marker["dl"]:
        return _new_definition(parent)
    tag, last = "ol" if marker["ol"] else "ul", parent[-1] if len(parent) else Element("")
    number, first = int(marker["ol"] or 0), int(last.get("start", 1))
    # Numbers that jump, as in a table of dice rolls, are kept; “1. 1. 1.” counts up.
    if last.tag != tag or (tag == "ol" and number != first + len(last) and not number == previous == 1):
        last = SubElement(parent, tag, {"start": str(number)} if tag == "ol" and number != 1 else {})
    return SubElement(last, "li")


def _new_definition(parent: Element) -> Element:
    term = parent[-1] if len(parent) and parent[-1].tag == "p" else None
    if term is not None:
        del parent[-1]
    glossary = parent[-1] if len(parent) and parent[-1].tag == "dl" else SubElement(parent, "dl")
    if term is not None or not len(glossary):
        SubElement(glossary, "dt").text = "" if term is None else term.text
    return SubElement(glossary, "dd")


class Tables(BlockProcessor):
    """Unlike the stock tables, a row with too many cells widens the table and loses nothing."""

    def test(self, parent: Element, block: str) -> bool:
        rule = _RULE.search(block) if "|" in block else None
        self.head = block.count("\n", 0, rule.start()) - 1 if rule else -1
        return self.head >= 0

    def run(self, parent: Element, blocks: list[str]) -> None:
        head, lines = self.head, blocks.pop(0).split("\n")
        self.parser.parseBlocks(parent, ["\n".join(lines[:head])])
        titles, rule = _cells(lines[head]), _cells(lines[head + 1])
        rows = [_cells(line) for line in takewhile(lambda line: "|" in line, lines[head + 2 :])]
        blocks.insert(0, "\n".join(lines[head + 2 + len(rows) :]))
        aligns = [_ALIGNMENTS.get((cell.startswith(":"), cell.endswith(":"))) for cell in rule]
        width = max(map(len, [titles, *rows]))
        aligns = (aligns + [None] * width)[:width]
        table = SubElement(parent, "table")
        if any(titles) or not rows:
            _add_rows(SubElement(table, "thead" if rows else "tbody"), "th", [titles], aligns)
        if rows:
            _add_rows(SubElement(table, "tbody"), "td", rows, aligns)


def _cells(line: str) -> list[str]:
    cells = [cell.strip() for cell in _CELL_EDGE.split(line.strip().removeprefix("|"))]
    return cells if cells[-1] or len(cells) == 1 else cells[:-1]


def _add_rows(group: Element, tag: str, rows: list[list[str]], aligns: list[str | None]) -> None:
    for cells in rows:
        row = SubElement(group, "tr")
        for text, align in zip(cells + [""] * len(aligns), aligns, strict=False):
            SubElement(row, tag, {"align": align} if align else {}).text = text
