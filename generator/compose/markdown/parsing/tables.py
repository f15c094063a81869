"""Tables, as GitHub and pandoc write them."""

import re
from bisect import bisect_right
from itertools import islice, takewhile, zip_longest
from xml.etree.ElementTree import Element, SubElement

from markdown.blockprocessors import BlockProcessor
from markdown.util import STX

_RULE = re.compile(r"^(?=.*\|)(?=.*-)[ |:-]+$", re.MULTILINE)
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_ALIGNMENTS = {(True, True): "center", (False, True): "right", (True, False): "left"}
_BOLD = re.compile(r"(?:\*\*[^*]+\*\*)?")
_GRID_RULE = re.compile(r"^ *\+[-=:+]+\+ *$", re.MULTILINE)
_GRID = re.compile(r"\+[-=:+]+\+ *(?:(?:\n *\|.*)++\n *\+[-=:+]+\+ *)++")
_DASHES = re.compile(r"^ *+-{2,}+(?: ++-{2,}+)++ *$", re.MULTILINE)
_CLOSING = re.compile(r" *+---[- ]*")
_MOST_ROWS = 200  # that are searched for a closing rule


class PipeTables(BlockProcessor):
    """The processor for GitHub's tables. A row with too many cells widens the table, so nothing is lost."""

    def test(self, parent: Element, block: str) -> bool:
        rule = _RULE.search(block) if "|" in block else None
        self.head = block.count("\n", 0, rule.start()) - 1 if rule else -1
        return self.head >= 0

    def run(self, parent: Element, blocks: list[str]) -> None:
        head, lines = self.head, blocks.pop(0).split("\n")
        self.parser.parseBlocks(parent, ["\n".join(lines[:head])])
        titles, rule = _cells(lines[head]), _cells(lines[head + 1])
        rows = [_cells(line) for line in takewhile(_is_row, lines[head + 2 :])]
        blocks.insert(0, "\n".join(lines[head + 2 + len(rows) :]))
        aligns = [_ALIGNMENTS.get((cell.startswith(":"), cell.endswith(":"))) for cell in rule]
        _add_table(parent, titles, rows, aligns)


def _is_row(line: str) -> bool:
    return "|" in line and not line.startswith("> ")


def _cells(line: str) -> list[str]:
    cells = [cell.strip().replace("\\|", "|") for cell in _CELL_EDGE.split(line.strip().removeprefix("|"))]
    return cells if cells[-1] or len(cells) == 1 else cells[:-1]


class GridTables(BlockProcessor):
    """The processor for pandoc's tables that are boxed in with `+`, `-` and `|`."""

    def test(self, parent: Element, block: str) -> bool:
        return bool(_GRID.fullmatch(block.strip()))

    def run(self, parent: Element, blocks: list[str]) -> None:
        block = blocks.pop(0).strip()
        bands = [band.strip().split("\n") for band in _GRID_RULE.split(block) if band.strip()]
        rows = [_joined(list(map(_cells, band))) for band in bands]
        has_head = len(rows) > 1 and "=" in _GRID_RULE.findall(block)[1]
        titles, body = (rows[0], rows[1:]) if has_head else ([], rows)
        _add_table(parent, titles, body, [])


class DashedTables(BlockProcessor):
    """The processor for pandoc's tables whose columns are marked by runs of dashes.

    If such a table has a rule on top, its rows may take several lines.
    """

    def test(self, parent: Element, block: str) -> bool:
        self.rule = _DASHES.search(block) if "-- " in block else None
        return bool(self.rule and block[self.rule.end() :].strip())

    def run(self, parent: Element, blocks: list[str]) -> bool:
        assert self.rule
        block, starts = blocks[0], [run.start() for run in re.finditer("-+", self.rule[0])]
        above = block[: self.rule.start()].strip("\n").splitlines()
        topped = bool(above and _CLOSING.fullmatch(above[0]))
        titles = above[1:] if topped else above[-1:]
        count = _blocks_in_table(blocks) if topped or not above else 1
        bands = [band.strip("\n").split("\n") for band in [block[self.rule.end() :], *blocks[1:count]]]
        if any(f"{STX}block" in taken for taken in blocks[:count]):
            return False
        if _CLOSING.fullmatch(bands[-1][-1]):
            del bands[-1][-1]
        elif not titles or not _is_head(titles[-1], self.rule[0]):
            return False  # a rule between scenes
        del blocks[:count]
        self.parser.parseBlocks(parent, [] if topped else ["\n".join(above[:-1])])
        rows = bands if count > 1 or topped else [[line] for line in bands[0]]
        head, *body = [
            _joined([_columns(line, starts) for line in row]) for row in [titles, *filter(any, rows)]
        ]
        _add_table(parent, head, body, [])
        return True


def _is_head(line: str, rule: str) -> bool:
    """Tell whether a line is a table's head: its titles stand well apart, or each stands over its own dashes."""
    titles = [title.span() for title in re.finditer(r"\S+", line)]
    over_dashes = all(rule[start:end] == "-" * (end - start) for start, end in titles)
    return "  " in line.strip() or (over_dashes and len(titles) > 1)


def _blocks_in_table(blocks: list[str]) -> int:
    """Count the blocks as far as the table's closing rule, or return 1 if it has none."""
    for count, block in enumerate(islice(blocks, _MOST_ROWS), 1):
        if count > 1 and (
            block.startswith("#") or (_CLOSING.fullmatch(block.partition("\n")[0]) and "\n" in block)
        ):
            break
        if _CLOSING.fullmatch(block.rstrip().rpartition("\n")[2]):
            return count
    return 1


def _columns(line: str, starts: list[int]) -> list[str]:
    """Split a line into cells at these positions. A word belongs to the column in which it begins, so none is cut."""
    cells: list[list[str]] = [[] for _ in starts]
    for word in re.finditer(r"\S+", line):
        cells[max(0, bisect_right(starts, word.start()) - 1)].append(word[0])
    return [" ".join(words) for words in cells]


def _joined(lines: list[list[str]]) -> list[str]:
    """Join the cells of a row that takes several lines, column by column."""
    return [" ".join(filter(None, parts)) for parts in zip_longest(*lines)]


def _add_table(parent: Element, titles: list[str], rows: list[list[str]], aligns: list[str | None]) -> None:
    """Add a table to the parent. If its head is empty and its first row is bold, that row becomes the head.

    Markdown demands a head, so authors who want none leave it empty.
    """
    if not any(titles) and len(rows) > 1 and all(map(_BOLD.fullmatch, rows[0])):
        titles, *rows = rows
        titles = [title[2:-2] for title in titles]
    width = max(map(len, [titles, *rows]))
    aligns = (aligns + [None] * width)[:width]
    table = SubElement(parent, "table")
    if any(titles) or not rows:
        _add_rows(SubElement(table, "thead"), "th", [titles], aligns)
    if rows:
        _add_rows(SubElement(table, "tbody"), "td", rows, aligns)


def _add_rows(group: Element, tag: str, rows: list[list[str]], aligns: list[str | None]) -> None:
    for cells in rows:
        row = SubElement(group, "tr")
        for text, align in zip(cells + [""] * len(aligns), aligns, strict=False):
            SubElement(row, tag, {"align": align} if align else {}).text = text
