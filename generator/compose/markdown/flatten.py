"""Blocks run together as lines, for a place that holds only inline content."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring, tostring

from generator.compose.markdown.typography import escape
from generator.document.vocabulary import HEADINGS, INLINE


def flatten(markup: str) -> str:
    """It takes markup, and not Markdown's tree, since macros write some of the blocks."""
    return "<br/>".join(_lines(fromstring(f"<box>{markup}</box>"))) if "<" in markup else markup


def _lines(block: Element) -> list[str]:
    if block.tag == "tr":
        return [" · ".join(filter(None, (" ".join(_lines(cell)) for cell in block)))]
    if block.tag in ("ul", "ol"):
        return [
            line for n, item in enumerate(block, int(block.get("start", 1))) for line in _item(block, n, item)
        ]
    if block.tag == "svg":
        return [] if block.get("class") == "throw" else [escape(block.get("alt", ""))]  # a throw is told too
    if block.tag == "pre":
        return escape(block.text or "").split("\n")
    lines = [line.strip() for line in _runs(block) if line.strip()]
    if block.tag in (*HEADINGS, "dt") or block.get("class") == "callout-title":
        return [f"<strong>{line}</strong>" for line in lines]
    return lines


def _item(parent: Element, number: int, item: Element) -> list[str]:
    first, *rest = _lines(item) or [""]
    mark = item.get("mark") or (f"{number}." if parent.tag == "ol" else "•")
    return [f"{mark} {first}", *rest]


def _runs(block: Element) -> Iterator[str]:
    run = [escape(block.text or "")]
    for child in block:
        if child.tag in INLINE:
            run.append(tostring(child, encoding="unicode").replace(" />", "/>"))
        else:
            yield "".join(run)
            yield from _lines(child)
            run = [escape(child.tail or "")]
    yield "".join(run)
