"""Keeping the adventures of a format 1 campaign from being read until they have been reviewed.

Format 1 gave the players all unmarked text under a handout's heading, and took some quotations for the GM's.
Read in the current format, such a document would lose its handouts and could give away a secret.
"""

import re
from pathlib import Path

from generator.model.item import Prose
from generator.model.session import Session
from generator.model.settings import FORMAT
from generator.problems import Place, Problem
from generator.sources.adventure.lines import AdventureText, TextLine, starts_block
from generator.sources.adventure.sections import heading_of
from generator.sources.adventure.titles import title_of
from generator.sources.folder.content_index import ContentIndex
from generator.sources.items import read_items
from generator.sources.records.drafts import Draft
from generator.sources.report import Report
from generator.sources.settings_files import read_settings
from generator.text.remedies import Remedy

_OLD_KINDS = ("scene", "handout", "cast", "previously")
_SENTENCE = re.compile(r"(?<!\b[A-Z])[.,;]$")
_LONGEST_PLAIN_HEADING = 80  # characters


def old_documents(root: Path) -> list[str]:
    """List the files of a campaign that must be reviewed before they can be read. In format 2 there are none."""
    report = Report(most=float("inf"))
    index = ContentIndex(root, report)
    if read_settings(root, index.file("campaign"), report).format >= FORMAT:
        return []
    sessions = read_items(root, index.files("sessions"), Session, report).by_id.values()
    return [session.place.file for session in sessions if is_old_document(session)]


def is_old_document(session: Draft) -> bool:
    """Say whether format 1 may have found a scene, a handout, a cast or a recap in this session's text."""
    if "notes" in session.lines:
        return False
    lines = AdventureText.of(session.get("notes", Prose())).lines
    return any(_kind_in_format_1(line, lists_scenes="encounters" in session) in _OLD_KINDS for line in lines)


def needs_review(document: Place) -> Problem:
    """Return the fault that stops a format 1 document from being read."""
    hint = Remedy(
        "run `hyootrd review` once, to mark the players' text in it",
        in_app="review it once, to bring it up to date",
    )
    return document.problem("this adventure is written in format 1, for hyootrd 0.2", hint)


def _kind_in_format_1(line: TextLine, *, lists_scenes: bool) -> str:
    """Return what a line marked in format 1, which took a short plain line for a heading too."""
    if line.literal:
        return ""
    if heading := heading_of(line):
        return heading[1].kind
    words = line.text.strip()
    is_prose = (
        lists_scenes or len(words) > _LONGEST_PLAIN_HEADING or starts_block(line) or _SENTENCE.search(words)
    )
    return "" if is_prose else title_of(words).kind
