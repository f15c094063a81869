"""Lists as people type them: nested by any indent, and right under a line of text."""

import re
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement

from markdown.blockprocessors import BlockProcessor

from generator.compose.markdown.parsing.block_processors import ends_block, indent_of, is_break, outdent
from generator.sources.markdown.scanner import quote_depth

_MARKER = re.compile(
    r"(?! *(?:(?:- *){3,}|(?:\* *){3,})$)(?P<indent> *)"
    r"(?:(?P<ul>[-+*](?= |$)|[•◦▪‣●○■·](?! *[•◦▪‣●○■·]))|(?P<ol>\d{1,9})[.)](?= |$)"
    r"|(?P<dl>:)(?= )|\[\^(?P<note>[^\]\s]+)\]:) *"
)
_TASK = re.compile(r"\[([ xX])\] +(?=\S)")
_NEXT_TERM = re.compile(r"\n(?=[^:\n].*\n: )")
_NESTED = 2  # spaces past an item's marker that put a line inside it

ListEntry = tuple[re.Match[str], list[str]]


def tighten(item: Element) -> None:
    """Make a list item's only paragraph the item's own words."""
    if len(item.findall("p")) == 1 and item[0].tag == "p" and not item[0].attrib:
        item.text = item[0].text
        del item[0]


class Lists(BlockProcessor):
    """The processor for everything that starts with a marker: bullets, numbers, definitions and footnotes."""

    def test(self, parent: Element, block: str) -> bool:
        lines = block.split("\n")
        self.start = next((n for n in range(len(lines)) if _opens_list(lines, n, parent)), -1)
        return self.start >= 0

    def run(self, parent: Element, blocks: list[str]) -> None:
        start, lines = self.start, blocks.pop(0).split("\n")
        self.parser.parseBlocks(parent, ["\n".join(lines[:start])])
        previous, spaced = 0, True  # a list that is already there was in an earlier block
        for marker, body in _entries(lines[start:], blocks):
            item = _new_item(parent, marker, previous)
            previous = int(marker["ol"] or 0)
            if item.tag == "li" and (task := _TASK.match(body[0])):
                item.set("mark", "☐" if task[1] == " " else "☑")
                body[0] = body[0][task.end() :]
            self.parser.parseChunk(item, "\n".join(body))
            if item.tag != "li":
                tighten(item)
            elif (spaced and len(parent[-1]) > 1) or _has_gap(body):
                parent[-1].set("loose", "")
            spaced = len(body) > 1 and not body[-1]


def finish_lists(root: Element) -> None:
    """Remove the parser's notes from the lists, and tighten the items of each list that has no blank lines."""
    for element in root.iter():
        if element.attrib.pop("marker", None) and element.attrib.pop("loose", None) is None:
            for item in element:
                tighten(item)


def _has_gap(body: list[str]) -> bool:
    """Tell whether a blank line separates an item's own blocks, and not just those of a list inside it."""
    nested = False
    for above, line in pairwise(body if body[0] else body[1:]):
        marker = bool(_MARKER.match(line))
        if line and not above and not (nested and (marker or indent_of(line) >= _NESTED)):
            return True
        nested = nested or marker
    return False


def _opens_list(lines: list[str], n: int, parent: Element) -> bool:
    """Tell whether the line at position `n` starts a list."""
    marker = _MARKER.match(lines[n])
    if not marker:
        return False
    if marker.end() == len(lines[n]):  # a lone dash is an ornament
        return (
            n == 0
            and len(lines) > 1
            and not marker["dl"]
            and bool(indent_of(lines[1]) or _MARKER.match(lines[1]))
        )
    if marker["dl"]:
        return n > 0 or (len(parent) > 0 and parent[-1].tag in ("p", "dl"))
    if not marker["ol"] or n == 0 or marker["ol"] == "1":
        return True
    # A sentence may wrap just before its last word, and that may be a number.
    following = _MARKER.match(lines[n + 1]) if n + 1 < len(lines) else None
    return lines[n - 1].rstrip().endswith((":", ".")) or bool(following and following["ol"])


def _entries(lines: list[str], blocks: list[str]) -> list[ListEntry]:
    """Split lines into list entries, each a marker with its lines. Indented blocks that follow are taken from `blocks`."""
    entries: list[ListEntry] = []
    inside = indent_of(lines[0]) + _NESTED
    while True:
        for n, line in enumerate(lines):
            marker = _MARKER.match(line)
            if marker and (indent_of(line) < inside or _counts_on(marker, entries[-1][0])):
                entries.append((marker, [line[marker.end() :]]))
                inside = indent_of(line) + _NESTED
            elif line and indent_of(line) < inside and _leaves_item(line, entries[-1][1]):
                blocks.insert(0, "\n".join(lines[n:]))
                return entries
            elif entries[-1][0]["dl"] and line and lines[n + 1 : n + 2] and lines[n + 1].startswith(": "):
                blocks[:0] = _NEXT_TERM.split("\n".join(lines[n:]))
                return entries
            else:
                entries[-1][1].append(outdent(line, inside))
        gap = next((n for n, block in enumerate(blocks) if block), None)
        if gap is None or indent_of(blocks[gap].lstrip("\n")) < inside:
            return entries
        del blocks[:gap]
        lines = ["", *blocks.pop(0).split("\n")]


def _counts_on(marker: re.Match[str], above: re.Match[str]) -> bool:
    """Tell whether a list's marker has the number after the one `above`, and is not indented below that item."""
    return (
        bool(marker["ol"] and above["ol"])
        and marker.end("indent") < above.end()
        and int(marker["ol"]) == int(above["ol"]) + 1
    )


def _leaves_item(line: str, body: list[str]) -> bool:
    """Tell whether an unindented line ends the item. Only a paragraph may carry on without its indent."""
    return is_break(line.lstrip()) or quote_depth(line) > 0 or ends_block(body[-1].lstrip())


def _new_item(parent: Element, marker: re.Match[str], previous: int) -> Element:
    """Add an empty item for a marker, to the list above it or to a new list, and return the item."""
    if marker["note"]:
        return SubElement(parent, "note", name=marker["note"])
    if marker["dl"]:
        return _new_definition(parent)
    tag, last = "ol" if marker["ol"] else "ul", parent[-1] if len(parent) else Element("")
    number, first = int(marker["ol"] or 0), int(last.get("start", 1))
    # Numbers that jump, as in a table of dice rolls, are kept; “1. 1. 1.” counts up.
    sign = marker[0].strip()[-1]
    if last.get("marker") != sign or (
        tag == "ol" and number != first + len(last) and not number == previous == 1
    ):
        last = SubElement(parent, tag, {"start": str(number)} if tag == "ol" and number != 1 else {})
        last.set("marker", sign)
    return SubElement(last, "li")


def _new_definition(parent: Element) -> Element:
    """Turn the paragraph above into a glossary's term, and return an empty definition for it."""
    term = parent[-1] if len(parent) and parent[-1].tag == "p" else None
    if term is not None:
        del parent[-1]
    glossary = parent[-1] if len(parent) and parent[-1].tag == "dl" else SubElement(parent, "dl")
    if term is not None or not len(glossary):
        SubElement(glossary, "dt").text = "" if term is None else term.text
    return SubElement(glossary, "dd")
