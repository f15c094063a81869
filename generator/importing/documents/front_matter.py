"""The keys above an imported document: its title, those of other tools, and those that the GM has added."""

import re
from collections.abc import Iterator

from generator.changes.edits.yaml_text import item_yaml
from generator.model.item import Item
from generator.sources.adventure.titles import section_of
from generator.sources.markdown.headings import opening_heading
from generator.sources.records.key_spellings import OTHER_TOOLS_KEYS, field_for, key_meant
from generator.sources.source import Source
from generator.text.names import squeeze
from generator.text.phrases import listed, quoted

_TOP_KEY = re.compile(r"^(\w[\w -]*?) *:(?=\s|$)", re.MULTILINE)
_TITLE_KEYS = ("title", "name")


def with_front_matter(
    new: Source, text: str, old: Source, model: type[Item], title: str, notes: list[str]
) -> str:
    """Return the document's text with the front matter that it needs in the campaign.

    The keys of the `old` file stay, unless the document gives them anew. If it has no title, it gets `title`.
    """
    keys = _set_aside_unknown(_key_lines(new), model, notes)
    given = {name for name, _ in _entries(keys)}
    heading = opening_heading(new.body)
    if given.intersection(_TITLE_KEYS) or (heading and not section_of(heading.title)):
        given.update(_TITLE_KEYS)
    kept = {name: lines for name, lines in _entries(_key_lines(old)) if name not in given}
    keys += "".join(kept.values())
    if title and not given.union(kept).intersection(_TITLE_KEYS):
        keys = item_yaml({"title": title}) + keys
    if not new.data:
        return f"---\n{keys}---\n\n{text}" if keys else text
    return text if keys == _key_lines(new) else f"---\n{keys}{text[len(new.data) :]}"


def _key_lines(source: Source) -> str:
    """Return the lines between the two rules of a file's front matter."""
    return source.text[: len(source.data)].lstrip().partition("\n")[2]


def _entries(keys: str) -> Iterator[tuple[str, str]]:
    """Yield each top-level key in its comparable form, with all its lines. Comments above it are among them."""
    found = list(_TOP_KEY.finditer(keys))
    starts = [0, *(each.start() for each in found[1:]), len(keys)]
    for key, start, end in zip(found, starts, starts[1:], strict=False):
        yield squeeze(key[1]), keys[start:end]


def _set_aside_unknown(keys: str, model: type[Item], notes: list[str]) -> str:
    """Put x- in front of each key that means nothing here, so that no later check warns about it.

    A key that looks like a slip for one of ours is left for the check to ask about.
    """
    unknown = []

    def set_aside(found: re.Match[str]) -> str:
        key = found[1]
        is_known = field_for(model, key) or squeeze(key) in OTHER_TOOLS_KEYS or key.lower().startswith("x-")
        if is_known or key_meant(model, key):
            return found[0]
        unknown.append(quoted(key))
        return f"x-{found[0]}"

    keys = _TOP_KEY.sub(set_aside, keys)
    if unknown:
        notes.append(f"Keys that mean nothing here are kept, with x- in front of them: {listed(unknown)}.")
    return keys
