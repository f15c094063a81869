"""A .docx file as Markdown and pictures. Import this module only when needed: its libraries are slow to load."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import mammoth
from bs4 import BeautifulSoup

from generator.changes.named_files import NamedFile
from generator.importing.archives import packed, reading, unpacked
from generator.importing.word.bold_headings import settle_headings
from generator.importing.word.document_xml import settle, style_map
from generator.importing.word.drawings import LINKED_PICTURE, Framing, WordPicture
from generator.importing.word.framing import framed
from generator.importing.word.html_blocks import settle_footnotes, settle_pictures, settle_tables
from generator.importing.word.markdown_writer import RedText, markdown_from

_SUFFIXES = {
    "image/png": "png",
    "image/jpeg": "jpg",
    "image/gif": "gif",
    "image/bmp": "bmp",
    "image/webp": "webp",
}
# Mammoth also warns of styles and of kinds of picture. Those lose no words, or have a note of ours.
_HARMLESS_WARNINGS = (
    "Unrecognised run style",
    "Run style",
    "Paragraph style",
    "Table style",
    "Image of type",
)


class WordDocument(NamedTuple):
    """All that is kept of a .docx file."""

    text: str  # Markdown
    pictures: list[NamedFile]  # named as the text names them
    red: list[RedText]
    top_level: int  # the level that Word's Heading 1 has in the text: 2 under a Title, and otherwise 1


def read_word(file: NamedFile, notes: list[str]) -> WordDocument:
    """Convert a .docx file to Markdown and pictures, and add to `notes` whatever is left out."""
    parts, left_out = unpacked(file), list[str]()
    with reading(file):
        pictures = _Pictures(settle(parts, left_out), left_out)
        html = mammoth.convert_to_html(
            packed(parts),
            style_map="\n".join(style_map()),
            include_embedded_style_map=False,
            convert_image=pictures.element,
        )
        left_out += _losses(warning.message for warning in html.messages)
        soup = BeautifulSoup(html.value, "html.parser")
        settle_footnotes(soup)
        settle_tables(soup)
        settle_pictures(soup, left_out)
        top_level = settle_headings(soup, left_out)
        text, red = markdown_from(soup)
    notes += dict.fromkeys(left_out)
    return WordDocument(text, list(pictures.files.values()), red, top_level)


def _losses(warnings: Iterable[str]) -> Iterator[str]:
    """Yield a note for each of mammoth's warnings that may mean that something is missing."""
    for warning in warnings:
        if not warning.startswith(_HARMLESS_WARNINGS):
            yield f"Part of the document could not be read, so check that nothing is missing. ({warning})"


class _Pictures:
    """Makes a file of each picture that mammoth meets. One that is shown twice in the same way has one file."""

    def __init__(self, pictures: list[WordPicture], notes: list[str]) -> None:
        self.pictures, self.notes = pictures, notes
        self.files: dict[tuple[bytes, Framing], NamedFile] = {}

    def element(self, image: Any) -> list[Any]:
        """Return mammoth's HTML for a picture, whose alt text is its index in `pictures`."""
        if image.content_type not in _SUFFIXES:
            self.notes.append(LINKED_PICTURE)
            return []
        description, framing = self.pictures[int(image.alt_text)]
        with image.open() as stream:
            data = stream.read()
        key = data, framing._replace(shape=0)
        if key not in self.files:
            name = f"picture-{len(self.files) + 1}.{_SUFFIXES[image.content_type]}"
            self.files[key] = NamedFile(name, framed(data, framing))
        return [mammoth.html.element("img", {"src": self.files[key].name, "alt": description})]
