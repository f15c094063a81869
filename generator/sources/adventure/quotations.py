"""Putting all that an adventure gives to the players before the guard."""

import re
from itertools import pairwise

from generator.sources.adventure.draft_builder import Context
from generator.sources.adventure.lines import AdventureText, TextLine
from generator.sources.adventure.passages import Passage
from generator.sources.adventure.sections import Section, heading_of, hides_heading
from generator.sources.guard import complaint, guard, is_private_label, private_labels
from generator.sources.markdown.scanner import quote_depth, unquoted
from generator.text.phrases import quoted

TAKE_OUT = "take it out of the quotation"
_FOOTNOTE = re.compile(r"\[(\^[^\[\]]+)\](?!:)")


def check_section(context: Context, section: Section, passages: list[Passage]) -> None:
    """Report each private note in a section's quotations and printed keys, and each heading that is lost."""
    for passage in passages:
        if passage.role == "quotation":
            _check_quotation(context, passage.lines)
        elif passage.is_for_players and passage.lines:
            _check_printed_key(context, passage)
    if section.kind in ("handout", "previously"):
        _check_labels_above(context, passages)
    for line in section.lines:
        if line.literal and hides_heading(line):
            hint = "close the ``` fence or the box above it, or take that out"
            context.warn(line, "this heading is inside a fence or a box, so it marks nothing", hint)


def _check_quotation(context: Context, lines: list[TextLine]) -> None:
    """Report each private label in a quotation, and each scene's or handout's heading in it."""
    text = context.document.prose(lines)
    context.report.add(*guard(text, TAKE_OUT))
    _check_footnotes(context, lines)
    if "scene" not in text.lower() and "hand" not in text.lower():
        return
    bare = context.document.prose(
        [line.with_text(unquoted(line.text, quote_depth(line.text))) for line in lines]
    )
    for line in AdventureText.of(bare).lines:
        heading = None if line.literal else heading_of(line)
        if heading and heading[1].kind in ("scene", "handout"):
            message = (
                f"this {heading[1].kind}'s heading is quoted, so the players would read it and all below"
            )
            context.fault(line, message, f"{TAKE_OUT}; if it is meant for them, write it as a plain line")


def _check_footnotes(context: Context, lines: list[TextLine]) -> None:
    """Report each footnote that a quotation cites and that is written outside every quotation."""
    for line in lines:
        for label in _FOOTNOTE.findall(line.text):
            if label.lower() in context.document.gms_footnotes:
                message = f"the footnote [{label}] is not quoted, so the players cannot be given it"
                context.fault(line, message, "move it into the quotation, or take its mark out of this line")


def _check_printed_key(context: Context, passage: Passage) -> None:
    """Guard a value such as a caption. A title may be the words of a label, as “Keeper's note” is."""
    line = passage.lines[0]
    if passage.key == "title" and is_private_label(line.text):
        return
    for _, found in private_labels(line.text):
        context.fault(line, *complaint(found, "move it below the keys, as a note", is_markdown=False))


def _check_labels_above(context: Context, passages: list[Passage]) -> None:
    """Refuse a quotation that stands directly under a private label, such as a heading “GM Notes”."""
    for above, passage in pairwise(passages):
        label = above.written[-1].text
        if passage.role == "quotation" and not above.is_for_players and is_private_label(label):
            message = (
                f"this quotation stands under {quoted(label.strip('#*_ '))}, but the players would read it"
            )
            context.fault(passage.lines[0], message, "take away its “>” marks, or else the label above it")
