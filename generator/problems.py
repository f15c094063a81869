"""What is wrong with a user's files, where, and how to put it right."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from generator.text.plain import BadValue


class Place(NamedTuple):
    """A line of a file, whose path runs from the campaign's folder. Line 0 stands for the whole file."""

    file: str = ""
    line: int = 0

    def problem(self, message: str, hint: str, *, warning: bool = False) -> "Problem":
        return Problem(self.file, self.line, message, hint, warning)

    def refusal(self, message: str, hint: str) -> "Refusal":
        return Refusal(self.problem(message, hint))

    @contextmanager
    def refusing(self, subject: str = "") -> Iterator[None]:
        """Turn a BadValue that is raised in the block into a refusal at this place, about `subject`."""
        try:
            yield
        except BadValue as error:
            raise self.refusal(f"{subject} {error.message}".lstrip(), error.hint) from None


class Problem(NamedTuple):
    """A fault or a warning: where it is, what is wrong, and a hint at the remedy."""

    file: str
    line: int
    message: str
    hint: str
    warning: bool = False

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}: " if self.line else f"{self.file}: " if self.file else ""
        return f"{where}{'warning: ' if self.warning else ''}{self.message}; {self.hint}"


class Refusal(Exception):
    """Raised when the work cannot go on until the user mends these problems."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = sorted(set(problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
