"""Changing characters in their files, and nothing else in those files."""

from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from yaml import YAMLError

from generator import limits
from generator.changes.edits.markdown import add_front_matter, patch_body
from generator.changes.edits.outline import idle_anchors, outline
from generator.changes.edits.patch import differences, patch_record, plain
from generator.changes.edits.splices import Splices
from generator.model.campaign import Campaign
from generator.model.character import Character
from generator.problems import Place, Refusal
from generator.sources.checks import Checks
from generator.sources.drafts import finish
from generator.sources.items import drafts_in
from generator.sources.nodes import MARKDOWN, Source, parse_source
from generator.sources.reading import Reading
from generator.sources.report import Report
from generator.sources.text import read_text

_ROUNDS = 8  # anchors are seldom chained deeper


def edited_files(campaign: Campaign, characters: Iterable[Character]) -> dict[Path, bytes]:
    """The new bytes of each file that must change to hold these characters. Nothing is written.

    Each character is a changed copy of one in the campaign, with its id. Its text must be as the
    loader would leave it: names as from `values.plain`, and prose as from `nodes.prose`.
    """
    by_file = defaultdict[str, dict[str, Character]](dict)
    for character in characters:
        old = campaign.characters[character.id]
        if differences(old, character):
            by_file[old.place.file][character.id] = character
    return {campaign.root / file: _edited(campaign, file, changed) for file, changed in by_file.items()}


def _edited(campaign: Campaign, file: str, changed: Mapping[str, Character]) -> bytes:
    """A change under an anchor reaches all who borrow it, so later rounds give them their own values back."""
    source = parse_source(file, read_text(campaign.root, file))
    found = _read(campaign, source, Report())
    loaded = [character for character in campaign.characters.values() if character.place.file == file]
    if plain(found) != plain(loaded):
        raise Refusal(Place(file).problem("has changed since it was read", "run the command again"))
    wanted = [changed.get(character.id, character) for character in found]
    place = campaign.characters[next(iter(changed))].place
    try:
        for _ in range(_ROUNDS):
            report = Report()
            source = _without_idle_anchors(parse_source(file, _patched(source, found, wanted)))
            found = _read(campaign, source, report)
            if plain(found) == plain(wanted):
                report.close()
                return _encoded(source.text, campaign.root / file)
            if report.faults and len(found) != len(wanted):
                break
        report.close()
    except Refusal as refusal:
        first = next(problem for problem in refusal.problems if not problem.warning)
        raise _unsafe(place, f"afterwards, {first.message}") from None
    names = [name for pair in zip(found, wanted, strict=False) for name in differences(*pair)]
    raise _unsafe(place, f"“{names[0] if names else 'name'}” would not read back as it was meant")


def _without_idle_anchors(source: Source) -> Source:
    """The loader takes an anchor on plain text for a slip once no alias uses it."""
    splices = Splices(source.text)
    with suppress(YAMLError):  # reading it back will say what is wrong
        for start, end in idle_anchors(source.data) if "&" in source.data else ():
            splices.replace(start, end, "")
    return parse_source(source.file, splices.result())


def _encoded(text: str, path: Path) -> bytes:
    with path.open("rb") as stream:
        return text.encode("utf-8-sig" if stream.read(len(BOM_UTF8)) == BOM_UTF8 else "utf-8")


def _unsafe(place: Place, why: str) -> Refusal:
    hint = "nothing was written; make this change by hand"
    return Refusal(place.problem(f"cannot be changed safely: {why}", hint))


def _read(campaign: Campaign, source: Source, report: Report) -> list[Character]:
    checks, found = Checks(campaign.rules, {}, {}, report), []
    for draft in drafts_in(Reading(campaign.root, source, report), Character, limits.ITEMS):
        checks.before(Character, draft)
        if character := finish(Character, draft, report):
            checks.dots(character, draft)
            found.append(character)
    return found


def _patched(source: Source, found: list[Character], wanted: list[Character]) -> str:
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
            add_front_matter(splices, source, {name: plain(getattr(new, name)) for name in names})
    return splices.result()
