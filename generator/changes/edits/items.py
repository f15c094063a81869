"""Writing changed items into the text of their files. Every edit is read back before it is accepted."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, cast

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
from generator.model.encounter import Encounter, Foe
from generator.model.heroes.character import Character
from generator.model.item import Item
from generator.problems import Place, Refusal
from generator.sources.folder.file_text import read_text
from generator.sources.items import drafts_in
from generator.sources.kinds import KINDS
from generator.sources.records.checks import Checks
from generator.sources.records.drafts import finish
from generator.sources.records.node_reader import NodeReader
from generator.sources.report import Report
from generator.sources.source import MARKDOWN, Source, parse_source

_MOST_ROUNDS = 8  # of patching; anchors are seldom chained deeper than this


def item_files(campaign: Campaign, items: Collection[Item]) -> dict[Path, bytes]:
    """Return the new bytes of each file that must change or be made to hold these items.

    A known item is edited where it stands, and a new item gets the file that its `place` names.
    """
    after = _with_cast(campaign, items)
    new = [item for item in items if item.id not in _items_like(campaign, item)]
    files = {campaign.root / item.place.file: new_file(as_written(item, after.foes)) for item in new}
    return edited_files(campaign, items) | files


def new_file(item: Item) -> bytes:
    """Return the YAML for a file that holds this item alone. The file's name will serve as its id."""
    return item_yaml(as_data(item.model_copy(update={"id": ""}))).encode()


def edited_files(campaign: Campaign, items: Collection[Item]) -> dict[Path, bytes]:
    """Return the new bytes of each file that must change to hold these items. Nothing is written.

    Each item is a changed copy of a hero, foe or encounter in the campaign, with its id. Its text must be as
    the loader would leave it: names as from `text.plain.plain`, and prose as from `sources.source.prose`.
    """
    after, by_file = _with_cast(campaign, items), defaultdict[str, dict[str, Item]](dict)
    for item in items:
        old = _items_like(campaign, item).get(item.id)
        if old and differences(as_written(old, campaign.foes), as_written(item, after.foes)):
            by_file[old.place.file][item.id] = item
    readers = (_ItemReader.of(campaign), _ItemReader.of(after))
    return {campaign.root / file: _edited_file(*readers, file, changed) for file, changed in by_file.items()}


def items_in(campaign: Campaign, model: type[AnyItem], file: str, text: str) -> list[AnyItem]:
    """Return the items that a file of the campaign would hold if it had this text, or refuse if it is faulty."""
    report, found = Report(), list[Item]()
    with report.gathering():
        found = _ItemReader.of(campaign).items(model, parse_source(file, text), report)
    if report.faults:
        raise Refusal(*report.faults)
    return cast(list[AnyItem], found)


def text_with_items(
    campaign: Campaign, file: str, text: str, found: Sequence[Item], wanted: Sequence[Item]
) -> str:
    """Return a file's text, with the fewest changes that turn the items `found` in it into those `wanted`."""
    if not any(differences(old, new) for old, new in zip(found, wanted, strict=True)):
        return text
    source = parse_source(file, text)
    return _patched_until_it_reads_back(_ItemReader.of(campaign), source, found, wanted, Place(file))


def _items_like(campaign: Campaign, item: Item) -> Mapping[str, Item]:
    """Return the campaign's items of the same kind as this one, by id."""
    kind = next(kind for kind, model in KINDS.items() if model is type(item))
    return cast(Mapping[str, Item], getattr(campaign, kind))


def _with_cast(campaign: Campaign, items: Collection[Item]) -> Campaign:
    """Return the campaign with the foes among these items added to its cast."""
    return replace(campaign, foes={**campaign.foes, **{foe.id: foe for foe in items if isinstance(foe, Foe)}})


