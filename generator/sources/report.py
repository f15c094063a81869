"""Gathering every problem of a campaign, so that the user hears of them all at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from generator import limits
from generator.model.item import LocatedText
from generator.problems import Place, Problem, Refusal
from generator.sources.folder.content_paths import Lookups


class Report:
    """Collects the faults and warnings of one reading."""

    def __init__(self, most: float = limits.PROBLEMS) -> None:
        self.most = most
        self.faults: set[Problem] = set()
        self.warnings: set[Problem] = set()
        self.unusual: list[LocatedText] = []  # each text that might hold a letter that no font has
        self.lookups = Lookups()

    def add(self, *problems: Problem) -> None:
        """Add problems, and refuse at once if there are now too many faults to go on."""
        for problem in problems:
            (self.warnings if problem.warning else self.faults).add(problem)
        if len(self.faults) >= self.most:
            enough = f"reading stopped after {self.most} problems"
            raise Refusal(Place().problem(enough, "mend these and check again"), *self.faults)

    def note_letters(self, text: LocatedText) -> None:
        """Remember a text that has unusual letters, so that one which no font has can be traced to its line."""
        if not text.isascii() or "&" in text:
            self.unusual.append(text)

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Add the problems of any refusal that ends the block, so that reading can go on after it."""
        try:
            yield
        except Refusal as refusal:
            self.add(*refusal.problems)

    def close(self) -> tuple[Problem, ...]:
        """Return the warnings, or refuse with every problem if there are faults."""
        if self.faults:
            raise Refusal(*self.faults, *self.warnings)
        return tuple(sorted(self.warnings))


def too_many(place: Place) -> Problem:
    """Return the problem of having more items of one kind than the limit."""
    message = f"there are more than the limit of {limits.ITEMS:,} items of this kind"
    return place.problem(message, "split the campaign in two")
