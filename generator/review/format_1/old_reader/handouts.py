"""Parting a format 1 handout into its keys, the players' text and the GM's secrets."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import get_args

from generator.model.session import Handout
from generator.review.format_1.old_reader.asides import Remarks
from generator.review.format_1.old_reader.gm_words import LABEL
from generator.review.format_1.old_reader.lines import TextLine, labelled, non_blank
from generator.review.format_1.old_reader.passages import Passage, keys_of, passages
from generator.review.format_1.old_reader.sections import Section
from generator.sources.adventure.lines import BULLET, RULE

_KEY_OF = keys_of(Handout, {"sender": "from", "to": "give to"})
_STYLES = {style: style for style in get_args(Handout.model_fields["style"].annotation)} | {
    "clipping": "newspaper",
    "cutting": "newspaper",
    "cablegram": "telegram",
}
_EVERYONE = re.compile(
    r"every(?:one|body)|all(?: (?:the )?(?:heroes|players))?|the (?:party|heroes|players)", re.I
)


def handout_passages(section: Section, who_is: Callable[[str], str]) -> tuple[str, list[Passage]]:
    """Return the style that a handout's heading suggested, and its keys, its text and its secrets.

    `who_is` says whether a name is that of a `hero`, or of someone in the `cast`.
    """
    words = re.findall(r"\w+", section.title.words.lower())
    style = next((_STYLES[word] for word in reversed(words) if word in _STYLES), "")
    lines, below_rule = _cut_at_rule(_with_voices(section.lines, style))
    lines, below_label = _cut_at_label(lines)
    notes = [Passage("secret", run) for run in (below_label, below_rule, section.secret) if non_blank(run)]
    return style, [*_parted(lines, who_is), *notes]


def _with_voices(lines: list[TextLine], style: str) -> list[TextLine]:
    """Mark a script's lines for a keeper or a referee as spoken, if they are typed as its other voices are."""
    labels = [labelled(line) for line in lines]
    style = next((label.value for label in labels if label and _KEY_OF(*label) == "style"), style)
    if style.strip(" .*_").lower() != "script":
        return lines
    capitals = any(label and label.label.isupper() and not _KEY_OF(*label) for label in labels)
    return [
        line._replace(spoken=True)
        if label and label.label.lower() in ("keeper", "referee") and (label.label.isupper() or not capitals)
        else line
        for line, label in zip(lines, labels, strict=True)
    ]


def _parted(lines: list[TextLine], who_is: Callable[[str], str]) -> Iterator[Passage]:
    """Yield the handout's keys, and its prose parted into `text` and `secret`."""

    def key_of(label: str, value: str) -> str | None:
        is_reader = label.lower() == "for" and (who_is(value) == "hero" or _is_everyone(value))
        key = "to" if is_reader else _KEY_OF(label, value)
        return "addressee" if key == "to" and who_is(value) == "cast" else key

    has_photo = any((label := labelled(line)) and _KEY_OF(*label) in ("photo", "facts") for line in lines)
    sole = not has_photo and sum(is_text for is_text, _ in groupby(map(_is_text, lines))) == 1
    found, begun = list(passages(lines, key_of)), False
    remarks = Remarks(lines, [run[0].number for key, run in found if key == "text"])
    for key, run in found:
        if key in ("notes", "map", "text", "secret") or (key == "facts" and remarks.reach(run[0])):
            parted = list(remarks.parted(Passage(key, run), sole=sole, begun=begun))
        else:
            parted = [Passage("text" if key == "facts" and not labelled(run[0]) else key, run)]
        begun = begun or any(passage.key == "text" for passage in parted)
        yield from parted


def _is_everyone(words: str) -> bool:
    """Say whether these words stand for all of the heroes."""
    return bool(_EVERYONE.fullmatch(words.strip(" .*_")))


def _cut_at_rule(lines: list[TextLine]) -> tuple[list[TextLine], list[TextLine]]:
    """Split the lines at the first rule below some text, which ended a handout."""
    begun = False
    for n, line in enumerate(lines):
        if RULE.match(line.text) and not line.literal:
            if begun and not lines[n - 1].text.strip():
                return lines[:n], lines[n + 1 :]
        else:
            begun = begun or (_is_text(line) and not line.text.startswith("#"))
    return lines, []


def _is_text(line: TextLine) -> bool:
    """Say whether a line is part of a handout's text, and so neither blank nor a key."""
    label = labelled(line)
    return bool(line.text.strip()) and not (label and (_KEY_OF(*label) or BULLET.match(line.text)))


def _cut_at_label(lines: list[TextLine]) -> tuple[list[TextLine], list[TextLine]]:
    """Split the lines at a bare label such as “Secret:” below some text, which headed all the rest."""
    begun = False
    for n, line in enumerate(lines):
        label = labelled(line)
        words = label.label if label and not label.value else re.sub(r"</?\w+>", "", line.text).strip(" *_")
        if begun and LABEL.fullmatch(words) and words != "SECRET":
            return lines[:n], lines[n:]
        begun = begun or _is_text(line)
    return lines, []
