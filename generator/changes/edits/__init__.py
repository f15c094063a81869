"""Changing heroes, foes and encounters in their files, and nothing else in those files."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from yaml import YAMLError

from generator import limits
from generator.changes.edits.cast import as_written, checks_for
from generator.changes.edits.markdown import add_front_matter, patch_body
from generator.changes.edits.outline import idle_anchors, outline
from generator.changes.edits.patch import as_data, differences, patch_record
from generator.changes.edits.splices import Splices
from generator.changes.edits.whole_text import encoded
from generator.changes.edits.yaml_text import item_yaml
from generator.model.campaign import AnyItem, Campaign
from generator.model.character import Character
from generator.model.encounter import Encounter, Foe
from generator.model.item import Item, ItemData
from generator.problems import Place, Refusal
from generator.sources.file_text import read_text
from generator.sources.items import drafts_in
from generator.sources.loader import KINDS
from generator.sources.records.checks import Checks
from generator.sources.records.drafts import finish
from generator.sources.records.node_reader import NodeReader
from generator.sources.report import Report
from generator.sources.source import MARKDOWN, Source, parse_source

_ROUNDS = 8  # anchors are seldom chained deeper


def item_files(campaign: Campaign, items: Collection[Item]) -> dict[Path, bytes]:
    """Known items are edited where they stand, and a new one gets the file that its place names."""
    after = _with_cast(campaign, items)
    new = [item for item in items if item.id not in _others(campaign, item)]
    files = {campaign.root / item.place.file: new_file(as_written(item, after.foes)) for item in new}
    return edited_files(campaign, items) | files


def new_file(item: Item) -> bytes:
    return item_yaml(as_data(item.model_copy(update={"id": ""}))).encode()


def edited_files(campaign: Campaign, items: Collection[Item]) -> dict[Path, bytes]:
    """The new bytes of each file that must change to hold these items. Nothing is written.

    Each is a changed copy of a hero, foe or encounter in the campaign, with its id. Its text must be as the
    loader would leave it: names as from `text.plain.plain`, and prose as from `sources.source.prose`.
    """
    after, by_file = _with_cast(campaign, items), defaultdict[str, dict[str, Item]](dict)
    for item in items:
        old = _others(campaign, item).get(item.id)
        if old and differences(as_written(old, campaign.foes), as_written(item, after.foes)):
            by_file[old.place.file][item.id] = item
    readers = (_ReadBack(campaign, checks_for(campaign)), _ReadBack(after, checks_for(after)))
    return {campaign.root / file: _edited(*readers, file, changed) for file, changed in by_file.items()}


def typed_item(campaign: Campaign, like: AnyItem, data: ItemData) -> AnyItem:
    """An item of this kind from typed values, read and checked as it would be in the same file."""
    report, file = Report(), Path(like.place.file).with_suffix(".yaml").as_posix()
    with report.gathering():
        source = parse_source(file, item_yaml(data))
        found = _ReadBack(campaign, checks_for(campaign)).items(type(like), source, report)
    if report.faults:  # their lines are those of a file that nobody has
        raise Refusal(*(fault._replace(file="", line=0) for fault in report.faults))
    item = found[0]
    assert isinstance(item, type(like))
    return item


def _others(campaign: Campaign, item: Item) -> Mapping[str, Item]:
    others: Mapping[str, Item] = getattr(campaign, next(kind for kind in KINDS if KINDS[kind] is type(item)))
    return others


def _with_cast(campaign: Campaign, items: Collection[Item]) -> Campaign:
    return replace(campaign, foes={**campaign.foes, **{foe.id: foe for foe in items if isinstance(foe, Foe)}})


class _ReadBack(NamedTuple):
    campaign: Campaign
    checks: Checks

    def items(self, model: type[Item], source: Source, report: Report) -> list[Item]:
        checks, found = replace(self.checks, report=report), []
        for draft in drafts_in(NodeReader(self.campaign.root, source, report), model, limits.ITEMS):
            checks.before(model, draft)
            if item := finish(model, draft, report):
                if isinstance(item, Character):
                    checks.dots(item, draft)
                found.append(as_written(item, self.campaign.foes))
        return found


def _edited(before: _ReadBack, after: _ReadBack, file: str, changed: Mapping[str, Item]) -> bytes:
    """A change under an anchor reaches all who borrow it, so later rounds give them their own values back."""
    campaign, first = before.campaign, next(iter(changed.values()))
    source, model, others = (
        parse_source(file, read_text(campaign.root, file)),
        type(first),
        _others(campaign, first),
    )
    found = before.items(model, source, Report())
    loaded = [as_written(item, campaign.foes) for item in others.values() if item.place.file == file]
    if as_data(found) != as_data(loaded):
        raise Place(file).refusal("has changed since it was read", "run the command again")
    found = after.items(model, source, Report()) if model is Encounter else found
    wanted = [
        as_written(changed[item.id], after.campaign.foes) if item.id in changed else item for item in found
    ]
    place = others[first.id].place
    try:
        for _ in range(_ROUNDS):
            report = Report()
            source = _without_idle_anchors(parse_source(file, _patched(source, found, wanted)))
            found = after.items(model, source, report)
            if as_data(found) == as_data(wanted):
                report.close()
                return encoded(source.text, campaign.root / file)
            if report.faults and len(found) != len(wanted):
                break
        report.close()
    except Refusal as refusal:
        fault = next(problem for problem in refusal.problems if not problem.warning)
        raise _unsafe(place, f"afterwards, {fault.message}") from None
    names = [name for pair in zip(found, wanted, strict=False) for name in differences(*pair)]
    raise _unsafe(place, f"“{names[0] if names else 'name'}” would not read back as it was meant")


def _without_idle_anchors(source: Source) -> Source:
    """The loader takes an anchor on plain text for a slip once no alias uses it."""
    splices = Splices(source.text)
    with suppress(YAMLError):  # reading it back will say what is wrong
        for start, end in idle_anchors(source.data) if "&" in source.data else ():
            splices.replace(start, end, "")
    return parse_source(source.file, splices.result())


def _unsafe(place: Place, why: str) -> Refusal:
    hint = "nothing was written; make this change by hand"
    return place.refusal(f"cannot be changed safely: {why}", hint)


def _patched(source: Source, found: list[Item], wanted: list[Item]) -> str:
    splices, documents = Splices(source.text), outline(source.data)
    tops = [top for node in documents for top in (node.children if node.kind == "list" else [node])]
    items = [node for node in tops if node.kind == "map"]
    has_body = (
        source.file.lower().endswith(MARKDOWN) and len(items) < 2 and all(i in documents for i in items)
    )
    for node, old, new in zip([*items, None], found, wanted, strict=False):
        names = differences(old, new)
        if has_body:
            names = patch_body(splices, source, old, new, names)
        if node:
            patch_record(splices, node, old, new, names)
        elif names:
            add_front_matter(splices, source, {name: as_data(getattr(new, name)) for name in names})
    return splices.result()
