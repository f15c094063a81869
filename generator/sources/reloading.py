"""Reading just one file again after it has changed, so that typing is as quick in a long campaign as in a short one.

That is safe only while the file still offers the others the same ids, names and people. Otherwise everything is read.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from generator.model.campaign import Campaign
from generator.model.item import Item
from generator.sources.draft_chapters import is_draft
from generator.sources.items import Drafts, name_of, read_items
from generator.sources.kinds import KINDS, kind_of_file
from generator.sources.loader import Loaded, items_from, load_all, with_problems
from generator.sources.register import Register
from generator.sources.report import Report
from generator.text.names import fold

ItemsByKind = Mapping[str, Mapping[str, Item]]


def reload(earlier: Loaded, changed_files: Collection[str]) -> Loaded:
    """Return what `load_all` would, given that only these files have changed since the `earlier` reading."""
    alone = _with_file_read_again(earlier, *changed_files) if len(changed_files) == 1 else None
    return alone or load_all(earlier.campaign.root)


def _with_file_read_again(earlier: Loaded, file: str) -> Loaded | None:
    """Return the campaign with one file read again, or None if the change may affect other files."""
    campaign, kind, report = earlier.campaign, kind_of_file(file), Report()
    old = {each: _in_file(getattr(campaign, each), file) for each in KINDS}
    if not kind or not old[kind] or (kind == "chapters" and is_draft(campaign.root, file)):
        return None
    fresh = read_items(campaign.root, [file], KINDS[kind], report)
    if list(fresh.by_id) != list(old[kind]) or fresh.twins or _has_twins(earlier.drafts):
        return None
    drafts = {each: _without(earlier.drafts[each], old[each]) for each in KINDS}
    drafts[kind] = _indexed(earlier.drafts[kind].by_id | fresh.by_id, earlier.drafts[kind])
    registers = {each: _register(earlier.registers[each], drafts[each], file) for each in KINDS}
    new = items_from(campaign, drafts, registers, report, only_file=file)
    if _has_twins(drafts) or _offered(campaign, old, file) != _offered(campaign, new, file):
        return None
    for each in KINDS:  # the file's items go back to their places among the others
        drafts[each].by_id = earlier.drafts[each].by_id | drafts[each].by_id
    report.add(*(it for it in (*earlier.report.faults, *earlier.report.warnings) if it.file != file))
    report.unusual += [text for text in earlier.report.unusual if text.place.file != file]
    items: dict[str, Any] = {each: {**getattr(campaign, each), **new[each]} for each in KINDS}
    return with_problems(replace(campaign, **items), registers, drafts, report)


def _offered(campaign: Campaign, items: ItemsByKind, file: str) -> list[object]:
    """Return all that other files may have taken from these items of one file, in a form that can be compared."""
    scenes_elsewhere = (scene for scene in campaign.encounters.values() if scene.place.file != file)
    people_elsewhere = {foe.person for scene in scenes_elsewhere for foe in scene.foes}
    people_elsewhere |= {foe.person for foe in campaign.foes.values() if foe.place.file != file}
    names = [(kind, id, name_of(item)) for kind, table in items.items() for id, item in table.items()]
    people = [
        (person.model_dump(exclude={"place"}), person.model_fields_set)
        for id, person in items["foes"].items()
        if id not in campaign.foes or campaign.foes[id].person in people_elsewhere
    ]
    # A record of play counts the clues of a scene that has a file of its own.
    in_own_file = kind_of_file(file) == "encounters"
    clues = [scene.model_dump(include={"clues"}) for scene in items["encounters"].values() if in_own_file]
    return [names, people, clues]


def _in_file(items: Mapping[str, Item], file: str) -> dict[str, Item]:
    return {id: item for id, item in items.items() if item.place.file == file}


def _has_twins(drafts: Mapping[str, Drafts]) -> bool:
    """Return whether any two items have one id. Which is at fault then depends on the order of reading."""
    return any(found.twins for found in drafts.values())


def _without(drafts: Drafts, ids: Collection[str]) -> Drafts:
    return _indexed({id: draft for id, draft in drafts.by_id.items() if id not in ids}, drafts)


def _indexed(by_id: dict[str, Any], like: Drafts) -> Drafts:
    """Return the drafts in `by_id` as a `Drafts`, which takes its list of unreadable files from `like`."""
    return Drafts(by_id, unread=like.unread, taken={fold(id): draft for id, draft in by_id.items()})


def _register(earlier: Register, drafts: Drafts, file: str) -> Register:
    """Return a new register of the drafts under their `earlier` names, without what `file` had added to it."""
    register = Register({id: earlier.names[id] for id in drafts.by_id}, earlier.noun, earlier.unread)
    register.waiting |= {other: unread for other, unread in earlier.waiting.items() if other != file}
    return register
