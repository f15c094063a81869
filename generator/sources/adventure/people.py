"""The people of a campaign's adventures: the draft of each, and who is meant by a name in each session.

Entries with the same name are the same person. A later entry keeps the voice and the numbers of the one
before it, except where it gives new ones.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import NamedTuple

from generator.model.encounter import Foe
from generator.problems import Place
from generator.sources.adventure.draft_builder import Context, DraftBuilder
from generator.sources.adventure.lines import PICTURE, as_the_gms
from generator.sources.adventure.passages import Passage
from generator.sources.adventure.sections import Section
from generator.sources.adventure.titles import name_and_role
from generator.sources.records.drafts import Draft
from generator.sources.register import Register
from generator.sources.report import Report
from generator.text.slugs import slug

_OWN_FILE = -1  # the position of an entry in content/foes/, which comes before every session
_KEPT = (
    *("role", "voice", "portrait", "text", "special", "tactics"),
    *("count", "rating", "wounds", "mob", "armour", "damage", "skills", "skill_damage"),
)


def person_draft(context: Context, section: Section, passages: list[Passage]) -> Draft:
    """Return the draft of the person whom a section describes. Their first picture is their portrait."""
    values, (name, role) = DraftBuilder(context, Foe, section.head[0]), name_and_role(section.title)
    values.default("name", name)
    for passage in passages:
        picture = PICTURE.match(passage.lines[0].text) if passage.role == "picture" else None
        if picture and (path := picture["embed"] or picture["path"]) and "portrait" not in values:
            values.default("portrait", path, passage.lines[0])
        elif passage.role != "key":
            values.add("notes", as_the_gms(passage.written))
        elif passage.lines:
            values.add(passage.key, passage.lines)
    values.default("role", role)
    draft = values.draft()
    draft["in_document"] = True
    return draft


def parts_of(name: str) -> list[str]:
    """List the short forms of a name: Sister Benedetta Crow is also Crow, Benedetta Crow and Sister Crow."""
    words = name.split()[:6]
    return [*words, *map(" ".join, combinations(words, 2))]


class People:
    """Every entry for every person of a campaign, in the order of the sessions."""

    def __init__(self, drafts: Mapping[str, Draft], register: Register) -> None:
        self.register = register
        self._entries = defaultdict[str, list[tuple[int, Draft]]](list)  # by name, each with its position
        self._surnames = defaultdict[str, set[str]](set)  # the names that each short form may stand for
        self._read_already = defaultdict[str, list[Draft]](list)  # the entries in each session's file
        for draft in drafts.values():
            if draft.get("in_document"):
                self._read_already[draft.place.file].append(draft)
            else:
                self._record(draft, _OWN_FILE)

    def recall(self, file: str, position: int) -> None:
        """Record the entries of a session that was read earlier, and so is not read again."""
        for draft in self._read_already.pop(file, ()):
            self._record(draft, position)

    def add(self, draft: Draft, position: int, report: Report) -> None:
        """Record the entry of the session at this position, and fill it in from the entry before it."""
        entries = self._entries.get(slug(draft.get("name", "")), [])
        earlier = self._entry_for(entries, position)
        if earlier:
            _fill_in(draft, earlier, report)
        self._record(draft, position)

    def by_name(self, name: str, position: int) -> str | None:
        """Return the id of the person with this full name, as the session at this position knows them, or None."""
        entry = self._entry_for(self._entries.get(slug(name), []), position)
        return entry["id"] if entry else None

    def by_surname(self, name: str, position: int) -> str | None:
        """Return the id of the one person with this surname. Those who were met already come first."""
        names = self._surnames.get(slug(name), set())
        met = {each for each in names if self._entries[each][0][0] <= position}
        candidates = met or names
        return self.by_name(next(iter(candidates)), position) if len(candidates) == 1 else None

    def _record(self, draft: Draft, position: int) -> None:
        """Index an entry by its full name and by its surname."""
        name = draft.get("name", "")
        self._entries[slug(name)].append((position, draft))
        *others, surname = name.split()[-6:] or [""]
        for form in (surname, *(f"{word} {surname}" for word in others)):
            self._surnames[slug(form)].add(slug(name))

    @staticmethod
    def _entry_for(entries: list[tuple[int, Draft]], position: int) -> Draft | None:
        """Return the latest entry up to this position or, failing that, the first one after it."""
        so_far = [entry for entry in entries if entry[0] <= position]
        if len(so_far) > 1 and so_far[-1][0] == _OWN_FILE:
            return None  # two files in content/foes/ have this name, so only an id can tell them apart
        if so_far:
            return so_far[-1][1]
        return entries[0][1] if entries else None


class Cast(NamedTuple):
    """A campaign's people as one session knows them. Each method returns an id, or None."""

    people: People
    position: int
    place: Place

    def by_name(self, name: str) -> str | None:
        """Find someone by id or by full name."""
        register = self.people.register
        if name in register.names:
            return name
        return self.people.by_name(name, self.position) or register.find(name, self.place)

    def in_this_session(self, name: str) -> str | None:
        """Find someone by id, by full name, or by a part of a name in this session's own cast."""
        return self.by_name(name) or self.people.register.find(name, self.place, in_part=True)

    def find(self, name: str) -> str | None:
        """Find someone in any of those ways, or by surname in any session."""
        return self.in_this_session(name) or self.people.by_surname(name, self.position)

    def names(self) -> Iterable[str]:
        """Return everyone's full name."""
        return self.people.register.names.values()


def _fill_in(draft: Draft, earlier: Draft, report: Report) -> None:
    """Give a person's entry the voice and the numbers that it lacks, from their earlier entry."""
    draft["first_id"] = earlier.get("first_id") or earlier["id"]
    for key in _KEPT:
        if key in earlier and key not in draft.lines:
            draft[key] = earlier[key]
        elif key in earlier and isinstance(draft.get(key), Draft):
            merged = draft[key].over(earlier[key], report)
            merged.lines = earlier[key].lines | merged.lines
            draft[key] = merged
    if "wounds" in earlier and not earlier.get("in_document"):
        draft.setdefault("rating", 0)  # which is the default in a file of keys
