"""Finding the headings of a document whose writer made them by pressing Bold."""

import re
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

from generator.sources.adventure.titles import section_of
from generator.text.phrases import quoted

_HEADINGS = [f"h{level}" for level in range(1, 7)]
_LARGE = 14  # points, at which a bold line is a heading whatever it says
_SENTENCE = re.compile(r"[.,;!?][”’\"')]?$|^\w+(?: \w+)?: ")  # or a label, such as “Voice: slow”


class _Heading(NamedTuple):
    """A heading above the line that is being read."""

    level: int
    size: int  # in points; 0 if it has a heading's style
    section: str  # what it starts, such as “scene”; empty for any other heading


def settle_headings(soup: BeautifulSoup, notes: list[str]) -> int:
    """Give each bold line the level that its size and its words call for, with the title above them all.

    Return the level that Word's Heading 1 then has.
    """
    blocks = [block for block in soup.find_all(recursive=False) if block.get_text().strip() or block.img]
    has_title = bool(blocks) and "title" in blocks[0].get_attribute_list("class")
    if has_title:
        for block in blocks[1:]:
            if block.name in _HEADINGS:
                block.name = f"h{min(int(block.name[1]) + 1, 6)}"
    styled = (int(each.name[1]) for each in blocks if each.name in _HEADINGS and section_of(_words(each)))
    section_level, above = next(styled, 2), list[_Heading]()
    for position, block in enumerate(blocks):
        words, size = _words(block), int(str(block.get("data-size", "0")))
        is_quoted = "quoted" in block.get_attribute_list("class")
        if size and not block.br:
            handout = next((each for each in above if each.section == "handout"), None)
            if section_of(words):
                level = section_level
            elif not position:
                level = 1
            elif (
                (handout and is_quoted) or block is blocks[-1] or (size < _LARGE and _SENTENCE.search(words))
            ):
                level = 0
            elif handout:
                # The GM's notes must not pass for more of a handout, but its headline and signature are its own.
                inside = blocks[position - 1].name in _HEADINGS or _starts_section(blocks[position + 1])
                level = 0 if inside else handout.level
                if not inside:
                    notes.append(f"The bold line {quoted(words)} ends the handout above it.")
            else:
                level = 0 if size < _LARGE and words.endswith(":") else _below(above, size, section_level)
            block.name = f"h{min(level, 6)}" if level else "p"
        if block.name in _HEADINGS:
            heading = _Heading(int(block.name[1]), size, section_of(words))
            above = [*(each for each in above if each.level < heading.level), heading]
            for emphasis in block.find_all(["strong", "red"]):
                emphasis.unwrap()
        elif is_quoted:
            block.wrap(soup.new_tag("blockquote"))
    return 2 if has_title else 1


def _words(block: Tag) -> str:
    return block.get_text().strip()


def _starts_section(block: Tag) -> bool:
    return block.name in _HEADINGS or (block.has_attr("data-size") and bool(section_of(_words(block))))


def _below(above: list[_Heading], size: int, section_level: int) -> int:
    """Return the heading level for a bold line of this size, given the headings above it.

    It is one below the nearest heading that is styled, is larger, or opens a section and has the same size.
    """
    for level, other, section in reversed(above):
        if not other or other > size or (section and other == size):
            return level + 1
    return section_level
