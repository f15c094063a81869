"""Running blocks together as lines, for a place that holds only words, such as a cell or a footnote."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, fromstring

from generator.compose.markdown.manuscript import ALREADY_SET
from generator.document.tree import add_text
from generator.document.vocabulary import HEADINGS, INLINE


def flatten(box: Element) -> Element:
    """Return a span with the words of a box's blocks, each block on a line of its own.

    The box's inline elements are moved into the span, so the box is of no use afterwards.
    """
    span = Element("span")
    for number, line in enumerate(_lines(box)):
        if number:
            SubElement(span, "br")
        _extend(span, line)
    return span


def _lines(block: Element) -> list[Element]:
    """Return a span for each line that the block becomes."""
    if block.tag == ALREADY_SET:  # a macro wrote this markup, so nothing has parsed it yet
        return _lines(fromstring(f"<box>{block.text}</box>"))
    if block.tag == "tr":
        cells = [_joined(lines, " ") for lines in map(_lines, block) if lines]
        return [_joined(cells, " · ")]
    if block.tag in ("ul", "ol"):
        items = enumerate(block, int(block.get("start", 1)))
        return [line for number, item in items for line in _item_lines(block, number, item)]
    if block.tag == "svg":
        is_told_in_words_too = block.get("class") == "throw"
        return [] if is_told_in_words_too else [_line(block.get("alt", ""))]
    if block.tag == "pre":
        return [_line(words) for words in (block.text or "").split("\n")]
    lines = [line for line in map(_stripped, _runs(block)) if line.text or len(line)]
    if block.tag in (*HEADINGS, "dt") or block.get("class") == "callout-title":
        return [_in_bold(line) for line in lines]
    return lines


def _item_lines(parent: Element, number: int, item: Element) -> list[Element]:
    first, *rest = _lines(item) or [_line("")]
    mark = item.get("mark") or (f"{number}." if parent.tag == "ol" else "•")
    return [_joined([_line(mark), first], " "), *rest]


def _runs(block: Element) -> Iterator[Element]:
    """Yield a span for each run of the block's own words, and for each line of the blocks between them."""
    run = _line(block.text or "")
    for child in block:
        if child.tag in INLINE:
            run.append(child)
        else:
            yield run
            yield from _lines(child)
            run = _line(child.tail or "")
    yield run


def _line(words: str) -> Element:
    line = Element("span")
    line.text = words
    return line


def _stripped(line: Element) -> Element:
    line.text = (line.text or "").lstrip()
    if len(line):
        line[-1].tail = (line[-1].tail or "").rstrip()
    else:
        line.text = line.text.rstrip()
    return line


def _in_bold(line: Element) -> Element:
    line.tag, wrapper = "strong", Element("span")
    wrapper.append(line)
    return wrapper


def _joined(lines: Sequence[Element], separator: str) -> Element:
    joined = Element("span")
    for number, line in enumerate(lines):
        add_text(joined, separator if number else "")
        _extend(joined, line)
    return joined


def _extend(span: Element, line: Element) -> None:
    add_text(span, line.text)
    span.extend(line)
