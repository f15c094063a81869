"""A section's lines, parted into those that set keys and those that are prose."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from generator.model.item import Item
from generator.review.format_1.old_reader.gm_words import CALLOUT, LABEL, is_gm_callout
from generator.review.format_1.old_reader.lines import (
    TextLine,
    indent,
    labelled,
    non_blank,
    runs_on,
    starts_block,
)
from generator.sources.adventure.lines import BULLET, PICTURE, RULE
from generator.sources.markdown.headings import link_targets, without_markup
from generator.sources.records.key_spellings import field_for
from generator.text.names import squeeze

TASK = re.compile(rf"(?:{BULLET.pattern})?\s*(?:\\?\[[ xX]?\\?\](?![(\[:])|[☐□☑☒])\s*(?=\S)")
_QUOTE = re.compile(r"\s*\\?> ?")
_HEADING = re.compile(r" {0,3}#{1,6} +(.{1,40})|\s*(\*\*.{1,40}\*\*)\s*")
_READ_ALOUD = re.compile(r"quote|cite|read.*|boxed.*|aloud|descri.*|narrat.*", re.IGNORECASE)
_HEADED = ("clues", "text", "secret")  # the keys that a heading may stand for
_PROSE = ("text", "secret", "notes", "voice", "wants", "knows", "special", "consequence", "previously")
_LATER_KEYS = ("tactics", "absent", "book")  # which format 1 did not have
NEXT_KEY = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][*_]{2})|[;,]| [|·•/]) +(?=[*_]*[^\W\d][\w –-]{1,16}[*_]*:)")

KeyOf = Callable[[str, str], str | None]  # from a label and its value


class Passage(NamedTuple):
    """A key with its value. A quotation has the key `text`, a task `clues`, a picture `map`, and other prose `notes`."""

    key: str
    lines: list[TextLine]


def keys_of(model: type[Item], other_words: dict[str, str], *, but: Sequence[str] = ()) -> KeyOf:
    """Return a function that gives the model's key for a label. “Name:” is no key, since the heading gives the name."""
    known = {squeeze(word): key for key, words in other_words.items() for word in words.split(",")}

    def key_of(label: str, value: str) -> str | None:
        if LABEL.fullmatch(label):
            return "secret" if "secret" in label.lower() or "notes" not in model.model_fields else "notes"
        key = known.get(squeeze(label)) or field_for(model, label)
        return None if key in ("name", "title", *_LATER_KEYS, *but) else key

    return key_of


def passages(lines: list[TextLine], key_of: KeyOf, *, as_scene: bool = False) -> Iterator[Passage]:
    """Part the lines into keys and prose. Quotations and tasks are told apart only if `as_scene` is set."""
    prose, n = list[TextLine](), 0
    lines = [part for line in lines for part in _one_key_each(line, key_of)]
    while n < len(lines):
        found, end = ([], n) if lines[n].literal else _passage(lines, n, key_of, as_scene)
        if end == n:
            prose.append(lines[n])
        else:
            yield from _notes(prose)
            yield from (passage for passage in found if non_blank(passage.lines))
            prose = []
        n = max(end, n + 1)
    yield from _notes(prose)


def _one_key_each(line: TextLine, key_of: KeyOf) -> Iterator[TextLine]:
    """Split a line such as “Voice: slow. Wants: tea.” at each key. A secret or a foe keeps all of its line."""

    def key(text: str) -> str | None:
        return (label := labelled(line.with_text(text))) and key_of(*label)

    start = 0
    for gap in NEXT_KEY.finditer(line.text):
        if key(line.text[start : gap.start()][:60]) in (None, "secret", "notes", "text", "foes"):
            break
        if key(line.text[gap.end() : gap.end() + 60]):
            yield line.with_text(("- " if start else "") + line.text[start : gap.start()])
            start = gap.end()
    yield line.with_text(("- " if start else "") + line.text[start:])


def _notes(lines: list[TextLine]) -> list[Passage]:
    """Return these lines as notes, less any rule at either end, unless they are blank."""
    words = non_blank(lines)
    return [Passage("notes", lines[lines.index(words[0]) : lines.index(words[-1]) + 1])] if words else []


def _passage(lines: list[TextLine], n: int, key_of: KeyOf, as_scene: bool) -> tuple[list[Passage], int]:
    """Return the passages that start at line `n`, and the position after them."""
    line, label = lines[n], labelled(lines[n])
    key = label and key_of(*label)
    if _QUOTE.match(line.text) and key not in ("secret", "notes"):
        return _quotation(lines, n, key_of, as_scene)
    if as_scene and (task := TASK.match(line.text)):
        value, end = _wrapped(lines, n, line.text[task.end() :], key_of)
        return [Passage("clues", value)], end
    if PICTURE.match(line.text):
        return [Passage("map", [line.with_text(line.text.strip())])], n + 1
    if label and key and label.value:
        value, end = _wrapped(lines, n, label.value, key_of, key)
        return [Passage(key, value)], end
    if not key and as_scene and (heading := _HEADING.fullmatch(line.text)):
        key = key_of(without_markup(heading[1] or heading[2]).strip(" :"), "")
        key = key if key in _HEADED else None
    return _below(lines, n, key, key_of) if key else ([], n)


