"""Reading a campaign's files into a `Campaign`."""

import gc
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.bundled import BUNDLED
from generator.model.campaign import AnyItem, Campaign
from generator.model.encounter import Encounter
from generator.model.evenings.clue_graph import unreached_warnings
from generator.model.heroes.character import Character
from generator.model.item import Item, Prose
from generator.model.mistakes import mistakes_of, stopped_in
from generator.model.session import Session
from generator.problems import Place, Problem, Refusal
from generator.sources.draft_chapters import is_draft
from generator.sources.folder.content_index import ContentIndex
from generator.sources.items import Drafts, name_key, name_of, read_items
from generator.sources.kinds import KINDS, folder_of
from generator.sources.part_order import scene_parts, session_parts
from generator.sources.records.checks import Checks
from generator.sources.records.drafts import finish
from generator.sources.records.misplaced_secrets import secrets_in_body
from generator.sources.register import Register
from generator.sources.report import Report
from generator.sources.settings_files import read_rules, read_settings
from generator.sources.source import Source, read_source
from generator.sources.usable_items import usable_part
from generator.sources.user_order import put_in_order

# A session's text may hold the other three kinds, and all of them refer to heroes.
_LINKED = {"foes", "encounters", "handouts", "sessions"}


class Loaded(NamedTuple):
    """As much of a campaign as could be read, faulty items included, with its faults."""

    campaign: Campaign
    faults: list[Problem]
    registers: Mapping[str, Register]  # for each kind, they find an item by any name that a file may give it
    drafts: Mapping[str, Drafts]  # this and the report are kept so that one file can be read again on its own
    report: Report

    def usable(self) -> Campaign:
        """Return the campaign without the items that its faults stop, or refuse if they stop everything."""
        waiting = defaultdict[str, set[str]](set)
        for register in self.registers.values():
            for file, unread in register.waiting.items():
                waiting[file] |= unread
        return usable_part(self.campaign, self.faults, waiting)


def load(root: Path, only: Collection[str] = KINDS) -> Campaign:
    """Read the kinds of item in `only`, and those that they refer to. Refuse if any of them has a fault."""
    campaign, faults = load_with_faults(root, only)
    if faults:
        raise Refusal(*faults, *campaign.warnings)
    return campaign


def load_usable(root: Path, only: Collection[str] = KINDS) -> Campaign:
    """Read a campaign, and set aside each item that a mistake stops. `pick` refuses such an item."""
    return load_all(root, only).usable()


def load_with_faults(root: Path, only: Collection[str] = KINDS) -> tuple[Campaign, list[Problem]]:
    """Return as much of the campaign as can be read, faulty items included, and its faults."""
    return load_all(root, only)[:2]


def load_all(root: Path, only: Collection[str] = KINDS) -> Loaded:
    """Read the kinds of item in `only`, and those that they refer to, going on past every fault."""
    wanted = set(only) if _LINKED.isdisjoint(only) else {*only, *_LINKED, "characters"}
    report = Report()
    index = ContentIndex(root, report)
    settings = read_settings(root, index.file("campaign"), report)
    rules = read_rules(root, index.file("rules"), report)
    house_rules = Prose()
    if file := index.file("house-rules"):
        with report.gathering():
            source = read_source(root, file)
            house_rules = _house_rules(source)
            report.add(*secrets_in_body(None, source))
            report.note_letters(house_rules)
    with _garbage_collector_paused():
        drafts = {kind: read_kind(index, kind) for kind in KINDS if kind in wanted}
        registers = {kind: register_of(kind, found) for kind, found in drafts.items()}
        for kind, order in settings.order:
            if kind in drafts:
                put_in_order(drafts[kind], order, registers[kind], report)
        unread = frozenset(kind for kind, found in drafts.items() if found.unread)
        campaign = Campaign(root, settings, rules, house_rules=house_rules, unread=unread)
        campaign = replace(campaign, **items_from(campaign, drafts, registers, report))
    return with_problems(campaign, registers, drafts, report)


