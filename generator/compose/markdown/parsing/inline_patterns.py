"""The marks that can stand within a line, beyond those that Python-Markdown and its extensions know."""

import re
from collections.abc import Callable
from html import unescape
from html.entities import html5
from typing import cast
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import (
    ImageInlineProcessor,
    InlineProcessor,
    LinkInlineProcessor,
    Pattern,
    ReferenceInlineProcessor,
)
from markdown.util import AtomicString

from generator.compose.markdown.parsing.html_tags import INLINE_TAGS, attributes_of, tag_pattern
from generator.compose.markdown.parsing.labels import PANDOC_SPAN, label_in
from generator.compose.markdown.typography import printable, shield, unshield
from generator.sources.markdown.attribute_lists import KRAMDOWN_LIST

Found = tuple[Element | str | None, int | None, int | None]

PICTURE_NAME = re.compile(r"\.(?:png|jpe?g|gif|webp|bmp|tiff?|svg|avif)$", re.IGNORECASE)
_SIZE = re.compile(r"(?:^|\|) *\d+(?:x\d+)? *$")  # as Obsidian writes it: `map.png|300`
# What follows a link's words: an address, whose own brackets must pair, and perhaps a title.
_PAIRED = r"\((?:[^()]|\([^()]*+\))*+\)"
_DESTINATION = re.compile(
    rf"""\(\s*+(?:<(?P<bracketed>[^<>]*+)>|(?P<bare>(?:[^()]|{_PAIRED})*?))"""
    r"""(?:(?<!\s)\s++(?:"(?P<double>[^\n]*?)"|'(?P<single>[^\n]*?)'|\((?P<round>[^()]*+)\)))?(?<!\s)\s*+\)"""
)


class Patterns:
    """The inline patterns of one parser. Each is tried on every paragraph, so it is used only if the text has its sign."""

    def __init__(self, markdown: Markdown) -> None:
        self._markdown = markdown
        self._signs: dict[Pattern, str] = {}
        words = markdown.inlinePatterns
        for name in ("automail", *_OURS):
            words.deregister(name, strict=False)
        code = words["backtick"]  # a look at the first letter makes its search five times as fast
        code.compiled_re = re.compile(rf"(?=[\\`]){code.pattern}", code.compiled_re.flags)
        for name in ("reference", "image_reference"):  # `[a] [b]` is two links
            words[name].RE_LINK = re.compile(r"\[([^\]]*)\]")  # type: ignore[attr-defined]
        self._signs |= {
            code: "`",
            words["escape"]: "\\",
        }

    def needed_by(self, text: str) -> list[Pattern]:
        """List the patterns that could match something in this text, and make any that are new."""
        markdown, words, text = self._markdown, self._markdown.inlinePatterns, text.lower()
        for name, (sign, priority, make, pattern) in _OURS.items():
            if sign in text and name not in words:
                words.register(made := make(pattern, markdown), name, priority)
                self._signs[made] = sign
        usable = (
            one for one in words if markdown.references or not isinstance(one, ReferenceInlineProcessor)
        )
        return [one for one in usable if self._signs.get(one, "") in text]


def _bare_address(scheme: str, markdown: Markdown) -> InlineProcessor:
    """Make the pattern for a web address without brackets, which starts as `scheme` says."""
    from pymdownx.magiclink import RE_LINK, MagiclinkExtension, MagiclinkPattern

    pattern = MagiclinkPattern(RE_LINK.replace("(?xi)", f"(?xi)(?={scheme})"), markdown)
    pattern.config = MagiclinkExtension().getConfigs()
    return cast(InlineProcessor, pattern)


def _bare_mail(_: str, markdown: Markdown) -> InlineProcessor:
    """Make the pattern for an email address without brackets."""
    from pymdownx.magiclink import RE_MAIL

    return _BareMail(RE_MAIL, markdown)


