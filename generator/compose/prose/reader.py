"""From a draft's text to its tree."""

import re
from xml.etree.ElementTree import Element, SubElement

from generator.compose.prose.directives import Directives, Macro
from generator.compose.prose.draft import Draft
from generator.compose.prose.engine import VERBATIM, Engine
from generator.document.vocabulary import HEADINGS
from generator.limits import NESTING, PARAGRAPH_LENGTH
from generator.model.campaign import Campaign

_LABEL = re.compile(r"\{: ?#([\w-]+) ?\}|\{#([\w-]+)\}")


class Reader:
    def __init__(self, campaign: Campaign, macro: Macro) -> None:
        self._campaign, self._macro, self._engine = campaign, macro, Engine()

    def read(self, draft: Draft) -> dict[Element, str]:
        """Fills in the draft's tree. Returns what can be referred to, each with any `{#label}` of its own."""
        self._engine.begin(draft.text)
        try:
            Directives(self._campaign, self._macro, self._engine, draft).read()
            _refuse_long_paragraphs(draft)
            self._engine.add_emphasis(draft.root)
            deep = _too_deep(draft.root)
        except RecursionError:
            deep = True
        if deep:
            self._engine = Engine()
            lines = draft.text.split("\n")
            line = max(range(len(lines)), key=lambda n: len(lines[n]) - len(lines[n].lstrip(" >-+*_[1.)")))
            draft.report(line, f"lists, quotations or boxes lie more than {NESTING} deep", "nest them less")
            draft.root.clear()
            SubElement(draft.root, "pre").text = draft.text
        _close_up_headings(draft.root)
        in_notes = {element for note in draft.root.iter("note") for element in note.iter()}
        labels = {e: _take_label(e) for e in draft.root.iter() if e.tag in (*HEADINGS, "img", "dt")}
        return {element: label for element, label in labels.items() if element not in in_notes}


def _refuse_long_paragraphs(draft: Draft) -> None:
    """Markdown's time grows with the square of a paragraph's length."""
    lines: list[str] = []
    start = -1
    for element in draft.root.iter():
        if element.text and len(element.text) > PARAGRAPH_LENGTH and element.tag not in VERBATIM:
            lines = lines or draft.text.split("\n")
            opening = re.split("[\n\x02]", element.text, maxsplit=1)[0]
            start = next((n for n in range(start + 1, len(lines)) if opening in lines[n]), max(start, 0))
            draft.too_long(start)
            start, element.text = start + element.text.count("\n"), ""


def _too_deep(root: Element) -> bool:
    level = [root]
    for _ in range(2 * NESTING + 4):  # a list and its item are two levels, and the words take a few more
        level = [child for element in level for child in element]
    return bool(level)


def _close_up_headings(root: Element) -> None:
    """They start at h2, under the title of whatever holds them, and skip no level."""
    above: list[str] = []
    for heading in [element for element in root.iter() if element.tag in HEADINGS]:
        above = [*(tag for tag in above if tag < heading.tag), heading.tag]
        heading.tag = HEADINGS[min(len(above), len(HEADINGS) - 1)]


def _take_label(element: Element) -> str:
    """It follows a picture, and ends a heading or a term."""
    if element.tag == "img":
        holder, side = element, "tail"
    else:
        holder, side = (element[-1], "tail") if len(element) else (element, "text")
    text = getattr(holder, side) or ""
    label = (
        _LABEL.match(text)
        if holder is element and side == "tail"
        else _LABEL.fullmatch(text, text.rfind("{"))
    )
    if not label:
        return ""
    setattr(holder, side, text[: label.start()].rstrip() + text[label.end() :])
    return label[1] or label[2]
