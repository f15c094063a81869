"""A secret that has strayed into words that players will read."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from yaml import MappingNode, Node, ScalarNode

from generator.model.audience import gm_fields, records_in
from generator.model.character import Character
from generator.model.item import Item, Prose
from generator.problems import Place, Problem
from generator.rules.rulebook import Record
from generator.sources.markdown.comments import OpenComment, uncommented
from generator.sources.records.key_spellings import field_for
from generator.sources.source import Source
from generator.text.names import fold

_EMPHASIS = r"(?:[*_=~]|</?(?:b|i|u|em|strong|span|p|li)>)*+"
_MARGIN = r"(?:[^\S\n]|[>|#*+•–—-]|(?:\d++|[a-z])[.)]|\[[ xX]\])*+"
_KIND = r"(?:secrets?|spoilers?|hidden|private|[gd]m|(?:game|dungeon)[ -]?master|keeper|referee)(?![^\W_])"
# All of a box's title. “Secret doors” and “GM tip” are a rulebook's own.
_TITLE = (
    r"[^\w\n]{0,9}(?:secrets?|spoilers?(?: ahead| alert)?|(?:for )?(?:the )?(?:[gd]m|keeper|referee)(?:['’]?s)?"
    r"(?: (?:eyes )?only| secrets?)|not for (?:the )?players)[*_!:. ]*+"
)
# A dash may serve for a colon, but “SECRET – EYES ONLY” is a dossier's own.
_DASH = r"(?:[–—]|(?<=\s)--?\s)(?-i:[^a-z\n]{0,80}+[a-z])"
_SECRET = re.compile(
    rf"^{_MARGIN}(?:{_EMPHASIS}secret{_EMPHASIS}[^\S\n]*+(?=[:：]|{_DASH})"
    rf"|\[(?=![^\S\n]*+(?:{_KIND}|[\w|-]++\][+-]? {_TITLE}$)))",
    re.IGNORECASE | re.MULTILINE,
)
_CONCEALED = re.compile(  # by the author's editor, but not on paper
    r"<(?<![\\`]<)(?:(?:span|div|p|section|aside|details)(?=\s)[^<>]{0,200}?(?:\shidden(?=[\s>=])|display *: *none"
    r"|\sclass=[\"']?(?:[\w -]{0,60} )?(?:secret|spoiler|[gd]m(?:-only)?)[\"' >])"
    rf"|spoiler>|summary>{_EMPHASIS}{_TITLE}<)"
    rf"|^(?:\{{\{{|```ad-){_KIND}|^::: *\w+[ \[]{_TITLE}\]?$"
    r"|^[^|`\n]*+(?<![\\\w])\|\|(?=\w)[^|\n]++\|\|[^|\n]*+$"  # as in a chat, and not a table's empty cells
    r"|>(?<![\\`]>)!(?!\[)[^<>\n]{1,2000}!<|\[(?<![\\`]\[)/spoiler\]",
    re.IGNORECASE | re.MULTILINE,
)
_GM_NOTE = re.compile(
    rf"^{_MARGIN}(?:\[![\w|-]++\][+-]? )?{_EMPHASIS}"
    r"(?:[gd]m(?:['’]s)? (?:notes?|only|secrets?)|(?:note )?(?:for|to) (?:the )?[gd]m"
    rf"|spoilers?|secrets(?=[*_]*:)|not for (?:the )?players){_EMPHASIS}"
    rf" *+(?::|$|{_DASH})|(?<!\\)[(\[][*_]*(?:[gd]m(?: notes?| only)?|spoilers?)[*_]*:",
    re.IGNORECASE | re.MULTILINE,
)
_WOULD_PRINT = "this “secret:” is not the item's own key, so the players would read it"
_MOVE = "put it with the other keys, unindented"


def misplaced_secrets(model: type[Record], source: Source, node: Node) -> Iterator[Problem]:
    """In the keys of an item, or of the settings."""
    if not isinstance(node, MappingNode):
        for entry in node.value if isinstance(node.value, list) else ():
            yield from misplaced_secrets(model, source, entry)
        return
    for key, value in node.value:
        if not isinstance(key.value, str) or (isinstance(value.value, str) and not _may_stray(value.value)):
            continue
        name = field_for(model, key.value)
        if key.value == "<<":
            yield from misplaced_secrets(model, source, value)
        elif name and name not in gm_fields(model):
            inner, is_prose, is_table = _shape(model, name)
            if inner and not is_table:
                yield from misplaced_secrets(inner, source, value)
            else:
                # A name may start with the word, and so may whatever a player types on one line of a form.
                free = not is_prose and (name in ("name", "title") or (model is Character and not inner))
                yield from _in_texts(source, value, is_prose or bool(inner), free)
            if name == "facts" and isinstance(value.value, list):
                yield from _labels(source, value)


def secrets_in_body(model: type[Item], body: Prose) -> Iterator[Problem]:
    """In the text below the front matter."""
    if model.body not in gm_fields(model):
        for line, stray in _strays(body):
            yield _problem(body.place_of(line), stray, is_prose=True)


def notes_in_handout(text: Prose) -> Iterator[Problem]:
    """A rulebook may address the GM, but a handout never does."""
    for n, line in enumerate(text.split("\n")):
        if _GM_NOTE.search(line) and not _SECRET.match(line):
            hint = "move it to “secret:”, or hide it between %% and %%"
            yield text.place_of(n).problem("this note is for the GM, but the players would read it", hint)


def meant_for_players(text: str) -> str:
    return _SECRET.sub(r"\g<0>\\", text)


@cache
def _shape(model: type[Record], name: str) -> tuple[type[Record] | None, bool, bool]:
    """The model that a field holds, whether it holds prose, and whether it is a table by name."""
    shape = model.model_fields[name].annotation
    is_prose = Prose in (shape, *getattr(shape, "__args__", ()))
    return next(iter(records_in(shape)), None), is_prose, getattr(shape, "__origin__", None) is dict


def _may_stray(text: str) -> bool:
    return "[!" in text or "secret" in text.lower() or bool(_CONCEALED.search(text))


def _in_texts(source: Source, node: Any, is_prose: bool, free: bool) -> Iterator[Problem]:
    """The file's own lines are read first, since YAML folds them into one."""
    if not isinstance(node, ScalarNode):
        for entry in node.value:
            yield from _in_texts(source, entry[1] if isinstance(entry, tuple) else entry, is_prose, free)
    elif _may_stray(node.value):
        first, found = node.start_mark.line + 1, []
        with suppress(OpenComment):
            typed, offsets = uncommented(source.data[node.start_mark.index : node.end_mark.index])
            lines = Prose.at(typed, Place(source.file, first), offsets)
            found = [(lines.place_of(line), stray) for line, stray in _strays(typed) if line]
        if not found and not free:
            found = [(Place(source.file, first), stray) for _, stray in _strays(node.value)]
        yield from (_problem(place, stray, is_prose) for place, stray in found)


