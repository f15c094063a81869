"""The keys that a labelled line may set, in each kind of section."""

import re
from collections.abc import Callable, Collection
from typing import NamedTuple

from generator.model.encounter import Encounter, Foe
from generator.model.item import Item
from generator.model.session import Handout, Session
from generator.sources.adventure.lines import TextLine, labelled
from generator.sources.adventure.titles import minutes_in
from generator.sources.records.key_spellings import field_for
from generator.text.names import squeeze

KeyOf = Callable[[str, str], str | None]  # takes a label and its value, and returns the key that they set

# These print on a handout, so they count only in the block directly under its heading.
PRINTED_KEYS = ("title", "source", "date", "addressee", "sender", "facts", "photo", "caption")
# The values of these are Markdown, which may run over several lines.
PROSE_KEYS = ("secret", "notes", "voice", "wants", "knows", "special", "tactics", "consequence", "fate")

_LEVELS = {"12": "minimal", "34": "most", "56": "all", "minimal": "minimal", "most": "most", "all": "all"}
_NOTICE = re.compile(
    r"(?:notice|perception) ?\(?(\d) ?(?:\\?[-–—/]|to|or) ?(\d)\)?|(?:notice|perception) (\w+)", re.IGNORECASE
)


class KeyLine(NamedTuple):
    """A line that sets a key."""

    key: str
    value: str


def key_line(line: TextLine, key_of: KeyOf) -> KeyLine | None:
    """Return the key that a line sets, with its value. A dash may stand for the colon."""
    for by_dash in (False, True):
        found = labelled(line, by_dash=by_dash)
        if found and (key := key_of(*found)):
            return KeyLine(key, found.value)
    return None


def _keys(model: type[Item] | None, other_words: dict[str, str], *, but: Collection[str] = ()) -> KeyOf:
    """Return a function that knows a model's keys, less those in `but`, and other words for them."""
    known = {squeeze(word): key for key, words in other_words.items() for word in words.split(",")}

    def key_of(label: str, value: str) -> str | None:
        key = known.get(squeeze(label)) or (field_for(model, label) if model else None)
        return None if key in but else key

    return key_of


# A heading gives the name, and only a quotation gives text for the players. So neither is a key.
_SCENE_KEYS = _keys(
    Encounter,
    {
        "secret": "secrets",
        "skills": "skill",
        "tactics": "tactics",  # of the foes on the line above
        "perception": "notice",
        "consequence": "consequences, consequence 6, consequence (6)",
    },
    but=("title", "text"),
)
_PERSON_KEYS = _keys(
    Foe,
    {
        "secret": "secrets",
        "wants": "want, goal, motive, motivation",
        "knows": "know",
        "voice": "speaks, accent",
        "skills": "skill",
        "wounds": "hp",
        "portrait": "picture, photo",
        "notes": "note",
    },
    but=("name", "text"),
)
_HANDOUT_KEYS = _keys(
    Handout, {"secret": "secrets", "sender": "from", "to": "for, give to", "text": "name"}, but=("text",)
)


def notice_key(label: str) -> str | None:
    """Return the key that a label such as “Notice 3-4” sets, which is then `perception.most`."""
    found = _NOTICE.fullmatch(label)
    level = _LEVELS.get("".join(filter(None, found.groups())).lower()) if found else None
    return f"perception.{level}" if level else None


def _scene_key(label: str, value: str) -> str | None:
    """Return the scene's key that a label sets, or None."""
    if level := notice_key(label):
        return level
    if label.lower() in ("time", "length", "duration") and minutes_in(value):
        return "minutes"
    if label.lower() in ("contest", "difficulty") and value:
        return "contest"
    key = _SCENE_KEYS(label, value)
    return None if key == "perception" and value else key


KEYS_OF: dict[str, KeyOf] = {
    "opening": _keys(
        Session,
        {"secret": "secrets", "characters": "heroes"},
        but=("title", "previously", "exploits", "book"),
    ),
    "scene": _scene_key,
    "person": _PERSON_KEYS,
    "handout": _HANDOUT_KEYS,
    "after": _keys(None, {key: key for key in ("present", "absent", "fate", "stamp")}),
}


def no_keys(label: str, value: str) -> None:
    """Return None for every label, since in the GM's plain notes a labelled line is only prose."""
