"""Merging two edits of one text: line by line, and word by word where both changed the same lines."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

Choice = Literal["mine", "theirs", "both"]

_LINE = re.compile(r".*\n")
_WORD_OR_SIGN = re.compile(r"\w+|\W")
_LONGEST_BY_WORDS = 20_000  # letters; comparing longer passages word by word would take seconds


class Clash(NamedTuple):
    """Lines that the two sides changed in ways that cannot both hold."""

    mine: str
    theirs: str

    def settled(self, choice: Choice) -> str:
        """Return the lines of the chosen side. With both, theirs come first."""
        return {"mine": self.mine, "theirs": self.theirs, "both": self.theirs + self.mine}[choice]


class Merged(NamedTuple):
    """A text with both sides' edits, as passages in order. A passage is settled text, or a clash."""

    passages: list[str | Clash]

    @property
    def clashes(self) -> list[Clash]:
        return [passage for passage in self.passages if isinstance(passage, Clash)]

    def text(self, choice: Choice = "both") -> str:
        """Return the whole text, with every clash settled by the choice."""
        settled = (each if isinstance(each, str) else each.settled(choice) for each in self.passages)
        return "".join(settled).removesuffix("\n")


class Replacement(NamedTuple):
    """The pieces from `start` up to `stop` of an old text became `new`."""

    start: int
    stop: int
    new: Sequence[str]


class _Stretch(NamedTuple):
    """A stretch of the original text, and what each side made of it."""

    original: str
    mine: str
    theirs: str

    def agreed(self) -> str | None:
        """Return the text that holds both sides' changes, if one side's text already does."""
        if self.mine == self.original:
            return self.theirs
        if self.theirs in (self.original, self.mine):
            return self.mine
        # Both added words here, and one side has merely typed further than the other.
        shorter, longer = sorted((self.mine, self.theirs), key=len)
        return longer if not self.original and longer.startswith(shorter.rstrip()) else None


def merge(original: str, mine: str, theirs: str) -> Merged:
    """Combine two texts that were both edited from `original`."""
    passages: list[str | Clash] = []
    # Every line is given its end for now, so that nothing is glued to a last line that has none.
    for stretch in _stretches(_LINE, original + "\n", mine + "\n", theirs + "\n"):
        text = stretch.agreed()
        if text is None:
            text = _merged_by_words(stretch)
        passages.append(Clash(stretch.mine, stretch.theirs) if text is None else text)
    return Merged(passages)


def replacements(old: Sequence[str], new: Sequence[str]) -> list[Replacement]:
    """List what must be replaced, in order, to turn the old lines or words into the new ones."""
    # Most edits touch one place. Leaving out the equal ends keeps the comparison of a long text quick.
    head = _equal_run(old, new)
    tail = _equal_run(old[head:][::-1], new[head:][::-1])
    old_middle, new_middle = old[head : len(old) - tail], new[head : len(new) - tail]
    return [
        Replacement(head + start, head + stop, new_middle[new_start:new_stop])
        for tag, start, stop, new_start, new_stop in SequenceMatcher(
            None, old_middle, new_middle
        ).get_opcodes()
        if tag != "equal"
    ]


def _equal_run(old: Sequence[str], new: Sequence[str]) -> int:
    """Count the pieces at the start of two sequences that are the same in both."""
    unequal = (index for index, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(unequal, min(len(old), len(new)))


def _merged_by_words(lines: _Stretch) -> str | None:
    """Merge lines that both sides changed, or return None if they changed the same or neighbouring words."""
    if max(map(len, lines)) > _LONGEST_BY_WORDS:
        return None
    texts = [stretch.agreed() for stretch in _stretches(_WORD_OR_SIGN, *lines, join_neighbours=True)]
    return None if None in texts else "".join(filter(None, texts))


def _stretches(
    piece: re.Pattern[str], original: str, mine: str, theirs: str, *, join_neighbours: bool = False
) -> Iterator[_Stretch]:
    """Cut the three texts into stretches that stand for one another, keeping overlapping changes together."""
    pieces = piece.findall(original)
    changes = [
        (change, side)
        for side, text in enumerate((mine, theirs))
        for change in replacements(pieces, piece.findall(text))
    ]
    changes.sort(key=lambda entry: (entry[0].start, entry[0].stop))
    done = index = 0
    while index < len(changes):
        start, stop = changes[index][0].start, changes[index][0].stop
        by_side: tuple[list[Replacement], list[Replacement]] = [], []
        while index < len(changes) and _belongs(changes[index][0], start, stop, join_neighbours):
            change, side = changes[index]
            by_side[side].append(change)
            stop, index = max(stop, change.stop), index + 1
        untouched = "".join(pieces[done:start])
        yield _Stretch(untouched, untouched, untouched)
        edited = (_with_replacements(pieces, start, stop, own) for own in by_side)
        yield _Stretch("".join(pieces[start:stop]), *edited)
        done = stop
    untouched = "".join(pieces[done:])
    yield _Stretch(untouched, untouched, untouched)


def _belongs(change: Replacement, start: int, stop: int, join_neighbours: bool) -> bool:
    """Return whether a change overlaps the stretch, or inserts at the same place as the stretch does."""
    if change.start == stop and (join_neighbours or start == change.stop):
        return True
    return change.start < stop


def _with_replacements(pieces: Sequence[str], start: int, stop: int, changes: Sequence[Replacement]) -> str:
    """Return the pieces from `start` up to `stop` as one text, with the changes made."""
    result: list[str] = []
    for change in changes:
        result += [*pieces[start : change.start], *change.new]
        start = change.stop
    return "".join([*result, *pieces[start:stop]])
