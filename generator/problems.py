"""What is wrong with a user's files, where, and how to put it right."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


class Place(NamedTuple):
    """A line of a file, which is named from the campaign's folder. Line 0 is the whole file."""

    file: str = ""
    line: int = 0

    def problem(self, message: str, hint: str, *, warning: bool = False) -> "Problem":
        return Problem(self.file, self.line, message, hint, warning)


class Problem(NamedTuple):
    file: str
    line: int
    message: str
    hint: str
    warning: bool = False

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}: " if self.line else f"{self.file}: " if self.file else ""
        return f"{where}{'warning: ' if self.warning else ''}{self.message}; {self.hint}"


class Refusal(Exception):
    """The work cannot go on until the user mends these problems."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = sorted(set(problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggest(word: str, choices: Iterable[str], *, most: int = 20) -> str:
    """A remedy for an unknown name: the nearest choice, or else the accepted ones."""
    spelt = {choice.casefold(): choice for choice in choices}
    if near := get_close_matches(word.casefold(), spelt, n=1):
        return f"did you mean “{spelt[near[0]]}”?"
    if not spelt:
        return "there are none to choose from yet"
    names = list(spelt.values())
    return f"use one of: {', '.join(names[:most])}{' …' if len(names) > most else ''}"
