"""Reading all of a campaign."""

import gc
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from generator.bundled import BUNDLED
from generator.model.campaign import AnyItem, Campaign
from generator.model.chapter import Chapter
from generator.model.character import Character
from generator.model.encounter import Encounter, Foe
from generator.model.item import Item, Prose
from generator.model.session import Handout, Session
from generator.problems import Place, Problem, Refusal
from generator.sources.content_index import ContentIndex
from generator.sources.items import Drafts, name_key, name_of, read_items
from generator.sources.part_order import scene_parts, session_parts
from generator.sources.records.checks import Checks
from generator.sources.records.drafts import finish
from generator.sources.register import Register
from generator.sources.report import Report
from generator.sources.settings_files import read_rules, read_settings
from generator.sources.source import Source, read_source

# The cast comes before the encounters that draw on it.
KINDS: dict[str, type[Item]] = {
    "characters": Character,
    "foes": Foe,
    "encounters": Encounter,
    "handouts": Handout,
    "sessions": Session,
    "chapters": Chapter,
}
# A session's text may hold the other three, and all of them refer to heroes.
_LINKED = {"foes", "encounters", "handouts", "sessions"}


def load(root: Path, only: Collection[str] = KINDS) -> Campaign:
    """Reads the kinds of item in `only`, and those that they refer to. Refuses with every problem at once."""
    campaign, faults = load_with_faults(root, only)
    if faults:
        raise Refusal(*faults, *campaign.warnings)
    return campaign


def load_with_faults(root: Path, only: Collection[str] = KINDS) -> tuple[Campaign, list[Problem]]:
    """As much of it as can be read, for those that can go on without the rest."""
    wanted = set(only) if _LINKED.isdisjoint(only) else {*only, *_LINKED, "characters"}
    report = Report()
    index = ContentIndex(root, report)
    settings = read_settings(root, index.file("campaign"), report)
    rules = read_rules(root, index.file("rules"), report)
    house_rules = Prose()
    if file := index.file("house-rules"):
        with report.gathering():
            house_rules = _house_rules(read_source(root, file))
            report.note_letters(house_rules)
    with _without_collection():
        drafts = {kind: _read(index, kind) for kind in KINDS if kind in wanted}
        registers = {kind: _register(kind, found) for kind, found in drafts.items()}
        if "sessions" in drafts and drafts["sessions"].by_id:
            from generator.sources.adventure.reader import read_adventures

            read_adventures(root, rules, drafts, registers, report)
        checks = Checks(rules, registers, drafts["foes"].by_id if "foes" in drafts else {}, report)
        items = {kind: _finish(KINDS[kind], found, checks) for kind, found in drafts.items()}
    unread = frozenset(kind for kind, found in drafts.items() if found.unread)
    campaign = Campaign(
        root,
        settings,
        rules,
        house_rules=house_rules,
        warnings=tuple(sorted(report.warnings)),
        unread=unread,
        unusual=report.unusual,
        **items,
    )
    return campaign, sorted(report.faults)


def pick(items: Mapping[str, AnyItem], typed: str, noun: str) -> AnyItem:
    """An item by its id or its name, as people type them."""
    if typed in items:
        return items[typed]
    names = {id: name_of(item) for id, item in items.items()}
    return items[Register(names, noun).id_of(typed, Place())]


def folder_of(kind: str) -> str:
    return "guide" if kind == "chapters" else kind


def _house_rules(source: Source) -> Prose:
    """Its text. Words between two opening lines of --- are refused, as they would be lost as front matter."""
    for node, listed in source.items():
        if listed or isinstance(node.value, str):
            place = Place(source.file, node.start_mark.line + 1)
            raise place.refusal("this text reads as front matter", "take out the --- above it")
    return source.body


def _read(index: ContentIndex, kind: str) -> Drafts:
    files = []
    with index.report.gathering():
        files = index.files(folder_of(kind))
    if kind == "chapters" and not files:
        files = [(BUNDLED / file).as_posix() for file in ContentIndex(BUNDLED, Report()).files("guide")]
    return read_items(index.root, files, KINDS[kind], index.report)


def _register(kind: str, drafts: Drafts) -> Register:
    key = name_key(KINDS[kind])
    names = {id: draft.get(key, "") for id, draft in drafts.by_id.items()}
    return Register(names, kind.removesuffix("s"), drafts.unread)


def _finish(model: type[Item], drafts: Drafts, checks: Checks) -> dict[str, Any]:
    items = {}
    for draft in (*drafts.by_id.values(), *drafts.twins):
        checks.before(model, draft)
        item = finish(model, draft, checks.report)
        if isinstance(item, Encounter):
            item = item.model_copy(update={"parts": scene_parts(item, draft)})
        elif isinstance(item, Session):
            item = item.model_copy(update={"parts": session_parts(item, draft)})
        if item:
            items[draft["id"]] = item
        if isinstance(item, Character):
            checks.dots(item, draft)
    return items


@contextmanager
def _without_collection() -> Iterator[None]:
    """Pauses the garbage collector, which would take a third of the reading time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()
