"""This module composes a document so that each element knows the file and line that it came from.

Each line of the campaign's own templates is printed with a numbered mark, which the parser takes out again. A
bundled template has no marks. What it writes belongs to the line that called it, or to the item on that page.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from generator.compose.composer import Composer
from generator.compose.templates.aids import Aid, Variables
from generator.compose.templates.sandbox import Sandbox
from generator.document.tree import ElementPart
from generator.model.campaign import Campaign
from generator.problems import Place, Refusal

_MARK = re.compile("\ufdd0([0-9]+)\ufdd1")  # Unicode keeps these two characters for a program's own use.
ElementPlaces = dict[tuple[Element | None, ElementPart], Place]


class PlacedTree(NamedTuple):
    """A document's tree, with the file and line of each element and of the words around it."""

    root: Element | None  # It is None if the markup cannot be parsed.
    places: ElementPlaces
    otherwise: Place  # Where the parser stopped, or else the aid.


class _Mark(NamedTuple):
    place: Place
    is_item: bool = False


def placed_tree(campaign: Campaign, aid: Aid, context: Variables) -> PlacedTree:
    """Compose an aid again, and return its tree with the place of each element."""
    composer = _MarkingComposer(campaign)
    try:
        first, *marked = _MARK.split("".join(composer.compose(aid, context)))
    except Refusal:  # The template computes with its own output, and the marks upset it.
        return PlacedTree(None, {}, aid.place)
    markup, parser = bytearray(first.encode()), _Parser(aid.place)
    for number, piece in zip(marked[::2], marked[1::2], strict=True):
        mark = composer.marks[int(number)]
        (parser.items if mark.is_item else parser.lines).append((len(markup), mark.place))
        markup += piece.encode()
    return parser.parse(bytes(markup))


class _Parser:
    """A parser that notes, for each element, the last mark that stood before it."""

    def __init__(self, aid: Place) -> None:
        self.lines: list[tuple[int, Place]] = []  # The template's line that holds from each offset on.
        self.items: list[tuple[int, Place]] = []  # The item whose title stands at each offset.
        self._aid, self._places = aid, ElementPlaces()
        self._expat, self._tree = expat.ParserCreate(), TreeBuilder()
        self._words: tuple[Element | None, ElementPart] = (None, "text")  # The owner of the next words.
        self._page = 0  # The offset at which the card or section began.

    def parse(self, markup: bytes) -> PlacedTree:
        self._expat.StartElementHandler, self._expat.EndElementHandler = self._start, self._end
        self._expat.CharacterDataHandler = self._text
        try:
            self._expat.Parse(markup, True)
        except expat.ExpatError:
            return PlacedTree(None, {}, self._line(self._expat.ErrorByteIndex) or self._aid)
        return PlacedTree(self._tree.close(), self._places, self._aid)

    def _line(self, offset: int) -> Place | None:
        """Return the template's line that wrote the markup at this offset, if it is known."""
        marks = bisect_right(self.lines, offset, key=_offset)
        return self.lines[marks - 1][1] if marks else None

    def _note(self, key: tuple[Element | None, ElementPart], skip: int = 0) -> None:
        if place := self._line(self._expat.CurrentByteIndex + skip):
            self._places.setdefault(key, place)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        element = self._tree.start(tag, attributes)
        self._note((element, "tag"))
        self._words = element, "text"
        if tag in ("card", "section"):
            self._page = self._expat.CurrentByteIndex

    def _end(self, tag: str) -> None:
        self._words = (element := self._tree.end(tag)), "tail"
        if tag in ("card", "section"):
            first = bisect_right(self.items, self._page, key=_offset)
            if first < len(self.items) and self.items[first][0] < self._expat.CurrentByteIndex:
                for inner in element.iter():
                    self._places.setdefault((inner, "tag"), self.items[first][1])

    def _text(self, words: str) -> None:
        self._tree.data(words)
        if not words.isspace():
            self._note(self._words, len(words) - len(words.lstrip()))


def _offset(mark: tuple[int, Place]) -> int:
    return mark[0]


class _MarkingComposer(Composer):
    """A composer that puts a mark before each line of the campaign's own templates, and each item's title."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.marks: list[_Mark] = []
        titled = campaign.encounters, campaign.handouts, campaign.sessions, campaign.chapters
        self._titles = {id(item.title): item.place for items in titled for item in items.values()}
        self._titles |= {id(hero.name): hero.place for hero in campaign.characters.values()}

    def _mark(self, place: Place, is_item: bool = False) -> str:
        self.marks.append(_Mark(place, is_item))
        return f"\ufdd0{len(self.marks) - 1}\ufdd1"

    def _printed(self, value: object) -> object:
        place = self._titles.get(id(value))
        return f"{self._mark(place, is_item=True)}{value}" if place else value

    def environment(self) -> Sandbox:
        jinja, own, mark = super().environment(), self.folders[:-1], self._mark

        class Marks(Extension):
            def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
                if any((folder / str(stream.name)).is_file() for folder in own):
                    return _marked(stream, lambda line: mark(Place(f"templates/{stream.name}", line)))
                return iter(stream)

        jinja.add_extension(Marks)
        jinja.bytecode_cache, jinja.finalize = None, self._printed
        return jinja


def _marked(stream: TokenStream, mark: Callable[[int], str]) -> Iterator[Token]:
    """Yield a template's tokens, with a mark before each expression and each line of text."""
    for token in stream:
        if token.type == "variable_begin":
            yield Token(token.lineno, "data", mark(token.lineno))
        elif token.type == "data":
            lines = enumerate(token.value.split("\n"), token.lineno)
            marked = (re.sub(r"(?=\S)", mark(number), line, count=1) for number, line in lines)
            token = token._replace(value="\n".join(marked))
        yield token
