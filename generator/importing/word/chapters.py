"""Cutting a Word file into the chapters of a guide. Each Heading 1 starts one."""

import re
from collections import Counter

from generator.changes.named_files import NamedFile
from generator.importing.word.conversion import WordDocument
from generator.sources.markdown.scanner import Line, scan
from generator.text.slugs import file_name, slug


def chapter_files(document: WordDocument, source: NamedFile) -> list[NamedFile]:
    """Return a Markdown file for each chapter, in order, or none if the document is a single chapter.

    Any text above the first heading is a chapter too, but a title with nothing under it is not.
    """
    lines, level = scan(document.text), document.top_level
    starts = [n for n, line in enumerate(lines) if _is_heading(line) and line.level == level]
    if len(starts) < 2:
        return []
    if any(line.kind != "blank" and not _is_heading(line) for line in lines[: starts[0]]):
        starts.insert(0, 0)
    files, times_used = [], Counter[str]()
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        title = next((line.words for line in lines[start:end] if _is_heading(line)), "")
        # A leading number would be taken for the chapter's place among those that the guide has already.
        name = file_name(slug(re.sub(r"^[\d\W]+", "", title) or source.path.stem))
        times_used[name] += 1
        name += f"-{times_used[name]}" if times_used[name] > 1 else ""
        text = "\n".join(_promoted(line, level) for line in lines[start:end]).strip()
        files.append(NamedFile(f"{source.name}/{name}.md", f"{text}\n".encode()))
    return files


def _is_heading(line: Line) -> bool:
    return line.kind == "heading" and not line.depth


def _promoted(line: Line, top_level: int) -> str:
    """Return a line, with a heading raised so that the chapter's own is at level 1."""
    return line.text[top_level - 1 :] if _is_heading(line) and line.level >= top_level else line.text
