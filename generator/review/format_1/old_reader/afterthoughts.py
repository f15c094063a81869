"""Finding prose below the evident end of a handout: its signature, a telegram's capitals, or the quotation that holds
it.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from generator.review.format_1.old_reader.lines import TextLine, labelled, runs_on
from generator.sources.adventure.lines import BULLET

_SIGN_OFF = re.compile(
    r"(?![a-z])(?:(?i:(?:ever |very truly |sincerely )?yours(?: \w+){0,3}|your (?:\w+ ){1,3}?\w+(?=,)|sincerely|faithfully"
    r"|respectfully|signed|(?:with |all my |much )?love|(?:\w+ )?regards)(?:[,:]|$)|\\?[-–—]{1,2}(?= ?[A-Z]))"
    r"(?: ?[A-Z][\w'’]*+\.?){0,4}"
)
_RESUMES = re.compile(r"(?i:p\.? ?(?:p\.? ?)?s|n\.? ?b|postscript|(?:my )?dear(?:est)?)\b|#")
_SENTENCE = re.compile(r"(?:\b[a-z]+\b.{1,30}?){2}\b[a-z]+\b")  # and so no name, title or address


def afterthoughts(lines: list[TextLine]) -> Iterator[int]:
    """Yield the number of each line at which a sentence starts below the handout's evident end."""
    ended, all_quoted = False, True
    for above, line in pairwise([TextLine("", 0), *lines]):
        words, label = line.text.strip(" *_\\"), labelled(line)
        signed = not BULLET.match(line.text) and _SIGN_OFF.fullmatch(words)
        if not words or (label and label.value and not (ended or signed)):
            continue
        quoted = words.startswith(">") or (above.text.startswith(">") and runs_on(above, line))
        all_quoted = all_quoted and quoted
        if signed or all_quoted or (words.isupper() and " STOP" in words):
            ended = True
        elif _RESUMES.match(words):
            ended = False
        elif ended and not quoted and _SENTENCE.search(words):
            ended = False
            yield line.number
