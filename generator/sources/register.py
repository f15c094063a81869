"""Finding an item by its id or its name, as people type them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from generator.problems import Place, Refusal
from generator.text.names import fold
from generator.text.near_misses import suggest
from generator.text.phrases import quoted
from generator.text.slugs import slug


class Register:
    """The ids of one kind of item, each with its name or title."""

    def __init__(self, names: Mapping[str, str], noun: str, unread: Sequence[str] = ()) -> None:
        self.names, self.noun, self.unread = names, noun, unread

    @cached_property
    def _loose(self) -> dict[str, list[str]]:
        by_name, by_id = defaultdict(list), defaultdict(list)
        for id, name in self.names.items():
            by_name[slug(name)].append(id)
            by_id[slug(id)].append(id)
        return by_name | by_id | {fold(id): [id] for id in self.names}

    def id_of(self, typed: str, place: Place) -> str:
        if typed in self.names:
            return typed
        stem = typed.removesuffix(".yaml").removesuffix(".yml").removesuffix(".md")
        found = self._loose.get(fold(typed)) or self._loose.get(slug(stem), [])
        if len(found) == 1:
            return found[0]
        if found:
            message = f"more than one {self.noun} is called {quoted(typed)}"
            raise Refusal(place.problem(message, f"use its id: {', '.join(found[:20])}"))
        if any(slug(stem) in words for words in self.unread):
            raise Refusal()  # its file is already reported
        raise Refusal(place.problem(f"there is no {self.noun} {quoted(typed)}", suggest(stem, self.names)))
