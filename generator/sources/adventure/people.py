"""Someone under the Cast heading."""

import re
from collections.abc import Collection, Iterator

from generator.model.encounter import Foe
from generator.sources.adventure.keys import keys_of
from generator.sources.adventure.lines import BULLET, Line, indent, labelled
from generator.sources.adventure.titles import without_aside
from generator.sources.foe_lines import details_in
from generator.sources.headings import without_markup

KEY_OF = keys_of(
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
_NUMBERS = re.compile(r"\b\d+ wounds?\b", re.IGNORECASE)
_ROLE = re.compile(r", (?!(?:[JS]r|Esq)\b)| [–—-]+ |[—:] ?")
_LISTED = re.compile(
    rf"{BULLET.pattern}(?:(?P<marked>\*\*[^*]+\*\*|\[\[[^\[\]]+\]\])|(?P<name>[^\W\da-z][\w.'’-]*(?: [\w.'’-]+){{0,3}}?)"
    r"(?=[,:]| [(–—-]|$))(?P<role> \([^()]*\)|, [^.:;–—]{1,40}(?=[.:;–—]|$))?[ ,.:;–—-]*(?P<rest>.*)"
)


def describes_person(line: Line) -> bool:
    label = labelled(line)
    key = label and KEY_OF(*label)
    return key in ("voice", "wants", "knows", "rating", "wounds", "skills") or bool(
        _NUMBERS.search(line.text)
    )


def name_and_role(words: str) -> tuple[str, str]:
    """From “Ida Marrow, harbour master” or “Crow (villain)”."""
    words, aside = without_aside(words.rstrip(" :"))
    name, *role = _ROLE.split(words, maxsplit=1)
    return name.strip(), ", ".join(filter(None, (*role, aside)))


def numbers_in(line: Line, ratings: Collection[str]) -> dict[str, str] | None:
    """The keys in a line such as “Elite, 20 wounds. Hatpin +3 (2 damage).”, if it says nothing else."""
    label, mark = labelled(line), BULLET.match(line.text)
    text = label.value if label and label.label.lower() == "stats" else line.text[mark.end() if mark else 0 :]
    return None if line.literal or len(text) > 300 else details_in(without_markup(text), ratings)


def listed_people(lines: list[Line]) -> Iterator[tuple[Line | None, list[Line]]]:
    """A cast typed as a list: each name with the lines under it, and with None the lines that are no one's."""
    name: Line | None = None
    below = list[Line]()
    for line in lines:
        found = None if line.literal or indent(line) > 1 or _sets_key(line) else _LISTED.match(line.text)
        if found or (name and line.text[:1].strip() and not BULLET.match(line.text)):
            yield name, below
            name, below = None, []
        if found:
            words = without_markup(found["marked"] or found["name"]).rstrip(":.") + (found["role"] or "")
            name, below = line.saying(words), [line.saying(found["rest"])]
        else:
            below.append(line)
    yield name, below


def _sets_key(line: Line) -> bool:
    label = labelled(line)
    return bool(label and KEY_OF(*label))
