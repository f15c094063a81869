"""The plain words of a heading, and the title of a Markdown file that has none in its front matter."""

import re
from html import unescape
from typing import NamedTuple

from generator import limits
from generator.model.item import Prose
from generator.sources.markdown.attribute_lists import ENDING_LIST, id_in
from generator.sources.markdown.scanner import scan
from generator.sources.source import prose
from generator.text.plain import plain

_MARKUP = re.compile(
    r"\\([^\w\s]|_)|(?<!\w)(\*{1,3}|_{1,3}|`|~~|==)(\S(?:.{0,1000}?\S)??)\2(?!\w)|(&#?\w+;)"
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
    first, *below = scan("\n".join(body.split("\n", 2)[:2]))
    if first.kind != "heading" or first.depth or not 0 < len(first.words) <= limits.NAME_LENGTH:
        return None
    lines = [first, *(line for line in below if line.kind == "underline")]
    after = body.after(min(sum(len(line.text) + 1 for line in lines), len(body)))
    return Heading(*heading_words(first.words), prose(after, after.place))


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
        escaped, entity, line_break = mark[1], mark[4], mark[7]
        return " " if line_break else escaped or unescape(entity or "")

    return _MARKUP.sub(replace, words)


def title_of_file(stem: str) -> str:
    """Make a title from a file's name, so that `02-making-a-hero` gives “Making a hero”."""
    words = re.sub(r"[\s_-]+", " ", _NUMBERING.sub("", stem)).strip() or stem
    return words[:1].upper() + words[1:]
