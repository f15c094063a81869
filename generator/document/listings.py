"""This module makes the table of contents and the index out of ordinary elements."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, zip_longest
from xml.etree.ElementTree import Element, SubElement

from generator.document.tree import plain_text
from generator.document.vocabulary import HEADINGS

# Unicode does not take apart such letters as æ, ø and ł, but most have their plain ones in their names.
_PLAIN_IN_NAME = re.compile(r"LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS |OPEN )?([A-Z]{1,2})(?: WITH .+)?")
_OTHER_LETTERS = str.maketrans({"þ": "th", "ð": "d", "ŋ": "n", "ə": "e"})


def headings(document: Element, depth: int) -> Iterator[Element]:
    """Yield the headings down to level `depth` that are listed and bookmarked, which are those with an id."""
    return (element for element in document.iter() if element.tag in HEADINGS[:depth] and element.get("id"))


def heading_title(heading: Element) -> str:
    """Return a heading's words, with its label (such as a chapter's number) in front."""
    return f"{heading.get('label', '')} {plain_text(heading)}".strip()


def contents(document: Element, depth: int) -> list[Element]:
    """Return the table of contents: a table with the label, title and page number of each listed heading."""
    table = Element("table")
    listed = [each for each in headings(document, depth) if "unlisted" not in each.get("class", "").split()]
    for heading, following in zip_longest(listed, listed[1:]):
        has_subheadings = following is not None and following.tag > heading.tag
        classes = f"contents-{heading.tag} with-next" if has_subheadings else f"contents-{heading.tag}"
        row = SubElement(table, "tr", {"class": classes})
        href = f"#{heading.get('id')}"
        SubElement(row, "td", {"class": "contents-label"}).text = heading.get("label")
        SubElement(SubElement(row, "td", {"class": "contents-title"}), "a", href=href).text = plain_text(
            heading
        )
        page = SubElement(SubElement(row, "td", {"class": "contents-folio"}), "a", href=href)
        SubElement(page, "pageref", to=href[1:])
    return [table]


def _plain(letter: str) -> str:
    """Return a letter such as ø or æ as plain Latin letters, or unchanged if it has no plain form."""
    named = None if letter.isascii() else _PLAIN_IN_NAME.fullmatch(unicodedata.name(letter, ""))
    return named[1].lower() if named else letter


def _alphabetical(entry: str) -> str:
    """Return the key that sorts an index entry. It ignores case and accents, and puts 2 before 10."""
    letters = unicodedata.normalize("NFKD", entry.casefold()).translate(_OTHER_LETTERS)
    words = "".join(_plain(letter) for letter in letters if letter.isalnum() or letter == " ").strip()
    return re.sub(r"\d+", lambda number: number[0].zfill(9), words) or entry


def _initial(entry: str) -> str:
    """Return the letter under which an entry is listed in the index, or # if it begins with none."""
    letter = _alphabetical(entry)[0]
    return letter.upper() if letter.isalpha() else "#"


def index(terms: Mapping[str, Sequence[tuple[str, str]]]) -> list[Element]:
    """Return the index, in alphabetical order under initial letters.

    `terms` gives, for each entry, the page number and the link of every place that mentions it.
    """
    flow = Element("flow")
    for initial, entries in groupby(sorted(terms, key=_alphabetical), _initial):
        SubElement(flow, "p", {"class": "index-initial"}).text = initial
        for entry in entries:
            line = SubElement(flow, "p", {"class": "index-entry"})
            line.text = f"{entry}, "
            for count, (words, href) in enumerate(terms[entry], 1):
                link = SubElement(line, "a", href=href)
                link.text, link.tail = words, ", " if count < len(terms[entry]) else ""
    return [flow]
