"""This module defines the operations that a drawn page is made of.

Operations are plain data and need no file. So a page can be drawn before later page numbers are known, and in
another process.
"""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.document.stock import Stock
from generator.document.style import Style
from generator.writers.pdf.geometry import Rect
from generator.writers.pdf.inline.fonts import SizedFont
from generator.writers.pdf.inline.paragraph import Line, Paragraph
from generator.writers.pdf.layout.blocks import Anchor

Words = tuple[SizedFont, str]  # A run of text in one font, which has not been encoded yet.

# The operators that show some words, with any drawing among them, in UTF-8. The file has only to give some
# glyphs their codes. Plain bytes pass between processes much more quickly than a record does.
Encoded = bytes


class Letters(NamedTuple):
    """The letters that the `Encoded` operations after it print in each font, which the file must embed."""

    by_font: dict[SizedFont, str]


class Transform(NamedTuple):
    """An operation that shifts, turns and scales what follows. One with no matrix ends the last."""

    matrix: tuple[float, ...] = ()


FURNITURE = "Artifact"  # The role of what is no part of the text, such as a running head.


class Tag(NamedTuple):
    """An operation that begins a part of the document's structure, which lasts until its `END_TAG`."""

    role: str
    place: int = 0  # The number of its element within the section.
    is_continuation: bool = False
    goes_on: bool = False  # Whether it continues in another column, or on another page.
    description: str = ""
    span: int = 1  # How many columns a cell spans.


END_TAG = Tag("")


class Destination(NamedTuple):
    anchor: Anchor
    top: float


class Link(NamedTuple):
    href: str
    rect: Rect
    words: str  # What a screen reader says for it.


class IndexTerm(NamedTuple):
    """A mention of a term that the index lists. It prints nothing."""

    entry: str


class Image(NamedTuple):
    src: str
    rect: Rect
    grey: bool


class PendingLine(NamedTuple):
    """A line with a page number in it, which is drawn once every page has its number."""

    paragraph: Paragraph
    line: Line
    width: float
    x: float
    middle: float
    folio: str  # The number of its own card. It is empty on a page, which has no number yet.


class Checkbox(NamedTuple):
    element: Element
    name: str
    on: bool
    rect: Rect


class TextField(NamedTuple):
    """A form field for words. One with no height is a fact that the form carries unseen."""

    element: Element
    style: Style
    name: str
    rect: Rect
    appearance: list["Op"]  # Its words as they would be printed, in the page's coordinates.
    is_continuation: bool


class Stencil(NamedTuple):
    """A drawing that the file holds once, however often it is printed."""

    name: str
    ops: list["Op"]
    size: Stock


Op = (
    str  # PDF operators
    | Words
    | Encoded
    | Letters
    | Transform
    | Tag
    | Destination
    | Link
    | IndexTerm
    | Image
    | PendingLine
    | Checkbox
    | TextField
    | Stencil
)


class Page(NamedTuple):
    stock: Stock
    ops: list[Op]
    numbering: str = ""  # It is set only on a page where the numbers begin again.
    folio: str = ""
