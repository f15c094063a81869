"""Prose cut at its pictures, so that a template can set those wider than the words."""

from itertools import groupby
from xml.etree.ElementTree import fromstring, tostring

from markupsafe import Markup, escape


def pictures_apart(markup: Markup) -> list[tuple[bool, Markup]]:
    """Each run of blocks, and whether it is of pictures."""
    if "<figure" not in markup:
        return [(False, escape(markup))]
    blocks = fromstring(f"<box>{escape(markup)}</box>")
    return [
        (is_picture, Markup("".join(tostring(block, encoding="unicode") for block in run)))
        for is_picture, run in groupby(blocks, lambda block: block.tag == "figure")
    ]
