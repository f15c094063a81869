"""Turning the difference between two items into the fewest changes to their YAML."""

from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from generator.changes.edits.outline import Node
from generator.changes.edits.splices import Splices, YamlEntry
from generator.model.heroes.character import Skill
from generator.model.item import ItemData
from generator.rules.rulebook import Record
from generator.sources.records.key_spellings import field_for, written_fields
from generator.text.names import fold, squeeze
from generator.text.plain import composed
from generator.text.rated_names import rated_entry


def as_data(value: object) -> Any:
    """Return a record or a value as the plain data that a file holds.

    Defaults are left out, and a skill that has only dots becomes a number.
    """
    if isinstance(value, Record):
        fields = written_fields(type(value))
        data = {name: as_data(getattr(value, name)) for name in fields}
        data = {name: part for name, part in data.items() if part not in ({}, as_data(fields[name].default))}
        if isinstance(value, Skill) and data.keys() <= {"dots"}:
            return data.get("dots")
        if isinstance(value, Skill) and "skill" in data:  # a move's master skill is written first
            return {"skill": data["skill"]} | data
        return data
    if isinstance(value, dict):
        return {name: as_data(part) for name, part in value.items()}
    return [as_data(part) for part in value] if isinstance(value, tuple | list) else value


def differences(old: Record, new: Record) -> list[str]:
    """Return the names of the keys whose values differ between two records."""
    sides = ((name, getattr(old, name), getattr(new, name)) for name in written_fields(type(new)))
    return [name for name, was, now in sides if was is not now and as_data(was) != as_data(now)]


def patch_record(splices: Splices, node: Node, old: Record, new: Record, names: Sequence[str]) -> None:
    """Write the new values of the keys in `names` into the record's node.

    A value that a merge key brings in is overridden here, and never changed where it comes from.
    """
    entries = node.entries
    positions = {field_for(type(new), key.words): position for position, (key, _) in enumerate(entries)}
    removed, added = set(), list[YamlEntry]()
    for name in names:
        after = getattr(new, name)
        if name not in positions:
            added.append((name, as_data(after)))
            continue
        key, child = entries[positions[name]]
        cleared = after in (None, "", (), {}) and child.style not in ("[", "{")
        if cleared and child.lead == child.start and (node.style or not splices.has_comment(key, child)):
            removed.add(positions[name])
        else:
            _patch(splices, node, key, child, getattr(old, name), after)
    splices.rearrange(node, removed, {len(entries): added}, spread=True)


def _patch(splices: Splices, parent: Node, key: Node, node: Node, old: Any, new: Any) -> None:
    """Change the value under `key` from `old` to `new`, rewriting as little of it as can be."""
    if as_data(old) == as_data(new):
        return
    # Records read badly in brackets, so the first ones replace an empty `[]` with lines.
    has_first_records = isinstance(new, tuple) and new and isinstance(new[0], Record) and not node.children
    if isinstance(new, Record) and node.kind == "map" and node.style != ":":
        patch_record(splices, node, old, new, differences(old, new))
    elif isinstance(new, dict) and (table := _Table(splices, node)).holds(old, new):
        table.patch(old, new)
    elif isinstance(new, tuple) and node.kind == "list" and not has_first_records:
        _patch_list(splices, node, old, new)
    else:
        splices.set(parent, key, node, as_data(new), spread=isinstance(new, dict | tuple))


def _patch_list(splices: Splices, node: Node, old: tuple[Any, ...], new: tuple[Any, ...]) -> None:
    """Change a list from `old` to `new`, item by item where its node matches `old`."""
    items = node.children
    places = [position for position, item in enumerate(items) if not item.is_blank]
    if len(places) == len(old):
        patch_items(splices, node, places, old, new)
    else:  # as when an alias stands for a blank
        splices.rearrange(node, range(len(items)), {len(items): [(None, as_data(item)) for item in new]})


def patch_items(
    splices: Splices, node: Node, positions: Sequence[int], old: Sequence[Any], new: Sequence[Any]
) -> None:
    """Change only those items of a list that differ. `positions` says where each old item is in the node."""
    items = node.children
    places = [*positions, len(items)]
    removed, added = set[int](), dict[int, list[YamlEntry]]()
    before, after = ([str(as_data(item)) for item in side] for side in (old, new))
    for start, end, new_start, new_end in _runs(before, after):
        paired = min(end - start, new_end - new_start)
        for step in range(paired):
            item = items[places[start + step]]
            _patch(splices, node, item, item, old[start + step], new[new_start + step])
        removed.update(places[start + paired : end])
        added[places[end]] = added.get(places[end], []) + [
            (None, as_data(item)) for item in new[new_start + paired : new_end]
        ]
    splices.rearrange(node, removed, added)