def _labels(source: Source, table: Node) -> Iterator[Problem]:
    for entry in table.value:
        if isinstance(entry, MappingNode):
            yield from _labels(source, entry)
        elif isinstance(entry, tuple) and fold(str(entry[0].value)) == "secret":
            hint = "take out its indent; if it is meant for them, give it another label"
            yield Place(source.file, entry[0].start_mark.line + 1).problem(_WOULD_PRINT, hint)


def _strays(text: str) -> Iterator[tuple[int, str]]:
    for pattern in (_SECRET, _CONCEALED) if _may_stray(text) else ():
        line = position = 0
        for stray in pattern.finditer(text):
            line, position = line + text.count("\n", position, stray.start()), stray.start()
            yield line, stray[0]


def _problem(place: Place, stray: str, is_prose: bool) -> Problem:
    if stray.endswith("[") or not _SECRET.match(stray + ":"):
        hint = "move its words to “secret:”, or hide them between %% and %%"
        what = "callout is for the GM" if stray.endswith("[") else "text is marked as hidden"
        return place.problem(f"this {what}, but the players would read it", hint)
    remedy = "write “secret\\:” or “secret \\-”" if is_prose else "leave out the colon"
    return place.problem(_WOULD_PRINT, f"{_MOVE}; if it is meant for them, {remedy}")
