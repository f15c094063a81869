"""Reading the items in a folder's files into drafts, each with its id."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from yaml import MappingNode, Node

from generator import limits
from generator.model.chapter import Chapter
from generator.model.encounter import Encounter, Foe
from generator.model.item import Item, Prose
from generator.model.session import Handout, Session
from generator.problems import Place, Refusal
from generator.sources.markdown.headings import opening_heading, title_of_file
from generator.sources.records.drafts import Draft
from generator.sources.records.field_readers import record
from generator.sources.records.misplaced_secrets import misplaced_secrets, secrets_in_body
from generator.sources.records.node_reader import ABSENT, NodeReader
from generator.sources.report import Report, too_many
from generator.sources.source import MARKDOWN, read_source
from generator.text.names import fold
from generator.text.phrases import quoted
from generator.text.plain import UNPRINTABLE, BadValue, composed
from generator.text.slugs import slug

_TOML = re.compile(r"\+\+\+ *\n\s*\w+ *=")


@dataclass
class Drafts:
    """The drafts of one kind of item."""

    by_id: dict[str, Draft] = field(default_factory=dict)
    twins: list[Draft] = field(default_factory=list)  # their ids were taken, so nothing can refer to them
    unread: dict[str, str] = field(default_factory=dict)  # each unreadable file's name and words, as a slug
    taken: dict[str, Draft] = field(default_factory=dict)  # by folded id

    def add(self, draft: Draft, report: Report) -> bool:
        """Add a draft under its id, or report that the id is taken. Return whether it was free."""
        first = self.taken.setdefault(fold(draft["id"]), draft)
        if first is draft:
            self.by_id[draft["id"]] = draft
        else:
            self.twins.append(draft)
            _report_twins(draft, first, report)
        return first is draft


def name_of(item: Item) -> str:
    """Return the name by which the GM knows an item."""
    return item.gm_name if isinstance(item, Handout) else str(getattr(item, name_key(type(item))))


def name_key(model: type[Item]) -> str:
    """Return the key that holds this kind of item's name: `name` or `title`."""
    return "name" if "name" in model.model_fields else "title"


def read_items(root: Path, files: list[str], model: type[Item], report: Report) -> Drafts:
    """Read these files into drafts, reporting each mistake and going on with the next file."""
    drafts = Drafts()
    for file in files:
        text, items, faults = "", 0, len(report.faults)
        try:
            reading = NodeReader(root, read_source(root, file), report)
            text = reading.source.text
            for draft in drafts_in(reading, model, room=limits.ITEMS - len(drafts.taken)):
                items += 1
                drafts.add(draft, report)
        except Refusal as refusal:
            report.add(*refusal.problems)
        if not items and len(report.faults) > faults:
            drafts.unread[file] = slug(f"{file} {text[:100_000]}")
    return drafts


def _report_twins(draft: Draft, first: Draft, report: Report) -> None:
    """Report that a draft has the id of an earlier one."""
    other = first.at("id")
    spelling = "" if draft["id"] == first["id"] else f" as {quoted(first['id'])}"
    message = f"the id {quoted(draft['id'])} is already used{spelling} at {other.file}:{other.line}"
    report.add(draft.at("id").problem(message, "give one of them another “id:”, not just another case"))


def drafts_in(reading: NodeReader, model: type[Item], room: int) -> Iterator[Draft]:
    """Yield a draft for each item in one file, with its id. Refuse if there are more than `room`."""
    file, body = reading.source.file, reading.source.body
    stem = composed(UNPRINTABLE.sub("_", file.rpartition("/")[2].rpartition(".")[0])).strip()
    reading.report.note_letters(body)
    found, several, empty = list[Draft](), False, True
    read = partial(_item, model)
    for node, listed in reading.source.items():
        several, empty = listed or not empty, False
        if (draft := reading.attempt(read, node, f"each {model.__name__.lower()}")) is not ABSENT:
            found.append(draft)
        if len(found) > room:
            raise Refusal(too_many(reading.place(node)))
    if body and several:
        message = "this text follows a list, so it belongs to no one item"
        raise body.place.refusal(message, "give each item a file of its own")
    if empty and body:
        found.append(Draft(Place(file, 1)))
    elif empty:
        reading.report.add(Place(file).problem("is empty", "write in it, or delete it", warning=True))
    for position, draft in enumerate(found):
        if file.lower().endswith(MARKDOWN):
            _take_body(draft, model, body, reading.report)
            reading.report.add(*secrets_in_body(model, reading.source))
        # Obsidian titles a note by its file's name, but a handout's might give the plot away.
        if not several and (model is Chapter or (file.lower().endswith(MARKDOWN) and model is not Handout)):
            if name_key(model) not in draft:
                reading.report.note_letters(Prose.at(stem, Place(file)))
            draft.setdefault(name_key(model), title_of_file(stem))
        if not draft.get("id"):
            draft["id"] = slug(draft.get(name_key(model), f"{stem} {position}")) if several else stem
        draft["place"] = draft.place
        yield draft


def _item(model: type[Item], reading: NodeReader, node: Node) -> Draft:
    """Read one item's keys into a draft, and guard those that players see."""
    if not isinstance(node, MappingNode):
        hint = f"start with “{name_key(model)}: ”, and put a space after every colon"
        raise BadValue("must be made of “key: value” lines", hint)
    reading.report.add(*misplaced_secrets(model, reading.source, node))
    return record(model, reading, node)


def _take_body(draft: Draft, model: type[Item], body: Prose, report: Report) -> None:
    """Put the Markdown below the front matter into the draft. An opening heading gives the item's name."""
    if _TOML.match(body):
        hint = "write it as “key: value” lines between two lines of ---"
        report.add(body.place.problem("this front matter is TOML, and would be printed", hint))
    key = name_key(model)
    heading = opening_heading(body)
    if heading and model is Session:
        from generator.sources.adventure.titles import section_of

        heading = None if section_of(heading.title) else heading
    if heading and heading.title and fold(draft.setdefault(key, heading.title)) == fold(heading.title):
        body = heading.rest
        draft.lines.setdefault(key, draft.place.line)
        if heading.id:
            draft.setdefault("id", heading.id)
    if body and model.body in draft:
        message = f"“{model.body}” is written both here and below the front matter"
        report.add(draft.at(model.body).problem(message, "keep it in one place"))
    elif body:
        if model in (Foe, Encounter):
            from generator.sources.adventure.lines import with_labels_apart

            body = with_labels_apart(body)
        draft[model.body] = body
