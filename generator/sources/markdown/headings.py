"""The plain words of a heading, and the title of a Markdown file that has none in its front matter."""

import re
from html import unescape
from typing import NamedTuple

from generator import limits
from generator.model.item import Prose
from generator.sources.markdown.attribute_lists import ENDING_LIST, id_in
from generator.sources.source import prose
from generator.text.plain import plain

_WORDS = rf"(\S.{{0,{limits.NAME_LENGTH - 1}}})"
_OPENING = re.compile(
    rf" {{0,3}}(?:#{{1,6}}[ \t\xa0]+{_WORDS}|(?:<h[1-6][^<>]*|#{{1,6}})>{_WORDS}</h[1-6]>[ \t]*"
    rf"|(?![-+*] |>){_WORDS}\n(?:=+|-{{3,}})[ \t]*)(?:\n|$)"
)
_MARKUP = re.compile(
    r"\\([^\w\s]|_)|(?<!\w)(\*{1,3}|_{1,3}|`|~~|==)(\S(?:.*?\S)??)\2(?!\w)|(&#?\w+;)"
    r"|\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|(?<!!)\[([^\[\]]*)\]\([^()\s]*\)|(<br */?>)"
    r"|</?(?:a|b|i|u|em|strong|span|small|sup|sub|code)(?: +[\w-]+=[^<>]*)?>"
)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|#]*#)?([^\[\]|]*)(?:\|[^\[\]]*)?\]\]")
_NUMBERING = re.compile(r"^\d+[\s._-]+(?=\S)")


class Heading(NamedTuple):
    """The heading that a text opens with, and the text below it."""

    title: str
    id: str
    rest: Prose


def opening_heading(body: Prose) -> Heading | None:
    """Return the heading on the first line of a text, if there is one."""
    match = _OPENING.match(body)
    if not match:
        return None
    rest = prose(after := body.after(match.end()), after.place)
    return Heading(*heading_words(match[1] or match[2] or match[3]), rest)


def heading_words(typed: str) -> tuple[str, str]:
    """Return a heading's plain words, and the id that it may end in as `{#id}`."""
    words = plain(typed)
    attributes = ENDING_LIST.search(words)
    words = re.sub(r" #+$", "", ENDING_LIST.sub("", words).rstrip())
    return without_markup(words).strip(), id_in(attributes[0]) if attributes else ""


def link_targets(words: str) -> str:
    """Return the text without markup, and with each `[[Note#Heading|words]]` replaced by what it points to."""
    return without_markup(_WIKI_LINK.sub(r"\1", words))


def without_markup(words: str) -> str:
    """Return the words that a line of Markdown shows, without emphasis, links or escapes."""

    def replace(mark: re.Match[str]) -> str:
        if inner := mark[3] or mark[5] or mark[6]:
            return inner if mark[2] == "`" else without_markup(inner)
        return mark[1] or unescape(mark[4] or "") or " " * bool(mark[7])

    return _MARKUP.sub(replace, words)


def title_of_file(stem: str) -> str:
    """Make a title from a file's name, so that `02-making-a-hero` gives “Making a hero”."""
    words = re.sub(r"[\s_-]+", " ", _NUMBERING.sub("", stem)).strip() or stem
    return words[:1].upper() + words[1:]
