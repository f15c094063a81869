"""What the words of a heading made in format 1: a scene, a handout, the cast or the recap."""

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
_LONGEST = 200  # characters


class Title(NamedTuple):
    """The meaning of a heading. A loose one, such as “NPCs”, counted only beside one that is not."""

    kind: str  # empty for an ordinary heading
    words: str
    label: str = ""  # the 3 of “Scene 3”
    loose: bool = False


def title_of(words: str) -> Title:
    """Return what a heading with these plain words made."""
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