def _wrapped(
    lines: list[TextLine], n: int, first: str, key_of: KeyOf, key: str = ""
) -> tuple[list[TextLine], int]:
    """Return a value with the lines that it runs on to, and the position after them.

    A secret takes its whole paragraph, and any list under it.
    """
    value, end = [lines[n].with_text(first)], n + 1
    while end < len(lines) and (line := lines[end]).text.strip() and not RULE.match(line.text):
        if _QUOTE.match(lines[n].text):
            line = _unquoted(line)
        listed = BULLET.match(line.text) and not TASK.match(line.text)
        under = listed and (indent(line) > indent(lines[n]) or not BULLET.match(lines[n].text))
        unlabelled = not labelled(line) or (listed and key == "secret")
        if key == "secret":
            more = runs_on(lines[end - 1], line) or (unlabelled and (under or not starts_block(line)))
        elif key in ("", *_PROSE) or key.startswith("perception"):
            more = _goes_on(lines[end - 1], line, key_of) or (unlabelled and under and key in _PROSE)
        else:
            more = lines[end - 1].text.endswith(",") and not starts_block(line) and unlabelled
        if not more:
            break
        if listed and len(value) == 1:
            value.append(line.with_text(""))
        value.append(line.with_text(line.text.lstrip()))
        end += 1
    return value, end


def _goes_on(above: TextLine, line: TextLine, key_of: KeyOf) -> bool:
    """Say whether a line continues the one above it. A key never does, even in lower case below a long line."""
    return runs_on(above, line) and not ((label := labelled(line)) and key_of(*label))


def _below(lines: list[TextLine], n: int, key: str, key_of: KeyOf) -> tuple[list[Passage], int]:
    """Return the list or the paragraph under a label that has nothing after its colon, and the position after it."""
    start = next((at for at in range(n + 1, len(lines)) if lines[at].text.strip()), len(lines))
    found, end = list[Passage](), start
    least = indent(lines[n]) + 1 if BULLET.match(lines[n].text) else 0
    while end < len(lines) and indent(lines[end]) >= least:
        mark = TASK.match(lines[end].text) or BULLET.match(lines[end].text)
        if not mark or key in _PROSE or (TASK.match(lines[end].text) and key != "clues"):
            break
        value, end = _wrapped(lines, end, lines[end].text[mark.end() :], key_of)
        found.append(Passage(key, value))
        if end < len(lines) and not lines[end].text.strip():
            end += 1
    if key in _PROSE and key != "notes" and start < len(lines) and indent(lines[start]) >= least:
        if (labelled(lines[start]) and not starts_block(lines[start])) or lines[start].text.startswith("#"):
            return [], n + 1
        end = start + 1
        while end < len(lines) and lines[end].text.strip() and indent(lines[end]) >= least:
            if key != "secret" and labelled(lines[end]) and not starts_block(lines[end]):
                break
            end += 1
        margin = min(map(indent, lines[start:end]))
        found = [Passage(key, [_unquoted(line.with_text(line.text[margin:])) for line in lines[start:end]])]
    return (found, end) if found else ([], n + 1)


def _quotation(lines: list[TextLine], n: int, key_of: KeyOf, as_scene: bool) -> tuple[list[Passage], int]:
    """Return the quotation or callout at line `n` as text, notes or a secret, and the position after it."""
    callout, end = CALLOUT.match(lines[n].text), n + 1
    secret = bool(callout and is_gm_callout(callout))
    while end < len(lines) and (
        _QUOTE.match(lines[end].text) or _goes_on(lines[end - 1], lines[end], key_of)
    ):
        label = labelled(lines[end])
        if not secret and (CALLOUT.match(lines[end].text) or (label and LABEL.fullmatch(label.label))):
            break
        end += 1
    inner = [_unquoted(line) for line in lines[n + bool(callout) : end]]
    if callout and secret:
        title = "" if LABEL.fullmatch(callout["title"].strip()) else callout["title"]
        return [Passage("secret", [lines[n].with_text(title), lines[n].with_text(""), *inner])], end
    if not as_scene or (callout and not any(map(_READ_ALOUD.fullmatch, callout.groups()))):
        return [Passage("notes", lines[n:end])], end
    if callout and squeeze(callout["title"]) not in ("", "readaloud", "boxedtext"):
        inner = [lines[n].with_text(callout["title"]), lines[n].with_text(""), *inner]
    elif inner and (label := labelled(inner[0])) and squeeze(label.label) == "readaloud":
        inner[0] = inner[0].with_text(label.value)
    return [Passage("text", inner)], end


def _unquoted(line: TextLine) -> TextLine:
    """Return the line without its first “>”."""
    mark = _QUOTE.match(line.text)
    return line.with_text(line.text[mark.end() :]) if mark else line


def plain_value(lines: list[TextLine]) -> str:
    """Return the value of a key that is not Markdown, on one line. A link stands for what it points to."""
    return link_targets(" ".join(line.text.strip() for line in lines)).strip()