class _ItemReader(NamedTuple):
    """A reader of one file's items, which checks them against a campaign that is already loaded."""

    campaign: Campaign
    checks: Checks

    @classmethod
    def of(cls, campaign: Campaign) -> "_ItemReader":
        return cls(campaign, checks_for(campaign))

    def items(self, model: type[Item], source: Source, report: Report) -> list[Item]:
        checks, found = replace(self.checks, report=report), []
        for draft in drafts_in(NodeReader(self.campaign.root, source, report), model, limits.ITEMS):
            checks.before(model, draft)
            if item := finish(model, draft, report):
                if isinstance(item, Character):
                    checks.dots(item, draft)
                found.append(as_written(item, self.campaign.foes))
        return found


def _edited_file(before: _ItemReader, after: _ItemReader, file: str, changed: Mapping[str, Item]) -> bytes:
    """Return a file's bytes with the `changed` items in it, or refuse if it has changed since it was loaded."""
    campaign, first = before.campaign, next(iter(changed.values()))
    model, known = type(first), _items_like(campaign, first)
    source = parse_source(file, read_text(campaign.root, file))
    found = before.items(model, source, Report())
    loaded = {id: as_written(item, campaign.foes) for id, item in known.items() if item.place.file == file}
    if as_data(found) != as_data(list(loaded.values())):
        raise Place(file).refusal("has changed since it was read", "try again")
    if model is Encounter:  # what it must say of a foe depends on the new cast
        found = after.items(model, source, Report())
    wanted = [
        as_written(changed[item.id], after.campaign.foes) if item.id in changed else item for item in found
    ]
    text = _patched_until_it_reads_back(after, source, found, wanted, known[first.id].place)
    return encoded(text, campaign.root / file)


def _patched_until_it_reads_back(
    reader: _ItemReader, source: Source, found: Sequence[Item], wanted: Sequence[Item], place: Place
) -> str:
    """Return the text patched so that it reads as the `wanted` items, or refuse at `place` if it will not.

    A change under a YAML anchor reaches every item that borrows it. Later rounds give those items their own
    values back.
    """
    try:
        for _ in range(_MOST_ROUNDS):
            report = Report()
            source = _without_idle_anchors(parse_source(source.file, _patched(source, found, wanted)))
            found = reader.items(type(wanted[0]), source, report)
            if as_data(found) == as_data(wanted):
                report.close()
                return source.text
            if report.faults and len(found) != len(wanted):
                break
        report.close()
    except Refusal as refusal:
        fault = next(problem for problem in refusal.problems if not problem.warning)
        raise _unsafe(place, f"afterwards, {fault.message}") from None
    names = [name for pair in zip(found, wanted, strict=False) for name in differences(*pair)]
    raise _unsafe(place, f"“{names[0] if names else 'name'}” would not read back as it was meant")


def _without_idle_anchors(source: Source) -> Source:
    """Remove the anchors on plain text that no alias uses any more, since the loader takes them for slips."""
    if "&" not in source.data:
        return source
    splices = Splices(source.text)
    with suppress(YAMLError):  # reading it back will say what is wrong
        for start, end in idle_anchors(source.data):
            splices.replace(start, end, "")
    return parse_source(source.file, splices.result())


def _unsafe(place: Place, why: str) -> Refusal:
    hint = "nothing was written; make this change by hand"
    return place.refusal(f"cannot be changed safely: {why}", hint)


def _patched(source: Source, found: Sequence[Item], wanted: Sequence[Item]) -> str:
    """Return the text with each difference between the `found` and the `wanted` items written into it."""
    splices, documents = Splices(source.text), outline(source.data)
    tops = [top for node in documents for top in (node.children if node.kind == "list" else [node])]
    nodes = [node for node in tops if node.kind == "map"]
    holds_one_item = len(nodes) < 2 and all(node in documents for node in nodes)
    has_body = holds_one_item and source.file.lower().endswith(MARKDOWN)
    for node, old, new in zip([*nodes, None], found, wanted, strict=False):
        names = differences(old, new)
        if has_body:
            names = patch_body(splices, source, old, new, names)
        if node:
            patch_record(splices, node, old, new, names)
        elif names:
            add_front_matter(splices, source, {name: as_data(getattr(new, name)) for name in names})
    return splices.result()
