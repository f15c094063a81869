"""Writing Markdown's tree in the document's vocabulary."""

import re
from collections import Counter
from collections.abc import Callable
from html import escape as quote
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from generator.compose.markdown.cross_references import Referent, is_reference, site_page
from generator.compose.markdown.flatten import flatten
from generator.compose.markdown.manuscript import Manuscript
from generator.compose.markdown.typography import escape, running_text, unshield
from generator.document.tree import plain_text
from generator.document.vocabulary import HEADINGS, INLINE, VOCABULARY

_WEB = re.compile(r"(?:(?:https?|ftp)://[\w-]|mailto:\w)[^\s<>\"\\^`{|}]*", re.IGNORECASE)
_TITLE = re.compile(r" \([^()]*\)$")  # a form of link title that Python-Markdown leaves in the address
_LEAD_IN = re.compile("<strong>[^<]{1,120}</strong>:?")
_WITHIN_LINE = INLINE | {"img", "wikilink", "anchor", "inline-note"}
_SPACED_BREAK = re.compile(" ?<br/> ?")
_STRAY_BREAKS = re.compile("^(?:<br/>)+|(?<!<br/>)(?:<br/>)++$")


class ChapterLinks(NamedTuple):
    """A chapter's id, and the ways out of it: by an address, and by the names of a page and a heading."""

    chapter: str
    find: Callable[[str], Referent | None]
    page: Callable[[str, str], Referent | None]


class MarkupWriter:
    """`one_line` is for a place that has no room for a picture."""

    def __init__(
        self,
        manuscript: Manuscript,
        book: ChapterLinks | None = None,
        *,
        breaks: bool = False,
        one_line: bool = False,
    ) -> None:
        self._manuscript, self._book, self._breaks, self._one_line = manuscript, book, breaks, one_line
        self._cited: dict[Element, str] = {}
        self._address = ""  # of the link that is open
        self._before = " "
        self._figures: list[str] = []
        self._in_link = False
        self._notes: dict[str, Element] = {}
        for note in manuscript.root.iter("note"):
            self._notes.setdefault(note.attrib["name"], note)
        self._marks = Counter(mark.attrib["name"] for mark in manuscript.root.iter("footnote"))
        marks = set(self._marks)
        marks -= {
            mark.attrib["name"] for note in manuscript.root.iter("note") for mark in note.iter("footnote")
        }
        self._marked = {self._notes[name] for name in marks & self._notes.keys()}

    def write(self) -> str:
        return self._inside(self._manuscript.root)

    def _inside(self, element: Element) -> str:
        parts = [self._text(element.text)]
        for child in element:
            parts += [self._element(child), self._text(child.tail)]
            if self._figures and child.tag not in _WITHIN_LINE and _holds_figures(element):
                parts.append(self._take_figures())
        return "".join(parts)

    def _text(self, text: str | None) -> str:
        if not text:
            return ""
        markup, self._before = running_text(text, self._before, breaks=self._breaks), text[-1]
        return markup

    def _element(self, element: Element) -> str:
        if special := _SPECIAL.get(element.tag):
            return special(self, element)
        if element.tag not in INLINE:
            self._before = " "
        inside = self._inside(element)
        if element.tag not in INLINE and "<br/>" in inside:
            inside = _STRAY_BREAKS.sub("", _SPACED_BREAK.sub("<br/>", inside))
        if element.tag in ("p", *HEADINGS):
            inside = inside.strip(" ")
        if _holds_figures(element):
            inside += self._take_figures()
        if element.tag in ("p", *HEADINGS) and not inside.strip() and "id" not in element.attrib:
            return ""
        if self._book and element.tag == "p" and (kind := _kind_of_paragraph(element, inside)):
            return _tag("p", inside, {"class": kind} | element.attrib)
        return _tag(element.tag, inside, element.attrib)

    def _take_figures(self) -> str:
        """A picture within a sentence follows its paragraph."""
        figures, self._figures = self._figures, []
        return "".join(figures)

    def _empty(self, element: Element) -> str:
        self._before = " "
        return f"<{element.tag}/>"

    def _already_set(self, element: Element) -> str:
        return element.text or ""

    def _verbatim(self, element: Element) -> str:
        self._before = "x"
        text = unshield("".join(element.itertext()))
        return _tag(element.tag, escape(unescape(text).replace("\n", " ") if element.tag == "code" else text))

    def _image(self, image: Element) -> str:
        alt = unshield(image.get("alt", ""))
        before, self._before = self._before, " "
        caption = self._inside(image) or running_text(unshield(image.get("title", "")) or alt)
        self._before = before
        typed = unshield(image.get("src", ""))
        source = self._manuscript.picture(typed, optional="optional" in image.attrib)
        if source and self._one_line:
            message = "there is room for only a line here, so this picture is left out"
            place = self._manuscript.places_of(typed)[0]
            self._manuscript.report(place, message, "move it to a longer text", warning=True)
        if caption and self._address and "<a " not in caption:
            caption = _tag("a", caption, {"href": self._address})
        picture = f'<img src="{quote(source)}" alt="{quote(alt)}"/>'
        inside = picture + (_tag("figcaption", caption) if caption else "")
        anchor = {"id": image.attrib["id"]} if "id" in image.attrib else {}
        if source or caption:
            self._figures.append(_tag("figure", inside, anchor) if source else _tag("p", caption, anchor))
        return ""

    def _link(self, link: Element) -> str:
        href, nested, figures = (
            _TITLE.sub("", unshield(link.get("href", ""))),
            self._in_link,
            len(self._figures),
        )
        web = bool(_WEB.fullmatch(href))
        self._address = href if web else ""
        words = self._link_words(link)
        self._address = ""
        if not href or (not words.strip() and len(self._figures) > figures):
            return words
        if web:
            return words if nested else _tag("a", words or escape(href), {"href": href})
        if not is_reference(href) and not site_page(href):
            if " " in href:  # such as “[SFX](door slams)”
                return f"[{words}]({running_text(href)})"
            return f"{words} ({escape(href)})" if words != escape(href) else words
        target = self._book.find(href) if self._book else None
        if not target or nested:
            return words or escape(unquote(href).lstrip("#"))
        return _cross_reference(words, target)

    def _wikilink(self, link: Element) -> str:
        words = self._link_words(link)
        target = self._book and self._book.page(link.attrib["page"], link.attrib["heading"])
        return _cross_reference(words, target) if target and not self._in_link else words

    def _link_words(self, link: Element) -> str:
        nested, self._in_link = self._in_link, True
        words = self._inside(link)
        self._in_link = nested
        return words

    def _term(self, term: Element) -> str:
        entry = " ".join(unshield(term.attrib["entry"]).split()) or unshield(plain_text(term))
        words = self._inside(term)
        entry = unescape(running_text(entry[:1].upper() + entry[1:]))
        return _tag("term", words, {"entry": entry}) if self._book and entry else words

    def _footnote(self, mark: Element) -> str:
        name = mark.attrib["name"]
        note = self._notes.get(name)
        if note not in self._marked or note is None:
            self._manuscript.lacks_note(name, known=note is not None)
            return escape(unshield(f"[^{name}]"))
        if note in self._cited:
            return f'<footnote repeats="{self._cited[note]}"/>' if self._book else ""
        id = self._cited[note] = f"{self._book.chapter}--note-{len(self._cited) + 1}" if self._book else ""
        return self._note_at_mark(note, {"id": id} if self._marks[name] > 1 else None)

    def _note_at_mark(self, note: Element, attributes: dict[str, str] | None = None) -> str:
        before, self._before = self._before, " "
        earlier, one_line, self._one_line = self._take_figures(), self._one_line, True
        words = flatten(self._inside(note) + self._take_figures())
        self._before, self._figures, self._one_line = before, [earlier] if earlier else [], one_line
        return _tag("footnote", words, attributes) if self._book else f" ({words})"

    def _note(self, note: Element) -> str:
        """A note that nothing refers to is printed where it stands."""
        if note in self._marked:
            return ""
        label = escape(unshield(f"[^{note.attrib['name']}]: "))
        return _tag("p", label + flatten(self._inside(note)))


