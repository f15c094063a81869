"""Splitting a foe's “Sword Cane +3 (2 damage)” into its `skills` and its `skill_damage`."""

import re
from collections.abc import Iterable, Iterator
from copy import copy

from yaml import MappingNode, Node, ScalarNode

from generator.sources.records.collections import Pair, scalar_at
from generator.text.names import squeeze

DAMAGE = r"\( ?(?:([^()]+?) (?:damage|dmg)|(?:damage|dmg):? ([^()]+?)) ?\)"
_SKILL = re.compile(rf"(?:^|(?<=[,;.\n]))\s*+(?:and )?([^,;\n]*?)[ :]*[-+−]?\d+(?P<damage> ?{DAMAGE})", re.I)


def with_skill_damage(pairs: Iterable[Pair]) -> Iterator[Pair]:
    """Yield a foe's keys, with any damage in brackets moved from `skills` into a `skill_damage` key."""
    for key, value, inherited in pairs:
        found: list[tuple[Node, Node]] = []
        yield key, _without(value, "", found) if squeeze(key.value) == "skills" else value, inherited
        if found:
            yield (
                scalar_at("skill_damage", key),
                MappingNode("", found, value.start_mark, value.end_mark),
                inherited,
            )


def _without(node: Node, name: str, found: list[tuple[Node, Node]]) -> Node:
    """Return a copy of the node without its damage in brackets, and add each skill and its damage to `found`.

    It must be a copy, since an alias may share the node.
    """

    def cut(skill: re.Match[str]) -> str:
        words = re.split(r"\d[.)]* ", skill[1])[-1]
        found.append((scalar_at(words or name, node), scalar_at(skill[3] or skill[4], node)))
        return skill[0].removesuffix(skill["damage"])

    if isinstance(node, ScalarNode):
        return (
            scalar_at(_SKILL.sub(cut, node.value), node)
            if "(" in node.value and len(node.value) < 2000
            else node
        )
    node = copy(node)
    node.value = [
        (_without(entry[0], "", found), _without(entry[1], str(entry[0].value), found))
        if isinstance(entry, tuple)
        else _without(entry, "", found)
        for entry in node.value
    ]
    return node
