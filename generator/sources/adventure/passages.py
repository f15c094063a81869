"""A section's lines, parted into keys, quotations, tasks, pictures and the GM's notes."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from generator.sources.adventure.keys import KEYS_OF, PRINTED_KEYS, PROSE_KEYS, KeyOf, key_line, no_keys
from generator.sources.adventure.lines import (
    BULLET,
    PICTURE,
    RULE,
    TASK,
    TextLine,
    indent,
    is_ticked,
    labelled,
    non_blank,
    runs_on,
    starts_block,
)
from generator.sources.adventure.sections import Section
from generator.sources.markdown.scanner import unquoted

Role = Literal["key", "quotation", "task", "picture", "note"]


class Passage(NamedTuple):
    """A run of lines that plays one role."""

    role: Role
    lines: list[TextLine]  # its words, without a key's label, a task's box or a quotation's marks
    written: list[TextLine]  # its lines as they stand in the document
    key: str = ""
    ticked: bool = False

    @property
    def is_for_players(self) -> bool:
        return self.role == "quotation" or self.key in PRINTED_KEYS


def passages_in(section: Section) -> list[Passage]:
    """Return the passages of a section, in order. Blank lines and rules between them belong to none."""
    key_of = KEYS_OF.get("opening" if section.is_opening else section.kind, no_keys)
    lines, found, note = section.lines, list[Passage](), list[TextLine]()
    is_under_heading = True  # so far there have been only keys and blank lines

    def key_here(label: str, value: str) -> str | None:
        key = key_of(label, value)
        return key if is_under_heading or key not in PRINTED_KEYS else None

    position = 0
    while position < len(lines):
        marked, end = _marked_passages(lines, position, key_here)
        if end == position:
            note.append(lines[position])
            is_under_heading = is_under_heading and not lines[position].text.strip()
            position += 1
            continue
        found += [*_note(note), *marked]
        is_under_heading = is_under_heading and all(passage.role == "key" for passage in marked)
        note, position = [], end
    return [*found, *_note(note)]


def _note(lines: list[TextLine]) -> Iterator[Passage]:
    """Yield these lines as a note, unless they are blank. A rule at either end only parted it from a heading."""
    if words := non_blank(lines):
        trimmed = lines[lines.index(words[0]) : lines.index(words[-1]) + 1]
        yield Passage("note", trimmed, trimmed)


def _marked_passages(lines: list[TextLine], start: int, key_of: KeyOf) -> tuple[list[Passage], int]:
    """Read the quotation, task, picture or key at line `start`, and return its passages and the next position.

    If the line opens none of those, there are no passages, and the position is still `start`.
    """
    line = lines[start]
    if line.quoted:
        end = next((n for n in range(start, len(lines)) if not lines[n].quoted), len(lines))
        words = [each.with_text(unquoted(each.text)) for each in lines[start:end]]
        return [Passage("quotation", words, lines[start:end])], end
    if line.literal or not line.text:
        return [], start
    if task := TASK.match(line.text):
        words, end = _with_continuation(lines, start, line.text[task.end() :], key_of)
        return [Passage("task", words, lines[start:end], ticked=is_ticked(task))], end
    if PICTURE.match(line.text):
        return [Passage("picture", [line.with_text(line.text.strip())], [line])], start + 1
    if not (found := key_line(line, key_of)):
        return [], start
    if found.value:
        words, end = _with_continuation(lines, start, found.value, key_of, found.key)
        return [Passage("key", words, lines[start:end], found.key)], end
    below = _paragraph_below if found.key in PROSE_KEYS else _list_below
    values, end = below(lines, start, found.key, key_of)
    return [Passage("key", [], [line], found.key), *values], end


def _with_continuation(
    lines: list[TextLine], start: int, first: str, key_of: KeyOf, key: str = ""
) -> tuple[list[TextLine], int]:
    """Return a value with the lines that continue it, and the position after them."""
    value, end = [lines[start].with_text(first)], start + 1
    while end < len(lines) and _continues(lines[start], lines[end - 1], lines[end], key, key_of):
        line = lines[end]
        if len(value) == 1 and BULLET.match(line.text):
            value.append(line.with_text(""))  # Markdown needs a blank line above a list
        value.append(line.with_text(line.text.lstrip()))
        end += 1
    return value, end


def _continues(first: TextLine, above: TextLine, line: TextLine, key: str, key_of: KeyOf) -> bool:
    """Say whether a line goes on with the value of the key, or with the task, that starts at `first`.

    What prints on a handout is one line and no more. A secret takes its whole paragraph. Other prose takes
    lines that an editor has wrapped, and a list directly under it.
    """
    if key in PRINTED_KEYS or line.quoted or not line.text.strip() or RULE.match(line.text):
        return False
    is_listed = bool(BULLET.match(line.text)) and not TASK.match(line.text)
    is_list_under = is_listed and (indent(line) > indent(first) or not BULLET.match(first.text))
    if key_line(line, key_of):
        return key == "secret" and is_list_under and indent(line) > indent(first)
    if key == "secret":
        return runs_on(above, line) or is_list_under or not (labelled(line) or starts_block(line))
    if key in PROSE_KEYS:
        return runs_on(above, line) or (is_list_under and not labelled(line))
    if not key or key.startswith("perception"):
        return runs_on(above, line)
    return above.text.endswith(",") and not starts_block(line) and not labelled(line)


def _start_below(lines: list[TextLine], label: int) -> tuple[int, int]:
    """Return the position of the first text under a bare label, and the least indent that it must have."""
    start = next((n for n in range(label + 1, len(lines)) if lines[n].text.strip()), len(lines))
    return start, indent(lines[label]) + 1 if BULLET.match(lines[label].text) else 0


def _list_below(lines: list[TextLine], label: int, key: str, key_of: KeyOf) -> tuple[list[Passage], int]:
    """Return each entry of the list under a label such as “Foes:”, and the position after the list."""
    (position, least_indent), entries, end = _start_below(lines, label), list[Passage](), label + 1
    while position < len(lines) and indent(line := lines[position]) >= least_indent and not line.literal:
        bullet = BULLET.match(line.text)
        if not bullet or TASK.match(line.text) or (key == "facts" and not _is_fact(line, key_of)):
            break
        words, end = _with_continuation(lines, position, line.text[bullet.end() :], key_of, key)
        entries.append(Passage("key", words, lines[position:end], key))
        is_spaced = end < len(lines) and not lines[end].text.strip()
        position = end + 1 if is_spaced else end
    return entries, end


def _is_fact(line: TextLine, key_of: KeyOf) -> bool:
    """Say whether an entry below “Facts:” has a label, and is not the handout's secret."""
    found = labelled(line)
    return found is not None and key_of(*found) != "secret"


def _paragraph_below(lines: list[TextLine], label: int, key: str, key_of: KeyOf) -> tuple[list[Passage], int]:
    """Return the paragraph or list under a label such as “Knows:”, and the position after it."""
    start, least_indent = _start_below(lines, label)
    end = start
    while end < len(lines) and (line := lines[end]).text.strip() and indent(line) >= least_indent:
        is_next_key = not starts_block(line) and key_line(line, key_of)
        if line.quoted or line.literal or line.level or is_next_key:
            break
        end += 1
    if end == start:
        return [], label + 1
    margin = min(map(indent, lines[start:end]))
    words = [line.with_text(line.text[margin:]) for line in lines[start:end]]
    return [Passage("key", words, lines[start:end], key)], end
