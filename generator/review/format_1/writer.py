"""Writing planned sections as marked Markdown, keeping every line that the current reader already reads rightly."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from generator.model.item import Prose
from generator.review.format_1.old_reader import lines as old
from generator.review.format_1.old_reader.gm_words import CALLOUT
from generator.review.format_1.plans import Piece, Plan
from generator.sources.adventure.keys import KEYS_OF, PRINTED_KEYS, PROSE_KEYS, key_line, no_keys
from generator.sources.adventure.lines import AdventureText, TextLine
from generator.sources.adventure.passages import Passage, passages_in
from generator.sources.adventure.sections import BOLD, Section, heading_of
from generator.sources.guard import meant_for_players
from generator.sources.markdown.scanner import quote_depth, scan, unquoted

_SECTION_LEVEL = 2
_HEADINGS = {"scene": "Scene", "handout": "Handout", "cast": "Cast", "previously": "Previously"}
_LABELS = {
    **{"foes": "Foe", "people": "With", "handouts": "Handout", "tracks": "Track", "characters": "Heroes"},
    **{"perception.minimal": "Notice 1-2", "perception.most": "Notice 3-4", "perception.all": "Notice 5-6"},
}
# A note that starts with one of these labels means what the key means, so it may become the key.
_NEW_KEYS = ("tactics", "contest")
_MARKUP = re.compile(r"[\\*_`\[\]<]")
_COLON_OR_DASH = re.compile(r"[:：]|(?<= )(?:--?|[–—])(?=[ *_])")
_CITATION = re.compile(r"\[(\^[^\[\]]+)\]")


class Written(NamedTuple):
    """A line of the marked document, with the number of the old line that it came from, or 0."""

    text: str
    number: int = 0


class Writer:
    """Writes the sections of one document.

    With `level_anew`, every heading is put at a fixed level. That is for a document whose own levels would
    put some text in another section when read in the current format.
    """

    def __init__(self, before: old.AdventureText, today: AdventureText, *, level_anew: bool) -> None:
        self._footnotes, self._level_anew = before.definitions, level_anew
        self._lines = {line.number: line for line in today.lines}
        self.quoted_footnotes = set[str]()

    def section(self, plan: Plan) -> list[Written]:
        """Return a section's heading and lines, with no blank line at either end."""
        lines = [self._lines[n] for n in sorted({line.number for line in plan.old_lines}) if n in self._lines]
        is_opening = plan.kind == "opening"
        today = passages_in(
            Section("notes", label="opening", lines=lines) if is_opening else Section(plan.kind, lines=lines)
        )
        today = [passage for passage in today if passage.lines]
        by_line = {passage.lines[0].number: passage for passage in today}
        same = [self._same(plan, piece, by_line.get(piece.lines[0].number)) for piece in plan.pieces]
        heading = self._heading(plan)
        if lines and (same == today or _is_marked_already(plan, today)):
            body = [Written(line.text, line.number) for line in lines]
        else:
            starts_with_key = bool(plan.pieces and plan.pieces[0].role == "key")
            body = [*([] if starts_with_key else [Written("")]), *self._pieces(plan, same)]
        if self._level_anew:
            body = list(self._with_new_levels(plan, body))
        return _trimmed([*heading, *body])

    def _same(self, plan: Plan, piece: Piece, passage: Passage | None) -> Passage | None:
        """Return `passage` if it already means what the piece should mean in the current format, or else None."""
        if not passage or _words(passage.lines) != _words(piece.lines):
            return None
        if piece.role == "note" and any(line.quoted or self._marks_section(line) for line in passage.written):
            return None
        if piece.role == "quotation" and self._cited_footnotes(piece):
            return None
        if passage.role == "key" and not key_line(passage.written[0], KEYS_OF[plan.kind]):
            return None  # it is an entry below a label, and cannot stand without that
        is_clue = piece.role == "task" and passage.key == "clues"
        is_same = is_clue or (passage.role, passage.key) == (piece.role, piece.key)
        return passage if is_same and piece.key != "facts" else None

    def _heading(self, plan: Plan) -> list[Written]:
        """Return a section's heading: the old one if it still marks the same, or else a new one."""
        if plan.kind in ("opening", "notes"):
            return []
        head = [self._lines[line.number] for line in plan.head]
        level, title = (head and heading_of(head[0])) or (0, None)
        is_numbered = plan.kind in ("scene", "handout")
        wanted = ("", plan.title, "") if plan.kind == "person" else (plan.kind, plan.title, plan.label)
        if title == wanted and not self._level_anew:
            return [Written(line.text, line.number) for line in head]
        if self._level_anew or level in (0, BOLD):
            level = _SECTION_LEVEL + 1 if plan.kind == "person" else _SECTION_LEVEL
        words = _MARKUP.sub(r"\\\g<0>", plan.title)
        if is_numbered:
            words = f"{_HEADINGS[plan.kind]} {plan.label}".strip() + (f": {words}" if words else "")
        elif plan.kind != "person":
            words = _HEADINGS[plan.kind]
        elif self._level_anew:
            words = f"Person: {words}"
        return [Written(f"{'#' * level} {words}", plan.head[0].number if plan.head else 0)]

    def _pieces(self, plan: Plan, same: list[Passage | None]) -> Iterator[Written]:
        """Yield the lines of a section's pieces, with blank lines between them except among keys and among tasks.

        A piece keeps its written lines if `same` has a passage for it. Any other is written afresh.
        """
        above: tuple[Piece, Passage | None] | None = None
        for piece, passage in zip(plan.pieces, same, strict=True):
            if above and _stand_apart(*above, piece, passage):
                yield Written("")
            if piece.key == "facts" and not (above and above[0].key == "facts"):
                yield Written("Facts:")
            if passage:
                yield from (Written(line.text, line.number) for line in passage.written)
            else:
                yield from self._afresh(plan, piece)
            above = piece, passage

    def _afresh(self, plan: Plan, piece: Piece) -> Iterator[Written]:
        """Yield the lines of a piece with the marks that the current reader needs."""
        first, *rest = lines = _trimmed_lines(piece.lines)
        if piece.role == "quotation":
            for label in self._cited_footnotes(piece):
                self.quoted_footnotes.add(label)
                lines += [first.with_text(""), *self._footnotes[label]]
            for line in _trimmed_lines(lines):
                words = meant_for_players(line.text) if line.spoken else line.text
                yield Written(f"> {words}" if words.strip() else ">", line.number)
        elif piece.role in ("note", "picture"):
            yield from self._as_notes(plan, lines)
        elif piece.role == "task":
            yield Written(f"- [ ] {first.text}", first.number)
            yield from (Written(f"  {line.text}", line.number) for line in rest if line.text.strip())
        elif piece.key in PROSE_KEYS or piece.key.startswith("perception"):
            yield from self._prose_key(plan, piece.key, lines)
        else:
            value = " ".join(line.text.strip() for line in lines)
            value = _MARKUP.sub(r"\\\g<0>", value) if piece.key == "title" else value
            yield Written(
                f"- {value}" if piece.key == "facts" else f"{_label(piece.key)}: {value}", first.number
            )

    def _prose_key(self, plan: Plan, key: str, lines: list[old.TextLine]) -> Iterator[Written]:
        """Yield a key for each paragraph of a value. Under a handout, all but the first are plain notes."""
        runs = [
            list(run) for has_text, run in groupby(lines, lambda line: bool(line.text.strip())) if has_text
        ]
        for position, run in enumerate(runs):
            notes = list(self._as_notes(plan, run))
            is_a_label = old.labelled(run[0]) or old.starts_block(run[0])
            if position:
                yield Written("")
            if any(line.literal or line.text.startswith("#") for line in run) or (
                plan.kind == "handout" and (position or is_a_label)
            ):
                yield from notes
            elif old.starts_block(run[0]):
                yield from (Written(f"{_label(key)}:"), *notes)
            else:
                # At the top of a file, a plain key would be taken for front matter that lacks its “---”.
                label = f"**{_label(key)}:**" if plan.kind == "opening" else f"{_label(key)}:"
                yield Written(f"{label} {run[0].text.strip()}", run[0].number)
                yield from (line._replace(text=f"  {line.text}") for line in notes[1:])

    def _as_notes(self, plan: Plan, lines: list[old.TextLine]) -> Iterator[Written]:
        """Yield the GM's lines, changed so that the current format reads none as a quotation, a section or a key."""
        key_of = KEYS_OF.get(plan.kind, no_keys)
        for line, scanned in zip(lines, scan("\n".join(line.text for line in lines)), strict=True):
            if line.literal and (scanned.is_verbatim or scanned.boxed):
                yield Written(line.text, line.number)
                continue
            text = line.text
            if callout := CALLOUT.match(text):
                text = f"*{(callout['title'] or callout['kind']).strip('* ').capitalize()}*  "
            text = unquoted(text, quote_depth(text))
            if self._marks_section(_as_line(text)):
                text = _in_italics(text)
            found = key_line(TextLine(text, 0), key_of)
            if found and found.key not in _NEW_KEYS:
                text = _COLON_OR_DASH.sub(r"\\\g<0>", text, count=1)
            yield Written(text, line.number)

    def _with_new_levels(self, plan: Plan, body: list[Written]) -> Iterator[Written]:
        """Put a section's inner headings below its own. The GM's own notes start with one that ends the section above."""
        is_first = plan.kind == "notes"
        for line in body:
            today = self._lines.get(line.number)
            is_as_written = today is not None and today.text == line.text
            read = today if today and is_as_written else _as_line(line.text)
            heading = None if read.literal else heading_of(read)
            words = read.heading if read.level else line.text.strip()
            if read.level and not read.heading and not line.text.lstrip().startswith("#"):
                continue  # an underline, whose heading has been given a “#”
            if is_first and line.text.strip():
                yield line._replace(text=f"{'#' * min(read.level or _SECTION_LEVEL, _SECTION_LEVEL)} {words}")
                is_first = False
            elif heading and plan.kind in ("cast", "previously"):
                yield line._replace(text=_in_italics(words))
            elif heading and read.level and plan.kind not in ("notes", "opening"):
                yield line._replace(text=f"{'#' * max(read.level, _SECTION_LEVEL + 2)} {words}")
            elif heading and read.level:
                yield line._replace(text=f"{'#' * read.level} {words}")
            else:
                yield line

    def _cited_footnotes(self, piece: Piece) -> list[str]:
        """List the labels of the document's footnotes that a piece cites."""
        cited = _CITATION.findall(" ".join(line.text for line in piece.lines).lower())
        return [label for label in dict.fromkeys(cited) if label in self._footnotes]

    @staticmethod
    def _marks_section(line: TextLine) -> bool:
        """Say whether a line is a heading that opens a section when read in the current format."""
        heading = None if line.literal else heading_of(line)
        return bool(heading and heading[1].kind and heading[1].kind != "after")


