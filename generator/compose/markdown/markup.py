"""Translating Markdown's tree into the document's vocabulary, and writing the result as markup."""

import re
from collections import Counter
from collections.abc import Callable
from html import escape as quote
from html import unescape
from urllib.parse import unquote
from xml.etree.ElementTree import Element, SubElement

from generator.compose.markdown.cross_references import ChapterLinks, Referent, is_reference, site_page
from generator.compose.markdown.flatten import flatten
from generator.compose.markdown.manuscript import ALREADY_SET, Manuscript
from generator.compose.markdown.typography import escape, typeset, unshield
from generator.document.tree import add_text, plain_text
from generator.document.vocabulary import HEADINGS, INLINE, VOCABULARY

_WEB = re.compile(r"(?:(?:https?|ftp)://[\w-]|mailto:\w)[^\s<>\"\\^`{|}]*", re.IGNORECASE)
_ONLY_IN_ANOTHER_PROGRAM = ("foundry:", "obsidian:")  # such an address means nothing to a reader
_WITHIN_LINE = INLINE | {"img", "wikilink", "anchor", "inline-note"}
_EMPTY_TAGS = ("br", "hr", "img", "pageref")
_LONGEST_LEAD_IN = 120  # letters


def markup_inside(element: Element) -> str:
    """Write all that an element holds as markup, without its own tags."""
    parts = [escape(element.text)] if element.text else []
    for child in element:
        parts.append(markup_of(child))
        if child.tail:
            parts.append(escape(child.tail))
    return "".join(parts)


def markup_of(element: Element) -> str:
    """Write an element as markup, with its tags but without the text that follows it."""
    if element.tag == ALREADY_SET:
        return element.text or ""
    attributes = "".join([f' {key}="{quote(value)}"' for key, value in element.items()])
    if element.tag in _EMPTY_TAGS or "repeats" in element.attrib:
        return f"<{element.tag}{attributes}/>"
    return f"<{element.tag}{attributes}>{markup_inside(element)}</{element.tag}>"


