"""The parts of a character's .md file that lie outside its keys: the heading and the story."""

from typing import Any

from generator.changes.edits.splices import Splices
from generator.changes.edits.yaml_text import entry
from generator.model.character import Character
from generator.sources.comments import OpenComment, comments_in, escaped, with_comments
from generator.sources.nodes import Source
from generator.sources.text import tidy
from generator.sources.titles import opening_heading


def patch_body(
    splices: Splices, source: Source, old: Character, new: Character, names: list[str]
) -> list[str]:
    """Returns the names that are left for the front matter."""
    done = set()
    heading = opening_heading(source.body)
    if "name" in names and heading and heading.title == old.name:
        start = source.text.find(old.name, _line_start(source, source.body.place.line))
        if start >= 0 and source.text.count("\n", 0, start) + 1 == source.body.place.line:
            splices.replace(start, start + len(old.name), escaped(new.name))
            # If the front matter names the hero too, the two must go on agreeing.
            done |= set() if old.name in source.data else {"name"}
    in_keys = old.background and old.background.place.line <= source.data.count("\n")
    if "background" in names and not in_keys:
        _patch_story(splices, source, old, new)
        done.add("background")
    return [name for name in names if name not in done]


def add_front_matter(splices: Splices, source: Source, keys: dict[str, Any]) -> None:
    lines = [line for key, data in keys.items() for line in entry(key, data, 0, 2, spread=True)]
    at = len(source.data)
    splices.replace(at, at, "\n".join([*lines, ""] if at else ["---", *lines, "---", "", ""]))


def _patch_story(splices: Splices, source: Source, old: Character, new: Character) -> None:
    end = len(source.text.rstrip())
    if not old.background:
        splices.replace(end, end, f"\n\n{escaped(new.background)}")
        return
    start = _line_start(source, old.background.place.line)
    try:
        comments_in(source.text[len(source.data) : start])
    except OpenComment as comment:  # it ends on the story's first line
        start = len(source.data) + comment.at
    story = with_comments(source.text[start:end].replace("\r\n", "\n"), new.background)
    splices.replace(start if story else len(source.text[:start].rstrip()), end, story)


def _line_start(source: Source, line: int) -> int:
    return sum(len(above) + 1 for above in tidy(source.text, source.file).split("\n")[: line - 1])
