"""A cast typed as a table, with a person to a row."""

import re
from collections.abc import Iterator
from itertools import groupby, zip_longest

from generator.sources.adventure.lines import TextLine
from generator.sources.markdown.headings import without_markup

_BAR = re.compile(r"(?<!\\)\|")
_UNDERLINE = re.compile(r"[\s|:-]+")
_NAMES = re.compile(r"(?:name|npc|character|person|who|foe|villain)s?", re.IGNORECASE)


def tabled_people(lines: list[TextLine]) -> Iterator[tuple[TextLine | None, list[TextLine]]]:
    """Each name with its cells as labelled lines, and with None the lines outside such a table."""
    for in_table, group in groupby(lines, lambda line: not line.literal and "|" in line.text):
        run = list(group)
        is_table = in_table and len(run) > 2 and _UNDERLINE.fullmatch(run[1].text)
        headings = [without_markup(cell).rstrip(":") for cell in _cells(run[0])] if is_table else []
        column = next((n for n, heading in enumerate(headings) if _NAMES.fullmatch(heading)), None)
        if column is None or not all(any(_cells(row)[column : column + 1]) for row in run[2:]):
            yield None, run
            continue
        for row in run[2:]:
            cells = list(zip_longest(headings, _cells(row), fillvalue=""))
            name = without_markup(cells.pop(column)[1])
            texts = (f"{key}: {cell}" if key else cell for key, cell in cells if cell.strip("-–—"))
            yield row.with_text(name), [row.with_text(each) for text in texts for each in (text, "")]


def _cells(row: TextLine) -> list[str]:
    return [cell.strip() for cell in _BAR.split(row.text.strip().removeprefix("|").removesuffix("|"))]