def _is_marked_already(plan: Plan, today: list[Passage]) -> bool:
    """Say whether a handout has a “Title:” and a quotation, and so was written for the current format."""
    marks = {passage.key or passage.role for passage in today}
    return plan.kind == "handout" and {"title", "quotation"} <= marks


def _stand_apart(above: Piece, written_above: Passage | None, piece: Piece, written: Passage | None) -> bool:
    """Say whether two pieces need a blank line between them."""
    if written_above and written and written.written[0].number == written_above.written[-1].number + 1:
        return False
    is_run = above.role == piece.role and piece.role in ("key", "task")
    ends_a_list = above.key == "facts" and piece.key != "facts"
    follows_prose = len(above.lines) > 1 or (above.key == "secret" and piece.key in PRINTED_KEYS)
    return not is_run or ends_a_list or follows_prose


def _label(key: str) -> str:
    """Return the words with which a GM would write this key."""
    return _LABELS.get(key, key.replace("_", " ").capitalize())


def _words(lines: list[TextLine] | list[old.TextLine]) -> list[str]:
    return " ".join(line.text for line in lines).split()


def _as_line(text: str) -> TextLine:
    """Return one line as the current reader would take it if it stood alone."""
    return (
        AdventureText.of(Prose(text)).lines[0] if text.lstrip().startswith(("#", "<h")) else TextLine(text, 0)
    )


def _in_italics(heading: str) -> str:
    """Return a heading's words as a line that is no heading."""
    return f"*{re.sub(r'[*_]{2,3}|</?(?:b|strong|h[1-6])[^<>]*>', '', heading).strip('# ')}*"


def _trimmed_lines(lines: list[old.TextLine]) -> list[old.TextLine]:
    """Return a piece's lines without the blank ones at either end."""
    kept = [n for n, line in enumerate(lines) if line.text.strip()]
    return lines[kept[0] : kept[-1] + 1]


def _trimmed(lines: list[Written]) -> list[Written]:
    """Return the lines without the blank ones at either end."""
    kept = [n for n, line in enumerate(lines) if line.text.strip()]
    return lines[kept[0] : kept[-1] + 1] if kept else []
