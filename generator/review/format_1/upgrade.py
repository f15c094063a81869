"""Turning a format 1 campaign's adventures into marked text that means the same by the current rule."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from math import inf
from pathlib import Path

from generator.bundled import BUNDLED
from generator.changes.edits.whole_text import plain_ends
from generator.changes.format_number import with_current_format
from generator.model.item import Prose
from generator.model.session import Session
from generator.problems import Place, Refusal
from generator.review.format_1.old_reader import lines as old
from generator.review.format_1.planner import Planner
from generator.review.format_1.plans import Known, Plan
from generator.review.format_1.writer import Writer, Written
from generator.sources.adventure.format_gate import old_documents
from generator.sources.adventure.lines import AdventureText
from generator.sources.adventure.sections import sections_in
from generator.sources.folder.content_index import ContentIndex
from generator.sources.folder.file_text import read_text
from generator.sources.items import Drafts, drafts_in
from generator.sources.loader import read_kind, register_of
from generator.sources.markdown.comments import comment_spans, escaped
from generator.sources.records.node_reader import NodeReader
from generator.sources.report import Report
from generator.sources.settings_files import read_rules
from generator.sources.source import MARKDOWN, parse_source

_KINDS = ("characters", "foes", "encounters", "handouts")


def upgrade(root: Path) -> dict[str, str]:
    """Return the new text of each adventure of a format 1 campaign, and of its campaign.yaml. Write nothing.

    They must all be written together, since a document may be upgraded only once. A session that cannot be read
    is refused, because it would be left behind in the old format.
    """
    report = Report(most=inf)
    index = ContentIndex(root, report)
    own_files = {kind: register_of(kind, read_kind(index, kind)) for kind in _KINDS}
    known = Known(read_rules(root, index.file("rules"), report), own_files)
    known.with_dice.update(own_files["foes"].names)  # a file of keys still has a rating of 0 by default
    if not (settings := with_current_format(root)):
        return {}
    readable = old_documents(root)
    for file in read_kind(index, "sessions").unread:
        if file.lower().endswith(MARKDOWN):
            raise Refusal(*(fault for fault in report.faults if fault.file == file))
    documents = {file: _Document(root, file, read_text(root, file), known) for file in readable}
    return {file: document.marked() for file, document in documents.items()} | settings


def marked_text(text: str) -> str:
    """Return one format 1 document with the marks that make it mean the same by the current rule.

    It is read as if it were all of its campaign. `upgrade` also knows the heroes and the other files.
    """
    known = Known(read_rules(BUNDLED, None, Report()), {kind: register_of(kind, Drafts()) for kind in _KINDS})
    return _Document(BUNDLED, "content/sessions/session.md", text, known).marked()


class _Document:
    """One session's file, read as format 1 read it."""

    def __init__(self, root: Path, file: str, text: str, known: Known) -> None:
        self.text = plain_ends(text.removeprefix("\ufeff"))
        source = parse_source(file, self.text)
        sessions = list(drafts_in(NodeReader(root, source, Report(most=inf)), Session, room=1))
        self.body_start = len(source.data)
        self.body: Prose = sessions[0].get("notes", Prose()) if sessions else Prose()
        self.before = old.AdventureText.of(self.body)
        self.planner = Planner(sessions[0], self.before.lines, known) if self.body else None

    def marked(self) -> str:
        """Return the marked text. It keeps the GM's own levels of heading if they still give the same sections."""
        plans = list(self.planner.plans()) if self.planner else []
        if not plans:
            return self.text
        today = AdventureText.of(self.body)
        for level_anew in (False, True):
            writer = Writer(self.before, today, level_anew=level_anew)
            sections = [writer.section(plan) for plan in plans]
            if _reads_as_planned(plans, sections):
                break
        title = self.planner.title if self.planner else None
        opening = [Written(f"# {title.text}", title.number)] if title else []
        blocks = [opening, *sections, *self._definitions(writer, sections)]
        return self._with_comments([line for block in blocks if block for line in (*block, Written(""))][:-1])

    def _definitions(self, writer: Writer, sections: list[list[Written]]) -> Iterator[list[Written]]:
        """Yield the footnotes and addresses, less the footnotes that have moved into the only text that cites them."""
        gms_text = " ".join(
            line.text for lines in sections for line in lines if not line.text.startswith(">")
        ).lower()
        for label, lines in self.before.definitions.items():
            if label not in writer.quoted_footnotes or f"[{label}]" in gms_text:
                last = max(n for n, line in enumerate(lines) if line.text.strip())
                yield [Written(line.text, line.number) for line in lines[: last + 1]]

    def _with_comments(self, lines: list[Written]) -> str:
        """Join the lines below the file's front matter and title, with each comment back beside or above its line."""
        starts = list(accumulate((len(line) + 1 for line in self.text.split("\n")), initial=0))
        spans = [
            (self.body_start + a, self.body_start + b) for a, b in comment_spans(self.text[self.body_start :])
        ]
        top = starts[self.body.place.line - 1]
        top = min([top, *(start for start, end in spans if start < top < end)])
        texts = escaped("\n".join(line.text for line in lines)).split("\n")
        positions = {line.number: n for n, line in enumerate(lines) if line.text.strip()}
        numbers, above = sorted(positions), defaultdict[int, list[str]](list)
        for start, end in (span for span in spans if span[0] >= top):
            number, comment = bisect_right(starts, start), self.text[start:end]
            if number in positions:
                words = texts[positions[number]]
                texts[positions[number]] = f"{words.rstrip()} {comment}{words[len(words.rstrip()) :]}"
            else:
                following = bisect_right(numbers, number)
                above[positions[numbers[following]] if following < len(numbers) else len(lines)].append(
                    comment
                )
        joined = [each for n, text in enumerate([*texts, ""]) for each in (*above[n], text)]
        return self.text[:top] + "\n".join(joined)


def _reads_as_planned(plans: list[Plan], sections: list[list[Written]]) -> bool:
    """Say whether the current reader puts each written line in a section of the kind that was planned."""
    wanted, texts = list[tuple[str, bool]](), list[str]()
    for plan, lines in zip(plans, sections, strict=True):
        kind = "notes" if plan.kind == "opening" else plan.kind
        wanted += [(kind, n == 0 and kind != "notes") for n in range(len(lines))] + [(kind, False)]
        texts += [*(line.text for line in lines), ""]
    in_scenes = sum(plan.is_in_scene for plan in plans)
    for section in sections_in(AdventureText.of(Prose.at("\n".join(texts), Place("", 1))).lines):
        in_scenes -= 1 if section.scene else 0
        for line in (*section.head, *section.lines):
            is_heading = bool(section.head) and line is section.head[0]
            if line.text.strip() and wanted[line.number - 1] != (section.kind, is_heading):
                return False
    return in_scenes >= 0
