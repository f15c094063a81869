"""Tracing a document that cannot be written back to a line of the user's files."""

import unicodedata
from pathlib import Path

from generator.build.jobs import Job
from generator.document.style import root_style
from generator.document.theme import Theme
from generator.document.tree import RenderError
from generator.problems import Place, Problem

_TEXT_FILES = {".yaml", ".yml", ".md", ".j2"}
_MOST_LETTERS = 20


def blame(error: RenderError, job: Job, template: Place) -> list[Problem]:
    # A writer stops at the first letter that it cannot print, but the user wants them all.
    letters = _is_letter(error) and unprintable(job.markup, job.theme, job.root, template)
    return letters or [_problem(error, job.root, template)]


def _problem(error: RenderError, root: Path, template: Place) -> Problem:
    return _find_line(error, root, template).problem(error.message, error.hint)


def unprintable(text: str, theme: Theme, root: Path, template: Place) -> list[Problem]:
    from generator.writers.pdf.inline.fonts import runs

    found: list[RenderError] = []
    for letter in sorted(set(text)):
        try:
            runs(letter.strip(), root_style(theme))
        except RenderError as error:
            found.append(error)
    return [_problem(each, root, template) for each in found[:_MOST_LETTERS]]


def _find_line(error: RenderError, root: Path, template: Place) -> Place:
    """The first line that holds the misprint's needle, or else the template."""
    folders = ("content", "templates") if _is_letter(error) else ("templates", "content")
    paths = [
        root / template.file,
        *(path for name in folders for path in sorted((root / name).rglob("[!.]*"))),
    ]
    for path in paths if error.needle else ():
        if path.suffix.lower() in _TEXT_FILES and path.is_file():
            text = unicodedata.normalize("NFC", path.read_text("utf-8", errors="replace"))
            if (start := text.find(error.needle)) >= 0:
                return Place(path.relative_to(root).as_posix(), text.count("\n", 0, start) + 1)
    return Place(template.file)


def _is_letter(error: RenderError) -> bool:
    return len(error.needle) == 1 and not error.needle.isascii()