class Translator:
    """Makes a tree in the document's vocabulary from the tree of one manuscript, which it leaves unchanged.

    With `links`, the prose is part of a book: it gets page numbers on its links, footnotes and index
    marks. `breaks` keeps the ends of its lines. `one_line` is for a place that has no room for a picture.
    """

    def __init__(
        self,
        manuscript: Manuscript,
        links: ChapterLinks | None = None,
        *,
        breaks: bool = False,
        one_line: bool = False,
    ) -> None:
        self._manuscript, self._links, self._breaks, self._one_line = manuscript, links, breaks, one_line
        self._letter_before = " "  # it decides whether a quotation mark opens or closes
        self._waiting_figures: list[Element] = []  # a picture within a sentence follows its paragraph
        self._in_link = False
        self._web_address = ""  # of the link that is open
        self._note_ids: dict[Element, str] = {}  # of the notes that have been cited
        root = manuscript.root
        self._notes: dict[str, Element] = {}
        for note in root.iter("note"):
            self._notes.setdefault(note.attrib["name"], note)
        self._citations = Counter(mark.attrib["name"] for mark in root.iter("footnote"))
        cited_in_notes = {mark.attrib["name"] for note in root.iter("note") for mark in note.iter("footnote")}
        self._footnotes = {
            note for name, note in self._notes.items() if name in self._citations.keys() - cited_in_notes
        }

    def translate(self) -> Element:
        """Return a box that holds the prose's blocks or, for `one_line`, its words."""
        box = Element("box")
        self._add_contents(self._manuscript.root, box)
        return flatten(box) if self._one_line else box

    def _add_contents(self, source: Element, made: Element) -> None:
        self._add_words(source.text, made)
        for child in source:
            _TRANSLATIONS.get(child.tag, Translator._add_element)(self, child, made)
            self._add_words(child.tail, made)
            if self._waiting_figures and child.tag not in _WITHIN_LINE and _holds_figures(source):
                self._add_waiting_figures(made)

    def _add_words(self, text: str | None, made: Element) -> None:
        if text:
            first, *others = typeset(text, self._letter_before, breaks=self._breaks).split("\n")
            self._letter_before = text[-1]
            add_text(made, first)
            for line in others:
                SubElement(made, "br").tail = line

    def _add_element(self, source: Element, parent: Element) -> None:
        made = Element(source.tag, source.attrib)
        is_block, is_paragraph = source.tag not in INLINE, source.tag in ("p", *HEADINGS)
        if is_block:
            self._letter_before = " "
        self._add_contents(source, made)
        if is_block and len(made):
            _tidy_breaks(made)
        if is_paragraph:
            _strip_spaces(made)
        if self._waiting_figures and _holds_figures(source):
            self._add_waiting_figures(made)
        if is_paragraph and _is_blank(made) and "id" not in source.attrib:
            return
        if self._links and source.tag == "p" and (kind := _kind_of_paragraph(made, source)):
            made.attrib = {"class": kind} | source.attrib
        parent.append(made)

    def _add_waiting_figures(self, made: Element) -> None:
        made.extend(self._waiting_figures)
        self._waiting_figures = []

    def _add_empty(self, source: Element, parent: Element) -> None:
        self._letter_before = " "
        SubElement(parent, source.tag)

    def _add_already_set(self, source: Element, parent: Element) -> None:
        SubElement(parent, ALREADY_SET).text = source.text

    def _add_verbatim(self, source: Element, parent: Element) -> None:
        self._letter_before = "x"
        text = unshield("".join(source.itertext()))
        is_code = source.tag == "code"
        SubElement(parent, source.tag).text = unescape(text).replace("\n", " ") if is_code else text

    def _add_picture(self, image: Element, _: Element) -> None:
        """Make a figure that waits for the end of the paragraph. Without its picture, it is only a caption."""
        path = self._manuscript.picture(unshield(image.get("src", "")), optional="optional" in image.attrib)
        if path and self._one_line:
            message = "there is room for only a line here, so this picture is left out"
            place = self._manuscript.places_of(unshield(image.get("src", "")))[0]
            self._manuscript.report(place, message, "move it to a longer text", warning=True)
        caption = self._caption(image)
        anchor = {"id": image.attrib["id"]} if "id" in image.attrib else {}
        if path:
            figure = Element("figure", anchor)
            SubElement(figure, "img", src=path, alt=unshield(image.get("alt", "")))
            if caption.text or len(caption):
                figure.append(caption)
            self._waiting_figures.append(figure)
        elif caption.text or len(caption):
            caption.tag, caption.attrib = "p", anchor
            self._waiting_figures.append(caption)

    def _caption(self, image: Element) -> Element:
        caption = Element("figcaption")
        letter_before, self._letter_before = self._letter_before, " "
        self._add_contents(image, caption)
        self._letter_before = letter_before
        if not (caption.text or len(caption)):
            caption.text = typeset(unshield(image.get("title") or image.get("alt", "")))
        if self._web_address and not _is_blank(caption) and caption.find(".//a") is None:
            link, caption = caption, Element("figcaption")
            link.tag, link.attrib = "a", {"href": self._web_address}
            caption.append(link)
        return caption

    def _add_link(self, source: Element, parent: Element) -> None:
        """Add a link to the web or into the book. Any other address is printed after the link's words."""
        href, figures_before = unshield(source.get("href", "")), len(self._waiting_figures)
        is_web = bool(_WEB.fullmatch(href))
        self._web_address = href if is_web else ""
        link = self._link_words(source)
        self._web_address = ""
        is_only_a_picture = _is_blank(link) and len(self._waiting_figures) > figures_before
        has_words = bool(link.text or len(link))
        is_of_no_use = not href or (has_words and href.lower().startswith(_ONLY_IN_ANOTHER_PROGRAM))
        if is_of_no_use or is_only_a_picture or (is_web and self._in_link):
            _add_unwrapped(link, parent)
        elif is_web:
            link.set("href", href)
            link.text = link.text if has_words else href
            parent.append(link)
        elif is_reference(href) or site_page(href):
            target = self._links.find(href) if self._links else None
            if not has_words and (not target or self._in_link):
                link.text = unquote(href).lstrip("#")
            self._add_reference(link, target, parent)
        elif " " in href:  # it is no link at all, but something like “[SFX](door slams)”
            add_text(parent, "[")
            _add_unwrapped(link, parent)
            add_text(parent, f"]({typeset(href)})")
        else:
            says_address = link.text == href and not len(link)
            _add_unwrapped(link, parent)
            add_text(parent, "" if says_address else f" ({href})")

    def _add_wikilink(self, source: Element, parent: Element) -> None:
        link = self._link_words(source)
        target = (
            self._links.find_page(source.attrib["page"], source.attrib["heading"]) if self._links else None
        )
        self._add_reference(link, target, parent)

    def _add_reference(self, link: Element, target: Referent | None, parent: Element) -> None:
        """Add a link with its target's page number or, if it cannot lead there, only its words."""
        if not target or self._in_link:
            return _add_unwrapped(link, parent)
        link.set("href", f"#{target.id}")
        if not (link.text or len(link)):
            link.text = typeset(target.title)
        page_note = SubElement(link, "span", {"class": "page-note"})
        page_note.text = " (page\xa0"
        SubElement(page_note, "pageref", to=target.id).tail = ")"
        return parent.append(link)

    def _link_words(self, source: Element) -> Element:
        """Return a link that holds the source's words, and has no address yet."""
        link = Element("a")
        was_in_link, self._in_link = self._in_link, True
        self._add_contents(source, link)
        self._in_link = was_in_link
        return link

    def _add_term(self, source: Element, parent: Element) -> None:
        entry = " ".join(unshield(source.attrib["entry"]).split()) or unshield(plain_text(source))
        if self._links and entry:
            parent = SubElement(parent, "term", entry=typeset(entry[:1].upper() + entry[1:]))
        self._add_contents(source, parent)

    def _add_footnote(self, mark: Element, parent: Element) -> None:
        name = mark.attrib["name"]
        note = self._notes.get(name)
        if note is None or note not in self._footnotes:
            self._manuscript.report_lack_of_note(name, is_defined=note is not None)
            add_text(parent, unshield(f"[^{name}]"))
        elif note not in self._note_ids:
            prefix = self._links.notes if self._links else ""
            id = self._note_ids[note] = f"{prefix}--note-{len(self._note_ids) + 1}"
            self._add_note_at_mark(note, parent, id if self._citations[name] > 1 else "")
        elif self._links:
            SubElement(parent, "footnote", repeats=self._note_ids[note])

    def _add_note_at_mark(self, note: Element, parent: Element, id: str = "") -> None:
        """Add a footnote or, outside a book, its words in brackets."""
        outside = self._letter_before, self._waiting_figures, self._one_line
        self._letter_before, self._waiting_figures, self._one_line = " ", [], True
        blocks = Element("box")
        self._add_contents(note, blocks)
        self._add_waiting_figures(blocks)
        self._letter_before, self._waiting_figures, self._one_line = outside
        words = flatten(blocks)
        if self._links:
            words.tag, words.attrib = "footnote", {"id": id} if id else {}
            parent.append(words)
        else:
            add_text(parent, " (")
            _add_unwrapped(words, parent)
            add_text(parent, ")")

    def _add_uncited_note(self, note: Element, parent: Element) -> None:
        """Print a note that nothing refers to where it stands, so that its words are not lost."""
        if note not in self._footnotes:
            blocks, paragraph = Element("box"), SubElement(parent, "p")
            self._add_contents(note, blocks)
            paragraph.text = unshield(f"[^{note.attrib['name']}]: ")
            _add_unwrapped(flatten(blocks), paragraph)