_SPECIAL: dict[str, Callable[[MarkupWriter, Element], str]] = {
    "br": MarkupWriter._empty,
    "hr": MarkupWriter._empty,
    "set": MarkupWriter._already_set,
    "code": MarkupWriter._verbatim,
    "pre": MarkupWriter._verbatim,
    "img": MarkupWriter._image,
    "a": MarkupWriter._link,
    "wikilink": MarkupWriter._wikilink,
    "anchor": MarkupWriter._inside,
    "inline-note": MarkupWriter._note_at_mark,
    "term": MarkupWriter._term,
    "footnote": MarkupWriter._footnote,
    "note": MarkupWriter._note,
}


def _kind_of_paragraph(paragraph: Element, markup: str) -> str:
    """A few words all in bold serve as a heading, and broken lines are verse or figures: neither is indented."""
    if _LEAD_IN.fullmatch(markup):
        return "lead-in"
    return "lines" if "<br/>" in markup and paragraph.find(".//br") is not None else ""


def _cross_reference(words: str, target: Referent) -> str:
    page = f'<span class="page-note"> (page&#160;<pageref to="{target.id}"/>)</span>'
    return _tag("a", (words or running_text(target.title)) + page, {"href": f"#{target.id}"})


def _holds_figures(element: Element) -> bool:
    return element.tag in VOCABULARY and "figure" in VOCABULARY[element.tag].holds


def _tag(name: str, inside: str, attributes: dict[str, str] | None = None) -> str:
    written = "".join(f' {key}="{quote(value)}"' for key, value in attributes.items()) if attributes else ""
    return f"<{name}{written}>{inside}</{name}>"
