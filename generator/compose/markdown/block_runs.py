"""Prose cut into runs that a template sets differently."""

from itertools import groupby
from xml.etree.ElementTree import fromstring, tostring

from markupsafe import Markup, escape

from generator.document.vocabulary import HEADINGS


def runs(markup: Markup) -> list[tuple[str, Markup]]:
    """Each is `words`, `pictures`, or `headings` that have no words of their own below them."""
    kinds, below = [], ""
    for block in reversed(blocks := list(fromstring(f"<box>{escape(markup)}</box>"))):
        bare = block.tag in HEADINGS and below != "words"
        kinds.append(below := "pictures" if block.tag == "figure" else "headings" if bare else "words")
    return [
        (kind, Markup("".join(tostring(block, encoding="unicode") for _, block in run)))
        for kind, run in groupby(zip(reversed(kinds), blocks, strict=True), lambda pair: pair[0])
    ]
