"""The GM's remarks, taken out of text that is meant for the players."""

import re
from collections.abc import Iterator
from itertools import groupby

from generator.sources.adventure.draft_builder import Context
from generator.sources.adventure.gm_words import ASIDE, OPEN_ASIDE, TABLE_TALK
from generator.sources.adventure.lines import TextLine, said
from generator.sources.adventure.passages import Passage

_NOTE = re.compile(r"\W*notes?[*_]*:", re.IGNORECASE)
_IN_BRACKETS = re.compile(r" ?[*_]*\\?[(\[][^()\[\]]{1,400}[)\]](?![(\[])[*_]*")


def without_asides(lines: list[TextLine]) -> Iterator[Passage]:
    """Each remark that is marked as the GM's is a `secret`. The rest is `text`."""
    kept = list[TextLine]()
    for run in _paragraphs(lines):
        for n, line in enumerate(run):
            found = ASIDE.search(line.text)
            if found and found["rest"] is not None:
                kept.append(line.saying(line.text[: found.start()]))
                yield Passage("secret", [line.saying(found["rest"]), *run[n + 1 :]])
                break
            yield from (
                Passage("secret", [line.saying(each["inside"].strip(" \\"))])
                for each in ASIDE.finditer(line.text)
                if each["inside"]
            )
            line = line.saying(ASIDE.sub("", line.text))
            if opening := OPEN_ASIDE.search(line.text):
                kept.append(line.saying(line.text[: opening.start()]))
                yield Passage("secret", [line.saying(line.text[opening.start() :]), *run[n + 1 :]])
                break
            kept.append(line)
    if said(kept):
        yield Passage("text", kept)


def without_table_talk(reading: Context, lines: list[TextLine], *, sole: bool) -> Iterator[Passage]:
    """The same for unmarked remarks: a note, or words about the players. As that is a guess, it warns.

    A handout's `sole` paragraph is the handout, whatever it speaks of.
    """
    kept = list[TextLine]()
    for run in _paragraphs(lines):
        for n, line in enumerate(run):
            for found in _IN_BRACKETS.finditer(line.text):
                if TABLE_TALK.search(found[0]):
                    yield Passage("secret", [line.saying(found[0].strip())])
                    run[n] = run[n].saying(run[n].text.replace(found[0], ""))
        note = next((n for n, line in enumerate(run) if _NOTE.match(line.text)), len(run))
        end = 0 if not sole and TABLE_TALK.search(" ".join(line.text for line in run[:note])) else note
        kept += run[:end]
        if run[end:]:
            message = "this reads as the GM's note, so it is left off the handout"
            reading.warn(
                run[end], message, "start it with “Secret:”, or with “Text:” if the players should read it"
            )
            yield Passage("secret", run[end:])
    if said(kept):
        yield Passage("text", kept)


def _paragraphs(lines: list[TextLine]) -> Iterator[list[TextLine]]:
    """And the blank lines between them."""
    return (list(run) for _, run in groupby(lines, lambda line: bool(line.text.strip())))
