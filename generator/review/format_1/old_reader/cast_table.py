"""Reading a cast that is typed as a table, with a person on each row."""

import re
from collections.abc import Iterator
from itertools import groupby, zip_longest

from generator.review.format_1.old_reader.lines import TextLine
from generator.sources.markdown.headings import without_markup

_BAR = re.compile(r"(?<!\\)\|")
_UNDERLINE = re.compile(r"[\s|:-]+")
_NAMES = re.compile(r"(?:name|npc|character|person|who|foe|villain)s?", re.IGNORECASE)


def tabled_people(lines: list[TextLine]) -> Iterator[tuple[TextLine | None, list[TextLine]]]:
    """Yield each row's name with its cells as labelled lines. Lines outside such a table come with None."""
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
    """Split a row of a table into its cells."""
    return [cell.strip() for cell in _BAR.split(row.text.strip().removeprefix("|").removesuffix("|"))]