class _Link(LinkInlineProcessor):
    """A link whose address ends at its own closing bracket.

    Python-Markdown takes an apostrophe in an address for the start of a title, and then reads on into the
    rest of the paragraph.
    """

    def getLink(self, data: str, index: int) -> tuple[str, str | None, int, bool]:
        """Return the address and title that start at `index`, where they end, and whether there are any."""
        found = _DESTINATION.match(data, index)
        if not found:
            return "", None, index, False
        address = found["bracketed"] or found["bare"] or ""
        title = found["double"] or found["single"] or found["round"]
        return self.unescape(address).strip(), title and self.unescape(title), found.end(), True


class _Figure(_Link, ImageInlineProcessor):
    """The pattern for a picture. Its caption becomes its text, where Markdown goes on to look for emphasis."""

    def unescape(self, text: str) -> str:
        return text

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        image, start, end = super().handleMatch(m, data)
        if isinstance(image, Element):
            image.set("alt", _SIZE.sub("", alt) if "|" in (alt := image.get("alt", "")) else alt)
            image.text = image.get("title") or image.get("alt")
            for name, value in image.items():
                image.set(name, super().unescape(value).strip())
        return image, start, end


class _Pattern(InlineProcessor):
    """A pattern whose subclasses say only what each match becomes."""

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        return self.make(m), m.start(), m.end()

    def make(self, match: re.Match[str]) -> Element | str:
        raise NotImplementedError


class _FootnoteMark(_Pattern):
    def make(self, match: re.Match[str]) -> Element:
        return Element("footnote", name=self.unescape(match[1]))


class _Term(_Pattern):
    def make(self, match: re.Match[str]) -> Element:
        term = Element("term", entry=self.unescape(match[2] or "").strip())
        term.text = match[1].strip()
        return term


class _Address(_Pattern):
    def make(self, match: re.Match[str]) -> Element:
        address = self.unescape(match[1])
        link = Element("a", href=address if ":" in address else f"mailto:{address}")
        link.text = AtomicString(shield(address))
        return link


class _BareMail(_Address):
    ANCESTOR_EXCLUDES = ("a",)


class _WikiLink(InlineProcessor):
    """The pattern for `[[Page#Heading|words]]` and `![[picture|caption]]`.

    No other page is ever pulled in, since it may be the GM's.
    """

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        embed = data[m.start() - 1 : m.start()] == "!"
        name, _, words = map(str.strip, self.unescape(m[1]).replace("\\|", "|").partition("|"))
        page, _, heading = name.partition("#")
        if embed and PICTURE_NAME.search(page):
            element = Element("img", src=page, alt=_SIZE.sub("", words))
            element.text = element.get("alt")
        else:
            headings = [part for part in heading.split("#") if not part.startswith("^")]
            parts = [page.removesuffix(".md"), *headings]
            element = Element(
                "wikilink", page=parts[0].rpartition("/")[2], heading=headings[-1] if headings else ""
            )
            element.text = words or " › ".join(filter(None, parts)) or name
            embed = embed and not data[m.start() - 2 : m.start() - 1].isalnum()  # as in “Run![[Docks]]”
        return element, m.start() - 1 if embed else m.start(), m.end()


class _Tag(_Pattern):
    """The pattern for an inline HTML tag."""

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        """Match a tag, unless it stands as a word and is never closed, as in “press <b> twice”."""
        name = m["name"].lower()
        opens = not (m["end"] or m["attributes"] or name in ("br", "wbr") or m[0].endswith("/>"))
        if opens and data[m.end() : m.end() + 1] in " \n.,;:!?)" and f"</{name}" not in data.lower():
            return None, None, None
        return super().handleMatch(m, data)

    def make(self, match: re.Match[str]) -> Element | str:
        name, typed = (
            INLINE_TAGS[match["name"].lower()],
            attributes_of(unshield(self.unescape(match["attributes"]))),
        )
        label = typed.get("id") or (typed.get("name", "") if name == "a" else "")
        if name == "br":
            return Element("br")
        if name == "img":
            return Element("img", {key: typed.get(key, "") for key in ("src", "alt", "title")}, optional="")
        if not name or match[0].endswith("/>"):
            return Element("anchor", label=label) if label else ""
        link = {"href": typed.get("href", ""), "label": label} if name == "a" else {}
        return Element("tag", link | {"tag": match["end"] + name})


class _Attributes(_Pattern):
    def make(self, match: re.Match[str]) -> Element | str:
        label = label_in(self.unescape(match[0]))
        return Element("anchor", label=label) if label else ""


