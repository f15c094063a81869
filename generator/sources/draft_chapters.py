"""Which files in content/guide/ are drafts or notes, and so are left out of the guide."""

from contextlib import suppress
from math import inf
from pathlib import Path, PurePosixPath

from yaml import MappingNode

from generator.model.item import Prose
from generator.problems import Refusal
from generator.sources.folder.content_index import ContentIndex
from generator.sources.folder.file_text import read_text, tidy
from generator.sources.records.key_spellings import asks_to_hide
from generator.sources.report import Report
from generator.sources.source import MARKDOWN, Source, front_matter


def draft_chapters(root: Path) -> list[str]:
    """Return the path of each file that is left out of the guide."""
    return [file for file in ContentIndex(root, Report(most=inf)).files("guide") if is_draft(root, file)]


def is_draft(root: Path, file: str) -> bool:
    """Return whether the file's name or folder starts with _, or its front matter says `draft: true` or the like."""
    if any(part.startswith("_") for part in PurePosixPath(file).parts):
        return True
    if not file.lower().endswith(MARKDOWN):
        return False
    with suppress(Refusal):  # the file is then read as a chapter, and its fault is reported
        text = tidy(read_text(root, file), file)
        for node, _ in Source(file, text, front_matter(text, file)[0], Prose()).items():
            if isinstance(node, MappingNode):
                return any(asks_to_hide(str(key.value), value.value) for key, value in node.value)
    return False
