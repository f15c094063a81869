"""Tracing a document that cannot be written back to a line of the user's files."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from generator.build.jobs import Job
from generator.compose.aids import Aid
from generator.document.style import Style
from generator.document.tree import Misprint
from generator.problems import Place, Problem

_TEXT_FILES = {".yaml", ".yml", ".md", ".j2"}
_MOST_LETTERS = 20


def blame(misprint: Misprint, job: Job, aid: Aid) -> Iterator[Problem]:
    # A writer stops at the first letter that it cannot print, but the user wants them all.
    about_letter = len(misprint.needle) == 1 and not misprint.needle.isascii()
    for each in (about_letter and list(_unprintable(job))[:_MOST_LETTERS]) or [misprint]:
        folders = ("content", "templates") if about_letter else ("templates", "content")
        place = _find(each.needle, [job.root / folder for folder in folders], job.root, aid)
        yield place.problem(each.message, each.hint)


def _unprintable(job: Job) -> Iterator[Misprint]:
    from generator.writers.pdf.fonts import runs

    style = Style(job.theme)
    for letter in dict.fromkeys(job.markup):
        try:
            runs(letter.strip(), style)
        except Misprint as misprint:
            yield misprint


def _find(needle: str, folders: list[Path], root: Path, aid: Aid) -> Place:
    paths = [root / aid.place.file, *(path for folder in folders for path in sorted(folder.rglob("[!.]*")))]
    for path in paths if needle else ():
        if path.suffix.lower() in _TEXT_FILES and path.is_file():
            text = unicodedata.normalize("NFC", path.read_text("utf-8", errors="replace"))
            if needle in text:
                return Place(path.relative_to(root).as_posix(), text.count("\n", 0, text.index(needle)) + 1)
    return aid.place._replace(line=0)
