"""The one guard on text that is meant for the players.

It refuses text that carries an explicit private label, such as “GM:” or `> [!secret]`. It never moves or
drops text, and it judges nothing by what a sentence says.
"""

import re
from collections.abc import Iterator
from functools import cache

from generator.bundled import BUNDLED
from generator.model.item import LocatedText
from generator.problems import Problem
from generator.sources.markdown.comments import comment_spans
from generator.text.phrases import quoted
from generator.text.remedies import Remedy

# The one list of private labels.
_GM = r"(?:[gd]\.?m\.?|(?:game|dungeon)[ -]?master|keeper|referee)(?:['’]?s)?"
_PHRASE = (  # these are labels even with no colon after them
    rf"(?:(?:notes? |only )?(?:for|to) (?:the )?{_GM}(?:[ -](?:eyes[ -])?only)?"
    rf"|{_GM}(?:[ -](?:notes?|only|eyes[ -]only|secrets?|info(?:rmation)?))+"
    r"|(?:secret|private) notes?|notes? to (?:my)?self|not for (?:the )?players|spoilers?(?: ahead| alert)?)"
)
_WORD = rf"(?:{_GM}|secrets?|private)"  # these are ordinary words too, so they need a colon or brackets
_LABEL = rf"(?:{_PHRASE}|{_WORD}|notes? \((?:{_PHRASE}|{_WORD})\))(?: \([^()]{{1,40}}\)(?=[*_]*:))?"

# Every label or mark holds one of these, so most text is passed after one quick search.
_SIGNS = re.compile(
    r"secret|spoil|private|keeper|referee|master|self|not for|hidden|display|\b[gd]\.?m|\|\||>!"
)

_EMPHASIS = r"(?:[*_=~]|</?(?:b|i|u|em|strong|span|p|li)>)*+"
_MARGIN = r"(?:[^\S\n]|[>|#*+•–—-]|[^\w\x00-\u206f]|(?:\d++|[a-z])[.)]|\[[ xX]\]|\[\^[^\[\]]*+\]:)*+"
_CALLOUT = r"\[![\w|-]++\][+-]? [^\w\n]{0,9}"
_COLON = rf"{_EMPHASIS}\s*+(?P<sign>[:：])"
_DASH = rf"{_EMPHASIS}\s*+(?P<sign>[–—]|(?<=\s)--?(?=\s))"
_NOT_A_STAMP = r"(?-i:[^a-z]{0,80}+[a-z])"  # “SECRET – EYES ONLY” is a dossier's own
_END = rf"{_EMPHASIS}[*_!:. #]*+$"
_ELEMENT = r"<(?<![\\`]<)[a-z]++(?=\s)[^<>]{0,200}?"

# Where a label counts. The group “sign” is what a backslash can turn back into text.
# These patterns take long to compile and are seldom needed, so `re` compiles each when it is first used.
_FORMS = (
    rf"^{_MARGIN}(?:{_CALLOUT})?{_EMPHASIS}(?P<label>{_LABEL}){_COLON}",
    rf"^{_MARGIN}{_EMPHASIS}(?P<label>{_PHRASE}){_DASH}",
    rf"^{_MARGIN}{_EMPHASIS}(?P<label>secret|[gd]m){_DASH}{_NOT_A_STAMP}",
    rf"(?:[.!?][”\"*_]{{0,3}} |\| *+|(?<!\\)[(\[]){_EMPHASIS}(?P<label>{_LABEL}){_COLON}",
    rf"(?<!\\)(?P<sign>[(\[]){_EMPHASIS}(?P<label>{_PHRASE}){_EMPHASIS}\\?(?:[)\],]| [–—-])(?![(\[])",
    rf"^{_MARGIN}{_EMPHASIS}(?P<sign>\[)(?P<label>{_GM})\](?![(\[:])",
    rf"^{_MARGIN}{_EMPHASIS}(?P<label>{_PHRASE}){_END}",
    rf"^[\s>]*+#++ {_EMPHASIS}(?P<label>(?!(?-i:SECRET\b))secrets?){_END}",
    rf"\| *+{_EMPHASIS}(?P<label>{_PHRASE}){_EMPHASIS} *+\|",
    # Other tools hide these on a screen, but they would not be hidden on paper.
    rf"^{_MARGIN}(?P<label>\[(?P<sign>!)\s*+(?:{_LABEL}|hidden)(?![^\W_])[^\[\]]*+\]?)",
    rf"^{_MARGIN}(?P<label>\[(?P<sign>!)[\w|-]++\][+-]? [^\w\n]{{0,9}}(?:{_PHRASE}|secrets?)"
    rf"(?:['’]s eyes only)?){_END}",
    rf"^[\s>]*+(?P<label>(?:\{{\{{|(?:```|~~~) ?ad-)(?:{_LABEL}|hidden))(?![^\W_])",
    rf"^[\s>]*+(?P<label>::: *\w+[ \[](?:{_PHRASE}|secrets?)\]?){_END}",
    rf"(?P<label>{_ELEMENT}(?:\shidden(?=[\s>=])|display *: *none"
    rf"|\s(?:class|data-[\w-]++)=[\"']?(?:[\w -]{{0,60}} )?(?:{_LABEL})[\"' >]))",
    rf"(?P<label><(?<![\\`]<)(?:spoiler>|summary>{_EMPHASIS}(?:{_PHRASE}|secrets?){_EMPHASIS}[!:. ]*+<))",
    r"^[^|`]*+(?<![\\\w])(?P<label>\|\|(?=\w)[^|]++\|\|)[^|]*+$",
    r"(?P<label>>(?<![\\`]>)!(?!\[)[^<>]{1,2000}!<|\[(?<![\\`]\[)/spoiler\])",
)
_ALONE = rf"{_MARGIN}{_EMPHASIS}(?:{_PHRASE}|{_WORD}(?=[*_]*+:)|secrets?){_END}"
# A comment that holds only a label marks the text after it, as in `<!-- gm-only -->` and `<!-- /gm-only -->`.
_COMMENT_MARK = (
    rf"(?i)(?:<!--|%%)\s*+(?:(?P<end>/ ?|end[ :-])|(?:begin|start)[ :-])?(?:{_LABEL})"
    r"(?:[ :-](?:begin|start|(?P<ends>end)))?\s*+(?:-->|%%)"
)

