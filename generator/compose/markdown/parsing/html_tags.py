"""Harmless HTML, rebuilt from a list of tags. Any other tag stays text, and no attribute is passed on unread."""

import re
from collections.abc import Iterator
from html import escape, unescape
from xml.etree.ElementTree import Element, SubElement

from generator.compose.markdown.parsing.lists import tighten
from generator.document.tree import add_text
from generator.document.vocabulary import HEADINGS
from generator.limits import NESTING

# Each tag that is understood, and what it becomes. One that becomes nothing leaves only its words.
INLINE_TAGS = {
    **{name: name for name in "a br img em strong del u mark sup sub code".split()},
    **{"b": "strong", "i": "em", "cite": "em", "s": "del", "strike": "del", "ins": "u"},
    **dict.fromkeys(("kbd", "tt", "samp"), "code"),
    **dict.fromkeys(("span", "font", "small", "big", "abbr", "wbr", "picture"), ""),
}
_BLOCK_TAGS = {
    **{name: name for name in (*HEADINGS, *"hr ul ol li dl dt dd table tr th td blockquote summary".split())},
    **{"details": "box", "aside": "box"},
    **dict.fromkeys(
        "p div center section figure figcaption caption thead tbody tfoot colgroup col".split(), ""
    ),
}
_PARENTS = {"li": ("ul", "ol"), "dt": ("dl",), "dd": ("dl",), "tr": ("table",), "th": ("tr",), "td": ("tr",)}
_WORDLESS = ("ul", "ol", "dl", "table", "tr")
_ONE_LINE = (*HEADINGS, "dt", "summary")
_HOLDERS = ("box", "blockquote", "li", "dd", "th", "td", "note")
_CELL_ATTRIBUTES = {"align": "left|center|right", "colspan": r"[1-9]\d?", "rowspan": r"[1-9]\d?"}
_KEPT = {"ol": {"start": r"\d{1,9}"}, "th": _CELL_ATTRIBUTES, "td": _CELL_ATTRIBUTES}
_ATTRIBUTE = re.compile(r"""([\w:-]++)\s*+=\s*+("[^"]*+"|'[^']*+'|[^\s"'<>]+?(?=/?>|\s|$))""")


def tag_pattern(names: dict[str, str]) -> str:
    """Return a regular expression for the opening and closing tags with these names.

    It leaves out `<Table>`, `<MARK>` and `<a big dog>`, which are somebody's words.
    """
    choices = "|".join([*names, *(name.upper() for name in names if name != "mark")])
    attributes = rf"(?:\s++(?:{_ATTRIBUTE.pattern}|open|markdown))*+"
    return rf"<(?P<end>/?)(?P<name>{choices})(?P<attributes>{attributes})\s*+/?>"


# Converters leave `##>Title</h2>` of an HTML heading.
_BLOCK_TAG = (
    rf"(?=[\\`<#])(?:\\.|(?P<ticks>`++).*?(?P=ticks)|(?<!\S)(?P<level>#{{1,6}})>(?=[^#]*</h\d>)"
    rf"|<pre\b[^<>]*>(?P<pre>(?:(?!<pre).)*?)</pre>|{tag_pattern(_BLOCK_TAGS)})"
)


def attributes_of(typed: str) -> dict[str, str]:
    """Read the attributes of a tag into a table, by their names in lower case."""
    return {name.lower(): unescape(value.strip("\"'")) for name, value in _ATTRIBUTE.findall(typed)}


def build_blocks(root: Element) -> None:
    """Turn the HTML block tags in the tree's paragraphs into real blocks.

    Markdown has taken those tags for words, so any Markdown between them has been parsed already.
    """
    for holder in reversed([element for element in root.iter() if element.tag in _HOLDERS]):
        texts = [holder.text, *(child.text for child in holder if child.tag == "p")]
        if any(text and "<" in text and any(_tags(text)) for text in texts):
            _BlockBuilder(holder).build()


def _tags(text: str) -> Iterator[re.Match[str]]:
    """Yield the block tags in a text, except those that are escaped or in code."""
    return (
        tag
        for tag in re.finditer(_BLOCK_TAG, text, re.DOTALL)
        if tag["name"] or tag["level"] or tag["pre"] is not None
    )


