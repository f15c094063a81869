"""Prose below the evident end of a handout: its signature, a telegram's capitals, or the quotation that holds it."""

import re
from collections.abc import Iterator

from generator.sources.adventure.lines import TextLine, labelled, runs_of

_SIGN_OFF = re.compile(
    r"(?:(?i:(?:ever |very truly |sincerely )?yours(?: \w+){0,3}|your (?:\w+ ){1,3}?\w+(?=,)|sincerely|faithfully"
    r"|respectfully|signed|(?:with |all my |much )?love|(?:\w+ )?regards)(?:[,:]|$)|\\?[-–—]{1,2}(?= ?[A-Z]))"
    r"(?: ?[A-Z][\w'’]*+\.?){0,4}"
)
_RESUMES = re.compile(r"(?i:p\.? ?(?:p\.? ?)?s|n\.? ?b|postscript|(?:my )?dear(?:est)?)\b|#")
_SENTENCE = re.compile(r"\b[a-z]+,? (?:\S+ ){0,3}[a-z]+\b")


def afterthoughts(lines: list[TextLine]) -> Iterator[int]:
    """The number of the line on which each begins."""
    ended, all_quoted = False, True
    for run in runs_of(lines):
        texts = [line.text.strip(" *_\\") for line in run]
        words = " ".join(texts)
        keys = all((label := labelled(line)) and label.value for line in run)
        if not words or (keys and not ended and not _SIGN_OFF.fullmatch(words)):
            continue
        quoted = words.startswith(">")
        all_quoted = all_quoted and quoted
        signed = any(_SIGN_OFF.fullmatch(text) for text in texts[-3:] if not text.startswith("- "))
        if _RESUMES.match(words):
            ended = signed
        elif signed or all_quoted or (words.isupper() and " STOP" in words):
            ended = True
        elif ended and not quoted and _SENTENCE.search(words):
            ended = False
            yield run[0].number