_REMEDY = Remedy(
    "move it to “secret:”, or hide it between %% and %%",
    in_app="move it to the Secret box if there is one, or hide it between %% and %%",
)


def guard(text: LocatedText, remedy: str = _REMEDY) -> list[Problem]:
    """Return a problem for each line of this players' text that carries a private label."""
    return [text.place_of(line).problem(*complaint(found, remedy)) for line, found in private_labels(text)]


def private_labels(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Yield each line that carries a private label, counted from 0, with the label's match."""
    if may_hold_label(text):
        for number, line in enumerate(text.split("\n")):
            if (found := _label_in(line)) and _escaped(line) not in _standard_guide_lines():
                yield number, found


@cache
def _standard_guide_lines() -> frozenset[str]:
    """Return the lines of the standard guide, whose example of play has the GM as a speaker.

    These are our own words and no secret. A campaign's copy of them from version 0.2 has no backslash in “GM:”.
    """
    chapters = (BUNDLED / "content" / "guide").glob("*.md")
    return frozenset(line for path in chapters for line in path.read_text(encoding="utf-8").split("\n"))


def complaint(found: re.Match[str], remedy: str = _REMEDY, *, is_markdown: bool = True) -> tuple[str, str]:
    """Return the message and the hint for a label that was found."""
    label, sign = found["label"], found.groupdict().get("sign")
    can_escape = is_markdown and sign and sign in ":：-–—"
    way_out = f"write “{label}\\{sign if sign in ':：' else ':'}”" if sign and can_escape else "reword it"
    message = f"{quoted(label)} marks this text as private, but the players would read it"
    wordings = remedy if isinstance(remedy, Remedy) else Remedy(remedy)
    return message, wordings.within(after=f"; if it is meant for them, {way_out}")


def may_hold_label(text: str) -> bool:
    """Say quickly whether a text is worth a closer look."""
    return bool(_SIGNS.search(text.lower()))


def has_private_label(text: str) -> bool:
    """Say whether the guard would refuse this text."""
    return any(private_labels(text))


def is_private_label(line: str) -> bool:
    """Say whether a line is a private label and nothing else, as a heading “GM Notes” or a bare “Secret:” is."""
    return may_hold_label(line) and bool(re.match(_ALONE, line, re.IGNORECASE))


def meant_for_players(text: str) -> str:
    """Return Markdown that prints the same words, with each private label escaped so that the guard passes it."""
    return "\n".join(map(_escaped, text.split("\n"))) if may_hold_label(text) else text


def marked_stretches(written: str) -> Iterator[tuple[int, int | None]]:
    """Yield each stretch that comments such as `<!-- gm-only -->` mark, in a text that still has its comments.

    A stretch is its first and last lines, counted from 0. The last is None if no comment closes the stretch.
    """
    if not (may_hold_label(written) and re.search(_COMMENT_MARK, written)):
        return
    opened: int | None = None
    line = position = 0
    for start, end in comment_spans(written):
        if mark := re.fullmatch(_COMMENT_MARK, written[start:end]):
            line, position = line + written.count("\n", position, start), start
            if mark["end"] or mark["ends"]:
                yield line if opened is None else opened, line
                opened = None
                continue
            if opened is not None:
                yield opened, None
            opened = line
    if opened is not None:
        yield opened, None


def _label_in(line: str) -> re.Match[str] | None:
    """Return the match of the first private label on one line, or None."""
    if not may_hold_label(line):
        return None
    return next(filter(None, (re.search(form, line, re.IGNORECASE) for form in _FORMS)), None)


def _escaped(line: str) -> str:
    """Escape a label's sign with a backslash or, where it has none, write its first character as an entity."""
    while found := _label_in(line):
        if found.groupdict().get("sign"):
            at = found.start("sign")
            line = f"{line[:at]}\\{line[at:]}"
        else:
            at = found.start("label")
            line = f"{line[:at]}&#{ord(line[at])};{line[at + 1 :]}"
    return line