class _BlockBuilder:
    """A rebuilder of one element's contents. It closes and supplies tags as a browser would, so the result is well
    formed.
    """

    def __init__(self, holder: Element) -> None:
        self._open = [holder]
        self._made: list[tuple[Element, Element]] = []  # each with its parent

    def build(self) -> None:
        holder = self._open[0]
        text, children = holder.text, list(holder)
        holder.text, holder[:] = None, []
        self._paragraph(text or "")
        for child in children:
            if child.tag == "p" and not child.attrib:
                self._paragraph(child.text or "")
            else:
                self._place(child)
        for element, parent in reversed(self._made):
            _finish(element, parent)
        if text:
            tighten(holder)

    def _paragraph(self, text: str) -> None:
        start = 0
        for tag in _tags(text):
            self._words(text[start : tag.start()])
            start = tag.end()
            if tag["level"]:
                self._start(f"h{len(tag['level'])}", {})
            elif tag["pre"] is not None:
                self._place(pre := Element("pre"))
                pre.text = unescape(re.sub("</?code[^<>]*>", "", tag["pre"])).strip("\n")
            elif tag["end"]:
                self._end(_BLOCK_TAGS[tag["name"].lower()])
            else:
                self._start(_BLOCK_TAGS[tag["name"].lower()], attributes_of(tag["attributes"]))
        self._words(text[start:])
        if self._open[-1].text:
            self._close(_ONE_LINE)

    def _words(self, text: str) -> None:
        inner = self._open[-1]
        if not (text := text.strip()):
            return
        if inner.tag in _ONE_LINE:
            inner.text = f"{inner.text or ''} {text}".lstrip()
        else:
            self._place(paragraph := Element("p"))
            paragraph.text = text

    def _start(self, tag: str, typed: dict[str, str]) -> None:
        if tag:
            element = Element(tag, _kept(tag, typed))
            self._place(element)
            if tag != "hr":
                self._made.append((element, self._open[-1]))
                self._open.append(element)
            if len(self._open) > 3 * NESTING:
                raise RecursionError
        if "id" in typed and tag not in ("ul", "ol", "dl"):
            self._words(f'<a id="{escape(typed["id"])}"></a>')

    def _end(self, tag: str) -> None:
        if depth := self._depth(HEADINGS if tag in HEADINGS else (tag,)):
            del self._open[depth:]

    def _place(self, element: Element) -> None:
        """Add an element where it may stand, closing or opening the elements around it as needed."""
        self._close(_ONE_LINE)
        if parents := _PARENTS.get(element.tag):
            if (depth := self._depth(parents)) and (parents != ("tr",) or depth > self._depth(("table",))):
                del self._open[depth + 1 :]
            else:
                self._start(parents[0], {})
        elif element.tag == "p" and self._open[-1].tag == "table" and not len(self._open[-1]):
            self._open[-2].insert(-1, element)  # a caption goes above its table
            return
        elif (
            element.tag not in ("ul", "ol")
            or not len(self._open[-1])
            or self._open[-1].tag not in ("ul", "ol")
        ):
            # A heading shows that an item was never closed.
            self._close((*_WORDLESS, "li") if element.tag in HEADINGS else _WORDLESS)
        else:  # a list that stands right in a list belongs to the item above
            self._open.append(self._open[-1][-1])
        self._open[-1].append(element)

    def _depth(self, tags: tuple[str, ...]) -> int:
        """Return how deep the innermost open element with one of these tags is, or 0 if none is open."""
        return next((n for n in range(len(self._open) - 1, 0, -1) if self._open[n].tag in tags), 0)

    def _close(self, tags: tuple[str, ...]) -> None:
        while len(self._open) > 1 and self._open[-1].tag in tags:
            self._open.pop()


def _kept(tag: str, typed: dict[str, str]) -> dict[str, str]:
    """Return those of a tag's attributes that are understood and have sound values."""
    if tag == "box":
        return {"class": "callout"}
    forms = _KEPT.get(tag, {})
    return {name: typed[name] for name, form in forms.items() if re.fullmatch(form, typed.get(name, ""))}


def _finish(element: Element, parent: Element) -> None:
    """Mend an element that was built from HTML, so that the document's vocabulary allows it."""
    if element.tag in _WORDLESS and not len(element):
        element.tag, element.attrib = "p", {}
        if parent.tag in _WORDLESS:
            parent.remove(element)
    elif element.tag == "summary":
        element.tag, element.attrib = "p", {"class": "callout-title"}
    elif element.tag == "li" and not len(element) and parent.tag == "ul":
        parent.remove(element)
    elif element.tag in ("li", "dd", "th", "td"):
        tighten(element)
    elif element.tag == "table":
        _group_rows(element)


def _group_rows(table: Element) -> None:
    """Put a table's rows into a head and a body.

    A cell that spans rows leaves empty cells under it, so that no number moves to another column.
    """
    rows, table[:] = list(table), []
    taken: dict[int, int] = {}  # a column, and the last row in which it is
    for number, row in enumerate(rows):
        cells, row[:], column = list(row), [], 0
        for cell in cells:
            while taken.get(column, -1) >= number:
                SubElement(row, "td")
                column += 1
            row.append(cell)
            last, width = number + int(cell.attrib.pop("rowspan", 1)) - 1, int(cell.get("colspan", 1))
            taken |= dict.fromkeys(range(column, column + width), last)
            column += width
    if len(rows) > 1 and all(cell.tag == "th" for cell in rows[0]):
        SubElement(table, "thead").append(rows.pop(0))
    SubElement(table, "tbody").extend(rows)


def pair_inline_tags(root: Element) -> None:
    """Turn each pair of inline HTML tags into an element around its words. One left open ends with its paragraph."""
    for holder in [element for element in root.iter() if element.find("tag") is not None]:
        children, holder[:] = list(holder), []
        opened = [("", holder)]
        for child in children:
            name, tail, child.tail = child.attrib.pop("tag", ""), child.tail, None
            if child.tag != "tag":
                if child.tag in _BLOCK_TAGS or child.tag in ("box", "pre", "set", "note"):
                    del opened[1:]
                opened[-1][1].append(child)
            elif name.startswith("/"):
                depth = next((n for n in range(len(opened) - 1, 0, -1) if opened[n][0] == name[1:]), None)
                del opened[depth or len(opened) :]
            elif all(name != other for other, _ in opened):
                opened.append((name, SubElement(opened[-1][1], name, child.attrib)))
            add_text(opened[-1][1], tail)