def items_from(
    campaign: Campaign,
    drafts: Mapping[str, Drafts],
    registers: dict[str, Register],
    report: Report,
    only_file: str = "",
) -> dict[str, Any]:
    """Read the sessions' adventures into the drafts, check every draft, and return the items of each kind.

    The campaign gives the settings and the rules. With `only_file`, the drafts of other files are taken as done.
    """
    if "sessions" in drafts and drafts["sessions"].by_id:
        from generator.sources.adventure.reader import read_adventures

        read_adventures(
            campaign.root, campaign.settings, campaign.rules, drafts, registers, report, only_file
        )
    checks = Checks(campaign.rules, registers, drafts["foes"].by_id if "foes" in drafts else {}, report)
    return {kind: _finish(KINDS[kind], found, checks, only_file) for kind, found in drafts.items()}


def with_problems(
    campaign: Campaign, registers: Mapping[str, Register], drafts: Mapping[str, Drafts], report: Report
) -> Loaded:
    """Finish a reading by giving the campaign its warnings."""
    warnings = tuple(sorted({*report.warnings, *unreached_warnings(campaign)}))
    campaign = replace(campaign, warnings=warnings, unusual=report.unusual)
    return Loaded(campaign, sorted(report.faults), registers, drafts, report)


def pick(items: Mapping[str, AnyItem], typed: str, noun: str) -> AnyItem:
    """Return the item whose id or name was typed. If a mistake stops that item, refuse with the mistake."""
    if typed in items:
        return items[typed]
    stopped = stopped_in(items)
    names = {item.id: item.name for item in stopped if item.id}
    names |= {id: name_of(item) for id, item in items.items()}
    try:
        id = Register(names, noun).id_of(typed, Place())
    except Refusal as unknown:  # it may be in a file that cannot be read
        raise Refusal(*unknown.problems, *mistakes_of(stopped)) from None
    return items[id]


def read_kind(index: ContentIndex, kind: str) -> Drafts:
    """Read every file of one kind. A campaign with no chapters of its own gets those of the standard guide."""
    files = []
    with index.report.gathering():
        files = index.files(folder_of(kind))
    if kind == "chapters":
        own = [file for file in files if not is_draft(index.root, file)]
        files = own or [
            (BUNDLED / file).as_posix() for file in ContentIndex(BUNDLED, Report()).files("guide")
        ]
    return read_items(index.root, files, KINDS[kind], index.report)


def register_of(kind: str, drafts: Drafts) -> Register:
    """Return a register in which these drafts can be found by id or by name."""
    key = name_key(KINDS[kind])
    names = {id: draft.get(key, "") for id, draft in drafts.by_id.items()}
    return Register(names, kind.removesuffix("s"), drafts.unread)


def _house_rules(source: Source) -> Prose:
    """Return the text of house-rules.md.

    Words between two opening lines of --- are refused, since they would be lost as front matter.
    """
    for node, listed in source.items():
        if listed or isinstance(node.value, str):
            place = Place(source.file, node.start_mark.line + 1)
            raise place.refusal("this text reads as front matter", "take out the --- above it")
    return source.body


def _finish(model: type[Item], drafts: Drafts, checks: Checks, only_file: str) -> dict[str, Any]:
    """Check each draft and make its item. Where two have one id, both are checked and the first is kept."""
    items: dict[str, Any] = {}
    for draft in (*drafts.by_id.values(), *drafts.twins):
        if only_file not in ("", draft.place.file):
            continue
        checks.before(model, draft)
        item = finish(model, draft, checks.report)
        if isinstance(item, Encounter):
            item = item.model_copy(update={"parts": scene_parts(item, draft)})
        elif isinstance(item, Session):
            item = item.model_copy(update={"parts": session_parts(item, draft)})
        if item:
            items.setdefault(draft["id"], item)
        if isinstance(item, Character):
            checks.dots(item, draft)
    return items


@contextmanager
def _garbage_collector_paused() -> Iterator[None]:
    """Pause the garbage collector, which would otherwise take a third of the reading time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
