"""How format 1 took the GM's remarks out of text that was meant for the players."""

import re
import sys
from bisect import bisect_right
from collections.abc import Collection, Iterator
from itertools import groupby
from operator import attrgetter

from generator.review.format_1.old_reader.afterthoughts import afterthoughts
from generator.review.format_1.old_reader.gm_words import ASIDE, CALLOUT, OPEN_ASIDE, TABLE_TALK, is_remark
from generator.review.format_1.old_reader.lines import TextLine, non_blank
from generator.review.format_1.old_reader.passages import Passage

_NOTE = re.compile(r"\W*(?:notes?|hidden|(?:the )?(?:truth|solution))[*_]*:|.*\(leads to ", re.IGNORECASE)
_IN_BRACKETS = re.compile(r" ?[*_]*\\?[(\[][^()\[\]]{1,400}[)\]](?![(\[])[*_]*")


class Remarks:
    """Follows the GM's remarks through one handout.

    Nothing shows where a remark outside brackets ends, so all that follows one is the GM's, up to a “Text:”.
    """

    def __init__(self, lines: list[TextLine], resumptions: list[int]) -> None:
        self._resumptions = resumptions
        self._blanks = [line.number for line in lines if not line.text.strip()]
        self._callouts = {line.number for line in lines if CALLOUT.match(line.text)}
        self._afterthoughts = set(afterthoughts(lines))
        self._reach = range(0)

    def reach(self, line: TextLine) -> bool:
        """Say whether a line follows a remark closely enough to be the GM's too."""
        return line.number in self._reach

    def parted(self, passage: Passage, *, sole: bool, begun: bool) -> Iterator[Passage]:
        """Part a passage into `text` and `secret`.

        `sole` is whether the handout has just one paragraph, and `begun` whether it has any text yet.
        """
        key, run = passage
        if key == "text":
            self._reach = range(0)
        if key == "secret":
            yield passage
            if run[0].number not in self._callouts:
                self._open(run[0], begun)
        elif self.reach(run[0]):
            yield from self._held_back([line for line in run if self.reach(line)])
            if non_blank(rest := [line for line in run if not self.reach(line)]):
                yield from self.parted(Passage(key, rest), sole=sole, begun=begun)
        else:
            yield from self._prose(run, guess=key != "text", sole=sole, begun=begun)

    def _prose(self, run: list[TextLine], *, guess: bool, sole: bool, begun: bool) -> Iterator[Passage]:
        """Part prose into its secrets and its text. With `guess`, unlabelled remarks are secrets too."""
        found = list(_marked(run))
        if guess and found and found[-1].key == "text":
            found += _table_talk(found.pop().lines, self._afterthoughts, sole=sole)
        text = found.pop().lines if found and found[-1].key == "text" else []
        for first in sorted((lines[0] for key, lines in found if key == "secret"), key=attrgetter("number")):
            if not self.reach(first):
                self._open(first, begun or bool(text and non_blank(text)[0].number <= first.number))
        yield from (Passage("secret", lines) for _, lines in found)
        yield from self._held_back([line for line in text if self.reach(line)])
        if non_blank(kept := [line for line in text if not self.reach(line)]):
            yield Passage("text", kept)

    def _open(self, line: TextLine, begun: bool) -> None:
        """Note how far the remark at this line reaches. Above all the text, it ends with its paragraph."""
        ends = self._resumptions
        if not (begun or self._reach.stop > line.number or (ends and ends[-1] > line.number)):
            ends = self._blanks
        at = bisect_right(ends, line.number)
        self._reach = range(line.number + 1, ends[at] if at < len(ends) else sys.maxsize)

    def _held_back(self, lines: list[TextLine]) -> Iterator[Passage]:
        """Yield these lines as a secret, unless they are blank."""
        if words := non_blank(lines):
            yield Passage("secret", lines[lines.index(words[0]) :])


def without_asides(lines: list[TextLine]) -> Iterator[Passage]:
    """Yield each remark that is labelled as the GM's as a `secret`, and then the rest as `text`."""
    return (Passage("text" if key == "text" else "secret", run) for key, run in _marked(lines))


def _marked(lines: list[TextLine]) -> Iterator[Passage]:
    """Yield each labelled remark, as an `aside` if brackets close it and otherwise as a `secret`, and last the `text`."""
    kept = list[TextLine]()
    for run in _paragraphs(lines):
        for n, line in enumerate(run):
            aside = re.compile(f"(?!^)(?:{ASIDE.pattern})", ASIDE.flags) if line.spoken else ASIDE
            found = aside.search(line.text)
            if found and found["rest"] is not None:
                kept.append(line.with_text(line.text[: found.start()]))
                yield Passage("secret", [line.with_text(found["rest"]), *run[n + 1 :]])
                break
            yield from (
                Passage("aside", [line.with_text(each["inside"].strip(" \\"))])
                for each in aside.finditer(line.text)
                if each["inside"]
            )
            line = line.with_text(aside.sub("", line.text))
            if opening := OPEN_ASIDE.search(line.text):
                kept.append(line.with_text(line.text[: opening.start()]))
                rest = [line.with_text(line.text[opening.start() :]), *run[n + 1 :]]
                yield Passage(
                    "aside" if rest[-1].text.rstrip(" *_.").endswith((")", "]")) else "secret", rest
                )
                break
            kept.append(line)
    if non_blank(kept):
        yield Passage("text", kept)


def _table_talk(lines: list[TextLine], late: Collection[int], *, sole: bool) -> Iterator[Passage]:
    """Yield each unlabelled remark as an `aside` or a `secret`, and last the `text`.

    A remark is a note, a paragraph about the players, or a line that comes `late`. A handout's `sole` paragraph is
    never one.
    """
    kept = list[TextLine]()
    for run in _paragraphs(lines):
        for n, line in enumerate(run):
            for found in _IN_BRACKETS.finditer(line.text):
                if TABLE_TALK.search(found[0]) and not _NOTE.match(line.text):
                    yield Passage("aside", [line.with_text(found[0].strip())])
                    run[n] = run[n].with_text(run[n].text.replace(found[0], ""))
        note = next(
            (n for n, line in enumerate(run) if _NOTE.match(line.text) or line.number in late), len(run)
        )
        words = " ".join(line.text for line in run[:note])
        end = 0 if not sole and is_remark(words) else note
        kept += run[:end]
        if run[end:]:
            yield Passage("secret", run[end:])
    if non_blank(kept):
        yield Passage("text", kept)


def _paragraphs(lines: list[TextLine]) -> Iterator[list[TextLine]]:
    """Yield each paragraph, and each run of blank lines between two."""
    return (list(run) for _, run in groupby(lines, lambda line: bool(line.text.strip())))
