"""What the words of a heading mark: a scene, a handout, a person, the cast, the recap or the record of play."""

import re
from typing import NamedTuple

from generator.text.numbers import NUMERALS

_LABEL = rf"\d{{1,3}}(?:\.\d+|[a-z])?|[a-z]\d{{0,2}}|[ivx]{{2,5}}|{'|'.join(NUMERALS)}"
_SCENE_OR_HANDOUT = re.compile(
    rf"""
    \W*+ (?: \d+[.)][ ]* | (?:act|part)[ ]\w+\W+ )?                      # “3. ” or “Act 1, ”
    (?: (?:players?['’]?s?|optional|final|opening|bonus)[ ] )?
    (?P<kind> scene|handout|hand-out )
    (?: [ ]* (?:\#|no\.?[ ])? [ ]* (?<![a-z](?=[a-z])) (?P<label>{_LABEL})\b )?
    (?P<aside> [ ]* [(\[] [^()\[\]]* [)\]] )?                            # “(20 min)”
    (?: [ ]*$
      | (?: [ ]*[:：.–—|]+ | [ ]+-+ | -+[ ] | (?(label) (?:-+|[,)]|[ ](?=(?-i:[^a-z]))) | --+ ) )
        [ ]* (?P<title>.*) )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_COLON_OR_DASH = r"(?: *[:：–—]| -+) *"
_OTHER_KINDS = {
    kind: re.compile(form, re.IGNORECASE)
    for kind, form in {
        "person": rf"person{_COLON_OR_DASH}(?P<title>\S.*)",
        "cast": r"(?:the )?cast(?: of characters| list)?(?:(?: *[:(–—]| -).*)?[\s.…]*",
        "previously": rf"previously(?:,? (?:on|in) .*|(?:{_COLON_OR_DASH}|\.).*)?[\s.…]*",
        "after": r"after the game[\s:.…]*",
    }.items()
}
_ORNAMENT_OR_NUMBER = re.compile(r"^(?:\W+|\d+[.)] *)")
_TIME = (
    r"(?:(?:about|approx\.?|around|c\.|~) ?)?(?:\d+ ?(?:[-–]|to) ?)?"
    r"(?:(?P<hours>\d{1,2}(?:\.\d+)?) ?(?:hours?|hrs?|h)(?: ?(?P<more>\d\d?) ?(?:minutes?|mins?|m)?)?"
    r"|(?P<minutes>\d{1,4}) ?(?:minutes?|mins?|m|['’′]))\.?"
)
_DURATION = re.compile(_TIME, re.IGNORECASE)
_TIME_IN_TITLE = re.compile(rf"(?:^|[(\[] ?|[,;:|·–—] ?| -+ | (?=~)){_TIME}(?= ?[)\],;]|$)", re.IGNORECASE)
_ASIDE = re.compile(r"(.*?) *[(\[]([^()\[\]]*)[)\]]")
_ROLE = re.compile(r", (?!(?:[JS]r|Esq)\b)| [–—-]+ |[—:] ?")
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii".split()


class Title(NamedTuple):
    """The meaning of a heading."""

    kind: str  # scene, handout, person, cast, previously or after; empty for an ordinary heading
    words: str
    label: str = ""  # the 3 of “Scene 3”


def title_of(words: str) -> Title:
    """Return what a heading with these plain words marks."""
    if found := _SCENE_OR_HANDOUT.fullmatch(words):
        title = f"{found['title'] or ''}{found['aside'] or ''}".strip()
        return Title(found["kind"].lower().replace("-", ""), title, found["label"] or "")
    bare = _ORNAMENT_OR_NUMBER.sub("", words)
    for kind, form in _OTHER_KINDS.items():
        if found := form.fullmatch(bare):
            return Title(kind, found.groupdict().get("title", ""))
    return Title("", words)


def section_of(words: str) -> str:
    """Return the kind of section that a heading with these words opens, or "" for an ordinary heading."""
    return title_of(words).kind


def in_digits(label: str) -> str:
    """Return a number such as “Two” or “II” in digits, and any other label as it is."""
    for numerals in (NUMERALS, _ROMAN):
        if label.lower() in numerals:
            return str(numerals.index(label.lower()) + 1)
    return label


def minutes_in(words: str) -> int | None:
    """Return the minutes in a time such as “1 h 30”, or None if it is no time. A range gives its longer end."""
    found = _DURATION.fullmatch(words)
    return _minutes(found) if found else None


def without_time(title: str) -> tuple[str, int | None]:
    """Split a title such as “The Docks (20 min)” into its words and its minutes."""
    found = _TIME_IN_TITLE.search(title)
    if not found:
        return title, None
    before, after = title[: found.start()], title[found.end() :].lstrip()
    bracket = found[0][0]
    if bracket in "([":
        is_alone_in_brackets = after[:1] in ")]"
        after = after[1:] if is_alone_in_brackets else bracket + after[1:].lstrip()
    return " ".join(f"{before}{after}".split()), _minutes(found)


def without_aside(title: str) -> tuple[str, str]:
    """Split a title into its words and what stands in brackets at its end."""
    found = _ASIDE.fullmatch(title)
    return (found[1], found[2]) if found else (title, "")


def name_and_role(words: str) -> tuple[str, str]:
    """Split a person's heading, such as “Ida Marrow, harbour master” or “Crow (villain)”."""
    words, aside = without_aside(words.rstrip(" :"))
    name, *role = _ROLE.split(words, maxsplit=1)
    return name.strip(), ", ".join(filter(None, (*role, aside)))


def _minutes(found: re.Match[str]) -> int:
    return round(float(found["hours"] or 0) * 60) + int(found["more"] or found["minutes"] or 0)