# How each tag that is not simply copied is added to the element that is being made.
_TRANSLATIONS: dict[str, Callable[[Translator, Element, Element], None]] = {
    "br": Translator._add_empty,
    "hr": Translator._add_empty,
    ALREADY_SET: Translator._add_already_set,
    "code": Translator._add_verbatim,
    "pre": Translator._add_verbatim,
    "img": Translator._add_picture,
    "a": Translator._add_link,
    "wikilink": Translator._add_wikilink,
    "anchor": Translator._add_contents,
    "inline-note": Translator._add_note_at_mark,
    "term": Translator._add_term,
    "footnote": Translator._add_footnote,
    "note": Translator._add_uncited_note,
}


def _add_unwrapped(wrapper: Element, parent: Element) -> None:
    add_text(parent, wrapper.text)
    parent.extend(wrapper)


def _is_blank(element: Element) -> bool:
    return not len(element) and not (element.text or "").strip()


def _holds_figures(element: Element) -> bool:
    return element.tag in VOCABULARY and "figure" in VOCABULARY[element.tag].holds


def _strip_spaces(paragraph: Element) -> None:
    paragraph.text = (paragraph.text or "").lstrip(" ")
    if len(paragraph):
        paragraph[-1].tail = (paragraph[-1].tail or "").rstrip(" ")
    else:
        paragraph.text = paragraph.text.rstrip(" ")


def _tidy_breaks(block: Element) -> None:
    """Remove the space on each side of a block's line breaks, and any break at its start or end."""
    if block.find(".//br") is None:
        return
    for holder in block.iter():
        for before, child in zip([None, *holder], holder, strict=False):
            if child.tag != "br":
                continue
            child.tail = (child.tail or "").removeprefix(" ")
            if before is None:
                holder.text = (holder.text or "").removesuffix(" ")
            else:
                before.tail = (before.tail or "").removesuffix(" ")
    while len(block) and block[0].tag == "br" and not block.text:
        block.text = block[0].tail
        del block[0]
    while len(block) and block[-1].tag == "br" and not block[-1].tail:
        del block[-1]


def _kind_of_paragraph(made: Element, source: Element) -> str:
    """Return the class of a paragraph that is not indented in a book, or nothing for an ordinary one.

    A few words all in bold serve as a heading, and broken lines are verse or figures.
    """
    if len(made) == 1 and not made.text:
        bold = made[0]
        is_short = not len(bold) and 0 < len(bold.text or "") <= _LONGEST_LEAD_IN
        if bold.tag == "strong" and is_short and bold.tail in (None, "", ":"):
            return "lead-in"
    has_typed_break = source.find(".//br") is not None
    return "lines" if has_typed_break and made.find(".//br") is not None else ""