def skill_node(splices: Splices, table: Node, name: str) -> Node | None:
    """Return the value that stands for one skill in a table of skills, if it has an entry of its own."""
    slot = _Table(splices, table).slots.get(_name(name))
    return slot[0].entries[slot[1]][1] if slot else None


class _Table:
    """A table of skills in a file: a mapping, or a list of `Name`, `Name: value` and `{name: Name, …}`."""

    def __init__(self, splices: Splices, node: Node) -> None:
        self.splices, self.node = splices, node
        self.slots: dict[str, tuple[Node, int]] = {}  # each name's collection, and its position there
        for position, (key, item) in enumerate(node.entries):
            if node.kind == "list" and item.kind == "map" and not _label(item):
                self.slots |= {_name(name.words): (item, n) for n, (name, _) in enumerate(item.entries)}
            else:
                label = _label(item) if node.kind == "list" else None
                self.slots[_name((label[1] if label else key).words)] = (node, position)

    def holds(self, old: ItemData, new: ItemData) -> bool:
        """Return whether the table can be changed entry by entry.

        It cannot if a name that must go is borrowed through a merge key, or shares its entry with another.
        """
        leaving = old.keys() - new.keys()
        for written in self.slots.keys() - map(_name, old) - {"", "<<"}:  # such as `Bluff 3`
            holder, position = self.slots[written]
            names = rated_entry(holder.entries[position][0].words)
            if holder.kind != "list" or len(names) != 1:
                return False
            self.slots[_name(names[0][0])] = holder, position
        if self.node.kind == "list":
            return not {"", "<<"} & self.slots.keys()
        return self.node.kind == "map" and all(_name(name) in self.slots for name in leaving)

    def patch(self, old: ItemData, new: ItemData) -> None:
        """Rename, change, add and remove entries, so that the table says `new` instead of `old`."""
        renamed = _renamed(list(old), list(new))
        removed, added = defaultdict[Node, set[int]](set), dict[int, list[YamlEntry]]()
        waiting: list[YamlEntry] = []  # new entries, which go above the next old one
        for name in old.keys() - new.keys() - set(renamed.values()):
            holder, position = self.slots[_name(name)]
            removed[holder].add(position)
        for name, after in new.items():
            was = renamed.get(name, name)
            if was in old and _name(was) in self.slots:
                self._patch_entry(was, name, old[was], after)
                holder, position = self.slots[_name(was)]
                if holder is self.node:
                    added[position], waiting = waiting, []
            elif was not in old or as_data(old[was]) != as_data(after):
                waiting.append(
                    (name, as_data(after)) if self.node.kind == "map" else (None, {name: as_data(after)})
                )
        for position, item in enumerate(self.node.children):
            if gone := removed.get(item):
                if len(gone) == len(item.entries):
                    removed[self.node].add(position)
                else:
                    self.splices.rearrange(item, gone, {})
        self.splices.rearrange(self.node, removed[self.node], added | {len(self.node.entries): waiting})

    def _patch_entry(self, was: str, name: str, old: Any, new: Any) -> None:
        holder, position = self.slots[_name(was)]
        key, node = holder.entries[position]
        if holder.kind == "map":
            if name != was:
                self.splices.rename(key, name)
            _patch(self.splices, holder, key, node, old, new)
        elif label := _label(node):
            if name != was:
                self.splices.set(node, *label, name)
            _patch(self.splices, holder, key, node, old, new)
        elif (was, as_data(old)) != (name, as_data(new)):
            self.splices.set(holder, key, node, {name: as_data(new)})


def _runs(old: list[str], new: list[str]) -> list[tuple[int, int, int, int]]:
    """Return the start and end of each stretch of the old list, and of the new stretch in its place."""
    return [run[1:] for run in SequenceMatcher(None, old, new, autojunk=False).get_opcodes()]


def _name(text: str) -> str:
    return fold(composed(text))


def _label(item: Node) -> tuple[Node, Node] | None:
    """Return the key and value that name a listed skill, as in `{name: Climb, dots: 2}`, if it has them."""
    keys = {squeeze(key.words): (key, value) for key, value in item.entries} if item.kind == "map" else {}
    return keys.get("name") or keys.get("skill")


def _renamed(old: list[str], new: list[str]) -> dict[str, str]:
    """Map each new name that stands in the place of a name that has gone to that old name."""
    pairs = [
        pair
        for start, end, new_start, new_end in _runs(old, new)
        for pair in zip(new[new_start:new_end], old[start:end], strict=False)
    ]
    return {name: was for name, was in pairs if name not in old and was not in new}