class _Span(_Pattern):
    def make(self, match: re.Match[str]) -> Element:
        style = re.search(r"\.(?:(underline|ul)|mark)\b", match[2])
        span = Element(
            ("u" if style[1] else "mark") if style else "a", label=label_in(self.unescape(match[2]))
        )
        span.text = match[1]
        return span


class _InlineNote(_Pattern):
    def make(self, match: re.Match[str]) -> Element:
        note = Element("inline-note")
        note.text = match[1]
        return note


class _Entity(_Pattern):
    def make(self, match: re.Match[str]) -> str:
        known = match[1].startswith("#") or f"{match[1]};" in html5
        return shield((printable(unescape(match[0])).strip("\r\n\t") if known else "") or match[0])


class _FoundryLink(_Pattern):
    """Foundry's link to one of its own records, `@UUID[Actor.x]{Foreman Brack}`, of which the label prints."""

    def make(self, match: re.Match[str]) -> str:
        return match["label"]


class _FoundryRoll(_Pattern):
    """Foundry's button that rolls dice, `[[/r 1d6 # Damage]]{Label}`, of which the label or the dice print."""

    def make(self, match: re.Match[str]) -> str:
        dice, _, purpose = map(str.strip, match["dice"].partition("#"))
        return match["label"] or shield(f"{dice} ({purpose})" if purpose else dice)


class _Times(_Pattern):
    """The pattern that keeps the stars of a sum such as 2*3*4, which would otherwise print as 234."""

    def make(self, match: re.Match[str]) -> str:
        return shield(match[0])


class _LineBreak(_Pattern):
    def make(self, match: re.Match[str]) -> Element:
        return Element("br")


# Our own patterns by name. Each has the sign that a text must hold for it to be tried, its priority, the
# function that makes it, and its regular expression.
_OURS: dict[str, tuple[str, int, Callable[[str, Markdown], InlineProcessor], str]] = {
    "linebreak": ("\n", 185, _LineBreak, r"  \n|\\\n"),
    "foundry_roll": (
        "[[/",
        184,
        _FoundryRoll,
        r"\[\[/[a-z]++ ++(?P<dice>(?:[^\[\]\n]|\[[^\[\]\n]*+\])++)\]\](?:\{(?P<label>[^{}]*+)\})?",
    ),
    "foundry_link": ("]{", 183, _FoundryLink, r"@[A-Z][A-Za-z]++\[[^\[\]]++\]\{(?P<label>[^{}]++)\}"),
    "wikilink": ("[[", 182, _WikiLink, r"\[(?<!\\\[)\[([^\[\]<\n]+)\]\](?!\()"),
    "html": ("<", 178, _Tag, tag_pattern(INLINE_TAGS)),
    "attributes": ("{:", 177, _Attributes, KRAMDOWN_LIST),
    "span": ("]{", 177, _Span, PANDOC_SPAN),
    "inline_note": ("^[", 176, _InlineNote, r"\^\[((?:[^\[\]]|\[[^\[\]]*+\])++)\]"),
    "footnote": ("[^", 175, _FootnoteMark, r"\[\^([^\[\]\s]+)\]"),
    "term": (":term[", 174, _Term, r":(?<![\w:]:)(?i:term)\[([^\[\]=]*)(?:=([^\[\]]*))?\]"),
    "link": ("](", 160, _Link, r"(?<!!)\["),
    "image_link": ("![", 150, _Figure, r"!\["),
    "autolink": ("<", 120, _Address, r"<((?i:[a-z][a-z\d+.-]+://|mailto:)[^\s<>]+|[\w.+-]+@[\w.-]+)>"),
    "bare_address": ("://", 86, _bare_address, "[hf]"),
    "bare_www": ("www.", 85, _bare_address, "w"),
    "bare_mail": ("@", 84, _bare_mail, ""),
    "entity": ("&", 80, _Entity, r"&(#\d{1,7}|#[xX][\da-fA-F]{1,6}|\w+);"),
    "times": ("*", 70, _Times, r"\*(?<=\d\*)(?=\d)"),
}
