"""Writing Markdown's tree in the document's vocabulary."""

import re
from collections.abc import Callable
from html import escape as quote
from html import unescape
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from generator.compose.prose.draft import Draft
from generator.compose.prose.flatten import flatten
from generator.compose.prose.references import Target, is_reference
from generator.compose.prose.typography import escape, running_text, unshield
from generator.document.tree import plain_text
from generator.document.vocabulary import HEADINGS, INLINE, VOCABULARY

_WEB = re.compile(r"(?:https?://[\w-]|mailto:\w)[^\s<>\"\\^`{|}]*", re.IGNORECASE)


class Writer:
    """`find` follows a cross-reference. Without it the text is no part of a book."""

    def __init__(
        self, draft: Draft, find: Callable[[str], Target | None] | None = None, *, breaks: bool = False
    ) -> None:
        self._draft, self._find, self._breaks = draft, find, breaks
        self._before = " "
        self._figures: list[str] = []
        self._open: set[str] = set()
        self._notes: dict[str, Element] = {}
        for note in draft.root.iter("note"):
            self._notes.setdefault(note.attrib["name"], note)
        marks = {mark.attrib["name"] for mark in draft.root.iter("footnote")}
        marks -= {mark.attrib["name"] for note in draft.root.iter("note") for mark in note.iter("footnote")}
        self._marked = {self._notes[name] for name in marks & self._notes.keys()}

    def write(self) -> str:
        return self._inside(self._draft.root)

    def _inside(self, element: Element) -> str:
        parts = [self._text(element.text)]
        for child in element:
            parts += [self._element(child), self._text(child.tail)]
            if self._figures and child.tag not in INLINE and child.tag != "img" and _holds_figures(element):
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
        if _holds_figures(element):
            inside += self._take_figures()
        if element.tag in ("p", *HEADINGS) and not inside.strip() and "id" not in element.attrib:
            return ""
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
        text = unshield(element.text or "")
        return _tag(element.tag, escape(unescape(text) if element.tag == "code" else text))

    def _image(self, image: Element) -> str:
        alt = unshield(image.get("alt", ""))
        before, self._before = self._before, " "
        caption = self._inside(image) or running_text(unshield(image.get("title", "")) or alt)
        self._before = before
        source = self._draft.picture(unshield(image.get("src", "")))
        picture = f'<img src="{quote(source)}" alt="{quote(alt)}"/>'
        inside = picture + (_tag("figcaption", caption) if caption else "")
        anchor = {"id": image.attrib["id"]} if "id" in image.attrib else {}
        self._figures.append(_tag("figure", inside, anchor) if source else _tag("p", caption, anchor))
        return ""

    def _link(self, link: Element) -> str:
        href, nested = unshield(link.get("href", "")), "a" in self._open
        self._open.add("a")
        words = self._inside(link)
        if not nested:
            self._open.remove("a")
        title = f" ({running_text(unshield(link.attrib['title']))})" if link.get("title") else ""
        if _WEB.fullmatch(href) and not nested:
            return _tag("a", words or escape(href), {"href": href}) + title
        if not is_reference(href):
            return words + (f" ({escape(href)})" if href else "") + title
        target = self._find(href) if self._find else None
        if not target or nested:
            return (words or escape(unquote(href).lstrip("#"))) + title
        page = f'<span class="page-note"> (page&#160;<pageref to="{target.id}"/>)</span>'
        return _tag("a", (words or running_text(target.title)) + page, {"href": f"#{target.id}"}) + title

    def _term(self, term: Element) -> str:
        entry = " ".join(unshield(term.attrib["entry"]).split()) or unshield(plain_text(term))
        words = self._inside(term)
        entry = unescape(running_text(entry[:1].upper() + entry[1:]))
        return _tag("term", words, {"entry": entry}) if self._find and entry else words

    def _footnote(self, mark: Element) -> str:
        name = mark.attrib["name"]
        note = self._notes.get(name)
        if note not in self._marked or note is None:
            self._draft.lacks_note(name, known=note is not None)
            return escape(unshield(f"[^{name}]"))
        before, self._before = self._before, " "
        earlier = self._take_figures()
        words = flatten(self._inside(note) + self._take_figures())
        self._before, self._figures = before, [earlier] if earlier else []
        return _tag("footnote", words) if self._find else f" ({words})"

    def _note(self, note: Element) -> str:
        """A note that nothing refers to is printed where it stands."""
        if note in self._marked:
            return ""
        label = escape(unshield(f"[^{note.attrib['name']}]: "))
        return _tag("p", label + flatten(self._inside(note)))


_SPECIAL: dict[str, Callable[[Writer, Element], str]] = {
    "br": Writer._empty,
    "hr": Writer._empty,
    "set": Writer._already_set,
    "code": Writer._verbatim,
    "pre": Writer._verbatim,
    "img": Writer._image,
    "a": Writer._link,
    "term": Writer._term,
    "footnote": Writer._footnote,
    "note": Writer._note,
}


def _holds_figures(element: Element) -> bool:
    return element.tag in VOCABULARY and "figure" in VOCABULARY[element.tag].holds


def _tag(name: str, inside: str, attributes: dict[str, str] | None = None) -> str:
    written = "".join(f' {key}="{quote(value)}"' for key, value in attributes.items()) if attributes else ""
    return f"<{name}{written}>{inside}</{name}>"
