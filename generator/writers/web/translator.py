"""Translating the document's elements into XHTML."""

from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from generator.document.style import root_style
from generator.document.theme import Theme
from generator.document.tree import add_text, number, plain_text
from generator.document.vocabulary import HEADINGS
from generator.pictures import Bitmap
from generator.writers.web import elements
from generator.writers.web.anchors import Anchors, LinkTarget, Mention
from generator.writers.web.drawings import inline_svg
from generator.writers.web.elements import add_class, classes

# XHTML has no such tags. Each becomes a plain element, with its name for a class.
_GENERIC_TAGS = {
    **dict.fromkeys("box columns column flow turn blank strip spinner card back footer".split(), "div"),
    **dict.fromkeys(("cell", "dots", "term"), "span"),
    **dict.fromkeys(("section", "deck"), "section"),
    "contents": "nav",
    "index": "div",
}
_PAPER_ONLY = {"header", "folio", "spacer", "pagebreak", "ruler", "target"}
_SPARE_LINES = 3  # a screen has no spare room to fill


class _Note(NamedTuple):
    """A footnote on a web page, with a link back to each of its marks."""

    href: str
    number: str
    words: Element  # its paragraph, which starts with those links
    marks: list[Element]


class Translator:
    """Translates the sections of one document, and gathers their links, pictures and index entries."""

    def __init__(self, theme: Theme, bitmaps: Mapping[str, Bitmap]) -> None:
        self.anchors = Anchors()
        self.pictures: dict[str, bytes] = {}
        self.mentions: list[Mention] = []
        self.listings: list[tuple[Element, Element]] = []  # the contents and the index, still to be filled
        self._style, self._bitmaps = root_style(theme), bitmaps
        self._picture_names: dict[str, str] = {}
        self._notes: list[Element] = []
        self._notes_by_id: dict[str, _Note] = {}
        self._held: list[Element] | None = None  # inside a link, the footnote marks that wait for its end
        self._file = self._heading = ""

    def section(self, source: Element, file: str, title: str) -> Element:
        """Translate one section that goes in this file, with its footnotes at the end."""
        self._file, self._heading, self._notes = file, title, []
        holder = Element("body")
        self.add(source, holder)
        if self._notes:
            SubElement(holder[0], "div", {"class": "notes"}).extend(self._notes)
        return holder[0]

    def add(self, source: Element, parent: Element) -> None:
        """Translate an element and add it to the parent, unless it makes sense only on paper."""
        if _is_for_paper(source):
            return
        if source.tag == "fill":
            least, most = int(number(source, "least")), int(number(source, "most", _SPARE_LINES))
            for _ in range(max(least, min(most, _SPARE_LINES))):
                self._fill(parent, source)
        elif source.tag == "svg":
            self._begin(source, parent, "div").append(inline_svg(source, self._style))
        elif source.tag == "footnote":
            self._footnote(source, parent)
        elif source.tag in ("a", "pageref"):
            self._link(source, parent)
        else:
            made = self._begin(source, parent, _GENERIC_TAGS.get(source.tag, source.tag))
            self._fill(made, source)
            self._finish(made, source)

    def _begin(self, source: Element, parent: Element, tag: str) -> Element:
        """Add an empty element with the source's classes, and note its id for links to lead to."""
        made = SubElement(parent, tag)
        if tag != source.tag:
            add_class(made, source.tag)
        add_class(made, *classes(source))
        if source.tag in HEADINGS:
            self._heading = plain_text(source) or self._heading
        id = source.get("id", "")
        if id and id not in self.anchors.known:
            href = self._anchor(made, id)
            opens_page = source.tag == "h1" and self._file.startswith(f"{made.get('id')}.")
            self.anchors.known[id] = LinkTarget(self._file if opens_page else href, self._heading)
        elif source.tag in HEADINGS:
            self._anchor(made, self._heading)
        return made

    def _fill(self, made: Element, source: Element) -> None:
        """Translate all that the source holds into the element that was made for it."""
        add_text(made, source.text)
        for child in source:
            self.add(child, made)
            add_text(made, child.tail)

    def _finish(self, made: Element, source: Element) -> None:
        """Make the changes that some kinds of element need once they are filled."""
        if source.tag in ("contents", "index"):
            self.listings.append((source, made))
        elif source.tag == "term" and (entry := source.get("entry") or plain_text(source)):
            self.mentions.append(
                Mention(entry, LinkTarget(self._anchor(made, f"term {entry}"), self._heading))
            )
        elif source.tag == "img":
            self._picture(made, source)
        elif finish := elements.ADAPTERS.get(source.tag):
            finish(made, source)

    def _anchor(self, made: Element, wish: str) -> str:
        """Give an element an id if it has none, and return its address."""
        if "id" not in made.attrib:
            made.set("id", self.anchors.ids.new(wish))
        return f"{self._file}#{made.get('id')}"

    def _link(self, source: Element, parent: Element) -> None:
        """Add a link. A page's number becomes the title of what is on that page.

        XHTML allows no link within another, so an inner one becomes a span, and footnote marks wait for the end.
        """
        href = source.get("href", "") if source.tag == "a" else f"#{source.get('to')}"
        outermost = self._held is None
        made = self._begin(source, parent, "a" if outermost else "span")
        self.anchors.links.append((made, href))
        held = self._held = [] if self._held is None else self._held
        self._fill(made, source)
        if outermost:
            parent.extend(held)
            self._held = None

    def _footnote(self, source: Element, parent: Element) -> None:
        """Add a footnote's mark, and the note itself unless it has been cited before."""
        if "repeats" in source.attrib:
            if cited := self._notes_by_id.get(source.attrib["repeats"]):
                self._add_mark(cited, parent)
            return
        aside = Element("aside", {"class": "note", "role": "doc-footnote"})
        self._notes.append(aside)
        note = _Note(self._anchor(aside, "note"), str(len(self._notes)), SubElement(aside, "p"), [])
        self._notes_by_id[source.get("id", "")] = note
        self._add_mark(note, parent)
        held, self._held = self._held, None
        self._fill(note.words, source)
        self._held = held

    def _add_mark(self, note: _Note, parent: Element) -> None:
        """Add a mark that leads to a note, and give the note a link back: “1” to its first, “1.2” to its second."""
        mark = Element(
            "a", {"class": "note-mark", "role": "doc-noteref", "aria-label": f"Note {note.number}"}
        )
        mark.set("href", note.href)
        mark.text = note.number
        (parent if self._held is None else self._held).append(mark)
        earlier = len(note.marks)
        name = f"{note.number}.{earlier + 1}" if earlier else note.number
        back = Element("a", {"role": "doc-backlink", "aria-label": f"Back to mark {name}"})
        back.set("href", self._anchor(mark, "mark"))
        back.text, back.tail = name, " "
        if earlier:  # the note's words follow the last of these links
            back.tail, note.words[earlier - 1].tail = note.words[earlier - 1].tail, " "
        note.words.insert(earlier, back)
        note.marks.append(mark)

    def _picture(self, made: Element, source: Element) -> None:
        src = source.get("src", "")
        bitmap = self._bitmaps[src]
        name = self._picture_names.setdefault(src, f"pictures/{len(self.pictures) + 1}.{bitmap.format}")
        self.pictures[name] = bitmap.data
        made.attrib |= elements.picture(name, source.get("alt", ""), bitmap).attrib


def _is_for_paper(source: Element) -> bool:
    if source.tag == "footer":
        return source.get("on", "all") != "all" or source.find(".//folio") is not None
    return source.tag in _PAPER_ONLY or (source.tag == "span" and "page-note" in classes(source))
