"""The people under the Cast heading: telling them from other text, and the draft of each."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby

from generator.model.encounter import Foe
from generator.sources.adventure.cast_table import tabled_people
from generator.sources.adventure.draft_builder import Context, DraftBuilder
from generator.sources.adventure.lines import BULLET, PICTURE, TextLine, indent, labelled
from generator.sources.adventure.passages import NEXT_KEY, Passage, keys_of, passages
from generator.sources.adventure.titles import without_aside
from generator.sources.foe_lines import details_in
from generator.sources.markdown.headings import without_markup
from generator.sources.records.drafts import Draft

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
_ROLE = re.compile(r", (?!(?:[JS]r|Esq)\b)| [–—-]+ |[—:] ?")
_FULL_NAME = r"[^\W\da-z][\w.'’-]*(?: [^\W\da-z][\w.'’-]*){1,3} [(–—-]"  # which needs no bullet
_LEAD = re.compile(r"(.*?[.!?]|[^\W\d][\w'’-]*(?: [\w'’-]+)?,) (?=\w+[,.] \d+ wounds?\b|\d+ wounds?\b)")
_LISTED = re.compile(
    rf"(?:{BULLET.pattern}|(?={_FULL_NAME}))(?:(?P<marked>\*\*[^*]+\*\*|\[\[[^\[\]]+\]\])|(?P<name>[^\W\da-z][\w.'’-]*(?: [\w.'’-]+){{0,3}}?)"
    r"(?=[,:]| [(–—-]|$))(?P<role> \([^()]*\)|, [^.:;–—]{1,40}(?=[.:;–—]|$))?[ ,.:;–—-]*(?P<rest>.*)"
)


def describes_person(line: TextLine) -> bool:
    return _key_in(line) in _TELLING_KEYS or bool(_NUMBERS.search(line.text))


def name_and_role(words: str) -> tuple[str, str]:
    """From “Ida Marrow, harbour master” or “Crow (villain)”."""
    words, aside = without_aside(words.rstrip(" :"))
    name, *role = _ROLE.split(words, maxsplit=1)
    return name.strip(), ", ".join(filter(None, (*role, aside)))


def _numbers_in(line: TextLine, ratings: Collection[str]) -> dict[str, str] | None:
    """The keys in a line such as “Elite, 20 wounds. Hatpin +3 (2 damage).”, if it says nothing else."""
    label, mark = labelled(line), BULLET.match(line.text)
    text = label.value if label and label.label.lower() == "stats" else line.text[mark.end() if mark else 0 :]
    return None if line.literal or len(text) > 300 else details_in(without_markup(text), ratings)


def listed_people(lines: list[TextLine]) -> Iterator[tuple[TextLine | None, list[TextLine]]]:
    """A cast typed as a list or table: each name with its lines, and with None the lines that are no one's."""
    for is_other, group in groupby(tabled_people(lines), lambda part: part[0] is None):
        parts = list(group)
        yield from _bulleted([line for _, run in parts for line in run]) if is_other else parts


def _bulleted(lines: list[TextLine]) -> Iterator[tuple[TextLine | None, list[TextLine]]]:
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
    """As in “a deckhand. Voice: slow.”"""
    for gap in () if _key_in(line) else NEXT_KEY.finditer(line.text):
        if _key_in(line.with_text(line.text[gap.end() : gap.end() + 60])):
            return [line.with_text(line.text[: gap.start()]), line.with_text(line.text[gap.end() :])]
    return [line]


def _key_in(line: TextLine) -> str | None:
    return (label := labelled(line)) and _KEY_OF(*label)


def person_draft(context: Context, head: TextLine, words: str, lines: list[TextLine]) -> Draft:
    values, (name, role) = DraftBuilder(context, Foe, head), name_and_role(words)
    values.default("name", name)
    about, *numbers = _apart_from_numbers(head.with_text(role), context.ratings)
    found, lines = details_in(role, context.ratings) or {"role": about.text}, [*numbers, *lines]
    for key, run in passages(_spelt_out(lines, context), _KEY_OF):
        picture = PICTURE.match(run[0].text)
        if picture and (path := picture["embed"] or picture["path"]) and "portrait" not in values:
            values.default("portrait", path, run[0])
        else:
            values.add(Passage("notes" if key == "map" else key, run))
    for key, value in found.items():
        values.default(key, value)
    return values.draft()


def _apart_from_numbers(line: TextLine, ratings: Collection[str]) -> list[TextLine]:
    """As in “A brute. Elite, 15 wounds” or “mob boss, elite, 15 wounds”."""
    lead = None if labelled(line) or _numbers_in(line, ratings) else _LEAD.match(line.text)
    if lead and _numbers_in(rest := line.with_text(line.text[lead.end() :]), ratings):
        return [line.with_text(lead[1].removesuffix(",")), rest]
    return [line]


def _spelt_out(lines: list[TextLine], context: Context) -> list[TextLine]:
    """With a labelled line for each number in “Elite, 20 wounds” or “Rating: elite, Wounds: 20”."""
    spelt = []
    for line in (part for each in lines for part in _apart_from_numbers(each, context.ratings)):
        is_prose = _key_in(line) not in (None, "rating", "wounds", "armour")
        numbers = None if is_prose else _numbers_in(line, context.ratings)
        spelt += (
            [line.with_text(f"{key.title()}: {value}") for key, value in numbers.items()]
            if numbers
            else [line]
        )
    return spelt
