"""Telling the people under the Cast heading from other text, and finding the passages of each."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby

from generator.model.encounter import Foe
from generator.review.format_1.old_reader.cast_table import tabled_people
from generator.review.format_1.old_reader.lines import TextLine, indent, labelled
from generator.review.format_1.old_reader.passages import NEXT_KEY, Passage, keys_of, passages
from generator.sources.adventure.lines import BULLET
from generator.sources.adventure.titles import name_and_role
from generator.sources.foe_lines import details_in
from generator.sources.markdown.headings import without_markup

_KEY_OF = keys_of(
    Foe,
    {
        "wants": "want, goal, motive, motivation",
        "knows": "know",
        "voice": "speaks, accent",
        "skills": "skill",
        "wounds": "hp",
        "portrait": "picture, photo",
        "notes": "note",
    },
)
_TELLING_KEYS = ("voice", "wants", "knows", "rating", "wounds", "skills")
_NUMBERS = re.compile(r"\b\d+ wounds?\b", re.IGNORECASE)
_FULL_NAME = r"[^\W\da-z][\w.'’-]*(?: [^\W\da-z][\w.'’-]*){1,3} [(–—-]"  # which needs no bullet
_LEAD = re.compile(r"(.*?[.!?]|[^\W\d][\w'’-]*(?: [\w'’-]+)?,) (?=\w+[,.] \d+ wounds?\b|\d+ wounds?\b)")
_LISTED = re.compile(
    rf"(?:{BULLET.pattern}|(?={_FULL_NAME}))(?:(?P<marked>\*\*[^*]+\*\*|\[\[[^\[\]]+\]\])|(?P<name>[^\W\da-z][\w.'’-]*(?: [\w.'’-]+){{0,3}}?)"
    r"(?=[,:]| [(–—-]|$))(?P<role> \([^()]*\)|, [^.:;–—]{1,40}(?=[.:;–—]|$))?[ ,.:;–—-]*(?P<rest>.*)"
)


def describes_person(line: TextLine) -> bool:
    """Say whether a line has a key that only a person has, or gives someone's wounds."""
    return _key_in(line) in _TELLING_KEYS or bool(_NUMBERS.search(line.text))


def _numbers_in(line: TextLine, ratings: Collection[str]) -> dict[str, str] | None:
    """Return the keys in a line such as “Elite, 20 wounds. Hatpin +3”, or None if it says anything else."""
    label, mark = labelled(line), BULLET.match(line.text)
    text = label.value if label and label.label.lower() == "stats" else line.text[mark.end() if mark else 0 :]
    return None if line.literal or len(text) > 300 else details_in(without_markup(text), ratings)


def listed_people(lines: list[TextLine]) -> Iterator[tuple[TextLine | None, list[TextLine]]]:
    """Yield each name in a list or a table with its lines. Lines that are no one's come with None."""
    for is_other, group in groupby(tabled_people(lines), lambda part: part[0] is None):
        parts = list(group)
        yield from _bulleted([line for _, run in parts for line in run]) if is_other else parts


def _bulleted(lines: list[TextLine]) -> Iterator[tuple[TextLine | None, list[TextLine]]]:
    """Yield each name in a list with its lines. Lines that are no one's come with None."""
    name: TextLine | None = None
    below = list[TextLine]()
    for line in lines:
        found = None if line.literal or indent(line) > 1 or _key_in(line) else _LISTED.match(line.text)
        if found or (name and line.text[:1].strip() and not BULLET.match(line.text)):
            yield name, below
            name, below = None, []
        if found:
            words = without_markup(found["marked"] or found["name"]).rstrip(":.") + (found["role"] or "")
            name, below = line.with_text(words), _apart_from_keys(line.with_text(found["rest"]))
        else:
            below.append(line)
    yield name, below


def _apart_from_keys(line: TextLine) -> list[TextLine]:
    """Split a line such as “a deckhand. Voice: slow.” before its first key."""
    for gap in () if _key_in(line) else NEXT_KEY.finditer(line.text):
        if _key_in(line.with_text(line.text[gap.end() : gap.end() + 60])):
            return [line.with_text(line.text[: gap.start()]), line.with_text(line.text[gap.end() :])]
    return [line]


def _key_in(line: TextLine) -> str | None:
    """Return the person's key that a line sets, or None."""
    return (label := labelled(line)) and _KEY_OF(*label)


def person_passages(
    head: TextLine, words: str, lines: list[TextLine], ratings: Collection[str]
) -> tuple[str, dict[str, str], list[Passage]]:
    """Return a person's name, the role or the numbers that follow it in their heading, and their passages."""
    name, role = name_and_role(words)
    about, *numbers = _apart_from_numbers(head.with_text(role), ratings)
    in_heading = details_in(role, ratings) or {"role": about.text}
    return name, in_heading, list(passages(_spelt_out([*numbers, *lines], ratings), _KEY_OF))


def _apart_from_numbers(line: TextLine, ratings: Collection[str]) -> list[TextLine]:
    """Split a line such as “A brute. Elite, 15 wounds” before its numbers."""
    lead = None if labelled(line) or _numbers_in(line, ratings) else _LEAD.match(line.text)
    if lead and _numbers_in(rest := line.with_text(line.text[lead.end() :]), ratings):
        return [line.with_text(lead[1].removesuffix(",")), rest]
    return [line]


def _spelt_out(lines: list[TextLine], ratings: Collection[str]) -> list[TextLine]:
    """Return the lines with a labelled line in place of each number in words such as “Elite, 20 wounds”."""
    spelt = []
    for line in (part for each in lines for part in _apart_from_numbers(each, ratings)):
        is_prose = _key_in(line) not in (None, "rating", "wounds", "armour")
        numbers = None if is_prose else _numbers_in(line, ratings)
        spelt += (
            [line.with_text(f"{key.title()}: {value}") for key, value in numbers.items()]
            if numbers
            else [line]
        )
    return spelt
