"""The GM's remarks, taken out of text that is meant for the players."""

import re
import sys
from bisect import bisect_right
from collections.abc import Collection, Iterator
from itertools import groupby
from operator import attrgetter

from generator.sources.adventure.afterthoughts import afterthoughts
from generator.sources.adventure.draft_builder import Context
from generator.sources.adventure.gm_words import ASIDE, CALLOUT, OPEN_ASIDE, TABLE_TALK, is_remark
from generator.sources.adventure.lines import TextLine, non_blank
from generator.sources.adventure.passages import Passage

_NOTE = re.compile(r"\W*(?:notes?|hidden|(?:the )?(?:truth|solution))[*_]*:|.*\(leads to ", re.IGNORECASE)
_IN_BRACKETS = re.compile(r" ?[*_]*\\?[(\[][^()\[\]]{1,400}[)\]](?![(\[])[*_]*")


class Remarks:
    """Nothing shows where a remark outside brackets ends, so what follows one is the GM's, up to a “Text:”."""

    def __init__(self, context: Context, lines: list[TextLine], resumptions: list[int]) -> None:
        self._context, self._resumptions = context, resumptions
        self._blanks = [line.number for line in lines if not line.text.strip()]
        self._callouts = {line.number for line in lines if CALLOUT.match(line.text)}
        self._afterthoughts = set(afterthoughts(lines))
        self._reach, self._warned = range(0), False

    def reach(self, line: TextLine) -> bool:
        return line.number in self._reach

    def parted(self, passage: Passage, *, sole: bool, begun: bool) -> Iterator[Passage]:
        """Into `text` and `secret`. `begun` is whether the handout has any text yet."""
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
        found = list(_marked(run))
        if guess and found and found[-1].key == "text":
            found += _table_talk(self._context, found.pop().lines, self._afterthoughts, sole=sole)
        text = found.pop().lines if found and found[-1].key == "text" else []
        for first in sorted((lines[0] for key, lines in found if key == "secret"), key=attrgetter("number")):
            if not self.reach(first):
                self._open(first, begun or bool(text and non_blank(text)[0].number <= first.number))
        yield from (Passage("secret", lines) for _, lines in found)
        yield from self._held_back([line for line in text if self.reach(line)])
        if non_blank(kept := [line for line in text if not self.reach(line)]):
            yield Passage("text", kept)

    def _open(self, line: TextLine, begun: bool) -> None:
        """Above all the text, a secret is one of the keys, and ends with its paragraph."""
        ends = self._resumptions
        if not (begun or self._reach.stop > line.number or (ends and ends[-1] > line.number)):
            ends = self._blanks
        at = bisect_right(ends, line.number)
        self._reach = range(line.number + 1, ends[at] if at < len(ends) else sys.maxsize)

    def _held_back(self, lines: list[TextLine]) -> Iterator[Passage]:
        if words := non_blank(lines):
            if not self._warned:
                message = "this follows a note of the GM's, so it is left off the handout"
                hint = "start it with “Text:” if the players should read on, or else with “Secret:”"
                self._context.warn(words[0], message, hint)
            self._warned = True
            yield Passage("secret", lines[lines.index(words[0]) :])


def without_asides(lines: list[TextLine]) -> Iterator[Passage]:
    """Each remark that is marked as the GM's is a `secret`. The rest is `text`."""
    return (Passage("text" if key == "text" else "secret", run) for key, run in _marked(lines))


def _marked(lines: list[TextLine]) -> Iterator[Passage]:
    """Each `secret`, or `aside` if brackets close it, and last the `text`."""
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


def _table_talk(
    context: Context, lines: list[TextLine], late: Collection[int], *, sole: bool
) -> Iterator[Passage]:
    """The same for a note, words about the players, or a line that comes `late`. As that is a guess, it warns.

    A handout's `sole` paragraph is the handout, whatever it speaks of.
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
            message = "this reads as the GM's note, so it is left off the handout"
            context.warn(
                run[end], message, "start it with “Secret:”, or with “Text:” if the players should read it"
            )
            yield Passage("secret", run[end:])
    if non_blank(kept):
        yield Passage("text", kept)


def _paragraphs(lines: list[TextLine]) -> Iterator[list[TextLine]]:
    """And the blank lines between them."""
    return (list(run) for _, run in groupby(lines, lambda line: bool(line.text.strip())))
