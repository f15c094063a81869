"""Finding an item by its id or its name, as people type them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from generator.problems import Place, Refusal
from generator.text.names import fold
from generator.text.near_misses import did_you_mean, near_miss, one_of
from generator.text.phrases import quoted
from generator.text.slugs import slug

_SUFFIX = re.compile(r"\.(?:ya?ml|md)$")


class Register:
    """The ids of one kind of item, each with its name or title. Within a file, that file's own items come first."""

    def __init__(self, names: Mapping[str, str], noun: str, unread: Mapping[str, str] | None = None) -> None:
        self.names, self.noun = dict[str, str](), noun
        self.unread = unread or {}  # the words of each file of this kind that could not be read
        # For each file, these are the unread files that hold what it names.
        self.waiting = defaultdict[str, set[str]](set)
        self._ids = defaultdict[tuple[str, str], dict[str, None]](dict)  # by a sort of name, and the name
        for id, name in names.items():
            self.add(id, name)

    def add(self, id: str, name: str) -> None:
        self.names[id] = name
        for key in (("id", fold(id)), ("slug", slug(id)), ("name", slug(name))):
            self._ids[key][id] = None

    def call(self, id: str, file: str, names: Iterable[str], *, in_part: bool = False) -> None:
        """Give an item more names that hold only in one file, such as “Scene 3”.

        With `in_part`, they are parts of a name, such as a surname, which are tried last.
        """
        for name in filter(str.strip, names):
            self._ids[f"part {file}" if in_part else f"in {file}", slug(name)][id] = None

    def find(self, typed: str, place: Place, *, in_part: bool = False) -> str | None:
        found = self._matches(typed, place, in_part)
        return found[0] if len(found) == 1 else None

    def id_of(self, typed: str, place: Place, advice: str = "") -> str:
        found = self._matches(typed, place, in_part=True)
        if len(found) == 1:
            return found[0]
        if found:
            message = f"more than one {self.noun} is called {quoted(typed)}"
            raise place.refusal(message, f"use its id: {', '.join(found[:20])}")
        stem = _SUFFIX.sub("", typed)
        if holders := [file for file, words in self.unread.items() if slug(stem) in words]:
            self.waiting[place.file].update(holders)
            raise Refusal()  # the fault in that file is reported already
        raise place.refusal(f"there is no {self.noun} {quoted(typed)}", self.remedy(stem, place) + advice)

    def remedy(self, typed: str, place: Place) -> str:
        """Return the hint for an unknown name, which offers the nearest name or else lists those that there are.

        An adventure's own items are offered by name, as its writer knows them. Others are offered by id.
        """
        own = (id for (sort, _), ids in self._ids.items() if sort == f"in {place.file}" for id in ids)
        names = [self.names[id] for id in dict.fromkeys(own)]
        meant = near_miss(typed, [*names, *self.names])
        return did_you_mean(meant) if meant else one_of(names or self.names)

    def _matches(self, typed: str, place: Place, in_part: bool) -> list[str]:
        if typed in self.names:
            return [typed]
        name = slug(_SUFFIX.sub("", typed))
        keys = [(f"in {place.file}", name), ("id", fold(typed)), ("slug", name), ("name", name)]
        if in_part:
            keys.append((f"part {place.file}", name))
        return next((list(self._ids[key]) for key in keys if key in self._ids), [])
