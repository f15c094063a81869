"""A foe's “Sword Cane +3 (2 damage)”, parted into its `skills` and its `skill_damage`."""

import re
from collections.abc import Iterable, Iterator
from copy import copy

from yaml import MappingNode, Node, ScalarNode

from generator.sources.records.collections import Pair
from generator.text.names import squeeze

DAMAGE = r"\( ?(?:([^()]+?) (?:damage|dmg)|(?:damage|dmg):? ([^()]+?)) ?\)"
_SKILL = re.compile(rf"(?:^|(?<=[,;.\n]))\s*+(?:and )?([^,;\n]*?)[ :]*[-+−]?\d+(?P<damage> ?{DAMAGE})", re.I)


def with_skill_damage(pairs: Iterable[Pair]) -> Iterator[Pair]:
    for key, value, inherited in pairs:
        found: list[tuple[Node, Node]] = []
        yield key, _without(value, "", found) if squeeze(key.value) == "skills" else value, inherited
        if found:
            yield (
                _saying(key, "skill_damage"),
                MappingNode("", found, value.start_mark, value.end_mark),
                inherited,
            )


def _without(node: Node, name: str, found: list[tuple[Node, Node]]) -> Node:
    """A copy, since an alias may share the node."""

    def cut(skill: re.Match[str]) -> str:
        words = re.split(r"\d[.)]* ", skill[1])[-1]
        found.append((_saying(node, words or name), _saying(node, skill[3] or skill[4])))
        return skill[0].removesuffix(skill["damage"])

    if isinstance(node, ScalarNode):
        return (
            _saying(node, _SKILL.sub(cut, node.value))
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


def _saying(node: Node, text: str) -> Node:
    return ScalarNode("", text, node.start_mark, node.end_mark, getattr(node, "style", None))
