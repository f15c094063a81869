"""Editing the parts of an item's .md file that lie outside its keys: the heading and the story."""

from generator.changes.edits.splices import Splices
from generator.changes.edits.yaml_text import item_yaml
from generator.model.item import Item, Prose
from generator.sources.folder.file_text import tidy
from generator.sources.items import name_key
from generator.sources.markdown.comments import OpenComment, comments_in, escaped, with_comments
from generator.sources.markdown.headings import opening_heading
from generator.sources.source import Source


def patch_body(splices: Splices, source: Source, old: Item, new: Item, names: list[str]) -> list[str]:
    """Write a changed name into the heading, and a changed story into the body.

    `names` are the keys that have changed. Return those that are still to be written in the front matter.
    """
    done, key = set(), name_key(type(old))
    heading, name, story = opening_heading(source.body), getattr(old, key), getattr(old, old.body)
    if key in names and heading and heading.title == name:
        start = source.text.find(name, _line_start(source, source.body.place.line))
        if start >= 0 and source.text.count("\n", 0, start) + 1 == source.body.place.line:
            splices.replace(start, start + len(name), escaped(getattr(new, key)))
            # If the front matter names the item too, the two must go on agreeing.
            done |= set() if name in source.data else {key}
    in_keys = story and story.place.line <= source.data.count("\n")
    if old.body in names and not in_keys:
        _patch_story(splices, source, story, getattr(new, new.body))
        done.add(old.body)
    return [each for each in names if each not in done]


def add_front_matter(splices: Splices, source: Source, keys: dict[str, object]) -> None:
    """Add keys to a Markdown file that has none, with the lines of --- around them if it lacks those."""
    at, lines = len(source.data), item_yaml(keys)
    splices.replace(at, at, lines if at else f"---\n{lines}---\n\n")


def _patch_story(splices: Splices, source: Source, old: Prose, new: Prose) -> None:
    """Replace the story in the file's body, keeping the GM's comments near where they stood."""
    end = len(source.text.rstrip())
    if not old:
        splices.replace(end, end, f"\n\n{escaped(new)}")
        return
    start = _line_start(source, old.place.line)
    try:
        comments_in(source.text[len(source.data) : start])
    except OpenComment as comment:  # it ends on the story's first line
        start = len(source.data) + comment.at
    story = with_comments(source.text[start:end].replace("\r\n", "\n"), new)
    splices.replace(start if story else len(source.text[:start].rstrip()), end, story)


def _line_start(source: Source, line: int) -> int:
    """Return the offset at which a line of the file, counted from 1, starts."""
    return sum(len(above) + 1 for above in tidy(source.text, source.file).split("\n")[: line - 1])
