"""What the words of a heading make: a scene, a handout, the cast or the recap."""

import re
from typing import NamedTuple

from generator.text.numbers import NUMERALS

_LABEL = rf"\d{{1,3}}(?:\.\d+|[a-z])?|[a-z]\d{{0,2}}|[ivx]{{2,5}}|{'|'.join(NUMERALS)}"
_NUMBERED = re.compile(
    r"\W*+(?:\d+[.)] *|(?:act|part) \w+\W+)?(?:(?:players?['’]?s?|optional|final|opening|bonus) )?"
    r"(?P<kind>scene|handout|hand-out|encounter)"
    rf"(?: *(?:#|no\.? )? *(?<![a-z](?=[a-z]))(?P<label>{_LABEL})\b)?(?P<aside> *[(\[][^()\[\]]*[)\]])?"
    r"(?: *$|(?: *[:：.–—|]+| +-+|-+ |(?(label)(?:-+|[,)]| (?=(?-i:[^a-z])))|--+)) *(?P<title>.*))",
    re.IGNORECASE,
)
_OTHERS = {
    "cast": r"(?:the )?cast(?: of characters| list)?(?: *[:(].*)?",
    "previously": r"previously(?:,? (?:on|in) .*|(?: *[:.–—]| -) *(?P<title>.*))?",
}
# These are common in any notes, so they count only beside one of the fixed headings.
_LOOSE = {
    "cast": r"(?:the |key |main )?(?:npcs|dramatis person(?:ae|æ)|non-player characters|people|who['’]s who)",
    "previously": r"recap|last time|the story so far",
    "scenes": r"(?:the )?(?:scenes|encounters)",
    "handouts": r"(?:the |player )?handouts",
}
_TIME = (
    r"(?:(?:about|approx\.?|around|c\.|~) ?)?(?:\d+ ?(?:[-–]|to) ?)?"
    r"(?:(?P<hours>\d{1,2}(?:\.\d+)?) ?(?:hours?|hrs?|h)(?: ?(?P<more>\d\d?) ?(?:minutes?|mins?|m)?)?"
    r"|(?P<minutes>\d{1,4}) ?(?:minutes?|mins?|m|['’′]))\.?"
)
_DURATION = re.compile(_TIME, re.IGNORECASE)
_TIMED = re.compile(rf"(?:^|[(\[] ?|[,;:|·–—] ?| -+ | (?=~)){_TIME}(?= ?[)\],;]|$)", re.IGNORECASE)
_ASIDE = re.compile(r"(.*?) *[(\[]([^()\[\]]*)[)\]]")
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii".split()
_LONGEST = 200  # characters


class Title(NamedTuple):
    kind: str  # empty for an ordinary heading
    words: str
    label: str = ""  # the 3 of “Scene 3”
    loose: bool = False


def title_of(words: str) -> Title:
    if len(words) > _LONGEST:
        return Title("", words)
    if found := _NUMBERED.fullmatch(words):
        kind = found["kind"].lower().replace("-", "")
        title = f"{found['title'] or ''}{found['aside'] or ''}".strip()
        return Title(kind.replace("encounter", "scene"), title, found["label"] or "", kind == "encounter")
    bare = re.sub(r"^(?:\W+|\d+[.)] *)|[\s:.…]+$", "", words)
    for table in (_OTHERS, _LOOSE):
        for kind, form in table.items():
            if found := re.fullmatch(form, bare, re.IGNORECASE):
                return Title(kind, found.groupdict().get("title") or "", loose=table is _LOOSE)
    return Title("", words)


def section_of(words: str) -> str:
    """The kind of a heading that is enough to make a document an adventure, or else nothing."""
    title = title_of(words)
    return "" if title.loose else title.kind


def in_digits(label: str) -> str:
    """“Scene Two” and “Scene II” are “Scene 2”."""
    return next(
        (str(row.index(label.lower()) + 1) for row in (NUMERALS, _ROMAN) if label.lower() in row), label
    )


def minutes_in(words: str) -> int | None:
    """Of a range, the longer time."""
    return _minutes(found) if (found := _DURATION.fullmatch(words)) else None


def without_time(title: str) -> tuple[str, int | None]:
    if not (found := _TIMED.search(title)):
        return title, None
    before, after = title[: found.start()], title[found.end() :].lstrip()
    if found[0][0] in "([":
        after = after[1:] if after[:1] in ")]" else found[0][0] + after[1:].lstrip()
    return " ".join(f"{before}{after}".split()), _minutes(found)


def without_aside(title: str) -> tuple[str, str]:
    """The title, and what stands in brackets at its end."""
    found = _ASIDE.fullmatch(title)
    return (found[1], found[2]) if found else (title, "")


def _minutes(found: re.Match[str]) -> int:
    return round(float(found["hours"] or 0) * 60) + int(found["more"] or found["minutes"] or 0)
