"""The title of a Markdown file that has none in its front matter."""

import re
from typing import NamedTuple

from generator import limits
from generator.model.item import Prose
from generator.problems import Place
from generator.sources.nodes import prose
from generator.sources.values import plain

_WORDS = rf"(\S.{{0,{limits.NAME_LENGTH - 1}}})"
_OPENING = re.compile(rf" {{0,3}}(?:#{{1,6}}[ \t\xa0]+{_WORDS}|{_WORDS}\n(?:=+|-{{3,}})[ \t]*)(?:\n|$)")
_ID = re.compile(r"\{:? ?#([^\s{}]+)[^{}]*\}$")
_MARKUP = re.compile(r"\\([^\w\s])|(?<!\w)(\*{1,3}|_{1,3}|`)(\S(?:.*?\S)??)\2(?!\w)")
_NUMBERING = re.compile(r"^\d+[\s._-]+(?=\S)")


class Heading(NamedTuple):
    title: str
    id: str
    rest: Prose


def opening_heading(body: Prose) -> Heading | None:
    match = _OPENING.match(body)
    if not match:
        return None
    words = plain(match[1] or match[2])
    id = _ID.search(words)
    words = re.sub(r" #+$", "", _ID.sub("", words).rstrip())
    rest = prose(body[match.end() :], Place(body.place.file, body.place.line + match[0].count("\n")))
    return Heading(_MARKUP.sub(lambda mark: mark[1] or mark[3], words), id[1] if id else "", rest)


def title_of_file(stem: str) -> str:
    """`02-making-a-hero` gives “Making a hero”."""
    words = re.sub(r"[\s_-]+", " ", _NUMBERING.sub("", stem)).strip() or stem
    return words[:1].upper() + words[1:]
