"""The marks by which other tools lay out their own pages, most of which do not print here."""

import re

from generator.sources.markdown.attribute_lists import KRAMDOWN_LIST

LEAD = r"((?:[ >]|[-+*] |\d{1,9}[.)] )*+)"  # the marks of the quotations and lists that a line is in
# Homebrewery's blocks, and the lines by which other tools lay out their own pages.
BREW_OPENING = re.compile(rf"""{LEAD}\{{\{{([\w-]++)(?:[,:][^\s{{}}]*+)? *""")
BREW_RUNNING_FOOT = "footnote"  # despite its name, this block is the line at the foot of Homebrewery's page
BREW_BOXES = ("note", "descriptive", "monster", "quote")
_LAYOUT = re.compile(
    rf"([ >]*+)(?:\\(?:page|column|pagebreak|columnbreak|newpage|clearpage)(?: *\{{[^{{}}]*\}})?|:{{1,2}}|:{{4,}}"
    rf"|\{{\{{(?:pageNumber|footnote\b)[^{{}}]*\}}\}}|\[TOC\]|\[\[_TOC_\]\]|(?P<attributes>(?!.*#){KRAMDOWN_LIST}|\{{: ?toc ?\}})) *"
)
_BLOCK_ID = re.compile(r"(?:^| )\^(?=\d*[A-Za-z]|\d{6})[A-Za-z\d-]{4,}$")  # Obsidian's name for a paragraph


def ends_brew(line: str) -> bool:
    """Tell whether a line closes a block that Homebrewery's `{{` opened above it."""
    return line.rstrip().endswith("}}") and line.count("}}") > line.count("{{")


def without_layout(line: str) -> str | None:
    """Return a line without other tools' marks for page breaks, contents and the like.

    Return None for a line that holds only attributes, which must not separate the lines around it.
    """
    if layout := _LAYOUT.fullmatch(line):
        return None if layout["attributes"] else layout[1].rstrip()
    return _BLOCK_ID.sub("", line) if "^" in line else line


def is_contents_placeholder(above: str, line: str) -> bool:
    """Tell whether the line `above` is a list item that Jekyll would replace with its table of contents."""
    return line.replace(" ", "") == "{:toc}" and above.lstrip().startswith(("- ", "* ", "1. "))
