"""The names that paragraphs give to the scenes, people and handouts which they are made into."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from generator.review.blocks import BULLET, Block
from generator.sources.markdown.comments import OpenComment, uncommented
from generator.sources.markdown.headings import without_markup

_CAPITAL_WORD = r"[^\W\da-z][\w'’.-]*"
_LEAD = re.compile(
    r"(?:(?P<stars>\*{2,3}|__)(?P<bold>[^*_]{2,80}?)[:.]?(?P=stars)|(?P<link>\[\[[^\[\]]{2,80}\]\])"
    rf"|(?P<plain>(?=\w[\w.]){_CAPITAL_WORD}(?: (?:{_CAPITAL_WORD}|of|the|de|van|von)){{0,4}})"
    r"(?=(?: \([^()]{1,60}\))?(?::| [-–—] |—)))"
    r"(?P<role> \([^()]{1,60}\))?(?:\s*[:.,–—-]+\s*|\s+(?=[^a-z])|\s*$)"
)
_OPENING_SIGN = re.compile(r"^(?:(?:\w|\d\d) [-–—] |[#\W_]+)")
_END_OF_PHRASE = re.compile(r"(?<!\b[A-Z][a-z])(?<!\bMrs)[.!?;:,](?: |$)| [-–—(]|—")
_IN_BRACKETS = re.compile(r" \([^()]*\)")
_WORD = re.compile(r"\w+")
_LITTLE_WORDS = frozenset(
    "a an and are as at be by can for from has have in into is it of on or out that the their to with".split()
)
_MOST_WORDS = 8


class Lead(NamedTuple):
    """The name with which a paragraph opens, as in “**Old Meg:** She sells bait”, and the lines after it."""

    name: str
    rest: tuple[str, ...]


def lead_of(block: Block) -> Lead | None:
    """Return the name that opens the block, if it is in bold, is a link, or stands before a colon or a dash."""
    if block.shape not in ("paragraph", "item"):
        return None
    bullet = BULLET.match(block.body[0])
    first = block.body[0][bullet.end() if bullet else 0 :].strip()
    if not (found := _LEAD.match(first)):
        return None
    name = (found["bold"] or found["link"] or found["plain"]).strip() + (found["role"] or "")
    margin = " " * (bullet.end() if bullet else 0)
    rest = [first[found.end() :], *(line.removeprefix(margin) for line in block.body[1:])]
    return Lead(name, tuple(rest if rest[0] else rest[1:]))


def name_for(block: Block) -> str:
    """Return a name for what the block is to become: its lead, the whole of a short line, or its first words."""
    if block.shape != "heading" and (lead := lead_of(block)) and lead.rest:
        return lead.name
    if block.is_like_a_title:
        return block.text
    if block.shape == "picture":
        described = re.search(r"!\[([^\[\]]+)\]", block.text)
        return described[1] if described else "Picture"
    text = block.text if block.shape != "box" else " ".join(block.body[1:-1])
    return first_words(text.replace("|", ",") if block.shape == "table" else text)


def foe_name_for(block: Block) -> str:
    """Return the block's name in a form that a “Foe:” line reads as one foe, without commas or brackets."""
    return re.split(r"[,;(]| [-–—] ", without_markup(name_for(block)), maxsplit=1)[0].strip(" :") or "Foe"


def people_named(block: Block, people: Iterable[str]) -> list[str]:
    """List those of these people whose surname is one of the block's words."""
    words = set(_WORD.findall(block.words))
    return [name for name in people if words.intersection(_WORD.findall(name)[-1:])]


def first_words(markdown: str) -> str:
    """Return the opening phrase of some text. One that is too long for a title is cut, and ends in “…”."""
    with suppress(OpenComment):
        markdown, _ = uncommented(markdown)
    text = _IN_BRACKETS.sub("", _OPENING_SIGN.sub("", without_markup(markdown[:300]).strip()))
    phrase = _END_OF_PHRASE.split(text, maxsplit=1)[0].strip('"“”*_ ').split()
    if len(phrase) <= _MOST_WORDS:
        return " ".join(phrase) or "Untitled"
    words = phrase[: _MOST_WORDS - 1]
    while len(words) > 1 and words[-1].lower() in _LITTLE_WORDS:
        words.pop()
    return f"{' '.join(words)}…"
