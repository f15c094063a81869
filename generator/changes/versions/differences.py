"""What differs between two texts, in a form that can be shown to the GM."""

import re
from collections import Counter
from typing import Literal, NamedTuple

from generator.changes.versions.merging import replacements

_WORD_OR_SPACE = re.compile(r"\S+|\s+")
_LONGEST_BY_WORDS = 20_000  # letters; a longer passage is shown whole, as removed and added


class Run(NamedTuple):
    """Words that both texts have, or that only one of them has."""

    found_in: Literal["both", "old", "new"]
    text: str


class Difference(NamedTuple):
    """Neighbouring lines that differ."""

    heading: str  # the nearest Markdown heading above them, if there is one
    runs: list[Run]


def differences(old: str, new: str) -> list[Difference]:
    """List the places where two texts differ, in order, with the differing words picked out."""
    lines, found = old.splitlines(), []
    heading, passed = "", 0
    for change in replacements(lines, new.splitlines()):
        for line in lines[passed : change.start]:
            if re.match(r"##+ ", line):  # a single # may as well start a YAML comment
                heading = line.lstrip("# ")
        passed = change.start
        removed, added = (
            "\n".join(lines[change.start : change.stop]).strip("\n"),
            "\n".join(change.new).strip("\n"),
        )
        if removed.strip() or added.strip():
            found.append(Difference(heading, _runs(removed, added)))
    return found


def words_only_in(text: str, other: str) -> int:
    """Count the words that a text has and the other lacks, wherever they stand."""
    # Lines that both have cancel out. Leaving them out first makes this quick for a long text.
    lines, other_lines = Counter(text.splitlines()), Counter(other.splitlines())
    words = " ".join((lines - other_lines).elements()).split()
    other_words = " ".join((other_lines - lines).elements()).split()
    return (Counter(words) - Counter(other_words)).total()


def _runs(old: str, new: str) -> list[Run]:
    """Compare two passages word by word, unless they have too little in common for that to be readable."""
    runs = [Run("old", old), Run("new", new)]
    is_rewritten = words_only_in(old, new) * 2 > len(old.split()) and words_only_in(new, old) * 2 > len(
        new.split()
    )
    if not is_rewritten and max(len(old), len(new)) <= _LONGEST_BY_WORDS:
        words, runs, done = _WORD_OR_SPACE.findall(old), [], 0
        for change in replacements(words, _WORD_OR_SPACE.findall(new)):
            runs += [
                Run("both", "".join(words[done : change.start])),
                Run("old", "".join(words[change.start : change.stop])),
                Run("new", "".join(change.new)),
            ]
            done = change.stop
        runs.append(Run("both", "".join(words[done:])))
    return [run for run in runs if run.text]
