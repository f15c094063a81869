"""Marking the paragraph that opens a chapter, for its drop cap and its first words in small capitals."""

import re
from xml.etree.ElementTree import Element

from generator.document.tree import plain_text

_FIRST_WORDS = re.compile(r"""["'“‘]?[^\W\d_][\w'’-]*(?: [^\W\d_][\w'’-]*){0,2}(?=[,.;:!?"”]*(?:\s|$))""")
_THREE_LINES = 140  # letters, in the widest column


def mark_opening(chapter: Element) -> None:
    """Mark a chapter's first paragraph for a drop cap. It may stand in a story that opens the chapter."""
    for block in chapter:
        paragraphs = block if "story" in block.get("class", "").split() else [block]
        for paragraph in paragraphs:
            if paragraph.tag == "p" and paragraph.get("class") != "callout-title" and plain_text(paragraph):
                return None if paragraph.get("class") else _mark(paragraph)


def _mark(paragraph: Element) -> None:
    """Give a paragraph the class for a drop cap, and wrap its first words for small capitals."""
    text = paragraph.text or ""
    if paragraph.find(".//br") is not None or (len(paragraph) and not text and not paragraph[-1].tail):
        return  # verse, or a line all in bold
    paragraph.set(
        "class", "opening" if len(plain_text(paragraph)) >= _THREE_LINES else "opening short-opening"
    )
    if words := _FIRST_WORDS.match(text):
        span = Element("span", {"class": "first-words"})
        paragraph.text, span.text, span.tail = "", words[0], text[words.end() :]
        paragraph.insert(0, span)
